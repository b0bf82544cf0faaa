import { DelvekitError, didYouMean } from "@delvekit/core";
import { pointAt } from "@delvekit/grid";
import type { VaultOptions } from "../../maps/passes/vaults";
import { Drawing, type DrawnLevel, type LegendOptions, lookUp, type Meaning } from "../drawing";
import { quoted, within } from "../places";
import type { Properties, TiledMap, TiledObject, TiledTile } from "./map";

/** How a Tiled map becomes a level. The legend's keys are classes, or tiles as `"desert:29"`. */
export interface TiledLegendOptions extends LegendOptions {
  /** The names of the layers or groups to read. All of them unless given, hidden ones too. */
  readonly layers?: readonly string[];
}

/** What the properties `terrain` and `kind` say, if there is either. */
function stated(properties: Properties): Meaning | undefined {
  const [terrain, kind] = [properties.terrain, properties.kind].map((id) => (id ? String(id) : undefined));
  return terrain || kind ? { terrain, kind } : undefined;
}

function meaningOfTile(tile: TiledTile, { legend }: LegendOptions): Meaning | undefined {
  const listed = lookUp(legend, tile.class ? [tile.key, tile.class] : [tile.key]);
  return listed === undefined ? stated(tile.properties) : listed;
}

/** An object that says nothing of itself is a designer's note. */
function meaningOfObject({ class: name, tile, properties }: TiledObject, { legend }: LegendOptions): Meaning {
  const keys = tile && name === tile.class ? [tile.key, name] : [name];
  const listed = lookUp(legend, keys.filter(Boolean));
  const meaning = listed === undefined ? (stated(properties) ?? (name ? { kind: name } : undefined)) : listed;
  if (meaning === undefined && tile) throw unexplained(tile);
  return meaning ?? null;
}

function unexplained(tile: TiledTile): DelvekitError {
  const named = tile.class ? `${quoted(tile.key)} of class ${quoted(tile.class)}` : quoted(tile.key);
  return new DelvekitError(`the tile ${named} is not in the legend, and has no property "terrain" or "kind"`);
}

function draw(map: TiledMap, options: TiledLegendOptions): Drawing {
  const { bounds, layers, objects, tiles } = map;
  if (bounds.width * bounds.height === 0) throw new DelvekitError("the map has no cells");
  const names = new Set([
    ...layers.flatMap((l) => [l.name, ...l.groups]),
    ...objects.flatMap((o) => [o.layer, ...o.groups]),
  ]);
  const absent = options.layers?.find((name) => !names.has(name));
  if (absent !== undefined)
    throw new DelvekitError(`nothing is on a layer ${quoted(absent)}${didYouMean(absent, names)}`);
  const chosen = (...path: string[]): boolean => options.layers?.some((name) => path.includes(name)) ?? true;
  const meanings = new Map([...tiles].map(([gid, tile]) => [gid, meaningOfTile(tile, options)]));
  const drawing = new Drawing(bounds);
  for (const { name, gids } of layers.filter(({ name, groups }) => chosen(name, ...groups))) {
    gids.forEach((gid, i) => {
      if (!gid) return;
      const [tile, meaning, at] = [tiles.get(gid) as TiledTile, meanings.get(gid), pointAt(bounds, i)];
      if (meaning === undefined)
        throw new DelvekitError(`layer ${quoted(name)}, ${drawing.nameOf(at)}: ${unexplained(tile).message}`);
      drawing.put(meaning, at, tile.properties);
    });
  }
  for (const object of objects.filter(({ layer, groups }) => chosen(layer, ...groups))) {
    const { layer, id, at, properties, area } = object;
    within(`layer ${quoted(layer)}, object ${id}`, () =>
      drawing.put(meaningOfObject(object, options), at, properties, area),
    );
  }
  return drawing;
}

/** A map as a whole level, whose corner is that of its `bounds`. */
export function tiledLevel(map: TiledMap, options: TiledLegendOptions = {}): DrawnLevel {
  return draw(map, options).level(options.empty);
}

/** A map as the options of `stampVault`. Its terrain is `wall`, `floor` and `door`; bare cells are left as they are. */
export function tiledVault(map: TiledMap, options: Omit<TiledLegendOptions, "empty"> = {}): VaultOptions {
  return draw(map, options).vault();
}
