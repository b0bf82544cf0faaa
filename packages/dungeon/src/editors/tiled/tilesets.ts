import { DelvekitError } from "@delvekit/core";
import { quoted, within } from "../places";
import { type Contents, checked, parseDocument, type TilesetData, type TilesetEntry, tilesetSchema } from "./documents";
import type { TiledTile } from "./map";

/** Gives a tileset or template by its path from the map's folder, or undefined if there is none. */
export type Opener = (path: string) => Contents | undefined;

/** Reads a file that the map refers to. */
export function readReferred<T>(
  open: Opener | undefined,
  type: "tileset" | "template",
  path: string,
  read: (document: unknown) => T,
): T {
  return within(`${type} ${quoted(path)}`, () => {
    const contents = open?.(path);
    if (contents !== undefined) return read(parseDocument(contents, type));
    throw new DelvekitError(
      open ? "the file is missing" : 'it is in another file: give "open", or embed it in the map',
    );
  });
}

interface Tileset extends TilesetData {
  readonly firstgid: number;
  readonly source: string | undefined;
  readonly byId: ReadonlyMap<number, TilesetData["tiles"][number]>;
}

/** Each lookup of a new tile goes through the list, so it is kept short. */
const MAX_TILESETS = 1000;

/** A map's tilesets, and those of their tiles that have been asked for. */
export class Tilesets {
  readonly used = new Map<number, TiledTile>();
  private readonly all: Tileset[];

  constructor(entries: readonly TilesetEntry[], open: Opener | undefined) {
    if (entries.length > MAX_TILESETS) throw new DelvekitError(`a map may have at most ${MAX_TILESETS} tilesets`);
    const read = (document: unknown): TilesetData => checked(tilesetSchema, document);
    const loaded = entries.map((entry, i) => {
      const { firstgid, source } = entry;
      const data = source ? readReferred(open, "tileset", source, read) : within(`tileset ${i + 1}`, () => read(entry));
      return { ...data, firstgid, source, byId: new Map(data.tiles.map((tile) => [tile.id, tile])) };
    });
    this.all = loaded.sort((a, b) => a.firstgid - b.firstgid);
  }

  /** The tileset in whose range a gid lies. */
  holding(gid: number): Tileset | undefined {
    return this.all.findLast(({ firstgid }) => firstgid <= gid);
  }

  /** The tileset that came from a file. */
  from(path: string): Tileset | undefined {
    return this.all.find(({ source }) => source !== undefined && beside("", source) === path);
  }

  tile(gid: number): TiledTile {
    const known = this.used.get(gid);
    if (known) return known;
    const tileset = this.holding(gid);
    if (!tileset) throw new DelvekitError(`unknown tile ${gid}: it is in no tileset`);
    const id = gid - tileset.firstgid;
    const own = tileset.byId.get(id);
    // A collection of images lists all its tiles, with gaps where some were removed.
    const { image, tiles, tilecount = Infinity } = tileset;
    if (!own && (id >= tilecount || (image === undefined && tiles.length === tilecount)))
      throw new DelvekitError(`unknown tile ${gid}: tileset ${quoted(tileset.name)} has no tile ${id}`);
    const tile = {
      key: `${tileset.name}:${id}`,
      class: own?.class || own?.type || "",
      properties: own?.properties ?? {},
    };
    this.used.set(gid, tile);
    return tile;
  }
}

/** A path that is written in one file, as seen from the map's folder. */
export function beside(file: string, path: string): string {
  const steps: string[] = [];
  for (const step of [...(path.startsWith("/") ? [] : file.split("/").slice(0, -1)), ...path.split("/")]) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}
