import { checkGrid, checkPoint, checkReach } from "../checks";
import { type Grid, inBounds, indexOf } from "../grid";
import type { Point } from "../point";
import { emptyView, type FieldOfView, type Seen } from "../sight/seen";
import type { FieldOfViewOptions } from "../sight/sight";
import { type Axial, type Layout, side } from "./layout";

/** How far sight reaches over hexes. The radius is in steps. */
export type HexSightOptions = Pick<FieldOfViewOptions, "radius" | "into">;

/** Symmetric shadowcasting, in six triangles whose rows are the sides of the rings. */
export function hexView(layout: Layout, grid: Grid, origin: Point, options: HexSightOptions = {}): FieldOfView {
  const { radius = Infinity, into } = options;
  checkGrid(grid);
  checkPoint(origin, "origin");
  checkReach(radius, "radius");
  const seen = emptyView(grid, into);
  if (!inBounds(grid, origin)) return seen;
  seen.cells[indexOf(grid, origin)] = 1;
  const start = layout.axial(origin);
  const rows = Math.min(radius, grid.width + grid.height) | 0;
  let deepest = 0;
  for (let k = 0; k < 6; k++) deepest = Math.max(deepest, scanSextant(layout, grid, seen, start, k, rows));
  seen.enclose(origin, deepest);
  return seen;
}

/**
 * Scans outward, and gives the deepest row. Row `n` has columns 0 to `n`, and a wedge lies between two slopes. Flat
 * hexes are pointed ones with the axes swapped, so `line` is a cell's row or column in the grid, whichever gets pushed.
 */
function scanSextant({ flat, even }: Layout, grid: Grid, seen: Seen, start: Axial, k: number, rows: number): number {
  const { width, height, cells: open } = grid;
  const { cells, wedges } = seen;
  const ahead = side(k);
  const aside = side(k + 2);
  const startLine = (flat ? start.q : start.r) | 0;
  const startSlant = (flat ? start.r : start.q) | 0;
  const aheadLine = (flat ? ahead.q : ahead.r) | 0;
  const aheadSlant = (flat ? ahead.r : ahead.q) | 0;
  const asideLine = (flat ? aside.q : aside.r) | 0;
  const asideSlant = (flat ? aside.r : aside.q) | 0;
  const lines = flat ? width : height;
  const length = flat ? height : width;
  const perLine = flat ? 1 : width;
  const perPlace = flat ? width : 1;
  // Above the rounding error of a slope times a row, and below any true gap, so that ties come out exactly.
  const slack = 1e-9;
  let deepest = 0;
  let top = 0;
  let row = 1;
  let low = 0;
  let high = 1;
  for (;;) {
    for (; row <= rows; row++) {
      const from = row * low;
      const to = row * high;
      // An open cell counts only if its centre is in the wedge, which is what makes sight symmetric.
      const firstSeen = (from + (1 - slack)) | 0;
      const lastSeen = (to + slack) | 0;
      const last = (to + (0.5 - slack)) | 0;
      let column = (from + (0.5 + slack)) | 0;
      let line = (startLine + Math.imul(row, aheadLine) + Math.imul(column, asideLine)) | 0;
      let slant = (startSlant + Math.imul(row, aheadSlant) + Math.imul(column, asideSlant)) | 0;
      /** Where the present run of open cells began: -1 at the wedge's edge, -2 while in a wall. */
      let run = -1;
      for (const first = column; column <= last; column++) {
        const place = (slant + ((line + even) >> 1)) | 0;
        const index = (Math.imul(line, perLine) + Math.imul(place, perPlace)) | 0;
        const onMap = (line | place) >= 0 && line < lines && place < length;
        line = (line + asideLine) | 0;
        slant = (slant + asideSlant) | 0;
        if (onMap && open[index] !== 0) {
          if (column >= firstSeen && column <= lastSeen) cells[index] = 1;
          if (run === -2) run = column;
          continue;
        }
        if (onMap) cells[index] = 1;
        if (run !== -2 && column > first && row < rows) {
          wedges[top++] = row + 1;
          wedges[top++] = run < 0 ? low : (run - 0.5) / row;
          wedges[top++] = (column - 0.5) / row;
        }
        run = -2;
      }
      if (run === -2) break;
      if (run >= 0) low = (run - 0.5) / row;
    }
    deepest = Math.max(deepest, Math.min(row, rows));
    if (top === 0) return deepest;
    high = wedges[--top] as number;
    low = wedges[--top] as number;
    row = (wedges[--top] as number) | 0;
  }
}
