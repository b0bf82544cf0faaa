import { type Entity, type Fact, factsOf, factText, type Kind, Stats, type WorldView } from "@delvekit/core";
import { requirementsOf, shortfallOf } from "../gear/bonuses";
import { compareStats, gearFacts, type StatValues } from "../gear/requirements";
import { equipped, inTheWayOf, slotOf, slotsFor } from "../gear/slots";
import { affixesOf, hidesAffixes } from "../loot/rarity";
import { Charges, Cursed, Identified } from "../packs/marks";

function looksItself(world: WorldView, item: Entity): boolean {
  return world.appearanceOf(item).key === world.kindOf(item).key;
}

/** The rows of a thing that the player knows: the kind that it looks like, then its rarity and affixes. */
export function knownRows(world: WorldView, thing: Entity): Kind[] {
  const known = looksItself(world, thing) && !hidesAffixes(world, thing);
  return [world.appearanceOf(thing), ...(known ? (affixesOf(world, thing) as Kind<unknown>[] as Kind[]) : [])];
}

/** An item's bonuses, as far as the player knows them. */
function knownStats(world: WorldView, item: Entity): StatValues {
  const own = looksItself(world, item) && !hidesAffixes(world, item) ? world.get(item, Stats) : undefined;
  return compareStats({ ...world.appearanceOf(item).row.stats, ...own }, []);
}

/** What the rows of an item do for its wearer, but for stats. */
function powersOf(world: WorldView, item: Entity): Fact[] {
  return knownRows(world, item).flatMap((kind) => [
    ...factsOf(world.ruleset, kind),
    ...(kind.row.grants ?? []).map((trait) => ({ id: "item.grants", words: "Grants: {trait}", values: { trait } })),
  ]);
}

function stateOf(world: WorldView, item: Entity): Fact[] {
  const known = world.has(item, Identified);
  const charges = known || !world.ruleset.modules.has("identification") ? world.get(item, Charges) : undefined;
  const showsCurse =
    known ||
    slotOf(world, world.player, item) !== undefined ||
    knownRows(world, item).some(({ row }) => "cursed" in row && row.cursed);
  return [
    charges === undefined ? [] : { id: "item.charges", words: "Charges: {charges}", values: { charges } },
    showsCurse && world.has(item, Cursed) ? { id: "item.cursed", words: "Cursed: it will not come off" } : [],
    hidesAffixes(world, item) ? { id: "item.unidentified", words: "Identify it or put it on to learn the rest" } : [],
  ].flat();
}

/** What would change if the player put an item on. */
export interface GearComparison {
  /** The free slot that takes it, or else the one where it would gain most. */
  readonly slot: string;
  /** What would have to come off. */
  readonly replaces: readonly Entity[];
  /** By the name of each stat that would change. */
  readonly changes: StatValues;
  /** What only the item does, and what only those that it replaces do. */
  readonly gains: readonly Fact[];
  readonly loses: readonly Fact[];
  /** The requirements that the player falls short of. */
  readonly unmet: StatValues;
}

function comparisonIn(world: WorldView, item: Entity, slot: string): GearComparison {
  const wearing = { actor: world.player, item, slot };
  const replaces = inTheWayOf(world, wearing).map((other) => equipped(world, world.player, other) as Entity);
  const [own, theirs] = [powersOf(world, item), replaces.flatMap((worn) => powersOf(world, worn))];
  const without = (facts: Fact[], others: Fact[]): Fact[] =>
    facts.filter((fact) => !others.some((other) => other.id === fact.id && factText(other) === factText(fact)));
  const changes = compareStats(
    knownStats(world, item),
    replaces.map((worn) => knownStats(world, worn)),
  );
  const unmet = shortfallOf(world, wearing, knownRows(world, item));
  return { slot, replaces, changes, gains: without(own, theirs), loses: without(theirs, own), unmet };
}

/** An item beside what the player wears, as far as both are known. Undefined if it is worn, or no slot takes it. */
export function compareToWorn(world: WorldView, item: Entity): GearComparison | undefined {
  if (slotOf(world, world.player, item) !== undefined) return undefined;
  const all = slotsFor(world, world.player, item).map((slot) => comparisonIn(world, item, slot));
  const gain = ({ changes, loses }: GearComparison): number =>
    Object.values(changes).reduce((sum, by) => sum + by, -loses.length);
  return all.find(({ replaces }) => replaces.length === 0) ?? all.sort((a, b) => gain(b) - gain(a))[0];
}

/** An item as the player knows it. `factText` puts each fact into words. */
export interface ItemDescription {
  readonly name: string;
  /** The `about` of each of its rows. */
  readonly about: readonly string[];
  /** Its bonuses, by the name of the stat. */
  readonly stats: StatValues;
  readonly requires: StatValues;
  /** Its stats, what its rows do, its requirements, then its charges and curse. */
  readonly facts: readonly Fact[];
  readonly comparison: GearComparison | undefined;
}

/** Describes an item from its rows. It tells nothing that the player has yet to learn. */
export function describeItem(world: WorldView, item: Entity): ItemDescription {
  const rows = knownRows(world, item);
  const [stats, requires] = [knownStats(world, item), requirementsOf(rows)];
  const facts = [...gearFacts({ stats, requires }, powersOf(world, item)), ...stateOf(world, item)];
  const about = rows.flatMap(({ row }) => row.about ?? []);
  return { name: world.appearanceOf(item).name, about, stats, requires, facts, comparison: compareToWorn(world, item) };
}
