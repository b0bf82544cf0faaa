import type { LevelMap } from "@delvekit/core";
import { coverOf } from "./covers";
import type { Dungeon, TileName } from "./dungeon";

/** Text for each tile. Only `wall` and `floor` are needed: the others fall back on the nearest that is given. */
export type TileTexts = { readonly wall: string; readonly floor: string } & { readonly [Name in TileName]?: string };

/** Text for covers, by their names: `{ water: "deepWater" }`. One that is left out shows the tile beneath it. */
export interface CoverTexts {
  readonly covers?: Readonly<Record<string, string>>;
}

const COVER_GLYPHS: Readonly<Record<string, string>> = {
  water: "~",
  river: "~",
  shallows: ",",
  chasm: ":",
  bridge: "=",
  sand: ".",
  marsh: ";",
  grass: '"',
  forest: "&",
  hills: "n",
  mountain: "^",
  road: "-",
  town: "O",
  lockedDoor: "X",
};

/** The texts in the order of the tiles' numbers. A secret with no text of its own is shown as found. */
function byNumber(texts: TileTexts): string[] {
  const { wall, floor, rock = wall, sideWall = wall, corridor = floor, door = corridor } = texts;
  const { secretDoor = door, secretSideDoor = secretDoor, secretCorridor = corridor } = texts;
  const { stairsUp = floor, stairsDown = floor } = texts;
  return [
    rock,
    wall,
    sideWall,
    floor,
    corridor,
    door,
    secretDoor,
    secretSideDoor,
    secretCorridor,
    stairsUp,
    stairsDown,
  ];
}

/**
 * A level as rows of text. By default solid tiles are `#`, open ones `.`, doors `+` and stairs `<` and `>`, and the
 * built-in covers have glyphs of their own.
 */
export function toRows(dungeon: Dungeon, glyphs: Partial<TileTexts> & CoverTexts = {}): string[] {
  const { width, height, tiles } = dungeon;
  const covers = new Map<string | undefined, string>(Object.entries({ ...COVER_GLYPHS, ...glyphs.covers }));
  const texts = byNumber({ wall: "#", floor: ".", door: "+", stairsUp: "<", stairsDown: ">", ...glyphs });
  return Array.from({ length: height }, (_, y) =>
    Array.from(
      tiles.subarray(y * width, (y + 1) * width),
      (tile, x) => covers.get(coverOf(dungeon, y * width + x)) ?? texts[tile],
    ).join(""),
  );
}

/**
 * A level for `world.setMap`, given a terrain id for each tile and cover. Its regions are the rooms: their floors, or with
 * `"box"` the rectangles that take in their walls and doors.
 */
export function toLevelMap(
  dungeon: Dungeon,
  terrain: TileTexts & CoverTexts,
  extent: "floor" | "box" = "floor",
): LevelMap {
  const { width, height, tiles: source, rooms } = dungeon;
  const texts = byNumber(terrain);
  const palette = texts.filter((id, tile) => texts.indexOf(id) === tile);
  const entries = texts.map((id) => palette.indexOf(id));
  const tiles = source.slice();
  // With an id for every kind of tile in use, the numbers already fit the palette.
  if (entries.some((entry, tile) => entry !== tile && source.includes(tile)))
    for (let i = 0; i < tiles.length; i++) tiles[i] = entries[tiles[i] as number] as number;
  if (dungeon.covers) {
    const ids = new Map<string | undefined, string>(Object.entries(terrain.covers ?? {}));
    for (let i = 0; i < tiles.length; i++) {
      const id = ids.get(coverOf(dungeon, i));
      if (id !== undefined) tiles[i] = palette.includes(id) ? palette.indexOf(id) : palette.push(id) - 1;
    }
  }
  const regions = rooms.map((room) => {
    const { x, y, width, height } = extent === "box" ? room.box : room;
    return { kind: room.kind, x, y, width, height, tiles: room.tiles };
  });
  return { width, height, tiles, palette, regions };
}
