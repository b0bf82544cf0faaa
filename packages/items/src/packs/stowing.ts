import {
  Affixes,
  type Component,
  type Entity,
  engine,
  Holding,
  ruledFields,
  ruleField,
  Stats,
  type World,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { Count, countOf, heldBy, Letter, letterOf, OutOfPack, takeOut } from "./holding";
import { Charges, Cursed, Identified } from "./marks";
import { type Arrival, admits, freeLetter, type Pack, type PackRules, type Stack } from "./pack";

/** The most bulk that a holder's pack takes; no limit before modifiers. */
export const Capacity = engine.value<{ holder: Entity }>("capacity", ["holder"]);

export const Bulk = engine.value<{ item: Entity; count: number }>("bulk", ["item"]);
export const Stacks = engine.check<{ carried: Entity; item: Entity }>("stacks", ["item"]);

/** Whether packs list their items by table, with equal kinds together. */
export const Grouped = engine.policy("groupedPacks", false);

/** The field of rows whose items share one entry of a pack, when nothing tells them apart: `stacks: true`. */
export const stackFields = { stacks: ruleField<boolean>(() => v.optional(v.boolean())) };

/** What is known of a pack between two additions, so that filling it does not read it again for each. */
interface Listing {
  readonly pack: Pack<Entity>;
  /** The stacks of each kind whose row says `stacks`. */
  readonly byKind: Map<string, Stack<Entity>[]>;
  /** The place after the last entry of each table, and of each kind by its key. Empty unless packs are `Grouped`. */
  readonly ends: Map<string, number>;
  /** The holder's `Holding` as it should be: nothing that is gone, and what is out of the pack first. */
  readonly held: Entity[];
  length: number;
  destroyed: number;
}

/** By `Holding`, which every change but an addition replaces. */
const listings = new WeakMap<readonly Entity[], Listing>();

function stacksByRow(world: WorldView, item: Entity): boolean {
  return ruledFields(world.kindOf(item), stackFields).stacks === true;
}

/** A stack whose count is always the item's own. */
class HeldStack implements Stack<Entity> {
  constructor(
    private readonly world: WorldView,
    readonly item: Entity,
    readonly letter: string,
  ) {}

  get count(): number {
    return countOf(this.world, this.item);
  }
}

function list(world: WorldView, { pack, byKind, ends }: Listing, item: Entity, place = pack.length): void {
  const stack = new HeldStack(world, item, letterOf(world, item));
  pack.splice(place, 0, stack);
  const { key, table } = world.kindOf(item);
  if (stacksByRow(world, item) && !byKind.get(key)?.push(stack)) byKind.set(key, [stack]);
  if (!Grouped.of(world.ruleset)) return;
  for (const [group, end] of ends) if (end > place) ends.set(group, end + 1);
  for (const group of [key, table]) ends.set(group, Math.max(ends.get(group) ?? 0, place + 1));
}

function listingOf(world: WorldView, holder: Entity): Listing {
  const destroyed = engine.destroyed(world);
  const holding = world.get(holder, Holding) ?? [];
  const known = listings.get(holding);
  if (known?.length === holding.length && known.destroyed === destroyed) return known;
  const all = heldBy(world, holder);
  const held = all.filter((item) => world.has(item, OutOfPack));
  const listing = { pack: [], byKind: new Map(), ends: new Map(), held, length: all.length, destroyed };
  for (const item of all.filter((item) => !world.has(item, OutOfPack))) {
    list(world, listing, item);
    held.push(item);
  }
  return listing;
}

const MAKE: readonly Component[] = [Affixes, Stats, Identified, Cursed, Charges];

function sameMake(world: WorldView, a: Entity, b: Entity): boolean {
  // To know a plain thing's details is to know nothing, so that does not set it apart.
  const plain = !world.get(a, Affixes)?.length && !world.get(b, Affixes)?.length;
  return MAKE.every(
    (part) =>
      (plain && (part === Identified || part === Affixes)) ||
      JSON.stringify(world.get(a, part)) === JSON.stringify(world.get(b, part)),
  );
}

function twinOf(world: WorldView, { pack, byKind }: Listing, item: Entity): Stack<Entity> | undefined {
  // Merging destroys an item, and with it all that it holds.
  const byRow = world.has(item, Holding) ? undefined : byKind.get(world.kindOf(item).key);
  const twin = byRow?.find((stack) => sameMake(world, stack.item, item));
  if (twin || !world.ruleset.modules.has("packStacks")) return twin;
  const isRolled = (thing: Entity): boolean => (world.get(thing, Affixes)?.length ?? 0) > 0;
  return pack.find(
    ({ item: carried }) =>
      world.allows(Stacks, { carried, item }, false) &&
      (!(isRolled(carried) || isRolled(item)) || sameMake(world, carried, item)),
  );
}

/** Only the functions that the game gave, since each of them is asked about every stack. */
function rulesOf(world: WorldView, holder: Entity): PackRules<Entity> {
  const { modules } = world.ruleset;
  return {
    capacity: world.read(Capacity, { holder }, Infinity),
    bulk: modules.has("packBulk") ? (item, count) => world.read(Bulk, { item, count }, 1) : undefined,
  };
}

function arrivalOf(world: WorldView, listing: Listing, item: Entity, count: number): Arrival<Entity> {
  return { item, count, twin: twinOf(world, listing, item) };
}

/** Whether units of an item (all unless told) would fit into a holder's pack. */
export function hasRoom(world: WorldView, holder: Entity, item: Entity, count = countOf(world, item)): boolean {
  const listing = listingOf(world, holder);
  return admits(listing.pack, arrivalOf(world, listing, item, count), rulesOf(world, holder));
}

/**
 * Puts an item that nobody carries into a pack, with no event. Returns the stack that now holds it: itself, or the one
 * that it merged into, in which case it no longer exists. If it does not fit, nothing changes and the result is undefined.
 */
export function stow(world: World, holder: Entity, item: Entity): Entity | undefined {
  const [listing, rules] = [listingOf(world, holder), rulesOf(world, holder)];
  const { pack, held, ends } = listing;
  const arrival = arrivalOf(world, listing, item, countOf(world, item));
  if (!admits(pack, arrival, rules)) return undefined;
  if (arrival.twin) {
    world.set(arrival.twin.item, Count, arrival.twin.count + arrival.count);
    world.destroy(item);
    listing.destroyed = engine.destroyed(world);
    return arrival.twin.item;
  }
  const { key, table } = world.kindOf(item);
  const place = ends.get(key) ?? ends.get(table) ?? pack.length;
  world.lift(item);
  world.set(item, Letter, freeLetter(pack));
  held.splice(held.length - pack.length + place, 0, item);
  list(world, listing, item, place);
  listing.length = held.length;
  listings.set(held, listing);
  world.set(holder, Holding, held);
  return item;
}

/** Moves units that `hasRoom` has allowed, and returns the stack that holds them. It is underfoot if the room has gone. */
export function handOver(world: World, giver: Entity, taker: Entity, item: Entity, count: number): Entity {
  const part = takeOut(world, giver, item, count);
  const stack = stow(world, taker, part);
  // Taking an item off can shrink a pack, or set off a reaction that fills it.
  if (stack === undefined) world.place(part, world.positionOf(world.isPlaced(taker) ? taker : giver));
  return stack ?? part;
}
