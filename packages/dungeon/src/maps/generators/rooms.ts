import type { Rng } from "@delvekit/core";
import type { Point, Rect } from "@delvekit/grid";
import { cellIn, centre, digCorridor, digRoom, inside, LARGEST, odds } from "../digging";
import { type Draft, type Generator, Tile } from "../dungeon";
import { type Given, type OptionFields, type Settled, settle } from "../options";
import { nearest } from "./bsp";

/** The options of `rooms`. */
export const ROOMS = {
  minRooms: { type: "integer", min: 1, max: 1000, default: 2, about: "The fewest rooms" },
  maxRooms: { type: "integer", min: 1, max: 5000, about: "The most rooms to aim for; by default it follows the area" },
  minRoomWidth: { type: "integer", min: 1, max: 50, default: 3, about: "The narrowest floor" },
  maxRoomWidth: { type: "integer", min: 1, max: 50, default: 10, about: "The widest floor" },
  minRoomHeight: { type: "integer", min: 1, max: 50, default: 3, about: "The lowest floor" },
  maxRoomHeight: { type: "integer", min: 1, max: 50, default: 6, about: "The tallest floor" },
  gap: { type: "integer", min: 1, max: 10, default: 2, about: "The fewest tiles between two rooms" },
  margin: { type: "integer", min: 1, max: 10, default: 1, about: "The fewest tiles between a room and the edge" },
  minCorridors: { type: "integer", min: 1, max: 8, default: 1, about: "The fewest corridors from each later room" },
  maxCorridors: { type: "integer", min: 1, max: 8, default: 1, about: "The most corridors from each later room" },
  linkTo: {
    type: "choice",
    choices: ["nearest", "random"],
    default: "nearest",
    about: "Which earlier room a corridor leads to",
  },
  winding: { type: "number", min: 0, max: 0.4, default: 0.15, about: "The chance that a stretch of corridor strays" },
} as const satisfies OptionFields;

type Options = Settled<typeof ROOMS>;

/** A room that finds no place in this many tries is left out. */
const TRIES = 200;

/** A level with too few rooms starts again, until this many rooms have been tried in all. */
const BUDGET = 1000;

/** Rectangular rooms scattered at random, each joined to earlier ones by winding corridors without doors. */
export function rooms(options: Given<typeof ROOMS> = {}): Generator {
  const settled = settle("rooms", ROOMS, options);
  const { minRooms, minRoomWidth, minRoomHeight, gap, margin } = settled;
  const columns = Math.ceil(Math.sqrt(minRooms));
  const smallest = {
    width: 2 * margin + columns * (minRoomWidth + gap) - gap,
    height: 2 * margin + Math.ceil(minRooms / columns) * (minRoomHeight + gap) - gap,
  };
  return {
    id: "rooms",
    smallest,
    largest: LARGEST,
    finished: true,
    carve(draft: Draft, rng: Rng): void {
      if (!scatter(draft, rng, settled)) pack(draft, columns, settled);
      join(draft, rng, settled);
    },
  };
}

/** False, leaving solid rock, if chance never fitted enough rooms in. */
function scatter(draft: Draft, rng: Rng, options: Options): boolean {
  const { minRooms, maxRooms, maxRoomWidth, maxRoomHeight, gap } = options;
  const fitting = Math.floor((draft.width * draft.height) / (2 * (maxRoomWidth + gap) * (maxRoomHeight + gap)));
  for (let tried = 0; tried < BUDGET; ) {
    const aim = maxRooms ? rng.range(minRooms, maxRooms) : Math.max(minRooms, Math.min(fitting, ROOMS.maxRooms.max));
    for (let room = 0; room < aim; room++, tried++) addRoom(draft, rng, options);
    if (draft.rooms.length >= minRooms) return true;
    draft.rooms = [];
    draft.tiles.fill(Tile.rock);
  }
  return false;
}

function addRoom(draft: Draft, rng: Rng, options: Options): void {
  const area = inside(draft, options.margin);
  for (let tries = 0; tries < TRIES; tries++) {
    const width = rng.range(options.minRoomWidth, Math.min(options.maxRoomWidth, area.width));
    const height = rng.range(options.minRoomHeight, Math.min(options.maxRoomHeight, area.height));
    const x = area.x + rng.below(area.width - width + 1);
    const y = area.y + rng.below(area.height - height + 1);
    if (!isClear(draft, { x, y, width, height }, options.gap)) continue;
    digRoom(draft, { x, y, width, height });
    return;
  }
}

function isClear({ width, height, tiles }: Draft, floor: Rect, gap: number): boolean {
  const right = Math.min(width, floor.x + floor.width + gap);
  const bottom = Math.min(height, floor.y + floor.height + gap);
  for (let y = Math.max(0, floor.y - gap); y < bottom; y++)
    for (let x = Math.max(0, floor.x - gap); x < right; x++) if (tiles[y * width + x] !== Tile.rock) return false;
  return true;
}

/** The fewest and smallest rooms in rows, which is what the smallest size is measured by. */
function pack(draft: Draft, columns: number, options: Options): void {
  const { minRooms, minRoomWidth: width, minRoomHeight: height, gap, margin } = options;
  for (let i = 0; i < minRooms; i++) {
    const x = margin + (i % columns) * (width + gap);
    digRoom(draft, { x, y: margin + Math.floor(i / columns) * (height + gap), width, height });
  }
}

function join(draft: Draft, rng: Rng, { minCorridors, maxCorridors, linkTo, winding }: Options): void {
  const [first, ...later] = draft.rooms;
  const earlier = [first as Rect];
  for (const room of later) {
    const closest = linkTo === "nearest" ? nearest(earlier, centre(room)) : undefined;
    for (let left = rng.range(minCorridors, maxCorridors); left > 0; left--)
      wind(draft, cellIn(rng, room), cellIn(rng, closest ?? rng.pick(earlier)), rng, winding);
    earlier.push(room);
  }
}

/** Digs in short straight stretches, most of them toward the goal. */
function wind(draft: Draft, from: Point, to: Point, rng: Rng, winding: number): void {
  let { x, y } = from;
  while (x !== to.x || y !== to.y) {
    const strays = odds(rng, winding);
    const gapX = Math.abs(to.x - x);
    const gapY = Math.abs(to.y - y);
    const level = strays ? gapX < gapY : rng.below(gapX + gapY) < gapX;
    const sign = strays ? 2 * rng.below(2) - 1 : Math.sign(level ? to.x - x : to.y - y);
    for (let steps = strays ? 2 : Math.min(rng.range(2, 6), level ? gapX : gapY); steps > 0; steps--) {
      if (level) x = Math.min(draft.width - 2, Math.max(1, x + sign));
      else y = Math.min(draft.height - 2, Math.max(1, y + sign));
      digCorridor(draft, x, y);
    }
  }
}
