import type { Grid } from "../grid";
import { type DistanceField, type DownhillOptions, type FieldGoal, spreadField } from "../paths/fields";
import { readMoves } from "../paths/moves";
import { Finder, type PathOptions, type PathResult } from "../paths/paths";
import { type Direction, type Point, samePoint, step } from "../point";
import { type Layout, side } from "./layout";

/** What a path over hexes may do. With `nearest`, nearness is counted in steps. */
export type HexPathOptions = Pick<PathOptions, "costs" | "blocked" | "openEnds" | "limit" | "nearest">;

/** Finds paths on one grid of hexes, keeping its buffers between searches. */
export interface HexPathfinder {
  /** `options` add to those that the finder was made with. */
  find(from: Point, to: Point, options?: HexPathOptions): PathResult;
}

/** How a field spreads over hexes. */
export interface HexFieldOptions extends Pick<PathOptions, "costs" | "blocked" | "limit"> {
  /** An earlier result to overwrite, so that no buffers are allocated. */
  readonly into?: HexField | undefined;
}

/** For every hex, the cost of the cheapest walk from it to a goal. */
export interface HexField extends Omit<DistanceField, "downhill" | "pathFrom" | "flee"> {
  /** The best step to a lower hex, as one of the layout's `directions`; undefined if there is none. */
  downhill(from: Point, options?: Pick<DownhillOptions, "canEnter">): Direction | undefined;
  /** The hexes that going downhill visits, from the first step to the last. */
  pathFrom(from: Point, options?: Pick<DownhillOptions, "canEnter">): Point[];
  /** A field whose downhill leads away from this one's goals. `daring` is as on squares. */
  flee(options?: { readonly daring?: number; readonly into?: HexField | undefined }): HexField;
}

/** Options that an object shared with square searches may carry, and which would bend the six steps. */
const SIX_WAYS = { ways: 8, corners: "squeeze", diagonal: 1, size: 1 } as const;

/** A finder for hexes. */
export function hexFinder(layout: Layout, grid: Grid, defaults: HexPathOptions = {}): HexPathfinder {
  const finder = new Finder(grid, { ...defaults, ...SIX_WAYS }, layout);
  return { find: (from, to, extra) => finder.find(from, to, extra && { ...extra, ...SIX_WAYS }) };
}

/** A field over the grid's squares that takes only the steps of hexes, and names them as they look. */
class Field implements HexField {
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly layout: Layout,
    readonly squares: DistanceField,
  ) {
    this.width = squares.width;
    this.height = squares.height;
  }

  get count(): number {
    return this.squares.count;
  }

  at(cell: Point): number {
    return this.squares.at(cell);
  }

  points(): Point[] {
    return this.squares.points();
  }

  farthest(): Point | undefined {
    return this.squares.farthest();
  }

  downhill(from: Point, { canEnter }: DownhillOptions = {}): Direction | undefined {
    const way = this.squares.downhill(from, { canEnter });
    return (
      way && this.layout.directions.find((_, k) => samePoint(this.layout.moved(from, side(k), 1), step(from, way)))
    );
  }

  pathFrom(from: Point, { canEnter }: DownhillOptions = {}): Point[] {
    return this.squares.pathFrom(from, { canEnter });
  }

  flee({ daring, into }: { daring?: number; into?: HexField | undefined } = {}): HexField {
    return new Field(this.layout, this.squares.flee({ daring, into: squaresOf(into) }));
  }
}

function squaresOf(field: HexField | undefined): DistanceField | undefined {
  return field instanceof Field ? field.squares : undefined;
}

/** Spreads distances over hexes. */
export function hexField(
  layout: Layout,
  grid: Grid,
  goals: FieldGoal | Iterable<FieldGoal>,
  { costs, blocked, limit, into }: HexFieldOptions = {},
): HexField {
  const moves = readMoves(grid, { costs }, layout);
  return new Field(layout, spreadField(moves, goals, { blocked, limit, into: squaresOf(into) }));
}
