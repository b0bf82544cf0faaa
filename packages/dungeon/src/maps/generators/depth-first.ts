import type { Rng } from "@delvekit/core";
import type { Point, Rect } from "@delvekit/grid";
import { type Draft, Tile } from "../dungeon";

/**
 * Carves a perfect maze in untouched rock, on the cells at even offsets from the corner of `area`: it goes to a random
 * undug one two cells away, and backs up when there is none. `dig` must turn the cell at an index into something else.
 */
export function carveDepthFirst(draft: Draft, area: Rect, start: Point, rng: Rng, dig: (index: number) => void): void {
  const { width, tiles } = draft;
  const rock = Tile.rock;
  const trail = [start.y * width + start.x];
  const choices = [0, 0, 0, 0];
  dig(trail[0] as number);
  while (trail.length > 0) {
    const index = trail[trail.length - 1] as number;
    const y = (index / width) | 0;
    const x = index - y * width;
    let count = 0;
    if (y - 2 >= area.y && tiles[index - 2 * width] === rock) choices[count++] = -width;
    if (x + 2 < area.x + area.width && tiles[index + 2] === rock) choices[count++] = 1;
    if (y + 2 < area.y + area.height && tiles[index + 2 * width] === rock) choices[count++] = width;
    if (x - 2 >= area.x && tiles[index - 2] === rock) choices[count++] = -1;
    if (count === 0) {
      trail.pop();
      continue;
    }
    const side = choices[rng.below(count)] as number;
    dig(index + side);
    dig(index + 2 * side);
    trail.push(index + 2 * side);
  }
}
