import { checkData, DelvekitError, integer, type Problem, type Rng, type Schema } from "@delvekit/core";
import { distanceField, indexOf, type Point } from "@delvekit/grid";
import * as v from "valibot";
import { eachIndex, roomOwners } from "../digging";
import { type Draft, type Pass, type Room, Tile, walkableGrid } from "../dungeon";
import { freeCells } from "./stairs";

/** What to place, and where. */
export interface ThingOptions {
  /** Kinds and their whole-number weights: `{ rat: 3, bat: 1 }`. */
  readonly table: Readonly<Record<string, number>>;
  /** How many, or the least and the most. Fewer are placed if the constraints leave no more cells. */
  readonly count: number | readonly [number, number];
  /** By default, any floor or corridor. */
  readonly in?: "rooms" | "corridors";
  /** The fewest four-way steps from the start. It needs `placeStairs` earlier in the list. */
  readonly fromStart?: number;
  /** The least distance, in eight-way steps through anything, between two things of this pass. 1 by default. */
  readonly apart?: number;
  /** A constraint of your own. */
  readonly where?: (cell: Point, room: Room | undefined) => boolean;
}

function thingSchema(): Schema {
  const count = integer(0, 2 ** 20);
  const inOrder = v.check(([least, most]: [number, number]) => least <= most, "the least must come first");
  return v.strictObject({
    table: v.pipe(
      v.record(v.string(), integer(0, 1_000_000)),
      v.check((table) => Object.values(table).some((weight) => weight > 0), "needs a weight above 0"),
      v.maxEntries(2000, "has at most 2000 kinds"),
    ),
    count: v.lazy((given) => (Array.isArray(given) ? v.pipe(v.strictTuple([count, count]), inOrder) : count)),
    in: v.optional(v.picklist(["rooms", "corridors"])),
    fromStart: v.optional(integer(0)),
    apart: v.optional(integer(1, 1024)),
    where: v.optional(v.function()),
  });
}

/** The pass that adds to `things`, drawing kinds from a table and cells evenly from those that fit. One to a cell. */
export function placeThings(options: ThingOptions): Pass {
  const problems: Problem[] = [];
  checkData(thingSchema(), options, ["placeThings"], problems);
  if (problems.length > 0) throw new DelvekitError(problems);
  return { apply: (draft, rng) => place(draft, rng, options) };
}

function fittingCells(draft: Draft, { in: area, fromStart, where }: ThingOptions): Point[] {
  if (fromStart && !draft.start) throw new DelvekitError("placeThings.fromStart: put placeStairs() before this pass");
  const near =
    fromStart && draft.start && distanceField(walkableGrid(draft), draft.start, { ways: 4, limit: fromStart - 1 });
  const owners = roomOwners(draft);
  return freeCells(draft, area === "corridors" ? [Tile.corridor] : [Tile.floor, Tile.corridor]).filter((cell) => {
    const owner = owners[indexOf(draft, cell)] as number;
    const room = owner > 0 ? draft.rooms[owner - 1] : undefined;
    if (area === "rooms" && !room) return false;
    return (!near || near.at(cell) === Infinity) && (!where || where(cell, room));
  });
}

function place(draft: Draft, rng: Rng, options: ThingOptions): void {
  const { table, count, apart = 1 } = options;
  const kinds = Object.entries(table);
  const crowded = new Uint8Array(draft.tiles.length);
  let left = typeof count === "number" ? count : rng.range(...count);
  for (const cell of rng.shuffle(fittingCells(draft, options))) {
    if (left === 0) return;
    if (crowded[indexOf(draft, cell)]) continue;
    left--;
    draft.things.push({ kind: rng.weighted(kinds, ([, weight]) => weight)[0], ...cell });
    const x = Math.max(0, cell.x - apart + 1);
    const y = Math.max(0, cell.y - apart + 1);
    const width = Math.min(draft.width, cell.x + apart) - x;
    const height = Math.min(draft.height, cell.y + apart) - y;
    eachIndex(draft, { x, y, width, height }, (index) => {
      crowded[index] = 1;
    });
  }
}
