import type { Rng } from "@delvekit/core";
import { centre, inside, LARGEST } from "../digging";
import { type Draft, type Generator, Tile } from "../dungeon";
import { type Given, type OptionFields, type Settled, settle } from "../options";

/** The options of `drunkard`. */
export const DRUNKARD = {
  share: { type: "number", min: 0.05, max: 0.9, default: 0.4, about: "The share of the level to dig" },
  stride: { type: "integer", min: 1, max: 20, default: 2, about: "The most steps taken before turning again" },
} as const satisfies OptionFields;

/** A ragged cavern, dug by a random walk from the middle. It lists no rooms. */
export function drunkard(options: Given<typeof DRUNKARD> = {}): Generator {
  const settled = settle("drunkard", DRUNKARD, options);
  return {
    id: "drunkard",
    smallest: { width: 4, height: 4 },
    largest: LARGEST,
    finished: true,
    carve: (draft, rng) => carve(draft, rng, settled),
  };
}

function carve(draft: Draft, rng: Rng, { share, stride }: Settled<typeof DRUNKARD>): void {
  const { width, height, tiles } = draft;
  let { x, y } = centre(inside(draft));
  let left = Math.max(2, Math.floor((width - 2) * (height - 2) * share));
  while (left > 0) {
    const way = rng.below(4);
    for (let steps = rng.range(1, stride); steps > 0 && left > 0; steps--) {
      if (tiles[y * width + x] === Tile.rock) left--;
      tiles[y * width + x] = Tile.floor;
      if (way < 2) x = Math.min(width - 2, Math.max(1, x + 2 * way - 1));
      else y = Math.min(height - 2, Math.max(1, y + 2 * way - 5));
    }
  }
}
