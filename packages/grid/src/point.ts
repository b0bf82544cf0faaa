import { EIGHT, OFFSETS } from "./compass";

/** A cell, counted from the top left corner. `y` grows downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A box of cells. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** A compass direction. North is up. */
export type Direction = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";

/** Whether moves are orthogonal only (4) or diagonal too (8). */
export type Ways = 4 | 8;

const FOUR: readonly Direction[] = ["n", "e", "s", "w"];

const BY_SIGN: readonly (Direction | undefined)[] = ["nw", "n", "ne", "w", undefined, "e", "sw", "s", "se"];

/** The directions of four-way or eight-way movement, clockwise from north. */
export function directions(ways: Ways = 8): readonly Direction[] {
  return ways === 4 ? FOUR : EIGHT;
}

/** How one step in a direction changes x and y. */
export function offset(direction: Direction): Point {
  // Looking a varying string up in an object is several times slower than this.
  switch (direction) {
    case "n":
      return OFFSETS.n;
    case "e":
      return OFFSETS.e;
    case "s":
      return OFFSETS.s;
    case "w":
      return OFFSETS.w;
    case "ne":
      return OFFSETS.ne;
    case "se":
      return OFFSETS.se;
    case "sw":
      return OFFSETS.sw;
    case "nw":
      return OFFSETS.nw;
  }
}

/** The cell that lies `steps` away in a direction. */
export function step(from: Point, direction: Direction, steps = 1): Point {
  const by = offset(direction);
  return { x: from.x + by.x * steps, y: from.y + by.y * steps };
}

/** The direction that shrinks both gaps between two cells; undefined when they are the same cell. */
export function directionTo(from: Point, to: Point): Direction | undefined {
  return BY_SIGN[(Math.sign(to.y - from.y) + 1) * 3 + Math.sign(to.x - from.x) + 1];
}

/** The direction that points the other way. */
export function opposite(direction: Direction): Direction {
  return EIGHT[(EIGHT.indexOf(direction) + 4) % 8] as Direction;
}

/** The cells one step away, clockwise from north. They may lie outside a map. */
export function neighbours(of: Point, ways: Ways = 8): Point[] {
  return directions(ways).map((direction) => step(of, direction));
}

/** Steps between two cells on an open map: Manhattan distance for 4 ways, Chebyshev for 8. */
export function distance(a: Point, b: Point, ways: Ways = 8): number {
  const dx = Math.abs(a.x - b.x);
  const dy = Math.abs(a.y - b.y);
  return ways === 4 ? dx + dy : Math.max(dx, dy);
}

/** Whether two points name the same cell. */
export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Sorts cells top row first, left to right. */
export function readingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

/** Whether a cell lies in a box. */
export function inRect(rect: Rect, point: Point): boolean {
  return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width && point.y < rect.y + rect.height;
}
