import { checkPoint, checkReach } from "../checks";
import { cellAt, createGrid, type Grid, inBounds, indexOf } from "../grid";
import { inRect, type Point, samePoint } from "../point";
import { searchCells } from "./a-star";
import { placesOver } from "./bodies";
import { isCutOff, noteCutOff } from "./cut-off";
import { Frontier } from "./frontier";
import { canJump, Jumps } from "./jumps";
import { type Lattice, type MoveOptions, readMoves } from "./moves";

/** What a path may do. The start and the goal are never among the `blocked` cells, since creatures stand there. */
export interface PathOptions extends MoveOptions {
  /** Lets a path start or end on a cell that the grid blocks, such as a shut door. */
  readonly openEnds?: boolean;
  /** Gives up on paths that cost more than this. */
  readonly limit?: number;
  /**
   * When the goal is blocked, cut off or past the limit, gives the path to the cell that is nearest to it as the crow
   * flies. Of several, it is the cheapest to reach.
   */
  readonly nearest?: boolean;
  /**
   * Searches even ground by jump points, which is several times faster. Of equally cheap paths it may pick another, so
   * turning it on can change how a game's recordings play.
   */
  readonly jumps?: boolean;
}

/** A cheapest path, from the first step to the goal, or the reason why there is none (within any `limit`). */
export type PathResult =
  | {
      readonly found: true;
      readonly path: Point[];
      readonly cost: number;
      /** Present when `nearest` made the path stop short of the goal. It is empty if the start is nearest. */
      readonly partial?: true;
    }
  | { readonly found: false; readonly reason: "off-map" | "start-blocked" | "goal-blocked" | "unreachable" };

/** Finds paths on one grid, keeping its buffers between searches. The grid's cells may change at any time. */
export interface Pathfinder {
  /** `options` add to those that the finder was made with. */
  find(from: Point, to: Point, options?: PathOptions): PathResult;
}

/** A finder on squares, or on another lattice. */
export class Finder implements Pathfinder {
  private frontier: Frontier | undefined;

  constructor(
    private readonly grid: Grid,
    private readonly defaults: PathOptions,
    private readonly lattice?: Lattice,
  ) {}

  find(from: Point, to: Point, extra?: PathOptions): PathResult {
    const { grid } = this;
    const options = extra ? { ...this.defaults, ...extra } : this.defaults;
    const { openEnds = false, nearest = false, jumps = false, limit = Infinity, size = 1 } = options;
    checkPoint(from, "from");
    checkPoint(to, "to");
    checkReach(limit, "limit");
    const isEnd = (cell: Point): boolean => covers(from, size, cell) || samePoint(cell, to);
    const moves = readMoves(openEnds && size > 1 ? opened(grid, isEnd) : grid, options, this.lattice);
    if (!inBounds(grid, from) || !inBounds(grid, to)) return { found: false, reason: "off-map" };
    const { cells } = moves.grid;
    const start = indexOf(grid, from);
    const goal = indexOf(grid, to);
    const goals = (): number[] => placesOn(grid, [to], size);
    const startFits = cells[start] !== 0;
    const goalFits = size === 1 ? cells[goal] !== 0 : goals().some((index) => cells[index] !== 0);
    if (!openEnds && !startFits) return { found: false, reason: "start-blocked" };
    if (!openEnds && !nearest && !goalFits) return { found: false, reason: "goal-blocked" };

    const blocked = options.blocked
      ? placesOn(
          grid,
          [...options.blocked].filter((cell) => !isEnd(cell)),
          size,
        )
      : [];
    // Only such a search fails by running out of cells that reach one another.
    const exhaustive = startFits && goalFits && !nearest && limit === Infinity;
    if (exhaustive && isCutOff(grid, moves, blocked, start, goals)) return { found: false, reason: "unreachable" };
    this.frontier ??= new Frontier(cells.length);
    const { frontier } = this;
    frontier.begin(start);
    for (const index of blocked) frontier.block(index);
    const jumping = jumps && exhaustive && blocked.length === 0 && canJump(moves);
    const end = jumping
      ? new Jumps(frontier, moves, goal).search(start)
      : searchCells(frontier, moves, start, goal, limit, options);
    if (end < 0) {
      if (exhaustive) noteCutOff(grid, moves, blocked, start);
      return { found: false, reason: "unreachable" };
    }
    const path = frontier.trace(grid, start, end);
    const cost = frontier.spent[end] as number;
    return covers(path.at(-1) ?? from, size, to)
      ? { found: true, path, cost }
      : { found: true, path, cost, partial: true };
  }
}

/** The indices of the places on a map at which a mover would cover one of some cells. */
function placesOn(grid: Grid, cells: readonly Point[], size: number): number[] {
  return placesOver(cells, size)
    .filter((place) => inBounds(grid, place))
    .map((place) => indexOf(grid, place));
}

function covers({ x, y }: Point, size: number, cell: Point): boolean {
  return inRect({ x, y, width: size, height: size }, cell);
}

function opened(grid: Grid, isOpened: (cell: Point) => boolean): Grid {
  return createGrid(grid.width, grid.height, (x, y) => cellAt(grid, { x, y }) || isOpened({ x, y }));
}

/** An A* finder for many searches on one grid. */
export function createPathfinder(grid: Grid, options: PathOptions = {}): Pathfinder {
  return new Finder(grid, options);
}

/** A cheapest path between two cells, by A*. For many searches on a large map, `createPathfinder` allocates less. */
export function findPath(grid: Grid, from: Point, to: Point, options: PathOptions = {}): PathResult {
  return new Finder(grid, options).find(from, to);
}
