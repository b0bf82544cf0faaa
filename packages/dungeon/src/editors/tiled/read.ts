import { DelvekitError } from "@delvekit/core";
import type { Point, Rect } from "@delvekit/grid";
import { cellName, quoted, within } from "../places";
import { boundsOf, type Chunk, chunksOf, eachTile, FLIP_BIT, GID_MASK, mustFit } from "./cells";
import { type Contents, checked, type LayerData, layerSchema, mapSchema, parseDocument } from "./documents";
import type { TiledLayer, TiledMap } from "./map";
import { ObjectReader } from "./objects";
import { Tilesets } from "./tilesets";

/** How to come by the files that a map refers to. */
export interface TiledFiles {
  /** Gives a tileset or template by its path from the map's folder, or undefined if there is none. */
  open?(path: string): Contents | undefined;
}

const MAX_NESTING = 50;

/** A layer, with what its groups add to it. */
interface Nested extends LayerData {
  readonly groups: readonly string[];
  readonly offset: Point;
  readonly place: string;
}

function flatten(layers: readonly unknown[], group?: Nested): Nested[] {
  const groups = group ? [...group.groups, group.name] : [];
  if (groups.length > MAX_NESTING) throw new DelvekitError(`groups may be nested at most ${MAX_NESTING} deep`);
  return layers.flatMap((written, i) => {
    const place = `layer ${quoted([...groups, Object(written).name || i + 1].join("/"))}`;
    const own = within(place, () => checked(layerSchema, written));
    const offset = { x: own.offsetx + (group?.offset.x ?? 0), y: own.offsety + (group?.offset.y ?? 0) };
    const layer = { ...own, groups, offset, place, visible: own.visible && (group?.visible ?? true) };
    return own.type === "group" ? flatten(own.layers, layer) : layer;
  });
}

function layOut(layer: Nested, chunks: readonly Chunk[], bounds: Rect, tilesets: Tilesets): TiledLayer {
  const gids = new Uint32Array(bounds.width * bounds.height);
  const flips = new Uint8Array(gids.length);
  let filled = 0;
  eachTile(chunks, (x, y, cell) => {
    const gid = cell & GID_MASK;
    if (!tilesets.used.has(gid)) within(`${layer.place}, ${cellName(x, y)}`, () => tilesets.tile(gid));
    const i = (y - bounds.y) * bounds.width + x - bounds.x;
    if (!gids[i]) filled++;
    gids[i] = gid;
    flips[i] = cell >>> FLIP_BIT;
  });
  const { name, groups, visible, properties } = layer;
  return { name, groups, visible, properties, filled, gids, flips };
}

/**
 * Reads a map in TMX or JSON, as text, bytes or parsed JSON. Throws a `DelvekitError` with the cause and the place. A file may have
 * 32 MB, and a map 4,096 cells a side and 16 million in all its layers.
 */
export function readTiled(contents: Contents, { open }: TiledFiles = {}): TiledMap {
  const map = checked(mapSchema, parseDocument(contents, "map"));
  const { width, height, infinite, orientation, properties } = map;
  if (orientation !== "orthogonal" && orientation !== "isometric")
    throw new DelvekitError(`the map's orientation is ${quoted(orientation)}, but a level needs a square grid`);
  const all = flatten(map.layers);
  const tiled = all.filter(({ type }) => type === "tilelayer");
  const stated = { x: 0, y: 0, width, height };
  const parts = tiled.flatMap(({ chunks }): Rect[] => (infinite ? chunks : [stated]));
  mustFit(
    infinite ? { ...stated, width: 0, height: 0 } : stated,
    parts.reduce((sum, part) => sum + part.width * part.height, 0),
  );
  const tilesets = new Tilesets(map.tilesets, open);
  const chunks = tiled.map((layer) => within(layer.place, () => chunksOf(layer, map)));
  const bounds = infinite ? boundsOf(chunks.flat()) : stated;
  mustFit(bounds, bounds.width * bounds.height * tiled.length);
  const layers = tiled.map((layer, i) => layOut(layer, chunks[i] as Chunk[], bounds, tilesets));
  const reader = new ObjectReader(map, bounds, tilesets, open);
  const objects = all.flatMap(({ name, groups, objects, offset, place }) =>
    objects.map((object, i) => ({
      ...within(`${place}, object ${Number(Object(object).id) || i + 1}`, () => reader.read(object, offset)),
      layer: name,
      groups,
    })),
  );
  return { width, height, bounds, properties, layers, objects, tiles: tilesets.used };
}
