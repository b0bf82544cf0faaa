import { derived, type Kind, type Region, type TerrainRow, type WorldView } from "@delvekit/core";
import { inBounds, indexOf, inRect, neighbours, type Point, pointAt } from "@delvekit/grid";
import * as v from "valibot";

/** The field for terrain that lies between rooms. Secret doors and passages have it too. */
export const wayFields = { way: v.optional(v.picklist(["door", "passage"])) };

type Way = "door" | "passage" | undefined;

function wayOf(kind: Kind<TerrainRow> | undefined): Way {
  return (kind?.row as { way?: Way } | undefined)?.way;
}

/** By tile: what it is, and what it looks like. Sight and every pursuer ask this many times a turn. */
const Ways = derived("waysByTile", ({ level, ruleset }) => {
  const named = (id: string): Kind<TerrainRow> | undefined => ruleset.kinds.get(`terrain.${id}`);
  const { palette } = level;
  return {
    real: palette.map((id) => wayOf(named(id))),
    seeming: palette.map((id) => wayOf(named(named(id)?.row.looksLike ?? id))),
  };
});

export function wayIn(ways: readonly Way[], { level }: WorldView, cell: Point): Way {
  return inBounds(level, cell) ? ways[level.tiles[indexOf(level, cell)] as number] : undefined;
}

/** What each tile looks like, for `wayIn`. */
export function waysSeen(world: WorldView): readonly Way[] {
  return world.derive(Ways).seeming;
}

/** Whether a cell looks like a door or a passage. A secret one does not. */
export function wayAt(world: WorldView, cell: Point): Way {
  return wayIn(waysSeen(world), world, cell);
}

interface Networks {
  /** For each passage cell, its region. */
  readonly regions: Int32Array;
  /** The doors of each region, in reading order. */
  readonly exits: Point[][];
  /** The networks behind each door, by its index. */
  readonly behind: Map<number, number[]>;
}

function numberNetworks(world: WorldView): Networks {
  const { level } = world;
  const { width, tiles } = level;
  const ways = world.derive(Ways).real;
  const regions = new Int32Array(tiles.length).fill(-1);
  const exits = level.regions.map((): Point[] => []);
  const doors: Point[] = [];
  const waiting: number[] = [];
  const spread = (index: number): void => {
    if (regions[index] !== -1 || ways[tiles[index] as number] !== "passage") return;
    regions[index] = exits.length;
    waiting.push(index);
  };
  for (let start = 0; start < tiles.length; start++) {
    const way = ways[tiles[start] as number];
    if (way === "door") doors.push(pointAt(level, start));
    if (way !== "passage" || regions[start] !== -1) continue;
    spread(start);
    for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
      if (index % width > 0) spread(index - 1);
      if (index % width < width - 1) spread(index + 1);
      spread(index - width);
      spread(index + width);
    }
    exits.push([]);
  }
  const behind = new Map(doors.map((door) => [indexOf(level, door), touching(world, regions, door)]));
  for (const door of doors) {
    exits[roomAt(world, door) ?? -1]?.push(door);
    for (const region of behind.get(indexOf(level, door)) ?? []) exits[region]?.push(door);
  }
  return { regions, exits, behind };
}

function touching({ level }: WorldView, regions: Int32Array, cell: Point): number[] {
  const around = neighbours(cell, 4).map((next) => (inBounds(level, next) ? regions[indexOf(level, next)] : -1));
  return [...new Set(around as number[])].filter((region) => region >= 0);
}

const Networks = derived("passageNetworks", numberNetworks);

/** The index in `level.regions` of the room whose box, walls and doors included, holds a cell. Passages have none. */
export function roomAt(world: WorldView, cell: Point): number | undefined {
  if (wayIn(world.derive(Ways).real, world, cell) === "passage") return undefined;
  const { regions } = world.level;
  for (let room = 0; room < regions.length; room++) if (inRect(regions[room] as Region, cell)) return room;
  return undefined;
}

/** A number shared by the cells of one room, or of one network of passages; -1 for any other cell. */
export function regionAt(world: WorldView, cell: Point): number {
  if (!inBounds(world.level, cell)) return -1;
  return roomAt(world, cell) ?? (world.derive(Networks).regions[indexOf(world.level, cell)] as number);
}

/** A cell's region and, for a door, the networks behind it. */
export function regionsAt(world: WorldView, cell: Point): number[] {
  const own = regionAt(world, cell);
  return wayIn(world.derive(Ways).real, world, cell) === "door"
    ? [own, ...(world.derive(Networks).behind.get(indexOf(world.level, cell)) ?? [])]
    : [own];
}

/** The door of its region that lies nearest to a goal elsewhere, as the crow flies; undefined if no door is between. */
export function exitToward(world: WorldView, from: Point, goal: Point): Point | undefined {
  const regions = regionsAt(world, from);
  if (regions.includes(regionAt(world, goal))) return undefined;
  const { exits } = world.derive(Networks);
  let nearest: Point | undefined;
  let least = Infinity;
  for (const region of regions) {
    for (const exit of exits[region] ?? []) {
      const gap = (exit.x - goal.x) * (exit.x - goal.x) + (exit.y - goal.y) * (exit.y - goal.y);
      if (gap >= least) continue;
      nearest = exit;
      least = gap;
    }
  }
  return nearest;
}
