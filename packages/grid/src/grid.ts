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

/** A new grid with every cell set to `fill`. */
export function createGrid(width: number, height: number, fill = 0): Grid {
  return { width, height, cells: new Uint8Array(width * height).fill(fill) };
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
