import { DelvekitError, type Rng } from "@delvekit/core";
import { distanceField, type Grid, indexOf, type Point, pointAt } from "@delvekit/grid";
import { type Draft, type Pass, Tile, walkableGrid } from "../dungeon";
import { leaveRoomForStairs } from "./room-for-stairs";

/**
 * The pass that sets `start` and `exit`, as stairs up and down. The exit is the free floor tile that is the longest
 * four-way walk from the start, and the start is itself as far as can be from a random one.
 */
export function placeStairs(): Pass {
  return { apply: place };
}

function place(draft: Draft, rng: Rng): void {
  const { tiles } = draft;
  if (tiles.length <= 9)
    throw new DelvekitError(
      `placeStairs: ${draft.width} x ${draft.height} is too small: the smallest that works is 4 x 3`,
    );
  for (const old of [draft.start, draft.exit]) if (old) tiles[indexOf(draft, old)] = Tile.floor;
  // An earlier pass may have pruned the level to one tile.
  leaveRoomForStairs(draft);
  const floors = freeCells(draft, [Tile.floor]);
  const spots = floors.length >= 2 ? floors : freeCells(draft, [Tile.floor, Tile.corridor]);
  if (spots.length < 2) throw new DelvekitError(`placeStairs: needs 2 free tiles, but the level has ${spots.length}`);
  const grid = walkableGrid(draft);
  draft.start = farthest(grid, spots, rng.pick(spots));
  draft.exit = farthest(grid, spots, draft.start);
  tiles[indexOf(draft, draft.start)] = Tile.stairsUp;
  tiles[indexOf(draft, draft.exit)] = Tile.stairsDown;
}

/** The cells, in reading order, that are one of some tiles and hold no thing. */
export function freeCells(draft: Draft, tiles: readonly number[]): Point[] {
  const taken = new Set(draft.things.map((thing) => indexOf(draft, thing)));
  const cells: Point[] = [];
  draft.tiles.forEach((tile, index) => {
    if (tiles.includes(tile) && !taken.has(index)) cells.push(pointAt(draft, index));
  });
  return cells;
}

function farthest(grid: Grid, spots: readonly Point[], from: Point): Point {
  const field = distanceField(grid, from, { ways: 4 });
  return spots.reduce((best, spot) => (field.at(spot) > field.at(best) ? spot : best));
}
