import type { Grid, Size } from "./grid";
import type { Point } from "./point";

/** Refuses a grid whose array does not fit its size. */
export function checkGrid({ width, height, cells }: Grid, name = "grid"): void {
  if (cells.length !== width * height)
    throw new RangeError(`${name}: a ${width} x ${height} grid needs ${width * height} cells, but has ${cells.length}`);
}

/** Refuses a point that lies between cells. */
export function checkPoint({ x, y }: Point, name: string): void {
  if (!Number.isInteger(x) || !Number.isInteger(y))
    throw new RangeError(`${name}: expected whole numbers, but got (${x}, ${y})`);
}

/** Refuses a negative distance, and NaN. */
export function checkReach(reach: number, name: string): void {
  if (!(reach >= 0)) throw new RangeError(`${name}: must be at least 0, but is ${reach}`);
}

/** Refuses a number that is not whole, or lies outside some bounds. */
export function checkWhole(given: number, least: number, most: number, name: string): void {
  if (!(Number.isInteger(given) && given >= least && given <= most))
    throw new RangeError(`${name}: expected a whole number from ${least} to ${most}, but got ${given}`);
}

/** Refuses a word or number that is not among the choices. */
export function checkChoice<T>(given: T, choices: readonly T[], name: string): void {
  if (!choices.includes(given))
    throw new RangeError(`${name}: expected one of ${choices.join(", ")}, but got ${given}`);
}

/** Whether two maps have the same extent. */
export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}
