import type { Rng } from "@delvekit/core";
import { createGrid, type Grid, inRect, pointAt, type Size } from "@delvekit/grid";
import { coverOf, layCover } from "../covers";
import { inside, LARGEST, sidesOf } from "../digging";
import { type Draft, type Generator, Tile } from "../dungeon";
import { createNoise } from "../noise";
import { type Given, type OptionFields, type Settled, settle } from "../options";
import { cutOffPockets, joinAcross } from "../passes/crossings";
import { buildRoads, runRivers } from "./overworld-ways";

/** The options of `overworld`. */
export const OVERWORLD = {
  scale: { type: "integer", min: 4, max: 500, default: 28, about: "The width of the largest features" },
  water: { type: "number", min: 0, max: 0.7, default: 0.3, about: "The share of the level under the sea and lakes" },
  mountains: { type: "number", min: 0, max: 0.5, default: 0.1, about: "The share of the land that is mountain" },
  forest: { type: "number", min: 0, max: 1, default: 0.35, about: "The share of the level moist enough for trees" },
  island: { type: "boolean", default: true, about: "Whether the land falls away toward the edges" },
  rivers: { type: "integer", min: 0, max: 200, default: 3, about: "The most rivers" },
  towns: { type: "integer", min: 0, max: 100, default: 4, about: "The most towns, which roads join" },
} as const satisfies OptionFields;

type Options = Settled<typeof OVERWORLD>;

/** Islets and valleys with fewer tiles get no bridge or pass, but are drowned or filled. */
const SMALLEST_LAND = 16;

/**
 * Open country from noise for height and moisture, with rivers, and roads between towns. Every cell has a cover. The
 * towns are its `junctions`, and it lists no rooms.
 */
export function overworld(options: Given<typeof OVERWORLD> = {}): Generator {
  const settled = settle("overworld", OVERWORLD, options);
  return {
    id: "overworld",
    smallest: { width: 8, height: 8 },
    largest: LARGEST,
    finished: true,
    carve: (draft, rng) => carve(draft, rng, settled),
  };
}

function carve(draft: Draft, rng: Rng, options: Options): void {
  const { width, height } = draft;
  const { scale, island } = options;
  const relief = createNoise(rng, { scale });
  const heights = ranks(draft, (x, y) => {
    const across = (2 * x) / (width - 1) - 1;
    const down = (2 * y) / (height - 1) - 1;
    return island ? relief(x, y) * (0.3 + 0.7 * (1 - across * across) * (1 - down * down)) : relief(x, y);
  });
  layGround(draft, heights, ranks(draft, createNoise(rng, { scale: scale * 0.7, octaves: 3 })), options);
  runRivers(draft, rng, heights, options.rivers);
  fillPockets(draft);
  buildRoads(draft, rng, options.towns);
  joinAcross(draft, (index) => (coverOf(draft, index) === "mountain" ? "road" : "bridge"));
}

/** For each cell, the share of cells with a lower value, in 256ths, so that shares come out alike for every seed. */
function ranks({ width, height }: Size, valueAt: (x: number, y: number) => number): Grid {
  const bins = new Uint16Array(width * height);
  const below = new Int32Array(2 ** 12 + 2);
  for (let y = 0, i = 0; y < height; y++)
    for (let x = 0; x < width; x++, i++) {
      const bin = Math.floor(valueAt(x, y) * 2 ** 12);
      bins[i] = bin;
      below[bin + 1] = (below[bin + 1] as number) + 1;
    }
  for (let bin = 1; bin < below.length; bin++) below[bin] = (below[bin] as number) + (below[bin - 1] as number);
  return createGrid(width, height, (x, y) => (256 * (below[bins[y * width + x] as number] as number)) / bins.length);
}

function layGround(draft: Draft, heights: Grid, moisture: Grid, { water, mountains, forest, island }: Options): void {
  const inner = inside(draft);
  heights.cells.forEach((rank, index) => {
    /** Below 0 under water, and 1 at the highest peak. */
    const altitude = (rank / 256 - water) / (1 - water);
    const dryness = 1 - (moisture.cells[index] as number) / 256;
    if (!inRect(inner, pointAt(draft, index)))
      layCover(draft, index, island || altitude < 0 ? "water" : "mountain", Tile.rock);
    else if (altitude < 0) layCover(draft, index, "water", Tile.rock);
    else if (altitude >= 1 - mountains) layCover(draft, index, "mountain", Tile.rock);
    else if (altitude >= 1 - 2.2 * mountains) layCover(draft, index, "hills", Tile.floor);
    else if (altitude < 0.12 && water > 0) layCover(draft, index, dryness < 0.25 ? "marsh" : "sand", Tile.floor);
    else layCover(draft, index, dryness <= forest ? "forest" : "grass", Tile.floor);
  });
  // On a tiny level, the border may have taken all the land.
  if (!draft.tiles.includes(Tile.floor))
    for (const side of [0, ...sidesOf(draft)])
      layCover(draft, (draft.height >> 1) * draft.width + (draft.width >> 1) + side, "grass", Tile.floor);
}

function fillPockets(draft: Draft): void {
  // In reading order, the cell above is the pocket's surroundings, or has just become like them.
  for (const index of cutOffPockets(draft, SMALLEST_LAND))
    layCover(draft, index, coverOf(draft, index - draft.width) as string, Tile.rock);
}
