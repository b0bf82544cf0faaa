import type { Rng } from "@delvekit/core";
import { inBounds, indexOf, inRect, pointAt } from "@delvekit/grid";
import { coverOf, layCover } from "../covers";
import { cellsWhere, inside, roomOwners, sidesOf } from "../digging";
import { type Draft, type Pass, Tile } from "../dungeon";
import { type Given, type PassFields, settle } from "../options";
import { growBlobs } from "./blobs";
import { cutOffPockets, joinAcross } from "./crossings";

const LAKES = {
  cover: { type: "name", default: "water", about: "What fills them" },
  shore: { type: "name", default: "shallows", about: "What rims them, and fords them where the way was cut" },
  share: { type: "number", min: 0, max: 0.6, default: 0.15, about: "The share of the floor to fill" },
  size: { type: "integer", min: 1, max: 100_000, default: 50, about: "The tiles of a usual lake" },
} as const satisfies PassFields;

const CHASMS = {
  cover: { type: "name", default: "chasm", about: "What they are" },
  bridge: { type: "name", default: "bridge", about: "What crosses them where the way was cut" },
  count: { type: "integer", min: 0, max: 1000, default: 2, about: "How many" },
  length: { type: "integer", min: 1, max: 1024, default: 30, about: "The cells from end to end" },
  width: { type: "integer", min: 1, max: 16, default: 3, about: "The cells across the middle" },
} as const satisfies PassFields;

/** Ledges with fewer tiles are not worth a crossing, and sink too. */
const SMALLEST_LEDGE = 6;

/** The floor that may sink: none in a vault, under a thing, or beside a door, a corridor or stairs. */
function sinkable(draft: Draft): number[] {
  const { tiles, rooms } = draft;
  const sides = sidesOf(draft);
  const owners = roomOwners(draft);
  const inner = inside(draft);
  const kept = new Set([...draft.things, ...draft.junctions].map((cell) => indexOf(draft, cell)));
  return cellsWhere(
    draft,
    (index) =>
      tiles[index] === Tile.floor &&
      !kept.has(index) &&
      rooms[(owners[index] as number) - 1]?.kind !== "vault" &&
      sides.every((side) => (tiles[index + side] as number) <= Tile.floor) &&
      inRect(inner, pointAt(draft, index)),
  );
}

/** Makes some cells of the `floor` solid, and crosses them where the level would be cut. Gives those that sank. */
function sink(draft: Draft, floor: number[], cells: Iterable<number>, cover: string, crossing: string): Set<number> {
  const maySink = new Set(floor);
  const owners = roomOwners(draft);
  const left = new Int32Array(draft.rooms.length + 1);
  const count = (index: number, change: number): number => {
    const owner = owners[index] as number;
    left[owner] = (left[owner] as number) + change;
    return left[owner] as number;
  };
  for (const index of cellsWhere(draft, (at) => draft.tiles[at] === Tile.floor)) count(index, 1);
  const sunk = new Set<number>();
  const sinkAll = (some: Iterable<number>): void => {
    for (const index of some) {
      // Each room, and the ground outside rooms, keeps two tiles to stand on.
      if (!maySink.has(index) || sunk.has(index) || count(index, -1) < 2) continue;
      layCover(draft, index, cover, Tile.rock);
      sunk.add(index);
    }
  };
  sinkAll(cells);
  sinkAll(cutOffPockets(draft, SMALLEST_LEDGE, (index) => !maySink.has(index)));
  joinAcross(draft, (index) => (sunk.has(index) ? crossing : undefined));
  return sunk;
}

/** The pass that fills some of the floor with lakes that cannot be walked on. It fords any that would cut the level. */
export function addLakes(options: Given<typeof LAKES> = {}): Pass {
  const { cover, shore, share, size } = settle("addLakes", LAKES, options);
  return {
    apply(draft: Draft, rng: Rng): void {
      const floor = sinkable(draft);
      const sides = sidesOf(draft);
      for (const index of sink(draft, floor, growBlobs(draft, rng, floor, share, size), cover, shore))
        for (const side of coverOf(draft, index) === cover ? sides : [])
          if (draft.tiles[index + side] === Tile.floor) layCover(draft, index + side, shore, Tile.floor);
    },
  };
}

/** The cells of a crack that wanders through a cell, and tapers toward its ends. */
function crack(draft: Draft, rng: Rng, middle: number, length: number, width: number): number[] {
  const { x, y } = pointAt(draft, middle);
  const upright = rng.chance(50);
  const cells: number[] = [];
  for (const way of [1, -1]) {
    let drift = 0;
    for (let along = way > 0 ? 0 : 1; 2 * along < length; along++) {
      const across = Math.min(width, 1 + ((length - 2 * along) >> 2));
      for (let i = 0; i < across; i++) {
        const aside = drift + i - (across >> 1);
        const cell = upright ? { x: x + aside, y: y + way * along } : { x: x + way * along, y: y + aside };
        if (inBounds(draft, cell)) cells.push(indexOf(draft, cell));
      }
      if (rng.chance(40)) drift += rng.chance(50) ? 1 : -1;
    }
  }
  return cells;
}

/** The pass that splits the floor with long cracks that cannot be walked on. It bridges any that would cut the level. */
export function addChasms(options: Given<typeof CHASMS> = {}): Pass {
  const { cover, bridge, count, length, width } = settle("addChasms", CHASMS, options);
  return {
    apply(draft: Draft, rng: Rng): void {
      const floor = sinkable(draft);
      if (floor.length === 0) return;
      const cracks = Array.from({ length: count }, () => crack(draft, rng, rng.pick(floor), length, width));
      sink(draft, floor, cracks.flat(), cover, bridge);
    },
  };
}
