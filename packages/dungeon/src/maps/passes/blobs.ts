import type { Rng } from "@delvekit/core";
import { sidesOf } from "../digging";
import type { Draft } from "../dungeon";

/** A blob grows at the oldest of this many cells of its rim, drawn at random. More would be rounder. */
const ROUNDNESS = 2;

/**
 * Grows rounded blobs of about `size` cells each from random ones of `cells`, until they hold a share of those.
 * Gives the cells that they hold. None of `cells` may lie on the border.
 */
export function growBlobs(draft: Draft, rng: Rng, cells: readonly number[], share: number, size: number): number[] {
  const sides = sidesOf(draft);
  const free = new Uint8Array(draft.tiles.length);
  for (const index of cells) free[index] = 1;
  const wanted = Math.round(cells.length * share);
  const taken: number[] = [];
  for (const seed of rng.shuffle(cells)) {
    if (taken.length >= wanted) break;
    if (!free[seed]) continue;
    const end = Math.min(wanted, taken.length + rng.range((size + 1) >> 1, size + (size >> 1)));
    // A cell is listed once for each neighbour in the blob, so hollows fill first.
    const rim = [seed];
    for (let head = 0; head < rim.length && taken.length < end; head++) {
      let pick = rim.length;
      for (let draw = 0; draw < ROUNDNESS; draw++) pick = Math.min(pick, rng.range(head, rim.length - 1));
      const index = rim[pick] as number;
      rim[pick] = rim[head] as number;
      if (!free[index]) continue;
      free[index] = 0;
      taken.push(index);
      for (const side of sides) if (free[index + side]) rim.push(index + side);
    }
  }
  return taken;
}
