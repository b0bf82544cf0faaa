import { checkChoice, checkGrid, checkPoint, checkReach, sameSize } from "./checks";
import { cellAt, type Grid, inBounds } from "./grid";
import type { Point } from "./point";

const SHAPES = ["circle", "square", "diamond"] as const;

/** How far sight reaches. */
export interface FieldOfViewOptions {
  /** In cells. No limit by default. */
  readonly radius?: number;
  /** The outline of sight on open ground. The default, a circle, holds the cells with dx² + dy² ≤ radius² + radius. */
  readonly shape?: (typeof SHAPES)[number];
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

class Seen implements FieldOfView {
  readonly cells: Uint8Array;
  /** Wedges that wait for a scan, three numbers each. A stack, since a long corridor would overflow recursion. */
  readonly wedges: number[] = [];
  /** For each row of a quadrant, how many columns to either side lie within the radius. */
  spans: number[] = [];
  radius = Number.NaN;
  shape = "";
  /** A box that holds every seen cell, without its right and bottom sides. Only it is cleared and searched. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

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
  const { width, height, cells: open } = grid;
  const { radius = Infinity, shape = "circle", into } = options;
  checkGrid(grid);
  checkPoint(origin, "origin");
  const seen = into instanceof Seen && sameSize(into, grid) ? into : new Seen(width, height);
  if (radius !== seen.radius || shape !== seen.shape) seen.setOutline(radius, shape);
  seen.cells.fill(0, seen.top * width, seen.bottom * width);
  if (!inBounds(grid, origin)) return seen;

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
  return seen;
}

/**
 * Scans the rows of one quadrant outward, and gives the number of the deepest. `ahead` and `aside` are index steps;
 * `rows`, `least` and `most` are the map's edges. A wedge of light lies between the slopes `low` and `high`.
 */
function scanQuadrant(
  open: Uint8Array,
  { cells, wedges, spans }: Seen,
  start: number,
  ahead: number,
  aside: number,
  rows: number,
  least: number,
  most: number,
): number {
  // Above the rounding error of a slope times a row, and below any true gap, so that ties come out exactly.
  const slack = 1e-9;
  const lastRow = Math.min(rows, spans.length - 1);
  let deepest = 0;
  let top = 0;
  let row = 1;
  let low = -1;
  let high = 1;
  for (;;) {
    for (; row <= lastRow; row++) {
      const span = spans[row] as number;
      const from = row * low;
      const to = row * high;
      // Adding `row` makes the number positive, so that truncation rounds down.
      let column = Math.max(((from + (row + (0.5 + slack))) | 0) - row, least, -span | 0);
      const last = Math.min(((to + (row + (0.5 - slack))) | 0) - row, most, span);
      let index = (start + Math.imul(row, ahead) + Math.imul(column, aside)) | 0;
      if (column > last) break;
      const waiting = top;
      // An open cell counts only if its centre is in the wedge, which is what makes sight symmetric.
      let inOpen = open[index] !== 0;
      if (!inOpen || (column >= from - slack && column <= to + slack)) cells[index] = 1;
      while (column < last) {
        column = (column + 1) | 0;
        index = (index + aside) | 0;
        if (open[index] !== 0) {
          if (!inOpen) low = (column - 0.5) / row;
          inOpen = true;
          if (column === last && column > to + slack) break;
        } else if (inOpen) {
          inOpen = false;
          if (row < lastRow) {
            wedges[top++] = row + 1;
            wedges[top++] = low;
            wedges[top++] = (column - 0.5) / row;
          }
        }
        cells[index] = 1;
      }
      if (inOpen) continue;
      if (top === waiting) break;
      // The row ended in a wall, so the scan goes on with the last wedge that it opened.
      high = wedges[top - 1] as number;
      low = wedges[top - 2] as number;
      top -= 3;
    }
    deepest = Math.max(deepest, Math.min(row, lastRow));
    if (top === 0) return deepest;
    high = wedges[--top] as number;
    low = wedges[--top] as number;
    row = (wedges[--top] as number) | 0;
  }
}
