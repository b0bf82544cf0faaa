import type { Grid } from "../grid";
import type { Point } from "../point";

/** For each cell, what `merge` makes of the square of cells that has it at the top left; 0 where that leaves the map. */
export function overSquares(
  { width, height, cells }: Grid,
  size: number,
  merge: (a: number, b: number) => number,
): Grid {
  const merged = new Uint8Array(cells);
  // Each round merges a cell with the three to its right and below, so its square grows by one. It works in place.
  for (let side = 1; side < size; side++)
    for (let y = 0, i = 0; y < height; y++)
      for (let x = 0; x < width; x++, i++) {
        const fits = x + side < width && y + side < height;
        const upper = merge(merged[i] as number, merged[i + 1] ?? 0);
        merged[i] = fits ? merge(upper, merge(merged[i + width] as number, merged[i + width + 1] as number)) : 0;
      }
  return { width, height, cells: merged };
}

/** The places at which a mover of a size would cover one of some cells. Each keeps the other fields of its cell. */
export function placesOver<P extends Point>(cells: Iterable<P>, size: number): P[] {
  if (size === 1) return [...cells];
  return [...cells].flatMap((cell) =>
    Array.from({ length: size * size }, (_, i) => ({
      ...cell,
      x: cell.x - (i % size),
      y: cell.y - Math.floor(i / size),
    })),
  );
}
