import { checkPoint, checkReach } from "./checks";
import { cellAt, type Grid, inBounds } from "./grid";
import { type Direction, distance, type Point, step } from "./point";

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

/** Follows a direction, or a line through a cell and onward, for at most `range` steps or until something blocks. */
export function ray(grid: Grid, from: Point, toward: Point | Direction, range = Infinity): Ray {
  const through = typeof toward === "string" ? step(from, toward) : toward;
  checkPoint(from, "from");
  checkPoint(through, "toward");
  checkReach(range, "range");
  const steps = distance(from, through);
  const cells: Point[] = [];
  for (let i = 1; i <= range && steps > 0; i++) {
    const cell = along(from, through, steps, i, 1);
    if (!inBounds(grid, cell)) break;
    if (cellAt(grid, cell) === 0) return { cells, hit: cell };
    cells.push(cell);
  }
  return { cells, hit: undefined };
}

/** Whether nothing blocks between two cells of the map. For open cells it always agrees with `fieldOfView`. */
export function lineOfSight(grid: Grid, from: Point, to: Point): boolean {
  checkPoint(from, "from");
  checkPoint(to, "to");
  return inBounds(grid, from) && inBounds(grid, to) && (isClear(grid, from, to, 1) || isClear(grid, from, to, -1));
}

function isClear(grid: Grid, from: Point, to: Point, tie: 1 | -1): boolean {
  const steps = distance(from, to);
  for (let i = 1; i < steps; i++) if (cellAt(grid, along(from, to, steps, i, tie)) === 0) return false;
  return true;
}
