import { checkPoint, checkReach, sameSize } from "../checks";
import { cellAt, type Grid, inBounds, indexOf, pointAt, type Size } from "../grid";
import { type Direction, type Point, step } from "../point";
import { placesOver } from "./bodies";
import { BLOCKED, Flood, REACHED } from "./flood";
import { entryCost, type MoveOptions, type Moves, readMoves, STEPS, stepsFrom } from "./moves";

/** A cell to walk to. */
export interface FieldGoal extends Point {
  /** The distance at the goal itself, 0 by default. A goal at -5 is worth a walk that is 5 longer. */
  readonly handicap?: number;
}

/** How a field spreads. A `blocked` cell still gets its own distance, so one field serves a whole crowd. */
export interface FieldOptions extends MoveOptions {
  /** Cells farther than this stay unreached, and cost no time. */
  readonly limit?: number;
  /** An earlier result to overwrite, so that no buffers are allocated. One of another size is left alone. */
  readonly into?: DistanceField | undefined;
}

/** How to choose a step. */
export interface DownhillOptions {
  /** The directions to try. Of equally good steps, the earliest wins. By default n, e, s, w, ne, se, sw, nw. */
  readonly order?: readonly Direction[];
  /** Rules out cells that were taken since the field was made. */
  readonly canEnter?: (cell: Point) => boolean;
}

/** How to flee. */
export interface FleeOptions {
  /** Above 1, a cornered walker slips past the threat to reach open ground. 1.2 by default. */
  readonly daring?: number;
  /** An earlier result to overwrite. */
  readonly into?: DistanceField | undefined;
}

/** For every cell, the cost of the cheapest walk from it to a goal. */
export interface DistanceField extends Size {
  /** How many cells were reached. */
  readonly count: number;
  /** A cell's distance; Infinity if it is a wall, cut off, past the limit or off the map. */
  at(cell: Point): number;
  /** The reached cells. */
  points(): Point[];
  /** The reached cell with the greatest distance, and of several the first in reading order. */
  farthest(): Point | undefined;
  /** The best step to a lower cell; undefined at a goal, on an unreached cell, or when no such step is free. */
  downhill(from: Point, options?: DownhillOptions): Direction | undefined;
  /** The cells that going downhill visits, from the first step to the last. */
  pathFrom(from: Point, options?: DownhillOptions): Point[];
  /** A field over the same cells whose downhill leads away from this one's goals, and never through them. */
  flee(options?: FleeOptions): DistanceField;
}

/** Sums of diagonals that differ by less than this are equal but for rounding. */
const ROUNDING = 1e-9;

class Field extends Flood implements DistanceField {
  readonly width: number;
  readonly height: number;
  /** The first `goals` cells of `list` are the goals. */
  goals = 0;

  constructor(public moves: Moves) {
    super(moves.grid.cells.length);
    this.width = moves.grid.width;
    this.height = moves.grid.height;
  }

  at(cell: Point): number {
    const index = indexOf(this, cell);
    return inBounds(this, cell) && (this.marks[index] as number) & REACHED ? (this.values[index] as number) : Infinity;
  }

  points(): Point[] {
    return Array.from(this.list.subarray(0, this.count), (index) => pointAt(this, index));
  }

  farthest(): Point | undefined {
    const { list, values, count } = this;
    let best = list[0] as number;
    for (let i = 1; i < count; i++) {
      const index = list[i] as number;
      if (((values[index] as number) - (values[best] as number) || best - index) > 0) best = index;
    }
    return count > 0 ? pointAt(this, best) : undefined;
  }

  downhill(from: Point, { order = STEPS, canEnter }: DownhillOptions = {}): Direction | undefined {
    const here = this.at(from);
    if (here === Infinity) return undefined;
    const steps = stepsFrom(this.moves, from.x, from.y);
    let best: Direction | undefined;
    let least = Infinity;
    for (const direction of order) {
      const k = STEPS.indexOf(direction);
      if (!((steps >> k) & 1)) continue;
      const cell = step(from, direction);
      const index = indexOf(this, cell);
      const there = this.at(cell);
      if (there >= here || (this.marks[index] as number) & BLOCKED) continue;
      const total = there + entryCost(this.moves.costs, index) * (k < 4 ? 1 : this.moves.diagonal);
      if (total < least - ROUNDING && (!canEnter || canEnter(cell))) [best, least] = [direction, total];
    }
    return best;
  }

  pathFrom(from: Point, options?: DownhillOptions): Point[] {
    const path: Point[] = [];
    let cell = from;
    for (let way = this.downhill(cell, options); way; way = this.downhill(cell, options)) {
      cell = step(cell, way);
      path.push(cell);
    }
    return path;
  }

  flee({ daring = 1.2, into }: FleeOptions = {}): DistanceField {
    if (!(daring > 0 && daring < Infinity)) throw new RangeError(`daring: must be above 0, but is ${daring}`);
    const away = emptyField(this.moves, into === this ? undefined : into);
    for (let i = 0; i < this.count; i++) {
      const index = this.list[i] as number;
      away.lower(index, 0 - daring * (this.values[index] as number));
      if (i < this.goals || (this.marks[index] as number) & BLOCKED) away.block(index);
    }
    away.spreadByCost(this.moves, Infinity, false);
    return away;
  }
}

function emptyField(moves: Moves, into: DistanceField | undefined): Field {
  if (!(into instanceof Field && sameSize(into, moves.grid))) return new Field(moves);
  into.clear();
  into.moves = moves;
  into.goals = 0;
  return into;
}

/**
 * Spreads distances from one goal or many. A goal counts even on a blocked cell, but for a wide mover only where it
 * fits. One off the map is ignored.
 */
export function distanceField(
  grid: Grid,
  goals: FieldGoal | Iterable<FieldGoal>,
  options: FieldOptions = {},
): DistanceField {
  return spreadField(readMoves(grid, options), goals, options);
}

/** `distanceField` for moves that have been read. */
export function spreadField(
  moves: Moves,
  goals: FieldGoal | Iterable<FieldGoal>,
  options: FieldOptions,
): DistanceField {
  const { limit = Infinity, blocked = [], into } = options;
  const { grid, size } = moves;
  checkReach(limit, "limit");
  const field = emptyField(moves, into);
  let even = !moves.costs && (moves.diagonal === 1 || moves.ways === 4);
  for (const goal of placesOver("x" in goals ? [goals] : goals, size)) {
    const { handicap = 0 } = goal;
    checkPoint(goal, "goal");
    if (!Number.isFinite(handicap)) throw new RangeError(`handicap: expected a finite number, but got ${handicap}`);
    const counts = size === 1 ? inBounds(grid, goal) : cellAt(grid, goal) !== 0;
    if (counts && handicap <= limit) field.lower(indexOf(grid, goal), handicap);
    even &&= handicap === 0;
  }
  field.goals = field.count;
  for (const cell of placesOver(blocked, size))
    if (inBounds(grid, cell) && field.at(cell) === Infinity) field.block(indexOf(grid, cell));
  if (even) field.spreadEvenly(moves, limit);
  else field.spreadByCost(moves, limit, true);
  return field;
}
