import { checkChoice, checkGrid, checkPoint, checkReach, sameSize } from "./checks";
import { type Cone, coneTest } from "./cones";
import { isBehindGap, type SightOptions } from "./gaps";
import { cellAt, type Grid, inBounds } from "./grid";
import type { Point } from "./point";
import { type Scan, scanQuadrant } from "./shadowcast";

const SHAPES = ["circle", "square", "diamond"] as const;

/** How far sight reaches. */
export interface FieldOfViewOptions extends SightOptions {
  /** In cells. No limit by default. */
  readonly radius?: number;
  /** The outline of sight on open ground. The default, a circle, holds the cells with dx² + dy² ≤ radius² + radius. */
  readonly shape?: (typeof SHAPES)[number];
  /** Narrows sight to a wedge, such as `{ toward: "e", degrees: 120 }`. All around by default. */
  readonly cone?: Cone | undefined;
  /** An earlier result to overwrite, so that nothing is allocated. One of another size is left alone. */
  readonly into?: FieldOfView | undefined;
}

/** The cells seen from one place. It is also a grid, with 1 where a cell is seen. */
export interface FieldOfView extends Grid {
  /** How many cells are seen. They are counted on each reading. */
  readonly count: number;
  /** Whether a cell is seen. */
  has(cell: Point): boolean;
  /** The seen cells, in reading order. */
  points(): Point[];
  /** Calls `visit` for each seen cell, without making points. */
  forEach(visit: (x: number, y: number) => void): void;
}

class Seen implements FieldOfView, Scan {
  readonly cells: Uint8Array;
  readonly wedges: number[] = [];
  spans: number[] = [];
  radius = Number.NaN;
  shape = "";
  /** A box that holds every seen cell, without its right and bottom sides. Only it is cleared and searched. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** The map with its diagonal gaps shut, as far as the radius of the last look that asked for that. */
  sealed: Uint8Array | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.cells = new Uint8Array(width * height);
  }

  get count(): number {
    let count = 0;
    this.forEach(() => {
      count++;
    });
    return count;
  }

  has(cell: Point): boolean {
    return cellAt(this, cell) === 1;
  }

  points(): Point[] {
    const points: Point[] = [];
    this.forEach((x, y) => {
      points.push({ x, y });
    });
    return points;
  }

  forEach(visit: (x: number, y: number) => void): void {
    const { cells, width, left, top, right, bottom } = this;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) if (cells[y * width + x] === 1) visit(x, y);
  }

  setOutline(radius: number, shape: string): void {
    checkReach(radius, "radius");
    checkChoice(shape, SHAPES, "shape");
    const reach = Math.min(radius, this.width + this.height);
    this.radius = radius;
    this.shape = shape;
    this.spans = [];
    for (let row = 0; row <= reach; row++) {
      const inCircle = Math.sqrt(reach * reach + reach - row * row);
      this.spans.push((shape === "circle" ? inCircle : shape === "square" ? row : reach - row) | 0);
    }
  }
}

/**
 * What can be seen from a cell, by symmetric shadowcasting: of two open cells, each sees the other or neither does.
 * Cells that hold 0 block sight, and are seen themselves. An origin off the map sees nothing.
 */
export function fieldOfView(grid: Grid, origin: Point, options: FieldOfViewOptions = {}): FieldOfView {
  const { width, height } = grid;
  const { radius = Infinity, shape = "circle", squeeze = true, cone, into } = options;
  checkGrid(grid);
  checkPoint(origin, "origin");
  const inCone = cone && coneTest(origin, cone);
  const seen = into instanceof Seen && sameSize(into, grid) ? into : new Seen(width, height);
  if (radius !== seen.radius || shape !== seen.shape) seen.setOutline(radius, shape);
  seen.cells.fill(0, seen.top * width, seen.bottom * width);
  if (!inBounds(grid, origin)) return seen;

  const open = squeeze ? grid.cells : sealGaps(grid, origin, seen);
  const { x, y } = origin;
  const start = y * width + x;
  const right = width - 1 - x;
  const below = height - 1 - y;
  seen.cells[start] = 1;
  const north = scanQuadrant(open, seen, start, -width, 1, y, 0 - x, right);
  const south = scanQuadrant(open, seen, start, width, 1, below, 0 - x, right);
  const west = scanQuadrant(open, seen, start, -1, width, x, 0 - y, below);
  const east = scanQuadrant(open, seen, start, 1, width, right, 0 - y, below);
  // A quadrant is no wider than it is deep.
  const reach = Math.max(north, south, west, east);
  seen.left = Math.max(0, x - reach);
  seen.top = Math.max(0, y - reach);
  seen.right = Math.min(width, x + reach + 1);
  seen.bottom = Math.min(height, y + reach + 1);
  if (inCone || !squeeze) trim(seen, grid, open, inCone);
  return seen;
}

/** The map's cells around an origin, with those that it could see only between two diagonal walls blocked. */
function sealGaps(grid: Grid, origin: Point, seen: Seen): Uint8Array {
  const { width, height, cells } = grid;
  const reach = seen.spans.length;
  seen.sealed ??= new Uint8Array(cells.length);
  const right = Math.min(width, origin.x + reach);
  const bottom = Math.min(height, origin.y + reach);
  for (let y = Math.max(0, origin.y - reach); y < bottom; y++)
    for (let x = Math.max(0, origin.x - reach); x < right; x++)
      seen.sealed[y * width + x] = cells[y * width + x] === 0 || isBehindGap(grid, origin, x, y) ? 0 : 1;
  return seen.sealed;
}

/** Hides what lies outside a cone, and the sealed cells, which the scan took for walls. */
function trim(seen: Seen, grid: Grid, open: Uint8Array, inCone?: (x: number, y: number) => boolean): void {
  seen.forEach((x, y) => {
    const index = y * grid.width + x;
    if ((open[index] === 0 && grid.cells[index] !== 0) || inCone?.(x, y) === false) seen.cells[index] = 0;
  });
}
