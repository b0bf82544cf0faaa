import { checkPoint, checkReach } from "../checks";
import { cellAt, type Grid, inBounds } from "../grid";
import { type Direction, distance, type Point } from "../point";
import { aimOf } from "./cones";
import { type GapOptions, isBehindGap } from "./gaps";

const LONGEST_LINE = 1_000_000;

/** The cell `i` steps along a line of `steps` steps. Where the line passes between two, `tie` picks: 1 up, -1 down. */
function along(from: Point, to: Point, steps: number, i: number, tie: 1 | -1): Point {
  return {
    x: from.x + tie * Math.floor((2 * i * tie * (to.x - from.x) + steps) / (2 * steps)),
    y: from.y + tie * Math.floor((2 * i * tie * (to.y - from.y) + steps) / (2 * steps)),
  };
}

/** The cells of a straight line, both ends included. Swapping the ends gives the same cells in reverse. */
export function line(from: Point, to: Point): Point[] {
  checkPoint(from, "from");
  checkPoint(to, "to");
  const steps = distance(from, to);
  if (steps > LONGEST_LINE) throw new RangeError(`a line has at most ${LONGEST_LINE} steps, but this has ${steps}`);
  const cells = [{ x: from.x, y: from.y }];
  for (let i = 1; i <= steps; i++) cells.push(along(from, to, steps, i, 1));
  return cells;
}

/** Where a ray went. */
export interface Ray {
  /** The open cells that it crossed, nearest first, without its origin. */
  readonly cells: Point[];
  /** The blocked cell that stopped it; undefined if it ran out of range or left the map. */
  readonly hit: Point | undefined;
}

/** How far a ray goes, and what it may pass. */
export interface RayOptions extends GapOptions {
  /** The most steps. No limit by default. */
  readonly range?: number | undefined;
}

/** The cell that a line is in after each step. */
type Course = (i: number) => Point;

/**
 * Follows a direction, or a line through a cell and onward, until something blocks or its range is spent. What can be
 * seen can be shot: it reaches every open cell, and hits every wall, that `fieldOfView` sees on the same grid.
 */
export function ray(grid: Grid, from: Point, toward: Point | Direction, range: number | RayOptions = Infinity): Ray {
  const { range: most = Infinity, squeeze = true } = typeof range === "object" ? range : { range };
  checkPoint(from, "from");
  const through = aimOf(from, toward);
  checkReach(most, "range");
  const steps = distance(from, through);
  const onMap = inBounds(grid, from);
  const course: Course =
    (onMap && inBounds(grid, through) && openCourse(grid, from, through, squeeze)) ||
    ((i) => along(from, through, steps, i, 1));
  const cells: Point[] = [];
  for (let i = 1; i <= most && steps > 0; i++) {
    const cell = course(i);
    if (!inBounds(grid, cell)) break;
    if (cellAt(grid, cell) === 0) return { cells, hit: cell };
    if (onMap && !passes(grid, from, cell, squeeze))
      return { cells, hit: { x: cell.x + Math.sign(from.x - cell.x), y: cell.y } };
    cells.push(cell);
  }
  return { cells, hit: undefined };
}

/** Whether nothing blocks between two cells of the map. For open cells it always agrees with `fieldOfView`. */
export function lineOfSight(grid: Grid, from: Point, to: Point, { squeeze = true }: GapOptions = {}): boolean {
  checkPoint(from, "from");
  checkPoint(to, "to");
  if (!inBounds(grid, from) || !inBounds(grid, to)) return false;
  if (cellAt(grid, to) !== 0 && !passes(grid, from, to, squeeze)) return false;
  return isClear(grid, from, to, 1, squeeze) || isClear(grid, from, to, -1, squeeze);
}

function passes(grid: Grid, from: Point, cell: Point, squeeze: boolean): boolean {
  return cellAt(grid, cell) !== 0 && (squeeze || !isBehindGap(grid, from, cell.x, cell.y));
}

function isClear(grid: Grid, from: Point, to: Point, tie: 1 | -1, squeeze: boolean): boolean {
  const steps = distance(from, to);
  for (let i = 1; i < steps; i++) if (!passes(grid, from, along(from, to, steps, i, tie), squeeze)) return false;
  return true;
}

/** A line by which one cell is seen from another, if there is one. */
function openCourse(grid: Grid, from: Point, to: Point, squeeze: boolean): Course | undefined {
  const steps = distance(from, to);
  for (const tie of [1, -1] as const)
    if (isClear(grid, from, to, tie, squeeze)) return (i) => along(from, to, steps, i, tie);
  return cellAt(grid, to) === 0 ? glancingCourse(grid, from, to, squeeze) : undefined;
}

/** A wall is seen if any part of it is, so this narrows the slopes that meet it to those that nothing blocks. */
function glancingCourse(grid: Grid, from: Point, wall: Point, squeeze: boolean): Course | undefined {
  const dx = wall.x - from.x;
  const dy = wall.y - from.y;
  const rows = distance(from, wall);
  const level = Math.abs(dx) === rows;
  const place = (row: number, column: number): Point =>
    level
      ? { x: from.x + row * Math.sign(dx), y: from.y + column }
      : { x: from.x + column, y: from.y + row * Math.sign(dy) };
  const aside = level ? dy : dx;
  let low = (aside - 0.5) / rows;
  let high = (aside + 0.5) / rows;
  for (let row = 1; row < rows && low < high; row++) {
    // The wedge is less than a cell wide here, so it lies in these two, and nothing can split it.
    const column = Math.floor(((low + high) / 2) * row);
    const edge = (column + 0.5) / row;
    if (!passes(grid, from, place(row, column), squeeze)) low = Math.max(low, edge);
    if (!passes(grid, from, place(row, column + 1), squeeze)) high = Math.min(high, edge);
  }
  return low < high ? (i) => place(i, Math.round(((low + high) / 2) * i)) : undefined;
}
