import type { Point } from "./point";

/** The extent of a map, in cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A map of bytes, row after row. Sight and paths read 0 as blocked and anything else as open. */
export interface Grid extends Size {
  readonly cells: Uint8Array;
}

/** 8192 x 8192. */
const MOST_CELLS = 67_108_864;

/** A new grid with every cell set to `fill`, or to what `fill` gives for it (true is 1). At most 2^26 cells. */
export function createGrid(
  width: number,
  height: number,
  fill: number | ((x: number, y: number) => number | boolean) = 0,
): Grid {
  if (!(Number.isInteger(width) && Number.isInteger(height) && width >= 0 && height >= 0))
    throw new RangeError(`a grid's sides must be whole numbers from 0 up, but are ${width} x ${height}`);
  if (width * height > MOST_CELLS)
    throw new RangeError(`a grid has at most ${MOST_CELLS} cells, but ${width} x ${height} is more`);
  const cells = new Uint8Array(width * height);
  if (typeof fill === "number") cells.fill(fill);
  else for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) cells[y * width + x] = Number(fill(x, y));
  return { width, height, cells };
}

/** A grid from rows of text: 0 for any character of `walls` and past the end of a short row, otherwise 1. */
export function gridFromRows(rows: readonly string[], walls = "#"): Grid {
  const characters = rows.map((row) => [...row]);
  const width = characters.reduce((widest, row) => Math.max(widest, row.length), 0);
  // Every string includes the empty string, which blocks the missing cells.
  return createGrid(width, rows.length, (x, y) => !walls.includes(characters[y]?.[x] ?? ""));
}

/** Whether a cell lies on the map. */
export function inBounds(map: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < map.width && y < map.height;
}

/** Where a cell stands in a map's array. The cell must be in bounds. */
export function indexOf(map: Size, { x, y }: Point): number {
  return y * map.width + x;
}

/** The cell at an index of a map's array. */
export function pointAt(map: Size, index: number): Point {
  return { x: index % map.width, y: Math.floor(index / map.width) };
}

/** A cell's value; 0 beyond the edge, so that an open border blocks like a wall. */
export function cellAt(grid: Grid, point: Point): number {
  return inBounds(grid, point) ? (grid.cells[point.y * grid.width + point.x] as number) : 0;
}

/** Sets a cell's value. Cells beyond the edge are ignored. */
export function setCell(grid: Grid, point: Point, value: number): void {
  if (inBounds(grid, point)) grid.cells[point.y * grid.width + point.x] = value;
}
