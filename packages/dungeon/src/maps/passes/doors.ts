import type { Rng } from "@delvekit/core";
import { pointAt } from "@delvekit/grid";
import { isOpen, odds, sidesOf } from "../digging";
import { type Draft, type Pass, Tile } from "../dungeon";
import { type Given, type OptionFields, settle } from "../options";

const FIELDS = {
  chance: { type: "number", min: 0, max: 1, default: 1, about: "The chance that a doorway gets a door" },
  secret: { type: "number", min: 0, max: 1, default: 0, about: "The chance that a new door is secret" },
} as const satisfies OptionFields;

/** Hangs doors where a corridor, one tile wide, meets a room. No two doors stand side by side. */
export function hangDoors(draft: Draft, rng: Rng, chance = 1, secrecy = 0): void {
  const { width, tiles } = draft;
  const sides = sidesOf(draft);
  const tried = new Set<number>();
  const hang = (room: number, index: number, along: number, across: number): void => {
    if (tiles[index] !== Tile.corridor || tried.has(index)) return;
    if (isOpen(draft, index - along) || isOpen(draft, index + along)) return;
    if (!isOpen(draft, index - across) || !isOpen(draft, index + across)) return;
    tried.add(index);
    if (sides.some((side) => isDoor(tiles[index + side] as number)) || !odds(rng, chance)) return;
    const secret = odds(rng, secrecy);
    tiles[index] = !secret ? Tile.door : along === 1 ? Tile.secretDoor : Tile.secretSideDoor;
    draft.doors.push({ ...pointAt(draft, index), room, secret });
  };
  draft.rooms.forEach((floor, room) => {
    if (floor.kind === "maze" || floor.kind === "vault") return;
    for (let x = floor.x; x < floor.x + floor.width; x++)
      for (const y of [floor.y - 1, floor.y + floor.height]) hang(room, y * width + x, 1, width);
    for (let y = floor.y; y < floor.y + floor.height; y++)
      for (const x of [floor.x - 1, floor.x + floor.width]) hang(room, y * width + x, width, 1);
  });
}

function isDoor(tile: number): boolean {
  return tile >= Tile.door && tile <= Tile.secretSideDoor;
}

/** The pass that hangs doors where a corridor, one tile wide, meets a room. */
export function addDoors(options: Given<typeof FIELDS> = {}): Pass {
  const { chance, secret } = settle("addDoors", FIELDS, options);
  return { apply: (draft, rng) => hangDoors(draft, rng, chance, secret) };
}
