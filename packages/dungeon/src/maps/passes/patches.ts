import type { Rng } from "@delvekit/core";
import { coverOf, layCover } from "../covers";
import { cellsWhere } from "../digging";
import { type Draft, type Pass, Tile } from "../dungeon";
import { type Given, type PassFields, settle } from "../options";
import { growBlobs } from "./blobs";

const FIELDS = {
  cover: { type: "name", default: "grass", about: "What grows" },
  on: { type: "name", about: "The cover that it grows on; by default, bare floor" },
  share: { type: "number", min: 0, max: 1, default: 0.2, about: "The share of that ground which it takes" },
  size: { type: "integer", min: 1, max: 100_000, default: 24, about: "The tiles of a usual patch" },
} as const satisfies PassFields;

/** The pass that grows patches of a cover that can be walked on, such as grass, moss or rubble. */
export function addPatches(options: Given<typeof FIELDS> = {}): Pass {
  const { cover, on, share, size } = settle("addPatches", FIELDS, options);
  return {
    apply(draft: Draft, rng: Rng): void {
      const ground = cellsWhere(draft, (index) => draft.tiles[index] === Tile.floor && coverOf(draft, index) === on);
      for (const index of growBlobs(draft, rng, ground, share, size)) layCover(draft, index, cover, Tile.floor);
    },
  };
}
