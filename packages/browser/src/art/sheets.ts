import type { Extent } from "../map/camera";
import type { SheetSprite, SpriteSheet } from "../options";
import { sketch } from "./sketch";

const FRAME_MS = 250;

/** An image that has not come after this long is given up, so that the game can be seen. */
const PATIENCE_MS = 10_000;

/** Which of a sprite's pictures a cell wants. */
export interface Wanted {
  /** Milliseconds on any clock. */
  readonly time: number;
  /** A number that a cell always has, and its neighbours seldom. */
  readonly variant?: number;
  /** The neighbours that it joins: north 1, east 2, south 4, west 8. */
  readonly joined?: number;
}

/** A sprite that is cut from an image. */
export interface Bitmap {
  /** Milliseconds for each frame, if it is animated. */
  readonly ms: number | undefined;
  readonly joins: boolean;
  /** The number of the picture to draw. */
  pick(wanted: Wanted): number;
  /** Draws a picture to fill a box at the origin. A sheet that is tinted takes the colour. */
  draw(context: CanvasRenderingContext2D, picture: number, box: Extent, color: string): void;
}

/** Finds a sprite by its name or its number. */
export type Bitmaps = (name: string | undefined) => Bitmap | undefined;

/** A sheet whose image has come. */
interface Loaded extends Required<Pick<SpriteSheet, "margin" | "spacing" | "tint">> {
  readonly image: HTMLImageElement;
  readonly tile: Extent;
  readonly columns: number;
  readonly rows: number;
}

function brief(address: string): string {
  return address.length > 60 ? `${address.slice(0, 57)}...` : address;
}

async function fetchImage(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  let timer: ReturnType<typeof setTimeout> | undefined;
  await new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error(`the image ${brief(address)} could not be loaded`));
    timer = setTimeout(fail, PATIENCE_MS);
    Object.assign(image, { onload: resolve, onerror: fail, src: address });
  }).finally(() => clearTimeout(timer));
  return image;
}

async function loadSheet({ image: address, tile: side, margin = 0, spacing = 0, tint }: SpriteSheet): Promise<Loaded> {
  const tile = typeof side === "object" ? side : { width: side, height: side };
  if (![tile.width - 1, tile.height - 1, margin, spacing].every((pixels) => Number.isInteger(pixels) && pixels >= 0))
    throw new Error(`the tile, margin and spacing of ${brief(address)} must be whole numbers of pixels`);
  const image = await fetchImage(address);
  const fitting = (length: number, each: number): number => Math.floor((length - margin + spacing) / (each + spacing));
  const [columns, rows] = [fitting(image.width, tile.width), fitting(image.height, tile.height)];
  return { image, tile, margin, spacing, tint: !!tint, columns, rows };
}

function drawTiles(context: CanvasRenderingContext2D, sheet: Loaded, index: number, size: number, box: Extent): void {
  const { image, tile, margin, spacing, columns } = sheet;
  const [width, height] = [box.width / size, box.height / size];
  // Enlarged pixels stay square. Only art that has more pixels than its cell is blended.
  context.imageSmoothingEnabled = tile.height > height;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const left = margin + ((index % columns) + x) * (tile.width + spacing);
      const top = margin + (Math.floor(index / columns) + y) * (tile.height + spacing);
      context.drawImage(image, left, top, tile.width, tile.height, x * width, y * height, width, height);
    }
  }
}

function dye(sheet: Loaded, index: number, size: number, box: Extent, color: string): HTMLCanvasElement {
  const [plain, dyed] = [sketch(box), sketch(box)];
  drawTiles(plain, sheet, index, size, box);
  dyed.fillStyle = color;
  dyed.fillRect(0, 0, box.width, box.height);
  for (const operation of ["multiply", "destination-in"] as const) {
    dyed.globalCompositeOperation = operation;
    dyed.drawImage(plain.canvas, 0, 0);
  }
  return dyed.canvas;
}

/** Throws, with what is wrong, unless all of a sprite's pictures lie on its sheet. */
function cut(sheet: Loaded, sprite: SheetSprite): Bitmap {
  const {
    frames,
    ms = FRAME_MS,
    variants,
    joins,
    size = 1,
  } = typeof sprite === "object" ? sprite : { frames: [sprite] };
  const shapes = typeof joins === "number" ? Array.from({ length: 16 }, (_, i) => joins + i) : joins;
  const indices = shapes ?? variants ?? frames ?? [];
  const { columns, rows } = sheet;
  if (shapes && shapes.length !== 16) throw new Error(`has ${shapes.length} joins, but needs 16`);
  if (indices.length === 0) throw new Error("has no frames, variants or joins");
  if (!(ms > 0) || !Number.isInteger(size) || size < 1) throw new Error("needs an ms above 0 and a whole size");
  for (const index of indices) {
    const fits = (index % columns) + size <= columns && Math.floor(index / columns) + size <= rows;
    if (!Number.isInteger(index) || index < 0 || !fits)
      throw new Error(`has the tile ${index}, but its sheet has ${columns} by ${rows}, from 0`);
  }
  return {
    ms: indices === frames && frames.length > 1 ? ms : undefined,
    joins: !!shapes,
    pick: ({ time, variant = 0, joined = 0 }) =>
      (shapes ? joined : variants ? variant : Math.floor(time / ms)) % indices.length,
    draw(context, picture, box, color): void {
      const index = indices[picture] as number;
      if (sheet.tint) context.drawImage(dye(sheet, index, size, box, color), 0, 0);
      else drawTiles(context, sheet, index, size, box);
    },
  };
}

/** Loads sheets, and images that are one sprite each. Whatever is wrong with one is reported, and the rest are used. */
export async function loadBitmaps(
  sheets: readonly SpriteSheet[],
  images: readonly (readonly [name: string, address: string])[],
  report: (message: string) => void,
): Promise<Bitmaps> {
  const failed = (error: Error): undefined => void report(`${error.message}, so glyphs are drawn`);
  const whole = async (address: string): Promise<Loaded> => {
    const image = await fetchImage(address);
    return { image, tile: image, margin: 0, spacing: 0, tint: false, columns: 1, rows: 1 };
  };
  const [loaded, singles] = await Promise.all([
    Promise.all(sheets.map((sheet) => loadSheet(sheet).catch(failed))),
    Promise.all(images.map(([, address]) => whole(address).catch(failed))),
  ]);
  const found = new Map<string, Bitmap | undefined>();
  const add = (name: string, sheet: Loaded | undefined, sprite: SheetSprite): void => {
    try {
      found.set(name, sheet && cut(sheet, sprite));
    } catch (error) {
      found.set(name, undefined);
      report(`the sprite "${name}" ${(error as Error).message}`);
    }
  };
  for (const [i, { sprites = {} }] of sheets.entries())
    for (const [name, sprite] of Object.entries(sprites)) add(name, loaded[i], sprite);
  for (const [i, [name]] of images.entries()) add(name, singles[i], 0);
  return (name) => {
    if (name === undefined) return undefined;
    const [, home, index] = (!found.has(name) && /^(?:(.+):)?(\d+)$/.exec(name)) || [];
    if (index) add(name, loaded[home ? sheets.findIndex((sheet) => sheet.name === home) : 0], Number(index));
    return found.get(name);
  };
}
