import { DelvekitError, type Rng } from "@delvekit/core";
import { distance, distanceField, indexOf, labelRegions, type Point, pointAt, setCell } from "@delvekit/grid";
import { coverOf, layCover } from "../covers";
import { cellsWhere, isOpen, sidesOf } from "../digging";
import { type Draft, type Lock, type Pass, Tile, walkableGrid } from "../dungeon";
import { type Given, type PassFields, type Settled, settle } from "../options";
import { freeCells } from "./stairs";

const FIELDS = {
  count: { type: "integer", min: 0, max: 1000, default: 1, about: "The most doors to lock" },
  cover: { type: "name", default: "lockedDoor", about: "The cover of a locked door" },
  key: { type: "name", default: "key", about: "The kind of thing that opens one" },
} as const satisfies PassFields;

/** A lock needs this many tiles on either side of it. */
const SMALLEST_SIDE = 6;

/**
 * The pass that locks doors that there is no way round, and adds a key for each to `things`. A key lies before its
 * door and behind no other that the way to the door does not pass, so keys spent in any order never run out. It needs
 * `placeStairs`, and runs after the other passes wherever it is listed.
 */
export function lockDoors(options: Given<typeof FIELDS> = {}): Pass {
  const settled = settle("lockDoors", FIELDS, options);
  return { last: true, apply: (draft, rng) => lock(draft, rng, settled) };
}

function lock(draft: Draft, rng: Rng, { count, cover, key }: Settled<typeof FIELDS>): void {
  const { start, tiles, locks = [] } = draft;
  if (!start)
    throw new DelvekitError("lockDoors: add placeStairs() to the passes, since keys are reached from the start");
  // New locks may come between earlier ones and their keys, so every key is laid afresh.
  const oldKeys = new Set(locks.map((old) => old.key));
  draft.things = draft.things.filter((thing) => !oldKeys.has(thing));
  const doors = locks.map((old) => ({ at: indexOf(draft, old), cover: old.cover, key: old.key.kind }));
  const behind = tilesBehind(draft, indexOf(draft, start));
  const isDoor = (index: number): number => +(tiles[index] === Tile.door);
  // Two places of one passage have little more between them than the passage itself.
  const inOnePassage = (a: number, b: number): boolean => {
    const between = Math.abs((behind[a] as number) - (behind[b] as number));
    const apart = distance(pointAt(draft, a), pointAt(draft, b));
    return apart <= between && between < 2 * apart + SMALLEST_SIDE;
  };
  for (const at of rng.shuffle(narrows(draft, behind)).sort((a, b) => isDoor(b) - isDoor(a))) {
    if (doors.length === locks.length + count) break;
    if (!doors.some((door) => inOnePassage(door.at, at))) doors.push({ at, cover, key });
  }

  const grid = walkableGrid(draft);
  const walk = distanceField(grid, start, { ways: 4 });
  for (const { at } of doors) setCell(grid, pointAt(draft, at), 0);
  const { labels, regions } = labelRegions(grid);
  const spots = [[], ...regions.map(() => [])] as Point[][];
  for (const cell of rng.shuffle(freeCells(draft, [Tile.floor, Tile.corridor])))
    spots[labels[indexOf(draft, cell)] as number]?.push(cell);
  draft.locks = doors.flatMap((door): Lock[] => {
    const cell = pointAt(draft, door.at);
    const before = sidesOf(draft).find((side) => walk.at(pointAt(draft, door.at + side)) < walk.at(cell)) as number;
    const zone = labels[door.at + before] as number;
    const spot = zone > 0 ? spots[zone]?.pop() : undefined;
    if (!spot) {
      draft.covers?.cells.fill(0, door.at, door.at + 1);
      return [];
    }
    const thing = { kind: door.key, ...spot };
    draft.things.push(thing);
    layCover(draft, door.at, door.cover, tiles[door.at] as number);
    return [{ ...cell, cover: door.cover, key: thing }];
  });
}

/** The bare doors, and the mouths of passages one tile wide, that even diagonal steps cannot get round. */
function narrows(draft: Draft, behind: Int32Array): number[] {
  const { width, tiles } = draft;
  const sides = sidesOf(draft);
  const open = (index: number): boolean => isOpen(draft, index);
  const isBare = (index: number): boolean => !open(index) && coverOf(draft, index) === undefined;
  const isNarrow = (index: number, along: number, across: number): boolean =>
    open(index - along) && open(index + along) && isBare(index - across) && isBare(index + across);
  const isWide = (index: number): boolean => sides.filter((side) => open(index + side)).length > 2;
  const taken = new Set([...draft.things, ...(draft.locks ?? [])].map((cell) => indexOf(draft, cell)));
  const total = cellsWhere(draft, open).length;
  return cellsWhere(draft, (index) => {
    const far = behind[index] as number;
    if (Math.min(far, total - far - 1) < SMALLEST_SIDE || taken.has(index)) return false;
    if (!isNarrow(index, 1, width) && !isNarrow(index, width, 1)) return false;
    if (tiles[index] === Tile.door) return true;
    const isPlain = (at: number): boolean => (tiles[at] as number) <= Tile.corridor && !taken.has(at);
    return (
      isPlain(index) &&
      sides.every((side) => isPlain(index + side)) &&
      sides.some((side) => open(index + side) && isWide(index + side))
    );
  });
}

/** For each cell, how many tiles can be reached from the start only through it. This is Tarjan's search for cuts. */
function tilesBehind(draft: Draft, start: number): Int32Array {
  const { width, tiles } = draft;
  const steps = [...sidesOf(draft), -width - 1, -width + 1, width - 1, width + 1];
  const found = new Int32Array(tiles.length);
  /** The earliest cell that touches a cell or anything found beyond it. */
  const earliest = new Int32Array(tiles.length);
  const tried = new Uint8Array(tiles.length);
  const behind = new Int32Array(tiles.length);
  const way = [start];
  let clock = 1;
  found[start] = earliest[start] = clock;
  while (way.length > 0) {
    const at = way.at(-1) as number;
    const step = steps[tried[at] as number];
    tried[at] = (tried[at] as number) + 1;
    if (step === undefined) {
      way.pop();
      const back = way.at(-1) ?? at;
      earliest[back] = Math.min(earliest[back] as number, earliest[at] as number);
      if ((earliest[at] as number) >= (found[back] as number))
        behind[back] = (behind[back] as number) + clock - (found[at] as number) + 1;
    } else if (found[at + step]) earliest[at] = Math.min(earliest[at] as number, found[at + step] as number);
    else if (isOpen(draft, at + step)) {
      found[at + step] = earliest[at + step] = ++clock;
      way.push(at + step);
    }
  }
  return behind;
}
