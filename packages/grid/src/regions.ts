import { checkChoice, checkGrid } from "./checks";
import type { Grid, Size } from "./grid";
import type { Rect, Ways } from "./point";

/** A connected patch of open cells, and the box around it. */
export interface Patch extends Rect {
  /** What its cells hold in `labels`. */
  readonly label: number;
  /** How many cells it has. */
  readonly tiles: number;
}

/** A map's open cells, sorted into connected patches. */
export interface Regions extends Size {
  /** For each cell, 0 if it is blocked, and otherwise its patch's label. */
  readonly labels: Int32Array;
  /** Labelled from 1 in the reading order of their first cells, so `regions[label - 1]` is the one with that label. */
  readonly regions: readonly Patch[];
}

/** Finds the connected patches of open cells. */
export function labelRegions(grid: Grid, ways: Ways = 4): Regions {
  checkGrid(grid);
  checkChoice(ways, [4, 8], "ways");
  const { width, height, cells } = grid;
  const labels = new Int32Array(cells.length);
  const regions: Patch[] = [];
  for (let index = 0; index < cells.length; index++)
    if (cells[index] !== 0 && labels[index] === 0) regions.push(flood(grid, labels, index, regions.length + 1, ways));
  return { width, height, labels, regions };
}

/** Labels a patch one horizontal run at a time. */
function flood({ width, height, cells }: Grid, labels: Int32Array, first: number, label: number, ways: Ways): Patch {
  const slack = ways === 8 ? 1 : 0;
  const top = (first / width) | 0;
  const waiting = [first];
  let left = width;
  let right = 0;
  let bottom = top;
  let tiles = 0;
  while (waiting.length > 0) {
    const index = waiting.pop() as number;
    if (labels[index] !== 0) continue;
    const y = (index / width) | 0;
    const row = y * width;
    let from = index - row;
    let to = from;
    while (from > 0 && cells[row + from - 1] !== 0) from--;
    while (to < width - 1 && cells[row + to + 1] !== 0) to++;
    for (let x = from; x <= to; x++) labels[row + x] = label;
    tiles += to - from + 1;
    left = Math.min(left, from);
    right = Math.max(right, to);
    bottom = Math.max(bottom, y);
    for (let beside = y - 1; beside <= y + 1; beside += 2) {
      if (beside < 0 || beside >= height) continue;
      const end = beside * width + Math.min(width - 1, to + slack);
      let inRun = false;
      for (let i = beside * width + Math.max(0, from - slack); i <= end; i++) {
        const isOpen = cells[i] !== 0;
        if (isOpen && !inRun && labels[i] === 0) waiting.push(i);
        inRun = isOpen;
      }
    }
  }
  return { label, tiles, x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
