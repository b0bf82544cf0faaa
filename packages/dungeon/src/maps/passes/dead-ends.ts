import { indexOf } from "@delvekit/grid";
import { coverOf, layCover } from "../covers";
import { eachIndex, isOpen, sidesOf } from "../digging";
import { type Draft, type Pass, Tile } from "../dungeon";
import { type Given, type OptionFields, settle } from "../options";

const FIELDS = {
  steps: {
    type: "integer",
    min: 1,
    max: 1_000_000,
    default: 1_000_000,
    about: "The most tiles taken from each dead end",
  },
} as const satisfies OptionFields;

/**
 * The pass that fills dead ends back in, with any door that then leads nowhere. Rooms other than mazes, stairs and
 * placed things stay, and so do the ways to them.
 */
export function pruneDeadEnds(options: Given<typeof FIELDS> = {}): Pass {
  const { steps } = settle("pruneDeadEnds", FIELDS, options);
  return { apply: (draft) => prune(draft, steps) };
}

function prune(draft: Draft, steps: number): void {
  const { tiles } = draft;
  const sides = sidesOf(draft);
  const kept = new Uint8Array(tiles.length);
  for (const room of draft.rooms)
    if (room.kind !== "maze")
      eachIndex(draft, room, (index) => {
        kept[index] = 1;
      });
  for (const cell of [...draft.things, draft.start, draft.exit]) if (cell) kept[indexOf(draft, cell)] = 1;
  const waysOut = (index: number): number[] => sides.map((side) => index + side).filter((next) => isOpen(draft, next));
  const isDeadEnd = (index: number): boolean => isOpen(draft, index) && !kept[index] && waysOut(index).length === 1;

  let ends: number[] = [];
  for (let index = 0; index < tiles.length; index++) if (isDeadEnd(index)) ends.push(index);
  for (let step = 0; step < steps && ends.length > 0; step++) {
    const behind: number[] = [];
    for (const index of ends) {
      // The last tile of a level has no way out, so it is never taken.
      if (!isDeadEnd(index)) continue;
      behind.push(...waysOut(index));
      // A spit or a pier goes back to the water round it.
      const around = sides.map((side) => !isOpen(draft, index + side) && coverOf(draft, index + side)).find(Boolean);
      if (around) layCover(draft, index, around, Tile.rock);
      else tiles[index] = filling(draft, index);
    }
    ends = behind.filter(isDeadEnd);
  }
  draft.doors = draft.doors.filter((door) => isOpen(draft, indexOf(draft, door)));
  draft.junctions = draft.junctions.filter((junction) => isOpen(draft, indexOf(draft, junction)));
}

/** A gap in a built wall is closed with more of that wall. */
function filling({ tiles, width }: Draft, index: number): number {
  const isBuilt = (at: number): boolean => tiles[at] === Tile.wall || tiles[at] === Tile.sideWall;
  if (tiles[index] === Tile.corridor || tiles[index] === Tile.secretCorridor) return Tile.rock;
  if (isBuilt(index - 1) && isBuilt(index + 1)) return Tile.wall;
  return isBuilt(index - width) && isBuilt(index + width) ? Tile.sideWall : Tile.rock;
}
