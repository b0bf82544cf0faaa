import type { Rng } from "@delvekit/core";
import type { Point, Rect, Size } from "@delvekit/grid";
import { type Draft, type Room, Tile } from "./dungeon";

/** The largest level of the built-in generators. */
export const LARGEST: Size = { width: 1024, height: 1024 };

/** True with a probability from 0 to 1. Scaling by a power of two is exact, so every machine agrees. */
export function odds(rng: Rng, probability: number): boolean {
  return probability > 0 && rng.bits() < probability * 2 ** 32;
}

/** Whether the cell at an index can be walked on. False off the map. */
export function isOpen({ tiles }: Draft, index: number): boolean {
  return (tiles[index] as number) >= Tile.floor;
}

/** The index steps to the north, east, south and west. */
export function sidesOf({ width }: Size): [number, number, number, number] {
  return [-width, 1, width, -1];
}

/** A rectangle grown by `by` cells on every side. */
export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** All of a level but a border of `margin` cells. */
export function inside({ width, height }: Size, margin = 1): Rect {
  return grown({ x: 0, y: 0, width, height }, -margin);
}

/** A rectangle's middle cell, rounded to the top left. */
export function centre({ x, y, width, height }: Rect): Point {
  return { x: x + ((width - 1) >> 1), y: y + ((height - 1) >> 1) };
}

/** A random cell of a rectangle. */
export function cellIn(rng: Rng, { x, y, width, height }: Rect): Point {
  return { x: x + rng.below(width), y: y + rng.below(height) };
}

/** Calls `visit` with the index of each cell of a rectangle that lies within the level. */
export function eachIndex(level: Size, { x, y, width, height }: Rect, visit: (index: number) => void): void {
  for (let row = y; row < y + height; row++)
    for (let index = row * level.width + x, end = index + width; index < end; index++) visit(index);
}

/** The indices, in reading order, of the cells that pass a test. */
export function cellsWhere({ tiles }: Draft, test: (index: number) => boolean): number[] {
  const cells: number[] = [];
  for (let index = 0; index < tiles.length; index++) if (test(index)) cells.push(index);
  return cells;
}

/** Sets every tile of a rectangle that lies within the level. */
export function fillRect({ tiles, width: stride }: Draft, { x, y, width, height }: Rect, tile: number): void {
  for (let row = y; row < y + height; row++)
    for (let index = row * stride + x, end = index + width; index < end; index++) tiles[index] = tile;
}

/** Digs a rectangle of floor and lists it as a room. */
export function digRoom(draft: Draft, floor: Rect, kind: Room["kind"] = "room"): void {
  const { x, y, width, height } = floor;
  fillRect(draft, floor, Tile.floor);
  draft.rooms.push({ kind, x, y, width, height, tiles: width * height, box: grown(floor, 1) });
}

/** Turns a cell into corridor if it is rock. */
export function digCorridor({ tiles, width }: Draft, x: number, y: number): void {
  if (tiles[y * width + x] === Tile.rock) tiles[y * width + x] = Tile.corridor;
}

/** How many cells of a rectangle can be walked on. */
export function countOpen(draft: Draft, rect: Rect): number {
  let count = 0;
  eachIndex(draft, rect, (index) => {
    if (isOpen(draft, index)) count++;
  });
  return count;
}

/** For each cell, 1 more than the index of the room whose floor it is in, or 0. Of nested rooms, the later counts. */
export function roomOwners(draft: Draft): Int32Array {
  const owners = new Int32Array(draft.tiles.length);
  draft.rooms.forEach((room, i) => {
    eachIndex(draft, room, (index) => {
      if (isOpen(draft, index)) owners[index] = i + 1;
    });
  });
  return owners;
}
