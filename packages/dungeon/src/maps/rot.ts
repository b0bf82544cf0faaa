// The only file that imports rot-js. Its root and its deep imports hold different global generators in Node, and the
// root cannot be tree-shaken, so everything comes by the deep route.
import type { Rng } from "@delvekit/core";
import type { Rect, Size } from "@delvekit/grid";
import Digger from "rot-js/lib/map/digger.js";
import DividedMaze from "rot-js/lib/map/dividedmaze.js";
import EllerMaze from "rot-js/lib/map/ellermaze.js";
import Uniform from "rot-js/lib/map/uniform.js";
import Simplex from "rot-js/lib/noise/simplex.js";
import RNG from "rot-js/lib/rng.js";
import StringGenerator from "rot-js/lib/stringgenerator.js";

/** Told of each open cell. */
type Dig = (x: number, y: number) => void;

/** The least and greatest sides of a room's floor, and the share of the area to dig. */
export interface RoomPlan {
  readonly roomWidth: [number, number];
  readonly roomHeight: [number, number];
  readonly share: number;
}

/** Times that Uniform may start again before its rooms are taken as they are, for the repair to connect. */
const UNIFORM_ATTEMPTS = 8;

/** Runs code of rot-js on chance from our stream, and leaves its global generator as the caller had it. */
function withChance<T>(rng: Rng, run: () => T): T {
  const callers = RNG.getState();
  // The whole state is set, because neighbouring values of `setSeed` begin alike.
  RNG.setState([rng.bits() / 2 ** 32, rng.bits() / 2 ** 32, rng.bits() / 2 ** 32, 1]);
  try {
    return run();
  } finally {
    RNG.setState(callers);
  }
}

function create(
  map: { create(report: (x: number, y: number, wall: number) => void): unknown },
  rng: Rng,
  dig: Dig,
): void {
  withChance(rng, () =>
    map.create((x, y, wall) => {
      if (!wall) dig(x, y);
    }),
  );
}

function floorsOf(map: Digger | Uniform): Rect[] {
  return map.getRooms().map((room) => ({
    x: room.getLeft(),
    y: room.getTop(),
    width: room.getRight() - room.getLeft() + 1,
    height: room.getBottom() - room.getTop() + 1,
  }));
}

/** Runs Digger and gives its rooms. It needs no clock: each turn uses up one of finitely many walls. */
export function rotDigger({ width, height }: Size, { share, ...sides }: RoomPlan, rng: Rng, dig: Dig): Rect[] {
  const map = new Digger(width, height, { ...sides, dugPercentage: share, timeLimit: Infinity });
  create(map, rng, dig);
  return floorsOf(map);
}

/** Runs Uniform, with a count of attempts in place of its clock, and gives its rooms. They may be unconnected. */
export function rotUniform({ width, height }: Size, { share, ...sides }: RoomPlan, rng: Rng, dig: Dig): Rect[] {
  const map = new Uniform(width, height, { ...sides, roomDugPercentage: share, timeLimit: Infinity });
  const placeRooms = map._generateRooms.bind(map);
  let attempts = 0;
  map._generateRooms = (): void => {
    placeRooms();
    if (++attempts === UNIFORM_ATTEMPTS) map._options.timeLimit = -Infinity;
  };
  create(map, rng, dig);
  return floorsOf(map);
}

/** Runs one of the perfect mazes. Both sides must be odd. */
export function rotMaze(method: "eller" | "division", { width, height }: Size, rng: Rng, dig: Dig): void {
  create(method === "eller" ? new EllerMaze(width, height) : new DividedMaze(width, height), rng, dig);
}

/** Simplex noise from -1 to 1. It uses only arithmetic that every machine rounds alike. */
export function rotSimplex(rng: Rng): { get(x: number, y: number): number } {
  return withChance(rng, () => new Simplex());
}

/** Draws words from a Markov chain of letters. */
export function rotChain(words: readonly string[], order: number): (rng: Rng) => string {
  // Letters go in as numbered words, because its own split would part the halves of one beyond U+FFFF.
  const chain = new StringGenerator({ words: true, order, prior: 0 });
  for (const word of words) chain.observe(Array.from(word, (letter) => letter.codePointAt(0)).join(" "));
  return (rng) =>
    withChance(rng, () => chain.generate())
      .split(" ")
      .map((code) => String.fromCodePoint(Number(code)))
      .join("");
}
