import type { Rng } from "@delvekit/core";
import { distance, type Point, type Rect } from "@delvekit/grid";
import { cellIn, centre, digCorridor, digRoom, LARGEST } from "../digging";
import type { Draft, Generator } from "../dungeon";
import { type Given, type OptionFields, type Settled, settle } from "../options";
import { hangDoors } from "../passes/doors";

/** The options of `bsp`. */
export const BSP = {
  minRoomWidth: { type: "integer", min: 1, max: 100, default: 4, about: "The narrowest floor" },
  maxRoomWidth: { type: "integer", min: 1, max: 100, default: 14, about: "The widest floor" },
  minRoomHeight: { type: "integer", min: 1, max: 100, default: 3, about: "The lowest floor" },
  maxRoomHeight: { type: "integer", min: 1, max: 100, default: 7, about: "The tallest floor" },
  doors: { type: "boolean", default: true, about: "Whether doorways get doors" },
} as const satisfies OptionFields;

type Options = Settled<typeof BSP>;

/** Binary space partition: halves the level again and again, puts a room in each plot, and joins each pair of halves. */
export function bsp(options: Given<typeof BSP> = {}): Generator {
  const settled = settle("bsp", BSP, options);
  return {
    id: "bsp",
    smallest: { width: settled.minRoomWidth + 2, height: settled.minRoomHeight + 2 },
    largest: LARGEST,
    finished: true,
    carve(draft: Draft, rng: Rng): void {
      divide(draft, { x: 0, y: 0, width: draft.width, height: draft.height }, rng, settled);
      if (settled.doors) hangDoors(draft, rng);
    },
  };
}

/** Fills a plot, whose outer ring stays free of rooms, with connected rooms. */
function divide(draft: Draft, plot: Rect, rng: Rng, options: Options): void {
  const { minRoomWidth, maxRoomWidth, minRoomHeight, maxRoomHeight } = options;
  const { x, y, width, height } = plot;
  const wide = width > maxRoomWidth + 4 && width >= 2 * (minRoomWidth + 2);
  const tall = height > maxRoomHeight + 4 && height >= 2 * (minRoomHeight + 2);
  if (!wide && !tall) {
    const w = rng.range(minRoomWidth, Math.min(maxRoomWidth, width - 2));
    const h = rng.range(minRoomHeight, Math.min(maxRoomHeight, height - 2));
    digRoom(draft, { x: x + rng.range(1, width - 1 - w), y: y + rng.range(1, height - 1 - h), width: w, height: h });
    return;
  }
  const sideBySide = wide && (!tall || width * maxRoomHeight >= height * maxRoomWidth);
  const length = sideBySide ? width : height;
  const least = Math.max((sideBySide ? minRoomWidth : minRoomHeight) + 2, Math.floor(length / 3));
  const at = rng.range(least, length - least);
  const first = draft.rooms.length;
  divide(draft, sideBySide ? { ...plot, width: at } : { ...plot, height: at }, rng, options);
  const second = draft.rooms.length;
  const rest = sideBySide ? { ...plot, x: x + at, width: width - at } : { ...plot, y: y + at, height: height - at };
  divide(draft, rest, rng, options);

  const gate = sideBySide ? { x: x + at, y: y + rng.below(height) } : { x: x + rng.below(width), y: y + at };
  const from = cellIn(rng, nearest(draft.rooms.slice(first, second), gate));
  const to = cellIn(rng, nearest(draft.rooms.slice(second), from));
  // The corridor shifts sideways along the cut, where no room can be.
  const bends = sideBySide
    ? [from.y, to.y].map((y) => ({ x: gate.x, y }))
    : [from.x, to.x].map((x) => ({ x, y: gate.y }));
  digThrough(draft, from, [...bends, to]);
}

/** The room whose middle is nearest a cell, and of several the first. */
export function nearest(rooms: readonly Rect[], cell: Point): Rect {
  let best = rooms[0] as Rect;
  let least = Infinity;
  for (const room of rooms) {
    const gap = distance(centre(room), cell, 4);
    if (gap < least) [best, least] = [room, gap];
  }
  return best;
}

function digThrough(draft: Draft, from: Point, stops: readonly Point[]): void {
  let { x, y } = from;
  for (const stop of stops) {
    while (x !== stop.x || y !== stop.y) {
      x += Math.sign(stop.x - x);
      y += Math.sign(stop.y - y);
      digCorridor(draft, x, y);
    }
  }
}
