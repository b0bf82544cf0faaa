import { checkPoint, checkReach } from "./checks";
import { type Grid, inBounds, indexOf, pointAt } from "./grid";
import { Heap } from "./heap";
import {
  entryCost,
  firstStep,
  type MoveOptions,
  type Moves,
  openSteps,
  readMoves,
  stepsFrom,
  stepX,
  stepY,
} from "./moves";
import type { Point } from "./point";

/** What a path may do. The start and the goal are never among the `blocked` cells, since creatures stand there. */
export interface PathOptions extends MoveOptions {
  /** Lets a path start or end on a cell that the grid blocks, such as a shut door. */
  readonly openEnds?: boolean;
  /** Gives up on paths that cost more than this. */
  readonly limit?: number;
}

/** A cheapest path, from the first step to the goal, or the reason why there is none (within any `limit`). */
export type PathResult =
  | { readonly found: true; readonly path: Point[]; readonly cost: number }
  | { readonly found: false; readonly reason: "off-map" | "start-blocked" | "goal-blocked" | "unreachable" };

/** Finds paths on one grid, keeping its buffers between searches. The grid's cells may change at any time. */
export interface Pathfinder {
  /** `options` add to those that the finder was made with. */
  find(from: Point, to: Point, options?: PathOptions): PathResult;
}

/** Among equal estimates this prefers the cell nearest the goal, which searches less and walks straighter. */
const TIE_BREAK = 2e-10;

/** After each step, a bit for each next step that leads beyond the neighbours of the cell just left. */
const ONWARD: readonly number[] = [
  0b10010001, 0b00110010, 0b01100100, 0b11001000, 0b10110011, 0b01110110, 0b11101100, 0b11011001,
];

class AStar implements Pathfinder {
  /** `round` marks a cell as queued in this search and `round + 1` as finished, so that nothing needs clearing. */
  private readonly marks: Int32Array;
  private readonly spent: Float64Array;
  /** The step that led to each cell. */
  private readonly came: Uint8Array;
  private readonly heap = new Heap();
  private round = 0;

  constructor(
    private readonly grid: Grid,
    private readonly defaults: PathOptions,
  ) {
    this.marks = new Int32Array(grid.cells.length);
    this.spent = new Float64Array(grid.cells.length);
    this.came = new Uint8Array(grid.cells.length);
  }

  find(from: Point, to: Point, extra?: PathOptions): PathResult {
    const { grid, marks } = this;
    const options = extra ? { ...this.defaults, ...extra } : this.defaults;
    const { openEnds = false, limit = Infinity, blocked = [] } = options;
    const moves = readMoves(grid, options);
    checkPoint(from, "from");
    checkPoint(to, "to");
    checkReach(limit, "limit");
    if (!inBounds(grid, from) || !inBounds(grid, to)) return { found: false, reason: "off-map" };
    const start = indexOf(grid, from);
    const goal = indexOf(grid, to);
    if (!openEnds && grid.cells[start] === 0) return { found: false, reason: "start-blocked" };
    if (!openEnds && grid.cells[goal] === 0) return { found: false, reason: "goal-blocked" };

    if (this.round > 2 ** 29) {
      marks.fill(0);
      this.round = 0;
    }
    this.round += 2;
    for (const cell of blocked) if (inBounds(grid, cell)) marks[indexOf(grid, cell)] = this.round + 1;
    marks[goal] = 0;
    if (!this.search(moves, start, goal, limit)) return { found: false, reason: "unreachable" };
    return { found: true, path: this.trace(start, goal), cost: this.spent[goal] as number };
  }

  private search(moves: Moves, start: number, goal: number, limit: number): boolean {
    const { marks, spent, came, heap, round } = this;
    const { width, cells } = this.grid;
    const { costs, diagonal } = moves;
    const { x: goalX, y: goalY } = pointAt(this.grid, goal);
    // What one diagonal step saves over two straight ones.
    const saving = moves.ways === 4 ? 0 : 2 - diagonal;
    const goalIsOpen = cells[goal] !== 0;
    // With even costs and no corner rule, the cell just left has offered its own neighbours a way at least as cheap.
    const onward = !costs && moves.ways === 8 && moves.flanks === 0 ? ONWARD : undefined;
    const perRow = 1 / width;
    const tieBreak = TIE_BREAK;
    heap.size = 0;
    marks[start] = round;
    spent[start] = 0;
    // The best neighbour is usually the next cell to expand, so it is held back from the heap.
    let held = start;
    let heldKey = 0;
    while (held >= 0 || heap.size > 0) {
      if (held >= 0 && !heap.isLeast(heldKey)) {
        heap.push(held, heldKey);
        held = -1;
      }
      const index = held >= 0 ? held : heap.pop();
      held = -1;
      if (index === goal) return true;
      if (marks[index] !== round) continue;
      marks[index] = round + 1;
      const y = ((index + 0.5) * perRow) | 0;
      const x = index - y * width;
      const here = spent[index] as number;
      let steps = goalIsOpen ? openSteps(moves, index, x, y) : stepsFrom(moves, x, y);
      if (onward && index !== start) steps &= onward[came[index] as number] as number;
      for (; steps !== 0; steps &= steps - 1) {
        const k = firstStep(steps);
        const dx = stepX(k);
        const dy = stepY(k);
        const next = index + dy * width + dx;
        const mark = marks[next] as number;
        if (mark > round || (!goalIsOpen && cells[next] === 0 && next !== goal)) continue;
        const cost = here + entryCost(costs, next) * (k < 4 ? 1 : diagonal);
        if (mark === round && cost + tieBreak >= (spent[next] as number)) continue;
        const gapX = Math.abs(x + dx - goalX);
        const gapY = Math.abs(y + dy - goalY);
        const estimate = cost + gapX + gapY - saving * Math.min(gapX, gapY);
        if (estimate > limit + tieBreak) continue;
        marks[next] = round;
        spent[next] = cost;
        came[next] = k;
        const key = estimate + (gapX + gapY) * tieBreak;
        if (held >= 0 && key >= heldKey) heap.push(next, key);
        else {
          if (held >= 0) heap.push(held, heldKey);
          held = next;
          heldKey = key;
        }
      }
    }
    return false;
  }

  private trace(start: number, goal: number): Point[] {
    const { width } = this.grid;
    const path: Point[] = [];
    let { x, y } = pointAt(this.grid, goal);
    for (let index = goal; index !== start; index = y * width + x) {
      path.push({ x, y });
      const k = this.came[index] as number;
      x -= stepX(k);
      y -= stepY(k);
    }
    return path.reverse();
  }
}

/** An A* finder for many searches on one grid. */
export function createPathfinder(grid: Grid, options: PathOptions = {}): Pathfinder {
  return new AStar(grid, options);
}

/** A cheapest path between two cells, by A*. For many searches on a large map, `createPathfinder` allocates less. */
export function findPath(grid: Grid, from: Point, to: Point, options: PathOptions = {}): PathResult {
  return new AStar(grid, options).find(from, to);
}
