import { type Direction, offset, type Point, type Ways } from "@delvekit/grid";
import * as v from "valibot";
import { ruleField } from "../declare/fields";
import { type Entity, integer } from "../declare/schemas";
import type { Reader } from "../runtime/reader";
import type { WorldView } from "../world";

/** The field for large things: `size: 2` covers 2 x 2 cells. Such a thing's position is its top left cell. */
export const sizeFields = { size: ruleField<number>(() => v.optional(integer(1, 8))) };

/** How many cells wide and high a thing is. */
export function sizeOf(world: WorldView, entity: Entity): number {
  return (world as Reader).body(entity).size;
}

/** The cells that a thing covers, in reading order: where it stands, or would at another position. */
export function cellsOf(world: WorldView, entity: Entity, at: Point = world.positionOf(entity)): Point[] {
  const size = sizeOf(world, entity);
  if (size === 1) return [at];
  return Array.from({ length: size * size }, (_, i) => ({ x: at.x + (i % size), y: at.y + Math.floor(i / size) }));
}

/** The cells that a step would newly cover. */
export function cellsAhead(world: WorldView, entity: Entity, direction: Direction): Point[] {
  const from = world.positionOf(entity);
  const by = offset(direction);
  const size = sizeOf(world, entity);
  const cells = cellsOf(world, entity, { x: from.x + by.x, y: from.y + by.y });
  return size === 1 ? cells : cells.filter((cell) => !covers(from, size, cell));
}

export function covers(at: Point, size: number, { x, y }: Point): boolean {
  return x >= at.x && y >= at.y && x < at.x + size && y < at.y + size;
}

/** The cell of a square that lies nearest to another cell. */
export function clampTo(at: Point, size: number, { x, y }: Point): Point {
  if (size === 1) return at;
  return { x: Math.max(at.x, Math.min(x, at.x + size - 1)), y: Math.max(at.y, Math.min(y, at.y + size - 1)) };
}

/** The cell of a thing that lies nearest to another cell. */
export function nearestCell(world: WorldView, entity: Entity, to: Point): Point {
  return clampTo(world.positionOf(entity), sizeOf(world, entity), to);
}

/** Steps between the nearest cells of two things on an open map: 1 if they touch. */
export function gapBetween(world: WorldView, a: Entity, b: Entity, ways: Ways = 8): number {
  const one = (world as Reader).body(a);
  const other = (world as Reader).body(b);
  const here = one.at ?? world.positionOf(a);
  const there = other.at ?? world.positionOf(b);
  const ours = one.size - 1;
  const theirs = other.size - 1;
  const across = Math.max(0, there.x - here.x - ours, here.x - there.x - theirs);
  const along = Math.max(0, there.y - here.y - ours, here.y - there.y - theirs);
  return ways === 4 ? across + along : Math.max(across, along);
}
