import { DelvekitError } from "@delvekit/core";
import { pointAt, type Size } from "@delvekit/grid";
import type { VaultOptions } from "../maps/passes/vaults";
import { glyphOf } from "./cp437";
import { Drawing, type DrawnLevel, type LegendOptions, lookUp } from "./drawing";
import { quoted } from "./places";
import { inflate, unpack } from "./unpack";

/** One layer of an image. Each array has an entry for each cell, row after row. */
export interface RexLayer {
  /** `"Layer 1"` for the lowest: the file has no names. */
  readonly name: string;
  /** How many cells have an opaque background. */
  readonly filled: number;
  /** In code page 437. */
  readonly codes: Uint32Array;
  /** Colours as 0xRRGGBB. A background of 0xff00ff makes the whole cell transparent. */
  readonly foreground: Uint32Array;
  readonly background: Uint32Array;
}

/** A REXPaint image. */
export interface RexImage extends Size {
  /** From the bottom up. */
  readonly layers: readonly RexLayer[];
}

const TRANSPARENT = 0xff00ff;
const CELL_BYTES = 10;
const MAX_BYTES = 64 * 2 ** 20;
const MAX_SIDE = 4096;
const MAX_LAYERS = 100;

function readLayer(data: DataView, start: number, { width, height }: Size, name: string): RexLayer {
  const cells = (): Uint32Array => new Uint32Array(width * height);
  const layer = { name, filled: 0, codes: cells(), foreground: cells(), background: cells() };
  // The file runs down each column.
  for (let x = 0, at = start; x < width; x++) {
    for (let i = x; i < width * height; i += width, at += CELL_BYTES) {
      layer.codes[i] = data.getUint32(at, true);
      layer.foreground[i] = data.getUint32(at + 4) >>> 8;
      layer.background[i] = data.getUint32(at + 6) & 0xffffff;
      if (layer.background[i] !== TRANSPARENT) layer.filled++;
    }
  }
  return layer;
}

/** Reads the bytes of an `.xp` file, which may unpack to 64 MB. Throws a `DelvekitError` with the cause and the place. */
export function readRexPaint(contents: Uint8Array | ArrayBuffer): RexImage {
  const packed = new Uint8Array(contents);
  if (packed[0] !== 0x1f || packed[1] !== 0x8b) throw new DelvekitError("this is not a REXPaint image: it is not gzip");
  const data = new DataView(unpack(inflate, packed, MAX_BYTES).buffer);
  let at = 0;
  const take = (bytes: number, place: string): number => {
    if (at + bytes > data.byteLength) throw new DelvekitError(`${place}: the file is cut short`);
    at += bytes;
    return at - bytes;
  };
  const number = (place: string): number => data.getInt32(take(4, place), true);
  // Versions are negative. The earliest files have none, and begin with their count of layers.
  const first = number("header");
  const count = first < 0 ? number("header") : first;
  if (count < 1 || count > MAX_LAYERS)
    throw new DelvekitError(`this is not a REXPaint image: it claims ${count} layers, not 1 to ${MAX_LAYERS}`);
  let size: Size | undefined;
  const layers = Array.from({ length: count }, (_, i) => {
    const place = `layer ${i + 1}`;
    const [width, height] = [number(place), number(place)];
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE)
      throw new DelvekitError(`${place}: each side must be 1 to ${MAX_SIDE}, but this is ${width} x ${height}`);
    size ??= { width, height };
    if (width !== size.width || height !== size.height)
      throw new DelvekitError(`${place} is ${width} x ${height}, but layer 1 is ${size.width} x ${size.height}`);
    return readLayer(data, take(width * height * CELL_BYTES, place), size, `Layer ${i + 1}`);
  });
  return { ...(size as Size), layers };
}

/** An image as rows of text, with the uppermost opaque layer's character in each cell. */
export function rexPaintRows({ width, height, layers }: RexImage): string[] {
  const glyphAt = (i: number): string =>
    glyphOf(layers.findLast(({ background }) => background[i] !== TRANSPARENT)?.codes[i] ?? 0);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => glyphAt(y * width + x)).join(""),
  );
}

function draw(image: RexImage, legend: LegendOptions["legend"]): Drawing {
  const drawing = new Drawing({ x: 0, y: 0, width: image.width, height: image.height });
  image.layers.forEach(({ codes, foreground, background }, layer) => {
    codes.forEach((code, i) => {
      if (background[i] === TRANSPARENT) return;
      const [glyph, at] = [glyphOf(code), pointAt(image, i)];
      const colour = `#${(foreground[i] as number).toString(16).padStart(6, "0")}`;
      const meaning = lookUp(legend, [`${glyph} ${colour}`, `code ${code}`, glyph]);
      if (meaning !== undefined) drawing.put(meaning, at);
      else if (glyph !== " ")
        throw new DelvekitError(
          `layer ${layer + 1}, ${drawing.nameOf(at)}: ${quoted(glyph)} (code ${code}, in ${colour}) is not in the legend`,
        );
    });
  });
  return drawing;
}

/** An image as a whole level. The legend's keys are characters: `"g"`, or more narrowly `"g #ff0000"` or `"code 300"`. */
export function rexPaintLevel(image: RexImage, { legend, empty }: LegendOptions): DrawnLevel {
  return draw(image, legend).level(empty);
}

/** An image as the options of `stampVault`. Its terrain is `wall`, `floor` and `door`; blank cells are left as they are. */
export function rexPaintVault(image: RexImage, { legend }: Pick<LegendOptions, "legend">): VaultOptions {
  return draw(image, legend).vault();
}
