import type { Grid } from "../grid";
import type { Point } from "../point";

/** What sight, light and rays may pass. */
export interface GapOptions {
  /** Whether they slip between two walls that touch only at a corner. True by default. */
  readonly squeeze?: boolean | undefined;
}

/**
 * Whether both neighbours of a cell that lie toward `from` are blocked. Every line from there then enters it between
 * two diagonal walls, so such a cell is all that `squeeze: false` has to shut. Both cells must be on the map.
 */
export function isBehindGap({ width, cells }: Grid, from: Point, x: number, y: number): boolean {
  const index = y * width + x;
  const across = Math.sign(from.x - x);
  const down = Math.sign(from.y - y);
  return across !== 0 && down !== 0 && cells[index + across] === 0 && cells[index + down * width] === 0;
}
