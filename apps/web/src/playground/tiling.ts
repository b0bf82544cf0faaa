import type { Point, Size } from "@delvekit/grid";
import { hexes } from "@delvekit/grid/hex";

/** Where the cells of a level lie in its picture, which is measured in widths of a cell. */
export interface Tiling extends Size {
  centre(cell: Point): Point;
  /** As SVG path data. */
  outline(cell: Point): string;
  /** It may lie outside the level. */
  cellAt(place: Point): Point;
}

/** From the centre of a hex to a corner, when its width is 1. */
const HEX_SIZE = 1 / Math.sqrt(3);

function hexTiling({ width, height }: Size): Tiling {
  const hex = hexes();
  const shifted = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + HEX_SIZE });
  const pair = ({ x, y }: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;
  return {
    width: width + 0.5,
    height: (1.5 * height + 0.5) * HEX_SIZE,
    centre: (cell) => shifted(hex.toPixel(cell, HEX_SIZE)),
    outline: (cell) => `M${hex.corners(cell, HEX_SIZE).map(shifted).map(pair).join("L")}z`,
    cellAt: ({ x, y }) => hex.fromPixel({ x: x - 0.5, y: y - HEX_SIZE }, HEX_SIZE),
  };
}

export function tilingOf({ width, height }: Size, hexagonal: boolean): Tiling {
  if (hexagonal) return hexTiling({ width, height });
  return {
    width,
    height,
    centre: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }),
    outline: ({ x, y }) => `M${x} ${y}h1v1h-1z`,
    cellAt: ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }),
  };
}
