import type { MapView, Theme } from "@delvekit/play";

/** A width and a height, in pixels or in cells. */
export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** What the size of a cell depends on. */
export interface Framing {
  /** The window on the map, in CSS pixels. */
  readonly stage: Extent;
  readonly pixelRatio: number;
  readonly tiles: boolean;
  readonly zoom: number;
  readonly theme: Theme["style"];
  /** The size of a tile of pixel art. */
  readonly grain: Extent | undefined;
}

/** Cells drawn beyond each edge of the window, for the camera to glide over. */
export const MARGIN = 2;

/** Tiles shrink to show this many rows, so that a foe seven cells off does not shoot from beyond the window. */
const ROWS = 15;

/** A cell's size in whole device pixels: the whole map if that can be read, and otherwise a size to scroll at. */
export function cellSize({ stage, pixelRatio, tiles, zoom, theme, grain }: Framing, map: MapView): Extent {
  const pixels = tiles && grain && grain.width >= 1 && grain.height >= 1 ? grain : undefined;
  const shape = pixels ? pixels.width / pixels.height : tiles ? 1 : 0.55 * map.cellWidth;
  const fitting = Math.min((stage.width - 8) / shape / map.bounds.width, (stage.height - 8) / map.bounds.height);
  const small = stage.width < 480;
  const [least, usual, most] = !tiles
    ? [16, map.cellWidth > 1 ? (small ? 22 : 32) : 24, 44]
    : theme === "meadow"
      ? [small ? 36 : 56, small ? 44 : 62, 112]
      : [32, small ? 32 : Math.max(32, Math.min(42, stage.height / ROWS)), 64];
  const natural = fitting >= least ? Math.min(fitting, most) : usual;
  // Only at whole multiples is each pixel of the art as large as the next. Art that is finer than a cell is just scaled.
  if (pixels && pixels.height <= most * pixelRatio) {
    const times = Math.max(
      1,
      (fitting >= least ? Math.floor : Math.round)((natural * pixelRatio) / pixels.height) + zoom,
    );
    return { width: Math.round(pixels.width) * times, height: Math.round(pixels.height) * times };
  }
  const height = Math.max(theme === "meadow" && tiles ? 32 : 8, natural * 1.25 ** zoom) * pixelRatio;
  return { width: Math.floor(height * shape), height: Math.floor(height) };
}

/** How many cells to ask for, to fill a window. A cursor may pull a small window off the focus, so it needs more. */
export function roomFor({ stage, pixelRatio }: Framing, cell: Extent, aiming: boolean): Extent {
  const spare = (aiming ? 4 : 2) * MARGIN + 1;
  const across = (pixels: number, each: number): number => Math.ceil((pixels * pixelRatio) / each) + spare;
  return { width: across(stage.width, cell.width), height: across(stage.height, cell.height) };
}

/** Where the level's origin lies in the window, in device pixels: the focus is central, unless an edge is near or a cursor would be out of sight. */
export function originOf(
  { stage, pixelRatio, tiles, theme }: Framing,
  cell: Extent,
  map: MapView,
): { x: number; y: number } {
  const along = (axis: "x" | "y", extent: keyof Extent): number => {
    const [window, each] = [stage[extent] * pixelRatio, cell[extent]];
    const [start, length] = [map.bounds[axis] * each, map.bounds[extent] * each];
    if (length <= window) return Math.round((window - length) / 2 - start);
    const cursor = (map.cursor ?? map.focus)[axis] * each;
    const centred = Math.max(-cursor, Math.min(window - each - cursor, window / 2 - (map.focus[axis] + 0.5) * each));
    // Beyond a dungeon there is only more darkness, so the camera need not stop at its edge.
    if (tiles && theme === "dungeon") return Math.round(centred);
    return Math.round(Math.min(-start, Math.max(window - start - length, centred)));
  };
  return { x: along("x", "width"), y: along("y", "height") };
}
