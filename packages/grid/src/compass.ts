import type { Direction, Point } from "./point";

export const EIGHT: readonly Direction[] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

export const OFFSETS: Readonly<Record<Direction, Point>> = {
  n: { x: 0, y: -1 },
  ne: { x: 1, y: -1 },
  e: { x: 1, y: 0 },
  se: { x: 1, y: 1 },
  s: { x: 0, y: 1 },
  sw: { x: -1, y: 1 },
  w: { x: -1, y: 0 },
  nw: { x: -1, y: -1 },
};
