import {
  DelvekitError,
  type Entity,
  type Kind,
  type KindRow,
  type LevelMap,
  type Table,
  type World,
} from "@delvekit/core";
import { inBounds, indexOf, type Point, pointAt, type Rect } from "@delvekit/grid";
import type { VaultOptions } from "../maps/passes/vaults";
import { kindNamed } from "../rules/places/marks";
import { cellName, quoted } from "./places";

/** What something drawn stands for: a terrain id, a kind of thing, both, or with null, mere decoration. */
export type Meaning = string | { readonly terrain?: string; readonly kind?: string } | null;

/** How a drawing becomes a level. */
export interface LegendOptions {
  readonly legend?: Readonly<Record<string, Meaning>>;
  /** The terrain of cells to which no layer gives one. Without it, a level may have no such cell. */
  readonly empty?: string;
}

/** Something that stands on a drawn level. */
export interface DrawnThing {
  readonly kind: string;
  readonly at: Point;
  /** What the designer wrote on its tile or object. */
  readonly properties: Readonly<Record<string, unknown>>;
}

/** A level from an editor. It is plain data, and can be built any number of times. */
export interface DrawnLevel {
  /** Its terrain, for `world.setMap`. */
  readonly map: LevelMap;
  /** Layer by layer from the bottom, each in reading order, and then any objects. */
  readonly things: readonly DrawnThing[];
}

/** The meaning of the first of some keys that a legend has. */
export function lookUp(legend: LegendOptions["legend"] = {}, keys: readonly string[]): Meaning | undefined {
  const key = keys.find((name) => Object.hasOwn(legend, name));
  return key === undefined ? undefined : legend[key];
}

const VAULT_MARKS = new Map([
  ["wall", "#"],
  ["floor", "."],
  ["door", "+"],
]);

/** Things in a vault are marked with characters from here on, which mean nothing else. */
const FIRST_MARK = 0xe000;

/** Terrain and things, laid down layer over layer. Cells are counted from the corner of `bounds`. */
export class Drawing {
  /** 1 more than an index into `palette`, or 0 where there is no terrain yet. */
  private readonly tiles: Uint8Array;
  private readonly palette: string[] = [];
  private readonly things: DrawnThing[] = [];

  constructor(private readonly bounds: Rect) {
    this.tiles = new Uint8Array(bounds.width * bounds.height);
  }

  /** A cell by the editor's own coordinates. */
  nameOf({ x, y }: Point): string {
    return cellName(x + this.bounds.x, y + this.bounds.y);
  }

  private tileOf(terrain: string): number {
    const tile = this.palette.indexOf(terrain) + 1 || this.palette.push(terrain);
    if (tile > 255) throw new DelvekitError("a level may have at most 255 terrains");
    return tile;
  }

  /** Lays down a meaning: its thing at a cell, and its terrain there or over an area. */
  put(meaning: Meaning, at: Point, properties: DrawnThing["properties"] = {}, area?: Rect): void {
    const { terrain, kind } = typeof meaning === "string" ? { terrain: meaning, kind: undefined } : (meaning ?? {});
    if (kind !== undefined) {
      if (!inBounds(this.bounds, at)) throw new DelvekitError(`${this.nameOf(at)} is off the map`);
      this.things.push({ kind, at, properties });
    }
    if (terrain === undefined) return;
    const tile = this.tileOf(terrain);
    const { x, y, width, height } = area ?? { x: at.x, y: at.y, width: 1, height: 1 };
    const stride = this.bounds.width;
    const [left, right] = [Math.max(0, x), Math.min(stride, x + width)];
    for (let row = Math.max(0, y); left < right && row < Math.min(this.bounds.height, y + height); row++)
      this.tiles.fill(tile, row * stride + left, row * stride + right);
  }

  level(empty: string | undefined): DrawnLevel {
    const bare = this.tiles.indexOf(0);
    if (bare >= 0 && empty === undefined)
      throw new DelvekitError(`${this.nameOf(pointAt(this.bounds, bare))} has no terrain: draw some, or give "empty"`);
    const filler = bare >= 0 ? this.tileOf(empty as string) : 0;
    const { width, height } = this.bounds;
    const tiles = this.tiles.map((tile) => (tile || filler) - 1);
    return { map: { width, height, tiles, palette: this.palette }, things: this.things };
  }

  /** Cut down to what is drawn, since an editor's canvas is often larger. */
  vault(): Required<Pick<VaultOptions, "rows" | "legend">> {
    const marks = Array.from(this.tiles, (tile, i) => {
      const terrain = this.palette[tile - 1];
      const mark = terrain === undefined ? " " : VAULT_MARKS.get(terrain);
      if (mark !== undefined) return mark;
      const place = this.nameOf(pointAt(this.bounds, i));
      throw new DelvekitError(
        `${place}: a vault is made of "wall", "floor" and "door", but this is ${quoted(terrain)}`,
      );
    });
    const markOf = new Map<string, string>();
    for (const { kind, at } of this.things) {
      const i = indexOf(this.bounds, at);
      if (marks[i] !== "." && marks[i] !== " ")
        throw new DelvekitError(`${this.nameOf(at)}: in a vault, ${quoted(kind)} needs a cell of floor to itself`);
      if (!markOf.has(kind)) markOf.set(kind, String.fromCodePoint(FIRST_MARK + markOf.size));
      marks[i] = markOf.get(kind) as string;
    }
    const { width, height } = this.bounds;
    const all = Array.from({ length: height }, (_, y) =>
      marks
        .slice(y * width, (y + 1) * width)
        .join("")
        .trimEnd(),
    );
    const rows = all.slice(all.findIndex(Boolean), all.findLastIndex(Boolean) + 1);
    const indent = rows.reduce((least, row) => (row ? Math.min(least, row.search(/\S/)) : least), width);
    const legend = Object.fromEntries([...markOf].map(([kind, mark]) => [mark, kind]));
    return { rows: rows.map((row) => row.slice(indent)), legend };
  }
}

/**
 * Makes a drawn level the present one, in a level's `build`. A thing's kind is a row's id, or its key if two tables
 * have that id; the kind `"player"` is where the player starts. Returns the entity of each of `things`.
 */
export function buildLevel(world: World, { map, things }: DrawnLevel): Entity[] {
  world.setMap(map);
  const kinds = new Map<string, Kind>();
  return things.map((thing) => {
    if (thing.kind === "player") {
      world.place(world.player, thing.at);
      return world.player;
    }
    const kind =
      kinds.get(thing.kind) ??
      kindNamed(world.ruleset, thing.kind, `${cellName(thing.at.x, thing.at.y)}: `, ["player"]);
    kinds.set(thing.kind, kind);
    return world.spawn(world.ruleset.tables.get(kind.table) as Table<KindRow>, kind.id, thing.at);
  });
}
