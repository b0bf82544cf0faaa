import {
  action,
  appears,
  DelvekitError,
  done,
  type Entity,
  engine,
  entitySchema,
  type Kind,
  perform,
  question,
  type Rule,
  refuse,
  rule,
  type Table,
  type World,
  type WorldView,
} from "@delvekit/core";
import { carried } from "../packs/holding";
import { identify, isKnown, LORE, Lore, loreOf, MAX_NAME, nameSchema } from "./lore";
import { IDENTIFYING } from "./secrets";

/** The player's name for one item, of a kind that needs no identifying. */
export const Label = engine.component("label", nameSchema);

/** Names a carried item's unknown kind, or labels the item if its kind needs no identifying. It takes no time. */
export const Call = action("call", { item: entitySchema, name: nameSchema });

/** Gives each kind of a table one of these looks, never the same one twice. Call it as the player is made. */
export function shuffleLooks(world: World, table: Table, looks: readonly string[]): void {
  const kinds = world.rows(table);
  const shuffled = world.stream("looks").shuffle([...new Set(looks)]);
  if (shuffled.length < kinds.length)
    throw new DelvekitError(`${table.name} has ${kinds.length} kinds, but only ${shuffled.length} looks to give them`);
  const lore = world.slice(Lore);
  for (const [i, { key }] of kinds.entries()) lore[key] = { look: shuffled[i] as string, known: false };
}

function nameKind(world: World, key: string, name: string): void {
  const lore = world.slice(Lore)[key];
  if (lore && name.trim()) lore.called = name.trim();
}

/** Asks what to call a kind. It goes by table and look, so that the prompt gives nothing away. */
export const NameIt = question<"text", { table: string; look: string }>("nameIt", {
  kind: "text",
  limits: () => ({ maxLength: MAX_NAME }),
  answered(world, name, { table, look }) {
    for (const [key, lore] of Object.entries(world.slice(Lore)))
      if (lore.look === look && key.startsWith(`${table}.`)) nameKind(world, key, name);
  },
  cancelled: () => {},
});

/** Asks the player to name a kind, unless it is known or has a name. */
export function askName(world: World, kind: Pick<Kind, "key" | "table">): void {
  const lore = loreOf(world, kind);
  if (lore && !lore.known && lore.called === undefined) world.ask(NameIt, { table: kind.table, look: lore.look });
}

function carriedFrom(world: WorldView, tables: readonly string[]): Entity[] {
  return carried(world, world.player).filter((item) => tables.includes(world.kindOf(item).table));
}

/** Asks which carried item to identify, from the tables named. It cannot be cancelled. */
export const IdentifyWhich = question<"item", string[]>("identifyWhich", {
  kind: "item",
  limits: (world, tables) => ({ items: carriedFrom(world, tables) }),
  answered: identify,
});

/** Has the player pick a carried item of some tables to identify. Returns false, without asking, if there is none. */
export function askToIdentify(world: World, tables: readonly string[]): boolean {
  const any = carriedFrom(world, tables).length > 0;
  if (any) world.ask(IdentifyWhich, [...tables]);
  return any;
}

/** How unknown things look. */
export interface IdentificationOptions {
  /** The key of the kind that an item appears as while its own is unknown, such as `"shapes.potion"`. */
  unknownAs(world: WorldView, item: Entity): string;
}

/** The rule of identification and naming. `Call` is refused as `"notCarried"` or `"alreadyKnown"`. */
export function identification({ unknownAs }: IdentificationOptions): Rule {
  return rule("identification", [
    [LORE, IDENTIFYING, Label, NameIt, IdentifyWhich],
    appears((world, item) => (isKnown(world, item) ? undefined : unknownAs(world, item))),
    perform(Call, (world, actor, { item, name }) => {
      if (!carried(world, actor).includes(item)) return refuse("notCarried");
      const lore = loreOf(world, world.kindOf(item));
      if (lore?.known) return refuse("alreadyKnown");
      if (lore) nameKind(world, world.kindOf(item).key, name);
      else if (name.trim()) world.set(item, Label, name.trim());
      return done(0);
    }),
  ]);
}
