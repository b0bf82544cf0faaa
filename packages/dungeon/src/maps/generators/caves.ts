import type { Rng } from "@delvekit/core";
import { type Grid, labelRegions } from "@delvekit/grid";
import { centre, fillRect, grown, inside, LARGEST } from "../digging";
import { type Draft, type Generator, Tile } from "../dungeon";
import { type Given, type OptionFields, type Settled, settle } from "../options";
import { tunnel } from "../passes/connect";

/** The options of `caves`. */
export const CAVES = {
  open: { type: "number", min: 0.3, max: 0.8, default: 0.54, about: "The share of cells that start open" },
  smoothing: { type: "integer", min: 0, max: 20, default: 4, about: "Rounds in which cells follow their majority" },
  pocket: { type: "integer", min: 0, max: 10_000, default: 6, about: "Caves with fewer tiles are filled, not joined" },
} as const satisfies OptionFields;

/** Natural caves from a cellular automaton, joined by short tunnels. It lists no rooms. */
export function caves(options: Given<typeof CAVES> = {}): Generator {
  const settled = settle("caves", CAVES, options);
  return {
    id: "caves",
    smallest: { width: 5, height: 5 },
    largest: LARGEST,
    finished: true,
    carve: (draft, rng) => carve(draft, rng, settled),
  };
}

function carve(draft: Draft, rng: Rng, { open, smoothing, pocket }: Settled<typeof CAVES>): void {
  const { width, height, tiles } = draft;
  let cells: Uint8Array = new Uint8Array(tiles.length);
  let spare: Uint8Array = new Uint8Array(tiles.length);
  scatter({ width, height, cells }, rng, Math.round(open * 256));
  for (let round = 0; round < smoothing; round++) {
    smooth({ width, height, cells }, spare);
    [cells, spare] = [spare, cells];
  }
  const parts = labelRegions({ width, height, cells });
  const { labels, regions } = parts;
  const largest = regions.reduce((most, region) => Math.max(most, region.tiles), 0);
  const least = Math.min(pocket, largest);
  const kept = [0, ...regions.map((region) => +(region.tiles >= least))];
  const floor = Tile.floor;
  for (let i = 0; i < tiles.length; i++) {
    const keep = kept[labels[i] as number] as number;
    tiles[i] = keep * floor;
    labels[i] = keep * (labels[i] as number);
  }
  const count = kept.reduce((sum, keep) => sum + keep);
  // Smoothing can close a small map altogether, or all but one tile.
  if (count <= 1 && largest <= 1) {
    tiles.fill(Tile.rock);
    fillRect(draft, grown({ ...centre(inside(draft)), width: 1, height: 1 }, 1), floor);
  }
  tunnel(draft, parts, count, floor, Tile.rock);
}

/** Opens each inner cell with a chance of `open` in 256. One draw serves four cells. */
function scatter({ width, height, cells }: Grid, rng: Rng, open: number): void {
  for (let y = 1; y < height - 1; y++) {
    let bits = 0;
    for (let x = 1; x < width - 1; x++, bits >>= 8) {
      if ((x & 3) === 1) bits = rng.bits() | 0;
      cells[y * width + x] = +((bits & 255) < open);
    }
  }
}

/** Writes the majority of each inner cell's 3 x 3 block, sliding three column sums along the row. */
function smooth({ width, height, cells }: Grid, next: Uint8Array): void {
  for (let y = 1; y < height - 1; y++) {
    const first = y * width + 1;
    let left = 0;
    let middle = (cells[first - width] as number) + (cells[first] as number) + (cells[first + width] as number);
    for (let i = first + 1, end = first + width - 1; i < end; i++) {
      const right = (cells[i - width] as number) + (cells[i] as number) + (cells[i + width] as number);
      next[i - 1] = (left + middle + right + 3) >> 3;
      left = middle;
      middle = right;
    }
  }
}
