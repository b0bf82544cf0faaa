import type { Rng } from "@delvekit/core";

/**
 * Chooses which plots of a grid to join: a spanning tree that fans out from one plot until it is hemmed in, then
 * `extra` tries at a further link. Gives a flat list of pairs, the left or upper plot of each first.
 */
export function linkPlots(columns: number, rows: number, extra: number, rng: Rng): number[] {
  const count = columns * rows;
  const pairs: number[] = [];
  /** For each plot, a bit for each side that has a link. */
  const linked: number[] = new Array(count).fill(0);
  const steps = [-columns, 1, columns, -1];
  const choices = [0, 0, 0, 0];

  /** Links a plot to a random neighbour that it has no link to, and gives that neighbour, or -1. */
  const link = (plot: number, onlyNew: boolean): number => {
    const column = plot % columns;
    const inner =
      +(plot >= columns) | (+(column < columns - 1) << 1) | (+(plot + columns < count) << 2) | (+(column > 0) << 3);
    const free = inner & ~(linked[plot] as number);
    let found = 0;
    for (let side = 0; side < 4; side++)
      if ((free >> side) & 1 && !(onlyNew && linked[plot + (steps[side] as number)])) choices[found++] = side;
    if (found === 0) return -1;
    const side = choices[rng.below(found)] as number;
    const other = plot + (steps[side] as number);
    linked[plot] = (linked[plot] as number) | (1 << side);
    linked[other] = (linked[other] as number) | (1 << (side ^ 2));
    pairs.push(Math.min(plot, other), Math.max(plot, other));
    return other;
  };

  let current = rng.below(count);
  const tree = [current];
  while (tree.length < count) {
    const added = link(current, true);
    if (added >= 0) tree.push(added);
    else current = rng.pick(tree);
  }
  for (let i = 0; i < extra; i++) link(rng.below(count), false);
  return pairs;
}
