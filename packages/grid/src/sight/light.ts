import { checkGrid, checkPoint } from "../checks";
import { cellAt, type Grid, inBounds, indexOf, pointAt } from "../grid";
import { distance, type Point } from "../point";
import type { GapOptions } from "./gaps";
import { checkColor, type Lamp, type Light, type Rgb, readLight, sameLamp, strength } from "./lamps";
import type { FieldOfView } from "./seen";
import { fieldOfView } from "./sight";

/** What holds for all the lights of a map. */
export interface LightingOptions extends GapOptions {
  /** The light that every cell has anyway. Black by default. */
  readonly ambient?: Rgb | undefined;
}

/**
 * The light on a map. It is a sum of whole numbers, so it depends only on the lights and walls of the moment, and not
 * on the order in which they came to be. Each light has a key of your choosing, such as the id of its bearer.
 */
export interface Lighting<Key = unknown> {
  /** The light that every cell has anyway. Changing it costs nothing. */
  ambient: Rgb;
  /** Adds a light, or moves or changes the one with that key. If it is as it was, nothing is done. */
  set(key: Key, light: Light): void;
  /** Puts a light out. False if there was none with that key. */
  delete(key: Key): boolean;
  /** The keys of the lights. One may be deleted while they are being listed. */
  keys(): IterableIterator<Key>;
  /** Reads the grid again, at one cell or everywhere, and casts anew only the lights in reach of a change. */
  refresh(cell?: Point): void;
  /** A cell's light; black off the map. A wall shows a `viewer` only the light on the sides that face them. */
  at(cell: Point, viewer?: Point): Rgb;
  /** The greatest of the three parts of `at`, from 0 to 255. */
  brightness(cell: Point, viewer?: Point): number;
  /** `at` for the whole map at once: red, green, blue and 255 for each cell, as in an `ImageData`. */
  pixels(options?: { readonly viewer?: Point; readonly into?: Uint8ClampedArray }): Uint8ClampedArray;
}

/** Around a wall lie nine sectors, numbered in reading order. This is the wall itself. */
const WITHIN = 4;

/** For each sector, a bit for each face of the wall that looks on it: north 1, east 2, south 4, west 8. */
const FACES: readonly number[] = [9, 1, 3, 8, 0, 2, 12, 4, 6];

function sectorOf(x: number, y: number, other: Point): number {
  return (Math.sign(other.y - y) + 1) * 3 + Math.sign(other.x - x) + 1;
}

class Lights<Key> implements Lighting<Key> {
  private readonly lamps = new Map<Key, Lamp>();
  /** The walls as they were when last read. A light is taken away by casting it on these again, negated. */
  private readonly known: Grid;
  /** Red, green and blue for each cell, from all sides and unclamped. */
  private readonly sums: Int32Array;
  /** For each wall that light has met, red, green and blue for each sector that it came from. */
  private readonly sides = new Map<number, Int32Array>();
  private view: FieldOfView | undefined;
  private base: Rgb = [0, 0, 0];

  constructor(
    private readonly grid: Grid,
    private readonly squeeze: boolean | undefined,
  ) {
    checkGrid(grid);
    this.known = { width: grid.width, height: grid.height, cells: new Uint8Array(grid.cells) };
    this.sums = new Int32Array(3 * grid.cells.length);
  }

  get ambient(): Rgb {
    return this.base;
  }

  set ambient(color: Rgb) {
    checkColor(color, "ambient");
    this.base = [...color];
  }

  set(key: Key, light: Light): void {
    const lamp = readLight(light);
    const old = this.lamps.get(key);
    if (old && sameLamp(old, lamp)) return;
    if (old) this.cast(old, -1);
    this.cast(lamp, 1);
    this.lamps.set(key, lamp);
  }

  delete(key: Key): boolean {
    const old = this.lamps.get(key);
    if (old) this.cast(old, -1);
    return this.lamps.delete(key);
  }

  keys(): IterableIterator<Key> {
    return this.lamps.keys();
  }

  refresh(cell?: Point): void {
    const { cells } = this.grid;
    const known = this.known.cells;
    if (cell) checkPoint(cell, "cell");
    if (cell && !inBounds(this.grid, cell)) return;
    const first = cell ? indexOf(this.grid, cell) : 0;
    const end = cell ? first + 1 : cells.length;
    const changed: Point[] = [];
    for (let i = first; i < end; i++) if ((cells[i] === 0) !== (known[i] === 0)) changed.push(pointAt(this.grid, i));
    if (changed.length === 0) return;
    const near = [...this.lamps.values()].filter((lamp) => changed.some((at) => distance(lamp, at) <= lamp.radius));
    for (const lamp of near) this.cast(lamp, -1);
    known.set(cells.subarray(first, end), first);
    for (const lamp of near) this.cast(lamp, 1);
  }

  at(cell: Point, viewer?: Point): Rgb {
    return [this.part(0, cell, viewer), this.part(1, cell, viewer), this.part(2, cell, viewer)];
  }

  brightness(cell: Point, viewer?: Point): number {
    return Math.max(this.part(0, cell, viewer), this.part(1, cell, viewer), this.part(2, cell, viewer));
  }

  pixels({ viewer, into }: { viewer?: Point; into?: Uint8ClampedArray } = {}): Uint8ClampedArray {
    const { sums, known } = this;
    const length = 4 * known.cells.length;
    const pixels = into?.length === length ? into : new Uint8ClampedArray(length);
    const [red, green, blue] = this.base;
    for (let from = 0, to = 0; to < length; from += 3, to += 4) {
      pixels[to] = red + (sums[from] as number);
      pixels[to + 1] = green + (sums[from + 1] as number);
      pixels[to + 2] = blue + (sums[from + 2] as number);
      pixels[to + 3] = 255;
    }
    if (viewer) for (const index of this.sides.keys()) pixels.set(this.at(pointAt(known, index), viewer), 4 * index);
    return pixels;
  }

  private part(part: 0 | 1 | 2, cell: Point, viewer: Point | undefined): number {
    checkPoint(cell, "cell");
    if (!inBounds(this.known, cell)) return 0;
    const index = indexOf(this.known, cell);
    const sum = viewer && this.known.cells[index] === 0 ? this.facing(part, cell, viewer) : this.sums[3 * index + part];
    return Math.min(255, this.base[part] + (sum as number));
  }

  /** The light on a wall that comes from the viewer's own sector, as in a room's corner, or falls on a face they see. */
  private facing(part: number, { x, y }: Point, viewer: Point): number {
    const sides = this.sides.get(y * this.known.width + x);
    if (!sides) return 0;
    const isOpen = (x: number, y: number): number => Math.sign(cellAt(this.known, { x, y }));
    const bare = isOpen(x, y - 1) | (isOpen(x + 1, y) << 1) | (isOpen(x, y + 1) << 2) | (isOpen(x - 1, y) << 3);
    const own = sectorOf(x, y, viewer);
    const shown = bare & (FACES[own] as number);
    let sum = 0;
    for (let sector = 0; sector < 9; sector++)
      if (sector === own || sector === WITHIN || own === WITHIN || shown & (FACES[sector] as number))
        sum += sides[3 * sector + part] as number;
    return sum;
  }

  private cast(lamp: Lamp, sign: 1 | -1): void {
    const { known, sums, squeeze } = this;
    const { radius, cone, color } = lamp;
    this.view = fieldOfView(known, lamp, { radius, cone, squeeze, into: this.view });
    this.view.forEach((x, y) => {
      const index = y * known.width + x;
      const share = strength(lamp, x, y);
      add(sums, 3 * index, color, share, sign);
      if (known.cells[index] !== 0) return;
      let sides = this.sides.get(index);
      if (!sides) {
        sides = new Int32Array(27);
        this.sides.set(index, sides);
      }
      add(sides, 3 * sectorOf(x, y, lamp), color, share, sign);
    });
  }
}

/** Adds `share` 256ths of a colour. Rounding up lets even the dimmest light reach as far as its radius. */
function add(sums: Int32Array, at: number, color: Rgb, share: number, sign: number): void {
  for (let part = 0; part < 3; part++)
    sums[at + part] = (sums[at + part] as number) + sign * (((color[part] as number) * share + 255) >> 8);
}

/** Coloured light from any number of sources. Cells that hold 0 block it; call `refresh` after changing one. */
export function createLighting<Key = unknown>(grid: Grid, { ambient, squeeze }: LightingOptions = {}): Lighting<Key> {
  const lights = new Lights<Key>(grid, squeeze);
  if (ambient) lights.ambient = ambient;
  return lights;
}
