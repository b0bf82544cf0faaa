import {
  amountSchema,
  cellsOf,
  type EffectAmount,
  type Entity,
  HARMFUL,
  hasRoomAt,
  isHostile,
  type Kind,
  type KindRow,
  type Odds,
  oddsFields,
  pickByOdds,
  rollAmount,
  ruledFields,
  ruleField,
  strideCost,
  type Table,
  type World,
  type WorldView,
} from "@delvekit/core";
import { cellAt, distance, indexOf, neighbours, type Point } from "@delvekit/grid";
import * as v from "valibot";
import { pickCell } from "../placement";
import { kindNamed, thingNamed } from "./marks";
import type { Scatter } from "./plan";

/** The fields of rows that are scattered: their odds by depth, and how many come together, as in `pack: "1d3+1"`. */
export const scatterFields = { ...oddsFields, pack: ruleField<EffectAmount>(() => v.optional(amountSchema)) };

/** The most cells that are looked at for room beside another thing. */
const NEARBY = 120;

const MONSTERS_AWAY = 6;

export function spawnKind(world: World, { table, id }: Kind, at?: Point): Entity {
  return world.spawn(world.ruleset.tables.get(table) as Table<KindRow>, id, at);
}

/** Draws a kind as an entry says, for this level. */
export function drawKind(world: World, entry: Scatter): Kind | undefined {
  const { deeper = 0, only } = entry;
  const from = typeof entry.from === "string" ? thingNamed(world.ruleset, entry.from) : entry.from;
  if (typeof entry.from === "string" && !isTable(from)) return from as Kind;
  if (!isTable(from))
    return kindNamed(
      world.ruleset,
      world.rng.weighted(Object.entries(from as Record<string, number>), ([, odds]) => odds)[0],
    );
  const rows = only ? world.rows(from).filter(only) : world.rows(from);
  return pickByOdds(world.rng, rows, ({ row }) => row as Odds, Math.max(1, world.level.depth + deeper));
}

export function isTable(from: object): from is Table<KindRow> {
  return (from as Table).type === "table";
}

/** The first cell that will do, going outward from one and not through walls. */
export function cellNear(world: WorldView, centre: Point, fits: (cell: Point) => boolean): Point | undefined {
  const queue = [centre];
  const met = new Set([indexOf(world.level, centre)]);
  for (const cell of queue) {
    if (fits(cell)) return cell;
    for (const next of queue.length < NEARBY ? neighbours(cell, 4) : []) {
      if (!cellAt(world.walkable, next) || met.has(indexOf(world.level, next))) continue;
      met.add(indexOf(world.level, next));
      queue.push(next);
    }
  }
  return undefined;
}

/** Whether nothing is in a cell, and a creature could stand there unharmed. */
export function isVacantFor(world: WorldView, creature: Entity, cell: Point): boolean {
  return cellsOf(world, creature, cell).every((at) => world.at(at).length === 0) && hasRoomAt(world, creature, cell);
}

/** Whether a thing could bar a way for good: a solid feature, or a creature at peace, which may be holding a post. */
function isFixed(world: WorldView, thing: Entity): boolean {
  const { category, row } = world.kindOf(thing);
  return category === "monster" ? !isHostile(world, thing, world.player) : !!row.solid;
}

/** Whether the open cells round one stay joined if it is blocked: they make one arc of its ring, which has no door. */
function leavesWayRound(world: WorldView, cell: Point): boolean {
  if (neighbours(cell).some((next) => "opensTo" in (world.terrainAt(next)?.row ?? {}))) return false;
  // Deep water is no way round.
  const ring = neighbours(cell).map(
    (next) =>
      !world.at(next).some((thing) => isFixed(world, thing)) && strideCost(world, world.player, next, next) <= HARMFUL,
  );
  return ring.filter((open, i) => open && !ring.at(i - 1)).length <= 1;
}

function placePack(world: World, kind: Kind, entry: Scatter, size: number, exit: Point | undefined): void {
  const isMonster = kind.category === "monster";
  const { on, atExit, away = isMonster && !atExit ? MONSTERS_AWAY : 1 } = entry;
  const start = world.positionOf(world.player);
  let first = atExit ? exit : undefined;
  for (let i = 0; i < size; i++) {
    const thing = spawnKind(world, kind);
    const fits = (cell: Point): boolean =>
      distance(cell, start) >= away &&
      (on === undefined || world.terrainAt(cell)?.id === on) &&
      // What does not move must lie where the player can get it, and must not block the way.
      isVacantFor(world, isMonster ? thing : world.player, cell) &&
      (!isFixed(world, thing) || leavesWayRound(world, cell));
    const cell = first ? cellNear(world, first, fits) : pickCell(world, { where: (_, at) => fits(at) });
    if (!cell) {
      world.destroy(thing);
      return;
    }
    world.place(thing, cell);
    first ??= cell;
  }
}

/**
 * Strews things about the level, once the player is placed. Fewer come if there is no room. `rank` picks from lists of
 * amounts, and `exit` is the cell for `atExit`.
 */
export function scatterThings(
  world: World,
  entry: Scatter,
  { rank = 1, exit }: { rank?: number; exit?: Point } = {},
): void {
  for (let left = rollAmount(world.rng, entry.count ?? 1, rank); left > 0; left--) {
    const kind = drawKind(world, entry);
    if (!kind) return;
    const pack = entry.pack ?? ruledFields(kind, scatterFields).pack ?? 1;
    placePack(world, kind, entry, rollAmount(world.rng, pack, rank), exit);
  }
}
