import { createRng } from "@delvekit/core";
import { bsp, caves, generate, walkableGrid } from "@delvekit/dungeon";
import { type Grid, type Point, pointAt, type Size } from "@delvekit/grid";

/** A terminal, and a large level. */
export const SIZES: readonly Size[] = [
  { width: 80, height: 25 },
  { width: 256, height: 256 },
];

/** A map that both sides of a row work on. */
export interface BenchMap {
  readonly name: string;
  readonly grid: Grid;
  /** The map as rot-js asks for it, reading the same bytes. */
  isOpen(x: number, y: number): boolean;
  /** Open cells, the same on every call. */
  spots(count: number, purpose?: string): Point[];
}

/** Caves and rooms at each size. */
export function benchMaps(sizes = SIZES): BenchMap[] {
  return sizes.flatMap(({ width, height }) =>
    Object.entries({ caves: caves(), rooms: bsp() }).map(([name, generator]) => {
      const grid = walkableGrid(generate(generator, { seed: "bench", width, height }));
      const { cells } = grid;
      const open = [...cells.keys()].filter((index) => cells[index]);
      return {
        name: `${name} ${width}x${height}`,
        grid,
        isOpen: (x, y) => x >= 0 && y >= 0 && x < width && y < height && cells[y * width + x] === 1,
        spots(count: number, purpose = "from"): Point[] {
          const rng = createRng("bench", purpose);
          return Array.from({ length: count }, () => pointAt(grid, rng.pick(open)));
        },
      };
    }),
  );
}
