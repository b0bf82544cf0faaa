import { cellAt, directions, type Grid, offset, type Point, pointAt } from "@delvekit/grid";
import type { Gait } from "./legs";

/** How many of the two cells beside a diagonal step must be open. */
const FLANKS = { squeeze: 0, cut: 1, avoid: 2 };

/** Whether the ground allows a step between two neighbouring cells. */
export function passes(open: Grid, from: Point, to: Point, { corners = "squeeze" }: Gait): boolean {
  if (cellAt(open, to) !== 1) return false;
  if (from.x === to.x || from.y === to.y) return true;
  return cellAt(open, { x: from.x, y: to.y }) + cellAt(open, { x: to.x, y: from.y }) >= FLANKS[corners];
}

/**
 * The cells on which one can run from a chaser for ever. A cell is a corner if one of its neighbours is beside all the
 * rest, and these are what is left once every corner has been pared away.
 */
export function loopsOf(open: Grid, gait: Gait): Point[] {
  const { width, cells } = open;
  const ways = directions(gait.ways ?? 8).map((way) => offset(way));
  const strides = ways.map(({ x, y }) => y * width + x);
  // For each cell that is left, a bit for each way that leads to another.
  const links = new Uint8Array(cells.length);
  const left = cells.map((cell) => Number(cell === 1));
  const doubtful: number[] = [];
  for (let i = 0; i < cells.length; i++) {
    if (!left[i]) continue;
    const from = pointAt(open, i);
    doubtful.push(i);
    links[i] = ways.reduce(
      (bits, by, way) => bits | (Number(passes(open, from, { x: from.x + by.x, y: from.y + by.y }, gait)) << way),
      0,
    );
  }
  const leads = (from: number, to: number): boolean =>
    strides.some((stride, way) => from + stride === to && ((links[from] as number) >> way) & 1);
  for (const cell of doubtful) {
    if (!left[cell]) continue;
    const around: number[] = [];
    for (let way = 0; way < strides.length; way++) {
      const other = cell + (strides[way] as number);
      if (((links[cell] as number) >> way) & 1 && left[other]) around.push(other);
    }
    const covers = (post: number): boolean => around.every((other) => other === post || leads(post, other));
    if (around.length > 0 && !around.some(covers)) continue;
    left[cell] = 0;
    for (const other of around) doubtful.push(other);
  }
  const loops: Point[] = [];
  for (let i = left.indexOf(1); i >= 0; i = left.indexOf(1, i + 1)) loops.push(pointAt(open, i));
  return loops;
}
