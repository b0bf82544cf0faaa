import type { Region, Rng } from "@delvekit/core";
import type { Grid, Point, Rect, Size } from "@delvekit/grid";

/** What a cell of a dungeon can be. Those from `floor` up can be walked on, counting secrets as found. */
export const Tile = {
  rock: 0,
  /** A built wall: the top and bottom of a grid room with their corners, or any wall of a vault. */
  wall: 1,
  /** The left or right wall of a grid room. */
  sideWall: 2,
  floor: 3,
  corridor: 4,
  door: 5,
  /** A door hidden in a wall that runs from west to east. */
  secretDoor: 6,
  /** A door hidden in a wall that runs from north to south. */
  secretSideDoor: 7,
  secretCorridor: 8,
  stairsUp: 9,
  stairsDown: 10,
} as const;

/** The name of a tile. */
export type TileName = keyof typeof Tile;

/** A room. Its own rectangle is its floor. */
export interface Room extends Region {
  readonly kind: "room" | "dark-room" | "maze" | "vault";
  /** The rectangle whose outer ring holds its doors. */
  readonly box: Rect;
}

/** A door, and the index of the room that it opens on. */
export interface Door extends Point {
  readonly room: number;
  readonly secret: boolean;
}

/** Two neighbouring rooms, by index, with `a` below `b`. One can walk between them without entering a third. */
export interface Link {
  readonly a: number;
  readonly b: number;
}

/** Something that a pass has placed. */
export interface Thing extends Point {
  readonly kind: string;
}

/** A locked door, and the one of the level's `things` that was laid to open it. */
export interface Lock extends Point {
  /** The name of the door's cover. */
  readonly cover: string;
  readonly key: Thing;
}

/**
 * What lies on a level's tiles, such as water or grass. The tile beneath still says whether a cell can be walked on.
 * Read it with `coverAt`, and change it with `setCover`.
 */
export interface Covers {
  readonly kinds: { readonly name: string; readonly tile: number }[];
  /** For each cell, 1 more than an index into `kinds`, or 0. It counts only while the cell has that kind's tile. */
  readonly cells: Uint8Array;
}

/** A level while generators and passes work on it. It starts as solid rock. */
export interface Draft extends Size {
  /** A `Tile` for each cell, row after row. */
  readonly tiles: Uint8Array;
  rooms: Room[];
  doors: Door[];
  /** Points where corridors meet in place of a room. */
  junctions: Point[];
  things: Thing[];
  /** Where the stairs up and down are, once they are placed. */
  start?: Point;
  exit?: Point;
  /** Present once something has been covered. */
  covers?: Covers;
  /** Present once `lockDoors` has run. */
  locks?: Lock[];
}

/** A finished level. */
export interface Dungeon extends Readonly<Draft> {
  /** The graph of the rooms, which is connected. It is worked out when first read. */
  readonly links: readonly Link[];
}

/** A way to dig a level. */
export interface Generator {
  readonly id: string;
  /** The sizes that it accepts with its options, both included. */
  readonly smallest: Size;
  readonly largest: Size;
  /** True if `carve` answers for the border and the connections itself. Otherwise they are checked and repaired. */
  readonly finished?: boolean;
  carve(draft: Draft, rng: Rng): void;
}

/** A change to a level that has been dug. */
export interface Pass {
  /** The least size of level that it can work on, if it has one. */
  readonly smallest?: Size;
  /** True if it needs the level's final shape. It then runs after all passes that do not, and must not cut the level. */
  readonly last?: boolean;
  apply(draft: Draft, rng: Rng): void;
}

/** A new grid with 1 where a level can be walked on, counting doors as open and secrets as found. */
export function walkableGrid({ width, height, tiles }: Pick<Draft, "width" | "height" | "tiles">): Grid {
  const cells = new Uint8Array(tiles.length);
  const floor = Tile.floor;
  for (let i = 0; i < tiles.length; i++) cells[i] = +((tiles[i] as number) >= floor);
  return { width, height, cells };
}
