import type { Point, Rect, Size } from "@delvekit/grid";

/** What a designer wrote on something. Numbers and flags have their types, and a class is a record of its members. */
export type Properties = Readonly<Record<string, unknown>>;

/** A tile of a tileset. */
export interface TiledTile {
  /** Its tileset's name and its id there, as `"desert:29"`. */
  readonly key: string;
  /** Empty if it has none. */
  readonly class: string;
  readonly properties: Properties;
}

/** A tile layer. Each array has an entry for each cell of the map's `bounds`, row after row. */
export interface TiledLayer {
  readonly name: string;
  /** The groups that it lies in, outermost first. */
  readonly groups: readonly string[];
  /** False if it or one of its groups is hidden. */
  readonly visible: boolean;
  readonly properties: Properties;
  /** How many cells have a tile. */
  readonly filled: number;
  /** A key of the map's `tiles`, or 0 for none. */
  readonly gids: Uint32Array;
  /** A sum of 8 for flipped left to right, 4 for top to bottom, and 2 for across the diagonal. */
  readonly flips: Uint8Array;
}

/** An object, with any template applied. Its cells are counted from the corner of the map's `bounds`. */
export interface TiledObject {
  readonly id: number;
  readonly name: string;
  /** Its own class, or else its tile's. Empty if it has none. */
  readonly class: string;
  readonly layer: string;
  readonly groups: readonly string[];
  /** Its own, over those of its tile. */
  readonly properties: Properties;
  readonly tile: TiledTile | undefined;
  /** The cell of its middle. */
  readonly at: Point;
  /** The cells whose middles lie in the box around it; at least `at`. */
  readonly area: Rect;
}

/** A map from Tiled. Its own size is the one that the file states, which does not confine an infinite map. */
export interface TiledMap extends Size {
  /** The cells that the layers cover, in Tiled's coordinates: the whole map, or of an infinite one, all that has tiles. */
  readonly bounds: Rect;
  readonly properties: Properties;
  /** The tile layers from the bottom up, with those of a group in its place. */
  readonly layers: readonly TiledLayer[];
  readonly objects: readonly TiledObject[];
  /** The tiles that the map uses, by gid. */
  readonly tiles: ReadonlyMap<number, TiledTile>;
}
