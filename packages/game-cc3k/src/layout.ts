import { DelvekitError, option } from "@delvekit/core";
import { type Layout, type Legend, pairNeighbours, readLayouts } from "@delvekit/dungeon";
import { type Point, pointAt } from "@delvekit/grid";
import * as v from "valibot";
import { drawStandardBoard } from "./board";
import { patchesOf } from "./chambers";

/** How many floors a game has, whatever its layout file holds (C62). */
export const FLOORS = 5;

/** The key of a kind, or one of the two marks that stand for no one kind. */
export type Mark = "player" | "anyPotion" | `${string}.${string}`;

/** One floor as it is drawn. */
export type Floor = Layout<Mark>;

// biome-ignore format: a table
const MARKS: Readonly<Record<string, Mark>> = {
  "@": "player", "\\": "stairs.stairway", P: "anyPotion", G: "piles.normal",
  0: "potions.RH", 1: "potions.BA", 2: "potions.BD", 3: "potions.PH", 4: "potions.WA", 5: "potions.WD",
  6: "piles.normal", 7: "piles.small", 8: "piles.merchant", 9: "piles.hoard",
  H: "enemies.human", W: "enemies.dwarf", E: "enemies.elf", O: "enemies.orc",
  M: "enemies.merchant", D: "enemies.dragon", L: "enemies.halfling",
};

const legend: Legend<Mark> = {
  ...{ " ": "void", "|": "sideWall", "-": "wall", ".": "floor", "+": "doorway", "#": "passage" },
  ...Object.fromEntries(Object.entries(MARKS).map(([key, thing]) => [key, { terrain: "floor", thing }])),
};

function readFloors(text: string): Floor[] {
  return readLayouts(text, {
    legend,
    frame: "-|",
    hint: (character) => ("VTNXBC".includes(character) ? "the file seems meant for another CC3K variant" : undefined),
  });
}

/** The cells of a floor that have one mark, in reading order. */
export function marked({ things }: Floor, mark: Mark): Point[] {
  return things.filter(({ thing }) => thing === mark).map(({ at }) => at);
}
/** Each drawn hoard's dragon, as an index among the drawn dragons (C60). */
export function pairHoards(floor: Floor): (number | undefined)[] {
  return pairNeighbours(marked(floor, "piles.hoard"), marked(floor, "enemies.dragon"));
}

/** How many of the player and the stairway a floor lacks. With both, it is played as drawn (C58). */
export function lacking(floor: Floor): number {
  return Number(marked(floor, "player").length === 0) + Number(marked(floor, "stairs.stairway").length === 0);
}

/** How many floor tiles have nothing drawn on them. */
export function spareTiles({ map, things }: Floor): number {
  const floor = map.palette.indexOf("floor");
  return map.tiles.reduce((count, tile) => count + Number(tile === floor), 0) - things.length;
}

/** Far above real use, where a whole board has under 2,000 cells. */
const MAX_THINGS = 50_000;

/** The faults of C61 that lie in a floor as a whole. */
function checkFloor(floor: Floor): void {
  const { map, line } = floor;
  const fault = ({ x, y }: Point, reason: string): DelvekitError =>
    new DelvekitError(`line ${line + y}, column ${x + 1}: ${reason}`);
  const surplus = floor.things[MAX_THINGS];
  if (surplus) throw fault(surplus.at, `a floor may have at most ${MAX_THINGS} things drawn on it`);
  const second = marked(floor, "player")[1];
  if (second) throw fault(second, "a second @ on one floor");
  if (spareTiles(floor) < lacking(floor))
    throw new DelvekitError(`line ${line}: this floor has too few free tiles for the player and the stairway`);
  const { labels } = patchesOf(map, "floor", "doorway", "passage");
  const tile = map.palette.indexOf("floor");
  const first = labels[map.tiles.indexOf(tile)];
  const apart = map.tiles.findIndex((other, index) => other === tile && labels[index] !== first);
  if (apart >= 0) throw fault(pointAt(map, apart), "this chamber is not connected to the floor's first chamber");
  try {
    pairHoards(floor);
  } catch (error) {
    if (!(error instanceof DelvekitError)) throw error;
    throw new DelvekitError(`line ${line}: this floor has too many hoards and dragons: ${error.message}`);
  }
}

function readChecked(text: string): Floor[] {
  const floors = readFloors(text);
  floors.forEach(checkFloor);
  return floors;
}

const drawingSchema = v.pipe(
  v.string(),
  v.rawCheck(({ dataset, addIssue }) => {
    try {
      if (dataset.typed && readChecked(dataset.value).length > 1) addIssue({ message: "expected one floor" });
    } catch (error) {
      if (!(error instanceof DelvekitError)) throw error;
      addIssue({ message: error.message });
    }
  }),
);

/** The drawing of each floor that a layout file gave. With none, every floor is the standard board. */
export const Drawings = option("layout", v.pipe(v.array(drawingSchema), v.maxLength(FLOORS)), { default: [] });

/** Checks a whole layout file, and turns it into the game's options (C52 to C62). */
export function readLayoutFile(text: string): { options: { layout: string[] }; warnings: string[] } {
  const floors = readChecked(text);
  const layout = floors.slice(0, FLOORS).map(({ rows }) => rows.join("\n"));
  const surplus = `the layout has ${floors.length} floors, and only the first ${FLOORS} are played`;
  return { options: { layout }, warnings: floors.length > FLOORS ? [surplus] : [] };
}

const STANDARD_BOARD = readFloors(drawStandardBoard())[0] as Floor;

/** What is drawn for a depth. Past the last drawing, that is its bare terrain (C62). */
export function floorAt(drawings: readonly string[], depth: number): Floor {
  const drawing = drawings[depth - 1] ?? drawings.at(-1);
  const floor = drawing === undefined ? STANDARD_BOARD : (readFloors(drawing)[0] as Floor);
  return depth > drawings.length ? { ...floor, things: [] } : floor;
}
