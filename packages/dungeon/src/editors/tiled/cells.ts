import { DelvekitError } from "@delvekit/core";
import { pointAt, type Rect } from "@delvekit/grid";
import { Decompress } from "fzstd";
import { cellName, quoted, within } from "../places";
import { inflate, type Unpacker, unpack } from "../unpack";
import { type LayerData, MAX_SIDE, type MapData } from "./documents";

/** A cell's number holds its gid below this bit, and its flips from it up. */
export const FLIP_BIT = 28;
export const GID_MASK = 2 ** FLIP_BIT - 1;

/** Over all the layers of a map. */
const MAX_CELLS = 2 ** 24;

/** A rectangle of cells, as the file numbers them. */
export interface Chunk extends Rect {
  readonly cells: Uint32Array;
}

const unzstd: Unpacker = (packed, take) => {
  // The library allocates whatever window the frame's header asks for, in one of these two ways.
  const [flags = 0, window = 0, , , topOfSize = 0] = packed.subarray(4);
  const single = flags & 0x20;
  if (single ? flags >= 0x80 && topOfSize > 7 : window >> 3 > 17) throw new Error("it asks for more than 128 MB");
  new Decompress(take).push(packed, true);
};

function fromBase64(text: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
  } catch {
    throw new DelvekitError("the base64 is damaged or cut short");
  }
}

function decode(data: string | unknown[], area: Rect, { compression }: LayerData): Chunk {
  const { x, y, width, height } = area;
  const mustFill = (count: number): void => {
    if (count !== width * height)
      throw new DelvekitError(`${width} x ${height} cells need ${width * height} tiles, but there are ${count}`);
  };
  if (typeof data === "string") {
    const packed = fromBase64(data);
    const bytes = compression ? unpack(compression === "zstd" ? unzstd : inflate, packed, 4 * width * height) : packed;
    mustFill(bytes.length / 4);
    const view = new DataView(bytes.buffer);
    return { x, y, width, height, cells: new Uint32Array(width * height).map((_, i) => view.getUint32(4 * i, true)) };
  }
  const wrong = data.findIndex((cell) => typeof cell !== "number" || cell >>> 0 !== cell);
  if (wrong >= 0) {
    const at = pointAt(area, wrong);
    throw new DelvekitError(`${cellName(x + at.x, y + at.y)}: ${quoted(data[wrong])} is not the number of a tile`);
  }
  mustFill(data.length);
  return { x, y, width, height, cells: new Uint32Array(data as number[]) };
}

/** Refuses a map before its cells are unpacked or laid out. */
export function mustFit({ width, height }: Rect, cells: number): void {
  if (Math.max(width, height) > MAX_SIDE)
    throw new DelvekitError(`the map is ${width} x ${height} cells, and may be at most ${MAX_SIDE} x ${MAX_SIDE}`);
  if (cells > MAX_CELLS) throw new DelvekitError(`the layers have ${cells} cells in all, and may have ${MAX_CELLS}`);
}

/** The cells of a tile layer: one chunk, unless the map is infinite. */
export function chunksOf(layer: LayerData, { infinite, width, height }: MapData): Chunk[] {
  if (!infinite) return [decode(layer.data ?? [], { x: 0, y: 0, width, height }, layer)];
  if (layer.data?.length) throw new DelvekitError("the map is infinite, but these tiles are not in chunks");
  return layer.chunks.map((chunk) =>
    within(`chunk at (${chunk.x}, ${chunk.y})`, () => decode(chunk.data, chunk, layer)),
  );
}

/** Calls a function for each cell that has a tile, in Tiled's coordinates. */
export function eachTile(chunks: readonly Chunk[], visit: (x: number, y: number, cell: number) => void): void {
  for (const { x, y, width, cells } of chunks) {
    cells.forEach((cell, i) => {
      if (cell & GID_MASK) visit(x + (i % width), y + Math.floor(i / width), cell);
    });
  }
}

/** The least rectangle that holds every tile. */
export function boundsOf(chunks: readonly Chunk[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  eachTile(chunks, (x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  if (left > right) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
