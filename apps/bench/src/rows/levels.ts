import { caves, generate, Tile } from "@delvekit/dungeon";
import type { Size } from "@delvekit/grid";
import { Map as Maps, RNG } from "rot-js";
import { SIZES } from "../maps";
import { type Figure, fairRace, type Row, sum } from "../measure";

function countOf(tiles: Uint8Array, tile: number): number {
  let count = 0;
  for (let i = 0; i < tiles.length; i++) count += +(tiles[i] === tile);
  return count;
}

/** Both start half open, smooth four times by the same rule and join every pocket. The tally is of open cells. */
function connectedCaves({ width, height }: Size): Figure {
  const seeds = Array.from({ length: width > 100 ? 1 : 10 }, (_, i) => 1000 + i);
  const generator = caves({ open: 0.5, smoothing: 4, pocket: 0 });
  const ours = (seed: number): number => countOf(generate(generator, { seed, width, height }).tiles, Tile.floor);
  const theirs = (seed: number): number => {
    let open = 0;
    RNG.setSeed(seed);
    const map = new Maps.Cellular(width, height).randomize(0.5);
    for (let round = 0; round < 4; round++) map.create();
    map.connect((_x, _y, value) => {
      open += value;
    }, 1);
    return open;
  };
  // Our caves lose their outer ring to the wall.
  return fairRace(
    () => sum(seeds, ours),
    () => sum(seeds, theirs),
    seeds.length,
    0.25,
  );
}

/** Whole levels against the generators of rot-js. */
export function rows(): Row[] {
  return SIZES.map((size) => ({
    name: `connected caves vs rot-js Cellular, ${size.width}x${size.height}`,
    target: size.width > 100 ? 100 : 20,
    measure: () => connectedCaves(size),
  }));
}
