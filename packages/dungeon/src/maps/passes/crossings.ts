import { labelRegions } from "@delvekit/grid";
import { layCover } from "../covers";
import { cellsWhere, isOpen } from "../digging";
import { type Draft, Tile, walkableGrid } from "../dungeon";
import { tunnel } from "./connect";

/**
 * The cells, in reading order, of the parts of a level that have fewer than `least` tiles. The largest part is spared,
 * and so is any that holds a cell that `stays`.
 */
export function cutOffPockets(draft: Draft, least: number, stays?: (index: number) => boolean): number[] {
  const { labels, regions } = labelRegions(walkableGrid(draft));
  const [, ...lesser] = regions.toSorted((a, b) => b.tiles - a.tiles);
  const small = new Set(lesser.filter((region) => region.tiles < least).map((region) => region.label));
  const cells = cellsWhere(draft, (index) => small.has(labels[index] as number));
  for (const index of cells) if (stays?.(index)) small.delete(labels[index] as number);
  return cells.filter((index) => small.has(labels[index] as number));
}

/** Joins the parts of a level by short crossings. `crossing` names the cover of one over a solid cell, or forbids it. */
export function joinAcross(draft: Draft, crossing: (index: number) => string | undefined): void {
  const parts = labelRegions(walkableGrid(draft));
  if (parts.regions.length <= 1) return;
  const solid = cellsWhere(draft, (index) => !isOpen(draft, index));
  const names = solid.map(crossing);
  solid.forEach((index, i) => {
    if (names[i] === undefined) parts.labels[index] = -1;
  });
  tunnel(draft, parts, parts.regions.length, Tile.corridor, Tile.rock);
  solid.forEach((index, i) => {
    if (isOpen(draft, index)) layCover(draft, index, names[i] as string, Tile.corridor);
  });
}
