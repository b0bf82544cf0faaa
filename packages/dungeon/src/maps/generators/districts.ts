import type { Rng } from "@delvekit/core";
import { digCorridor, digRoom, LARGEST } from "../digging";
import type { Draft, Generator } from "../dungeon";
import { type Given, type OptionFields, type Settled, settle } from "../options";
import { repair } from "../passes/connect";
import { hangDoors } from "../passes/doors";
import { type RoomPlan, rotDigger, rotUniform } from "../rot";

/** The options of `digger` and `uniform`. */
export const DUG_ROOMS = {
  minRoomWidth: { type: "integer", min: 2, max: 20, default: 3, about: "The narrowest floor" },
  maxRoomWidth: { type: "integer", min: 2, max: 20, default: 9, about: "The widest floor" },
  minRoomHeight: { type: "integer", min: 2, max: 20, default: 3, about: "The lowest floor" },
  maxRoomHeight: { type: "integer", min: 2, max: 20, default: 5, about: "The tallest floor" },
  share: { type: "number", min: 0.05, max: 0.5, default: 0.2, about: "The share of the level to aim to dig" },
  doors: { type: "boolean", default: true, about: "Whether doorways get doors" },
} as const satisfies OptionFields;

type Options = Settled<typeof DUG_ROOMS>;

/** The time that rot-js takes grows with the square of the area, so a larger level is dug in parts of at most this. */
const DISTRICT = { width: 100, height: 50 };

/** Rooms and corridors that grow out of one another from the middle, by the Digger of rot-js. */
export function digger(options: Given<typeof DUG_ROOMS> = {}): Generator {
  return byDistricts("digger", rotDigger, options);
}

/** Rooms spread evenly and then joined by corridors, by the Uniform of rot-js. */
export function uniform(options: Given<typeof DUG_ROOMS> = {}): Generator {
  return byDistricts("uniform", rotUniform, options);
}

function byDistricts(id: string, dig: typeof rotDigger, given: unknown): Generator {
  const options = settle(id, DUG_ROOMS, given);
  return {
    id,
    // Digger's first room covers the middle cell but may lie to any side of it.
    smallest: { width: 2 * options.minRoomWidth + 1, height: 2 * options.minRoomHeight + 1 },
    largest: LARGEST,
    finished: true,
    carve: (draft, rng) => carve(draft, rng, dig, options),
  };
}

function carve(draft: Draft, rng: Rng, dig: typeof rotDigger, options: Options): void {
  for (const [top, height] of cut(draft.height, DISTRICT.height, 2 * options.minRoomHeight + 1)) {
    for (const [left, width] of cut(draft.width, DISTRICT.width, 2 * options.minRoomWidth + 1)) {
      const plan: RoomPlan = {
        roomWidth: [options.minRoomWidth, Math.min(options.maxRoomWidth, (width - 1) >> 1)],
        roomHeight: [options.minRoomHeight, Math.min(options.maxRoomHeight, (height - 1) >> 1)],
        share: options.share,
      };
      const floors = dig({ width, height }, plan, rng, (x, y) => digCorridor(draft, left + x, top + y));
      for (const floor of floors) digRoom(draft, { ...floor, x: left + floor.x, y: top + floor.y });
    }
  }
  repair(draft);
  if (options.doors) hangDoors(draft, rng);
}

/** Cuts a length into nearly equal spans, as start and length: of at most `most` if that leaves each `least`. */
function cut(length: number, most: number, least: number): [number, number][] {
  const count = Math.min(Math.ceil(length / most), Math.floor(length / least));
  const edge = (i: number): number => Math.floor((i * length) / count);
  return Array.from({ length: count }, (_, i) => [edge(i), edge(i + 1) - edge(i)]);
}
