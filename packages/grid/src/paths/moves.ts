import { checkChoice, checkGrid, checkWhole, sameSize } from "../checks";
import type { Grid } from "../grid";
import type { Direction, Point, Ways } from "../point";
import { overSquares } from "./bodies";

const CORNERS = ["squeeze", "cut", "avoid"] as const;

/** How a walker moves. Paths and distance fields share these rules. */
export interface MoveOptions {
  /** 8 by default. */
  readonly ways?: Ways;
  /**
   * What a diagonal step needs of the two cells beside it: nothing (`"squeeze"`, the default), one open (`"cut"`) or
   * both open (`"avoid"`).
   */
  readonly corners?: (typeof CORNERS)[number];
  /** What it costs to enter each cell, from 1 to 255; 0 counts as 1. By default every step costs 1. */
  readonly costs?: Grid;
  /** How many times dearer a diagonal step is, from 1 (the default) to 2. `Math.SQRT2` gives true lengths. */
  readonly diagonal?: number;
  /** Open cells that cannot be walked through for now, such as those of other creatures. They make no corners. */
  readonly blocked?: Iterable<Point>;
  /**
   * The side of a mover that covers a square, from 1 (the default) to 16. Its place is its top left cell, it is at a
   * goal when it covers it, and a step costs as the dearest cell that it then covers.
   */
  readonly size?: number;
}

/** Cells that are not squares but are stored as if they were, so that their neighbours are some of the eight. */
export interface Lattice {
  /** A bit for each of steps 0 to 7 that leads to a neighbour. */
  steps(x: number, y: number): number;
  /** The fewest steps between two cells. */
  gap(x: number, y: number, toX: number, toY: number): number;
}

/** Move options, checked and with their defaults. */
export interface Moves {
  /** Open where the whole mover fits. */
  readonly grid: Grid;
  readonly ways: Ways;
  /** How many of the two cells beside a diagonal step must be open. */
  readonly flanks: number;
  readonly costs: Uint8Array | undefined;
  readonly diagonal: number;
  readonly size: number;
  readonly lattice: Lattice | undefined;
}

/** Checks move options against their grid. */
export function readMoves(grid: Grid, options: MoveOptions, lattice?: Lattice): Moves {
  const { ways = 8, corners = "squeeze", costs, diagonal = 1, size = 1 } = options;
  checkWhole(size, 1, 16, "size");
  checkGrid(grid);
  checkChoice(ways, [4, 8], "ways");
  checkChoice(corners, CORNERS, "corners");
  if (!(diagonal >= 1 && diagonal <= 2)) throw new RangeError(`diagonal: must be from 1 to 2, but is ${diagonal}`);
  if (costs) checkGrid(costs, "costs");
  if (costs && !sameSize(costs, grid))
    throw new RangeError(`costs: must be ${grid.width} x ${grid.height}, but is ${costs.width} x ${costs.height}`);
  return {
    grid: size === 1 ? grid : overSquares(grid, size, Math.min),
    ways,
    flanks: CORNERS.indexOf(corners),
    costs: (costs && size > 1 ? overSquares(costs, size, Math.max) : costs)?.cells,
    diagonal,
    size,
    lattice,
  };
}

/** The directions of steps 0 to 7. */
export const STEPS: readonly Direction[] = ["n", "e", "s", "w", "ne", "se", "sw", "nw"];

/**
 * How step `k` changes x. Steps 0 to 7 are north, east, south, west, north-east, south-east, south-west, north-west.
 * The constant is a table, with two bits for each step that hold the change plus 1.
 */
export function stepX(k: number): number {
  return ((0xa19 >> (2 * k)) & 3) - 1;
}

/** How step `k` changes y. */
export function stepY(k: number): number {
  return ((0x2864 >> (2 * k)) & 3) - 1;
}

/** A bit for each of steps 0 to 7 that stays on the map and obeys the corner rule, wherever it lands. */
export function stepsFrom({ grid, ways, flanks, lattice }: Moves, x: number, y: number): number {
  const { width, height, cells } = grid;
  const inside = (y > 0 ? 1 : 0) | (x < width - 1 ? 2 : 0) | (y < height - 1 ? 4 : 0) | (x > 0 ? 8 : 0);
  if (ways === 4) return inside;
  const diagonals = inside & cornersPassed(inside, 2);
  if (flanks === 0) return (inside | (diagonals << 4)) & (lattice ? lattice.steps(x, y) : 255);
  const index = y * width + x;
  const open =
    (inside & 1 && cells[index - width] !== 0 ? 1 : 0) |
    (inside & 2 && cells[index + 1] !== 0 ? 2 : 0) |
    (inside & 4 && cells[index + width] !== 0 ? 4 : 0) |
    (inside & 8 && cells[index - 1] !== 0 ? 8 : 0);
  return inside | ((diagonals & cornersPassed(open, flanks)) << 4);
}

/** What a straight step into a cell costs. */
export function entryCost(costs: Uint8Array | undefined, index: number): number {
  return costs === undefined ? 1 : (costs[index] as number) || 1;
}

/** `stepsFrom`, less the steps into blocked cells. Arithmetic stands in for branches, which would be mispredicted. */
export function openSteps(moves: Moves, index: number, x: number, y: number): number {
  const { width, height, cells } = moves.grid;
  if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return openStepsAtEdge(moves, index, x, y);
  const above = index - width;
  const below = index + width;
  const straight =
    bit(cells[above]) | (bit(cells[index + 1]) << 1) | (bit(cells[below]) << 2) | (bit(cells[index - 1]) << 3);
  if (moves.ways === 4) return straight;
  const diagonals =
    bit(cells[above + 1]) | (bit(cells[below + 1]) << 1) | (bit(cells[below - 1]) << 2) | (bit(cells[above - 1]) << 3);
  const steps = straight | ((diagonals & cornersPassed(straight, moves.flanks)) << 4);
  return moves.lattice ? steps & moves.lattice.steps(x, y) : steps;
}

function openStepsAtEdge(moves: Moves, index: number, x: number, y: number): number {
  const { width, cells } = moves.grid;
  let steps = stepsFrom(moves, x, y);
  for (let k = 0; k < 8; k++) if ((steps >> k) & 1 && cells[index + stepIndex(k, width)] === 0) steps ^= 1 << k;
  return steps;
}

function bit(cell: number | undefined): number {
  return ((cell as number) + 255) >> 8;
}

/** Diagonal k + 4 lies between the straight steps k and k + 1, so a rotation lines up its two flanks. */
function cornersPassed(straight: number, flanks: number): number {
  const next = (straight >> 1) | (straight << 3);
  return flanks === 0 ? 15 : flanks === 1 ? straight | next : straight & next;
}

/** The lowest step among some bits. */
export function firstStep(steps: number): number {
  return 31 - Math.clz32(steps & -steps);
}

/** How step `k` changes a cell's index. */
export function stepIndex(k: number, width: number): number {
  return stepY(k) * width + stepX(k);
}
