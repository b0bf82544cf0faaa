import { type Entity, engine, type Kind, ref, rule, type World, type WorldView } from "@delvekit/core";
import * as v from "valibot";
import { Identified } from "../packs/marks";

export const MAX_NAME = 50;
export const nameSchema = v.pipe(
  v.string(),
  v.maxLength(MAX_NAME),
  v.regex(/^[^\p{Cc}\p{Cs}]*$/u, "expected printable text"),
);

/** For each kind that needs identifying: how it looks in this game, whether it is known, and what the player calls it. */
export const Lore = engine.slice(
  "lore",
  v.record(ref("kinds"), v.strictObject({ look: v.string(), known: v.boolean(), called: v.optional(nameSchema) })),
  () => ({}),
);

/** What there is to know of a kind that needs identifying. */
export interface KindLore {
  /** Its appearance in this game, such as "murky". */
  readonly look: string;
  readonly known: boolean;
  /** The player's name for it, until it is known. */
  readonly called?: string;
}

/** A carried item was identified, in kind and details. */
export const ItemIdentified = engine.event<{ item: Entity }>("itemIdentified", ["item"]);

/** Undefined for a kind that needs no identifying. */
export function loreOf(world: WorldView, { key }: Pick<Kind, "key">): KindLore | undefined {
  return world.slice(Lore)[key];
}

/** Whether the player knows what kind of thing an item is. */
export function isKnown(world: WorldView, item: Entity): boolean {
  return loreOf(world, world.kindOf(item))?.known ?? true;
}

/** Makes an item's kind known, which discards the player's name for it. */
export function learn(world: World, item: Entity): void {
  const { key } = world.kindOf(item);
  const lore = world.slice(Lore);
  const look = lore[key]?.look;
  if (look !== undefined) lore[key] = { look, known: true };
}

export function reveal(world: World, item: Entity): void {
  learn(world, item);
  world.set(item, Identified, true);
}

/** Makes an item's kind and details known, and reports it. */
export function identify(world: World, item: Entity): void {
  reveal(world, item);
  world.emit(ItemIdentified, { item });
}

/** What every rule lists that hides or shows something of an item. */
export const LORE = rule("lore", [ItemIdentified, Lore, Identified]);
