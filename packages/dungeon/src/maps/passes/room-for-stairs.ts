import { indexOf, inRect, pointAt } from "@delvekit/grid";
import { inside, isOpen, sidesOf } from "../digging";
import { type Draft, Tile } from "../dungeon";

/** How many tiles could hold stairs, counted no further than 2. */
function spotsOf(draft: Draft): number {
  const { tiles, things } = draft;
  const taken = new Set(things.map((thing) => indexOf(draft, thing)));
  let spots = 0;
  for (let i = 0; i < tiles.length && spots < 2; i++)
    if ((tiles[i] === Tile.floor || tiles[i] === Tile.corridor) && !taken.has(i)) spots++;
  return spots;
}

/**
 * Gives a level two plain, free tiles, if its size allows: it reveals a secret corridor, or else digs beside what is open.
 * It draws no chance, and leaves alone a level that has them.
 */
export function leaveRoomForStairs(draft: Draft): void {
  const { tiles } = draft;
  const sides = sidesOf(draft);
  const canDig = (_: number, index: number): boolean =>
    !isOpen(draft, index) &&
    inRect(inside(draft), pointAt(draft, index)) &&
    sides.some((side) => isOpen(draft, index + side));
  while (spotsOf(draft) < 2) {
    const secret = tiles.indexOf(Tile.secretCorridor);
    const index = secret >= 0 ? secret : tiles.findIndex(canDig);
    if (index < 0) return;
    tiles[index] = draft.rooms.length > 0 ? Tile.corridor : Tile.floor;
  }
}
