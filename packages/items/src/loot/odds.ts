import { type Entity, integer, type Kind, type KindRow, type Rng, type Table, type World } from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import * as v from "valibot";

/** How likely an entry of a loot table is, in whole numbers. */
export interface Odds {
  /** 1 unless given. At 0 it is never drawn. */
  readonly weight?: number;
  /** Added to the weight for each level below `minDepth`. It may be negative. */
  readonly perDepth?: number;
  /** The first depth at which it is found; 1 unless given. */
  readonly minDepth?: number;
  readonly maxDepth?: number;
}

/** Fields that give a table's rows their `Odds`. */
export const oddsFields = {
  weight: v.optional(integer(0, 1e6)),
  perDepth: v.optional(integer(-1e4, 1e4)),
  minDepth: v.optional(integer(1)),
  maxDepth: v.optional(integer(1)),
};

export function weightAt({ weight = 1, perDepth = 0, minDepth = 1, maxDepth = Infinity }: Odds, depth: number): number {
  return depth < minDepth || depth > maxDepth ? 0 : Math.max(0, weight + perDepth * (depth - minDepth));
}

function draw<T>(entries: readonly T[], rng: Rng, weightOf: (entry: T) => number): T | undefined {
  return entries.some((entry) => weightOf(entry) > 0) ? rng.weighted(entries, weightOf) : undefined;
}

/** Draws one of some plain entries by its odds at a depth. Undefined if none can be found there. */
export function pickLoot<Entry extends object>(
  entries: readonly (Entry & Odds)[],
  rng: Rng,
  depth = 1,
): Entry | undefined {
  return draw(entries, rng, (entry) => weightAt(entry, depth));
}

export function drawKind<Row>(kinds: readonly Kind<Row>[], rng: Rng, depth: number): Kind<Row> | undefined {
  return draw(kinds, rng, ({ row }) => weightAt(row as Odds, depth));
}

/** Draws a row of a table by its odds at a depth, this level's unless told. Undefined if none can be found there. */
export function pickKind<Row>(world: World, table: Table<Row>, depth = world.level.depth): Kind<Row> | undefined {
  return drawKind(world.rows(table), world.rng, depth);
}

/** Spawns a thing of a kind drawn by `pickKind`, on the map if a cell is given. */
export function spawnRandom(world: World, table: Table<KindRow>, at?: Point): Entity | undefined {
  const kind = pickKind(world, table);
  return kind && world.spawn(table, kind.id, at);
}
