import {
  Affixes,
  createRng,
  DelvekitError,
  didYouMean,
  type Entity,
  engine,
  Health,
  hashData,
  isCreature,
  type Kind,
  Leader,
  LevelEntered,
  on,
  type Rng,
  type Rule,
  ref,
  rule,
  type Stat,
  Stats,
  type Style,
  styles,
  type Table,
  type World,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { Equipped, refreshGear } from "../gear/slots";
import { identify, LORE } from "../knowledge/lore";
import { IDENTIFYING } from "../knowledge/secrets";
import { Cursed, Identified } from "../packs/marks";
import type { AffixRow, RarityRow } from "./affix-tables";
import { affixedName, canHave, type MakeOptions, rollMake, rollStats } from "./make";
import type { Odds } from "./odds";
import { affixesOf, hidesAffixes, rarityOf } from "./rarity";
import { isOfSort } from "./sorts";

/** The keys of the uniques that have been made. */
const Uniques = engine.slice("uniques", v.array(ref("kinds")), () => []);

type Keyed<Row> = Row & { readonly key: string };
type Entry = Keyed<AffixRow & RarityRow>;

/** By a ruleset's list of the rows, which never changes. */
const keyed = new WeakMap<object, readonly Entry[]>();

function entriesOf(world: WorldView, name: string): readonly Entry[] {
  const rows = world.rows(world.ruleset.tables.get(name) as Table<Entry>);
  const entries = keyed.get(rows) ?? rows.map(({ key, row }) => ({ ...row, key }));
  keyed.set(rows, entries);
  return entries;
}

function entryNamed(world: WorldView, name: "affixes" | "rarities", id: string): Entry {
  if (!world.ruleset.modules.has("rolling")) throw new DelvekitError(`"${id}" needs rolling(): add it to \`rules\``);
  const entries = entriesOf(world, name);
  const found = entries.find(({ key }) => key === `${name}.${id}`);
  if (found) return found;
  const ids = entries.map(({ key }) => key.slice(name.length + 1));
  throw new DelvekitError(`${name} has no "${id}"${didYouMean(id, ids)}`);
}

function bestow(world: World, thing: Entity, entries: readonly Entry[], rolls: Readonly<Record<string, number>>): void {
  const kind = world.kindOf(thing);
  const stats = { ...world.get(thing, Stats) };
  for (const [name, by] of Object.entries(rolls)) {
    // An item's stats are bonuses, which start from nothing.
    const base = isCreature(kind) ? (world.ruleset.stats.get(name) as Stat).base : 0;
    stats[name] = (world.get(thing, Stats)?.[name] ?? kind.row.stats?.[name] ?? base) + by;
  }
  if (Object.keys(rolls).length > 0) world.set(thing, Stats, stats);
  world.set(thing, Affixes, [...(world.get(thing, Affixes) ?? []), ...entries.map(({ key }) => key)]);
  const health = world.get(thing, Health);
  for (const { key, cursed, unique, hpPercent } of entries) {
    if (cursed && !isCreature(kind)) world.set(thing, Cursed, true);
    if (unique && key.startsWith("affixes.")) world.slice(Uniques).push(key);
    if (!health || !hpPercent) continue;
    health.hp = Math.ceil((health.hp * hpPercent) / 100);
    if (health.max !== null) health.max = Math.ceil((health.max * hpPercent) / 100);
  }
}

/** Gives a thing one more affix, whatever its odds and its `on`, unless it has it. */
export function addAffix(world: World, thing: Entity, id: string): void {
  const entry = entryNamed(world, "affixes", id);
  if (world.get(thing, Affixes)?.includes(entry.key)) return;
  bestow(world, thing, [entry], rollStats([entry], world.rng));
  refreshGear(world, thing);
}

/** How a thing is rolled. */
export interface RollOptions {
  /** This level's unless given, and at least 1. */
  readonly depth?: number | undefined;
  /** The id of the rarity that it has, whatever the odds, so long as that has affixes to give it. */
  readonly rarity?: string | undefined;
}

function optionsFor(world: WorldView, kind: Kind, { depth, rarity }: RollOptions): MakeOptions<Entry, Entry> {
  const asked = rarity === undefined ? undefined : entryNamed(world, "rarities", rarity);
  const made = world.slice(Uniques);
  return {
    is: [kind.table, kind.key],
    affixes: entriesOf(world, "affixes").filter(({ key }) => !made.includes(key)),
    rarities: entriesOf(world, "rarities"),
    depth: Math.max(1, depth ?? world.level.depth),
    rarity: asked,
  };
}

/** Whether a thing of a kind could be given the rarity that is asked for. */
export function canBeRolled(world: WorldView, kind: Kind, how: RollOptions): boolean {
  const options = optionsFor(world, kind, how);
  return !options.rarity || canHave(options.rarity, options);
}

function isNamedByAny(world: WorldView, kind: Kind): boolean {
  return ["affixes", "rarities"].some((name) =>
    world.rows(world.ruleset.tables.get(name) as Table<Entry>).some(({ row }) => isOfSort(kind, row.on)),
  );
}

function roll(world: World, rng: Rng, thing: Entity, how: RollOptions): void {
  const kind = world.kindOf(thing);
  if (world.has(thing, Affixes) || (how.rarity === undefined && !isNamedByAny(world, kind))) return;
  const { rarity, affixes, stats } = rollMake(rng, optionsFor(world, kind, how));
  bestow(world, thing, rarity ? [rarity, ...affixes] : [], stats);
}

/** Rolls the rarity and affixes of an item or a monster, unless it has been rolled or no row is `on` it. */
export function rollAffixes(world: World, thing: Entity, how: RollOptions = {}): void {
  if (!world.ruleset.modules.has("rolling")) throw new DelvekitError("rollAffixes needs rolling(): add it to `rules`");
  roll(world, world.rng, thing, how);
}

/** Destroys a thing that nobody ever had, so that its uniques can be made again. */
export function unmake(world: World, thing: Entity): void {
  const keys = world.get(thing, Affixes);
  if (keys && world.ruleset.modules.has("rolling")) {
    const others = world.slice(Uniques).filter((key) => !keys.includes(key));
    world.setSlice(Uniques, others);
  }
  world.destroy(thing);
}

/** By a thing's list of affixes, which is replaced whenever it changes. Names are asked for many times a turn. */
const styled = new WeakMap<object, { looks: Kind; identified: boolean; style: Style }>();

function styleOf(world: WorldView, thing: Entity, looks: Kind): Style | undefined {
  const keys = world.get(thing, Affixes);
  // A disguise, or a kind that is still unknown, hides the affixes too.
  if (!keys?.length || looks.key !== world.kindOf(thing).key) return undefined;
  const [known, identified] = [styled.get(keys), world.has(thing, Identified)];
  if (known?.looks === looks && known.identified === identified) return known.style;
  const style = composeStyle(world, thing, looks);
  styled.set(keys, { looks, identified, style });
  return style;
}

function composeStyle(world: WorldView, thing: Entity, looks: Kind): Style {
  const rarity = rarityOf(world, thing)?.row;
  const hidden = hidesAffixes(world, thing);
  const own = affixesOf(world, thing).filter(({ table }) => table !== "rarities" && !hidden);
  const affixed = affixedName(
    looks.name,
    own.map(({ name, row }) => ({ name, unique: row.unique })),
  );
  const name = affixedName(affixed, [{ name: hidden ? rarity?.unidentified : rarity?.name }]);
  const color = own.find(({ row }) => row.color)?.row.color ?? rarity?.color;
  return color ? { name, color } : { name };
}

function rollLevel(world: World, depth: number): void {
  // With chance of its own, a level's things are the same for a seed however the levels before it were played.
  const rng = createRng(world.seed, "affixes", depth, hashData(world.level.tiles));
  for (const thing of world.things()) {
    const isFixed = (world.kindOf(thing).row as Odds).weight === 0;
    if (thing !== world.player && !isFixed && !world.has(thing, Leader)) roll(world, rng, thing, { depth });
  }
}

/** What `rolling` draws from. */
export interface RollingOptions {
  readonly affixes: Table<AffixRow>;
  readonly rarities: Table<RarityRow>;
  /** Whether the items and monsters of each new level are rolled, but for kinds of `weight` 0. True unless given. */
  readonly levels?: boolean;
}

/** The rule of affixes and rarities. Loot that is drawn from a table is rolled, and things are named and coloured by it. */
export function rolling({ affixes, rarities, levels = true }: RollingOptions): Rule {
  return rule("rolling", [
    [affixes, rarities, Affixes, Uniques, LORE, IDENTIFYING],
    styles(styleOf),
    on(Equipped, (world, { actor, item }) => {
      if (actor === world.player && hidesAffixes(world, item)) identify(world, item);
    }),
    levels ? on(LevelEntered, (world, { depth, fresh }) => void (fresh && rollLevel(world, depth))) : [],
  ]);
}
