import {
  type Entity,
  type Kind,
  type KindRow,
  type Odds,
  pickByOdds,
  type Rng,
  type Table,
  type World,
} from "@delvekit/core";
import type { Point } from "@delvekit/grid";

export { type Odds, oddsFields, weightAt } from "@delvekit/core";

/** Draws one of some plain entries by its odds at a depth. Undefined if none can be found there. */
export function pickLoot<Entry extends object>(
  entries: readonly (Entry & Odds)[],
  rng: Rng,
  depth = 1,
): Entry | undefined {
  return pickByOdds(rng, entries, (entry) => entry, depth);
}

export function drawKind<Row>(kinds: readonly Kind<Row>[], rng: Rng, depth: number): Kind<Row> | undefined {
  return pickByOdds(rng, kinds, ({ row }) => row as Odds, depth);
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
