import { checkGrid, checkPoint } from "../checks";
import { type Grid, inBounds } from "../grid";
import type { Point } from "../point";
import { type Cone, coneTest } from "./cones";
import { type GapOptions, isBehindGap } from "./gaps";
import { emptyView, type FieldOfView, type Seen } from "./seen";
import { scanQuadrant } from "./shadowcast";

/** How far sight reaches. */
export interface FieldOfViewOptions extends GapOptions {
  /** In cells. No limit by default. */
  readonly radius?: number;
  /** The outline of sight on open ground. The default, a circle, holds the cells with dx² + dy² ≤ radius² + radius. */
  readonly shape?: "circle" | "square" | "diamond";
  /** Narrows sight to a wedge, such as `{ toward: "e", degrees: 120 }`. All around by default. */
  readonly cone?: Cone | undefined;
  /** An earlier result to overwrite, so that nothing is allocated. One of another size is left alone. */
  readonly into?: FieldOfView | undefined;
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
  const seen = emptyView(grid, into);
  if (radius !== seen.radius || shape !== seen.shape) seen.setOutline(radius, shape);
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
  seen.enclose(origin, Math.max(north, south, west, east));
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
