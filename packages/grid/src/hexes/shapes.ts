import { checkWhole } from "../checks";
import { cellAt, type Grid, inBounds } from "../grid";
import type { Point } from "../point";
import { axialLength, type Layout, side } from "./layout";

/** With this radius a disc has three million cells. */
const LONGEST_RADIUS = 1000;

/** The cell after each step of a line. Where it runs along the edge between two, `tie` picks the side. */
function course(layout: Layout, from: Point, to: Point, tie: 1 | -1): { steps: number; at(i: number): Point } {
  const start = layout.axial(from, "from");
  const end = layout.axial(to, "to");
  const dq = end.q - start.q;
  const dr = end.r - start.r;
  const steps = axialLength(dq, dr);
  const part = (whole: number, i: number, way: number): number =>
    way * Math.floor((2 * i * way * whole + steps) / (2 * steps));
  // Of q, r and their sum, one changes by 1 at every step. If that is the sum, q and r must break ties opposite ways.
  const tieR = Math.abs(dq + dr) === steps ? -tie : tie;
  return { steps, at: (i) => layout.cell(start.q + part(dq, i, tie), start.r + part(dr, i, tieR)) };
}

/** The cells of a straight line, both ends included. */
export function hexLine(layout: Layout, from: Point, to: Point): Point[] {
  const { steps, at } = course(layout, from, to, 1);
  checkWhole(steps, 0, 1_000_000, "the steps of a line");
  return Array.from({ length: steps + 1 }, (_, i) => (i === 0 ? { x: from.x, y: from.y } : at(i)));
}

/** The cells after `from` of a line that nothing blocks before `to`; undefined if there is none. */
export function hexShot(layout: Layout, grid: Grid, from: Point, to: Point): Point[] | undefined {
  for (const tie of [1, -1] as const) {
    const { steps, at } = course(layout, from, to, tie);
    if (!inBounds(grid, from) || !inBounds(grid, to)) return undefined;
    const cells: Point[] = [];
    for (let i = 1; i <= steps; i++) {
      const cell = at(i);
      if (i < steps && cellAt(grid, cell) === 0) break;
      cells.push(cell);
    }
    if (cells.length === steps) return cells;
  }
  return undefined;
}

/** The cells at a distance, clockwise. */
export function hexRing(layout: Layout, centre: Point, radius: number): Point[] {
  checkWhole(radius, 0, LONGEST_RADIUS, "radius");
  return Array.from({ length: Math.max(1, 6 * radius) }, (_, i) => {
    const k = Math.floor(i / Math.max(1, radius));
    return layout.moved(layout.moved(centre, side(k), radius), side(k + 2), i - k * radius);
  });
}

/** The cells within a distance, ring after ring. */
export function hexDisc(layout: Layout, centre: Point, radius: number): Point[] {
  checkWhole(radius, 0, LONGEST_RADIUS, "radius");
  return Array.from({ length: radius + 1 }, (_, ring) => hexRing(layout, centre, ring)).flat();
}
