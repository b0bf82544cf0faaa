/** What a scan writes to, and works with. */
export interface Scan {
  /** Set to 1 where a cell is seen. */
  readonly cells: Uint8Array;
  /** Wedges that wait for a scan, three numbers each. A stack, since a long corridor would overflow recursion. */
  readonly wedges: number[];
  /** For each row of a quadrant, how many columns to either side lie within the radius. */
  readonly spans: readonly number[];
}

/**
 * Scans the rows of one quadrant outward, and gives the number of the deepest. `ahead` and `aside` are index steps;
 * `rows`, `least` and `most` are the map's edges. A wedge of light lies between the slopes `low` and `high`.
 */
export function scanQuadrant(
  open: Uint8Array,
  { cells, wedges, spans }: Scan,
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
