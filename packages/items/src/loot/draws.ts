import {
  type Declared,
  DelvekitError,
  type Entity,
  integer,
  type Kind,
  type KindRow,
  ref,
  rollAmount,
  type Table,
  type World,
} from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import * as v from "valibot";
import { Count } from "../packs/holding";
import { Amount } from "../trade/purse";
import { rolled } from "./affix-tables";
import { addAffix, canBeRolled, rollAffixes } from "./affixes";
import { drawKind, type Odds, weightAt } from "./odds";
import { sortSchema, sortsSchema } from "./sorts";

/** One line of a list of loot. */
export interface Draw {
  /** Each equally likely. A key is that very kind; from a table, a kind is drawn by its odds and then rolled. */
  readonly oneOf: string[];
  /** In 100, for each time; certain unless given. */
  readonly chance?: number | undefined;
  /** How often it is drawn; once unless given. */
  readonly times?: number | string | undefined;
  /** The units in the stack, or the gold in the pile. */
  readonly count?: number | string | undefined;
  /** How many levels deeper than here it is drawn. */
  readonly deeper?: number | undefined;
  /** The id of the rarity that it has. */
  readonly rarity?: string | undefined;
  /** Ids of affixes that it has, such as a unique. */
  readonly affixes?: readonly string[] | undefined;
}

/** A list of loot. A table or key alone is short for `{ oneOf: [it] }`. */
export type Loot = readonly (string | Draw)[];

const MOST_TIMES = 100;

/** The fields of a `Draw` that are the same in every ruleset. */
export const drawFields = {
  chance: v.optional(integer(0, 100)),
  times: v.optional(rolled(0, MOST_TIMES)),
  count: v.optional(rolled(1, 1e9)),
  deeper: v.optional(integer(-1000, 1000)),
  rarity: v.optional(ref("rarities")),
  affixes: v.optional(v.array(ref("affixes"))),
};

export function drawSchema(declared: Declared): v.GenericSchema<Draw> {
  return v.strictObject({ oneOf: sortsSchema(declared), ...drawFields });
}

export function lootSchema(declared: Declared): v.GenericSchema {
  const [short, long] = [sortSchema(declared), drawSchema(declared)];
  const line = v.lazy((given): v.GenericSchema => {
    if (given === undefined) return v.union([short, long]);
    return typeof given === "string" ? short : long;
  });
  return v.optional(v.pipe(v.array(line), v.maxLength(100, "lists more than 100 lines")));
}

/** The kinds that each sort could give, less the sorts that have none. Those that can have the rarity are preferred. */
function choicesFor(world: World, { oneOf, rarity }: Draw, depth: number): { kinds: Kind[]; named: boolean }[] {
  const sift = (keeps: (kind: Kind) => boolean): { kinds: Kind[]; named: boolean }[] =>
    oneOf.flatMap((sort) => {
      const table = world.ruleset.tables.get(sort) as Table<KindRow> | undefined;
      const named = world.ruleset.kinds.get(sort);
      if (!table && !named) throw new DelvekitError(`no table or kind "${sort}" to draw loot from`);
      const all = table ? world.rows(table).filter(({ row }) => weightAt(row as Odds, depth) > 0) : [named as Kind];
      const kinds = all.filter(keeps);
      return kinds.length > 0 ? { kinds, named: !table } : [];
    });
  const fitting = rarity === undefined ? [] : sift((kind) => canBeRolled(world, kind, { depth, rarity }));
  return fitting.length > 0 ? fitting : sift(() => true);
}

function drawOne(world: World, draw: Draw, depth: number, spawn: Spawner): Entity | undefined {
  const { rarity, affixes = [], count } = draw;
  const choices = choicesFor(world, draw, depth);
  if (choices.length === 0) return undefined;
  const { kinds, named } = world.rng.pick(choices);
  const kind = (named ? kinds[0] : drawKind(kinds, world.rng, depth)) as Kind;
  const thing = spawn(world.ruleset.tables.get(kind.table) as Table<KindRow>, kind.id);
  if (thing === undefined) return undefined;
  const isRolled = rarity !== undefined || (!named && affixes.length === 0 && world.ruleset.modules.has("rolling"));
  if (isRolled) rollAffixes(world, thing, { depth, rarity });
  for (const id of affixes) addAffix(world, thing, id);
  if (count !== undefined)
    world.set(thing, kind.category === "gold" ? Amount : Count, Math.max(1, rollAmount(world.rng, count)));
  return thing;
}

type Spawner = (table: Table<KindRow>, id: string) => Entity | undefined;

/** Each thing is handed over before the next is drawn. */
export function* drawing(world: World, loot: Loot, depth: number, spawn: Spawner): Generator<Entity> {
  for (const line of loot) {
    const draw = typeof line === "string" ? { oneOf: [line] } : line;
    const { chance = 100, times = 1, deeper = 0 } = draw;
    for (let left = Math.min(MOST_TIMES, rollAmount(world.rng, times)); left > 0; left--) {
      if (chance < 100 && !world.rng.chance(chance)) continue;
      const thing = drawOne(world, draw, Math.max(1, depth + deeper), spawn);
      if (thing !== undefined) yield thing;
    }
  }
}

/** Makes the things of a list of loot, in a cell if one is given, as at a depth: this level's unless told. */
export function spawnLoot(world: World, loot: Loot, { at, depth }: { at?: Point; depth?: number } = {}): Entity[] {
  return [...drawing(world, loot, depth ?? world.level.depth, (table, id) => world.spawn(table, id, at))];
}

/** The things of a list of loot that can be held. Nothing else is made, so nothing can hold its own kind without end. */
export function spawnGoods(world: World, loot: Loot, depth: number): Entity[] {
  const spawn: Spawner = (table, id) =>
    table.category === "item" || table.category === "gold" ? world.spawn(table, id) : undefined;
  return [...drawing(world, loot, depth, spawn)];
}
