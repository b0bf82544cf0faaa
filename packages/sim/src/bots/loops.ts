import { cellAt, directions, type Grid, indexOf, type Point, pointAt, step } from "@delvekit/grid";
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
  const links = new Map<number, number[]>();
  const ways = directions(gait.ways ?? 8);
  for (let i = open.cells.indexOf(1); i >= 0; i = open.cells.indexOf(1, i + 1)) {
    const cell = pointAt(open, i);
    const next = ways.map((way) => step(cell, way)).filter((to) => passes(open, cell, to, gait));
    links.set(
      i,
      next.map((to) => indexOf(open, to)),
    );
  }
  const doubtful = [...links.keys()];
  for (const cell of doubtful) {
    const around = links.get(cell)?.filter((other) => links.has(other));
    if (!around) continue;
    const covers = (post: number): boolean =>
      around.every((other) => other === post || links.get(post)?.includes(other));
    if (around.length > 0 && !around.some(covers)) continue;
    links.delete(cell);
    doubtful.push(...around);
  }
  return [...links.keys()].map((i) => pointAt(open, i));
}
