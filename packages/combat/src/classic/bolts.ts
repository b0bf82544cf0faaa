import { type Entity, engine, type World, type WorldView } from "@delvekit/core";
import { cellAt, type Direction, opposite, type Point, step } from "@delvekit/grid";

/** The first creature in a straight line before solid terrain, passing over any that `stops` turns down. */
export function firstInLine(
  world: WorldView,
  from: Point,
  direction: Direction,
  stops: (world: WorldView, creature: Entity) => boolean = () => true,
): Entity | undefined {
  for (let cell = step(from, direction); cellAt(world.walkable, cell); cell = step(cell, direction)) {
    const creature = world.occupant(cell);
    if (creature !== undefined && stops(world, creature)) return creature;
  }
  return undefined;
}

/** A bolt turned back. `name` is the one that it was fired under. */
export const BoltBounced = engine.event<{ name: string; at: Point }>("boltBounced");

/** A bolt has ended, after passing through these cells. */
export const BoltFlew = engine.event<{ name: string; direction: Direction; path: Point[] }>("boltFlew");

/** A bolt, and what it does on its way. */
export interface Bolt {
  /** What it is made of, for messages. */
  readonly name: string;
  readonly from: Point;
  readonly direction: Direction;
  /** How many cells it passes through. Those that it bounces off do not count. */
  readonly length: number;
  /** Whether an open cell turns it back, as solid ones do. */
  reflects?(cell: Point): boolean;
  /** Runs at each bounce. */
  bounced?(): void;
  /** Runs for each creature in its way, whoever fired it. True ends the bolt there. */
  meets(creature: Entity): boolean;
}

/** Sends a bolt along a line. It bounces straight back, so it may pass a cell, or the one who fired it, again. */
export function fireBolt(world: World, bolt: Bolt): void {
  const { name, length } = bolt;
  const path: Point[] = [];
  let { from: cell, direction } = bolt;
  // Two bounces running leave it nowhere to go.
  for (let bounces = 0; path.length < length && bounces < 2; ) {
    cell = step(cell, direction);
    if (!cellAt(world.walkable, cell) || bolt.reflects?.(cell)) {
      direction = opposite(direction);
      bounces++;
      world.emit(BoltBounced, { name, at: cell });
      bolt.bounced?.();
      continue;
    }
    bounces = 0;
    path.push(cell);
    const creature = world.occupant(cell);
    if (creature !== undefined && bolt.meets(creature)) break;
  }
  world.emit(BoltFlew, { name, direction: bolt.direction, path });
}
