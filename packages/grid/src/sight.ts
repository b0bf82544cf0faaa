import { checkChoice, checkGrid, checkPoint, checkReach, sameSize } from "./checks";
import { cellAt, type Grid, inBounds, pointAt } from "./grid";
import type { Point } from "./point";

const SHAPES = ["circle", "square", "diamond"] as const;

/** How far sight reaches. */
export interface SightOptions {
  /** In cells. No limit by default. */
  readonly radius?: number;
  /** The outline of sight on open ground. The default, a circle, holds the cells with dx² + dy² ≤ radius² + radius. */
  readonly shape?: (typeof SHAPES)[number];
  /** An earlier result to overwrite, so that nothing is allocated. One of another size is left alone. */
  readonly into?: FieldOfView | undefined;
}

/** The cells seen from one place. It is also a grid, with 1 where a cell is seen. */
export interface FieldOfView extends Grid {
  /** How many cells are seen. */
  readonly count: number;
  /** Whether a cell is seen. */
  has(cell: Point): boolean;
  /** The seen cells, each once, the origin first. */
  points(): Point[];
  /** Calls `visit` for each seen cell, without making points. */
  forEach(visit: (x: number, y: number) => void): void;
}

class Seen implements FieldOfView {
  readonly cells: Uint8Array;
  /** The first `count` are the indices of the seen cells, so that clearing costs no more than seeing. */
  readonly list: Int32Array;
  /** Wedges that wait for a scan, five numbers each. A stack, since a long corridor would overflow recursion. */
  readonly wedges: number[] = [];
  count = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.cells = new Uint8Array(width * height);
    this.list = new Int32Array(width * height);
  }

  has(cell: Point): boolean {
    return cellAt(this, cell) === 1;
  }

  points(): Point[] {
    return Array.from(this.list.subarray(0, this.count), (index) => pointAt(this, index));
  }

  forEach(visit: (x: number, y: number) => void): void {
    const { list, count, width } = this;
    for (let i = 0; i < count; i++) {
      const index = list[i] as number;
      const y = (index / width) | 0;
      visit(index - y * width, y);
    }
  }
}

/**
 * What can be seen from a cell, by symmetric shadowcasting: of two open cells, each sees the other or neither does.
 * Cells that hold 0 block sight, and are seen themselves. An origin off the map sees nothing.
 */
export function fieldOfView(grid: Grid, origin: Point, options: SightOptions = {}): FieldOfView {
  const { width, height } = grid;
  const { radius = Infinity, shape = "circle", into } = options;
  checkGrid(grid);
  checkPoint(origin, "origin");
  checkReach(radius, "radius");
  checkChoice(shape, SHAPES, "shape");
  const seen = into instanceof Seen && sameSize(into, grid) ? into : new Seen(width, height);
  const { cells, list, count } = seen;
  for (let i = 0; i < count; i++) cells[list[i] as number] = 0;
  seen.count = 0;
  if (!inBounds(grid, origin)) return seen;

  const { x, y } = origin;
  const start = y * width + x;
  const reach = Math.min(radius, width + height);
  const outline = SHAPES.indexOf(shape);
  const right = width - 1 - x;
  const below = height - 1 - y;
  cells[start] = 1;
  list[seen.count++] = start;
  scanQuadrant(grid.cells, seen, start, -width, 1, y, -x, right, reach, outline);
  scanQuadrant(grid.cells, seen, start, width, 1, below, -x, right, reach, outline);
  scanQuadrant(grid.cells, seen, start, -1, width, x, -y, below, reach, outline);
  scanQuadrant(grid.cells, seen, start, 1, width, right, -y, below, reach, outline);
  return seen;
}

/**
 * Scans the rows of one quadrant outward. `ahead` and `aside` are index steps; `rows`, `least` and `most` are the map's
 * edges. A wedge lies between the slopes low / lowPer and high / highPer, kept as whole numbers so that ties are exact.
 */
function scanQuadrant(
  open: Uint8Array,
  seen: Seen,
  start: number,
  ahead: number,
  aside: number,
  rows: number,
  least: number,
  most: number,
  radius: number,
  outline: number,
): void {
  const { cells, list, wedges } = seen;
  const lastRow = Math.min(rows, radius | 0);
  const circle = radius * radius + radius;
  let count = seen.count;
  let top = 0;
  let row = 1;
  let low = -1;
  let lowPer = 1;
  let high = 1;
  let highPer = 1;
  for (;;) {
    for (; row <= lastRow; row++) {
      const span = outline === 0 ? Math.sqrt(circle - row * row) | 0 : outline === 1 ? row : (radius - row) | 0;
      // Adding `row` keeps the dividend positive, so that truncation rounds down. Halves round into the wedge.
      const first = Math.max((((2 * row * (low + lowPer) + lowPer) / (2 * lowPer)) | 0) - row, least, 0 - span);
      const last = Math.min(row - (((2 * row * (highPer - high) + highPer) / (2 * highPer)) | 0), most, span);
      let index = start + row * ahead + first * aside;
      let inOpen = false;
      for (let column = first; column <= last; column++, index += aside) {
        if (open[index] === 0) {
          if (inOpen && row < lastRow) {
            wedges[top++] = row + 1;
            wedges[top++] = low;
            wedges[top++] = lowPer;
            wedges[top++] = 2 * column - 1;
            wedges[top++] = 2 * row;
          }
          inOpen = false;
          low = 2 * column + 1;
          lowPer = 2 * row;
        } else {
          inOpen = true;
          // An open cell counts only if its centre is in the wedge, which is what makes sight symmetric.
          if (column === first && column * lowPer < row * low) continue;
          if (column === last && column * highPer > row * high) continue;
        }
        if (cells[index] === 0) {
          cells[index] = 1;
          list[count++] = index;
        }
      }
      if (!inOpen) break;
    }
    if (top === 0) break;
    highPer = wedges[--top] as number;
    high = wedges[--top] as number;
    lowPer = wedges[--top] as number;
    low = wedges[--top] as number;
    row = wedges[--top] as number;
  }
  seen.count = count;
}
