import { cellAt, type Grid } from "../grid";
import { type Direction, type Point, samePoint } from "../point";
import type { Cone } from "./cones";
import { type FieldOfViewOptions, fieldOfView } from "./sight";

/** The outline of an area, and what stops it. */
export interface AreaOptions extends Pick<FieldOfViewOptions, "shape" | "squeeze"> {
  /** Whether the blocked cells that stop it are listed too, as for a blast that digs. False by default. */
  readonly walls?: boolean | undefined;
}

function cellsOf(grid: Grid, from: Point, walls: boolean | undefined, sight: FieldOfViewOptions): Point[] {
  const gap = ({ x, y }: Point): number => (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y);
  return fieldOfView(grid, from, sight)
    .points()
    .filter((cell) => walls || cellAt(grid, cell) !== 0 || samePoint(cell, from))
    .sort((a, b) => gap(a) - gap(b));
}

/**
 * The cells of a blast: its centre, and the open cells within a radius that it can see. The nearest come first, and
 * equally near ones in reading order. One centred in a wall spreads to both sides, so stop a shot short of the wall.
 */
export function burst(grid: Grid, centre: Point, radius: number, options: AreaOptions = {}): Point[] {
  const { walls, shape, squeeze } = options;
  return cellsOf(grid, centre, walls, { radius, shape, squeeze });
}

/** The cells of a breath or a spray: the part of a burst that lies in a wedge, without the cell that it comes from. */
export function cone(
  grid: Grid,
  from: Point,
  toward: Direction | Point,
  range: number,
  { walls, shape, squeeze, degrees }: AreaOptions & Pick<Cone, "degrees"> = {},
): Point[] {
  return cellsOf(grid, from, walls, { radius: range, shape, squeeze, cone: { toward, degrees } }).slice(1);
}
