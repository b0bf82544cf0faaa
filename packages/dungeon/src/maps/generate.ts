import { createRng, DelvekitError, type Rng, type Seed } from "@delvekit/core";
import type { Size } from "@delvekit/grid";
import { countOpen } from "./digging";
import type { Draft, Dungeon, Generator, Link, Pass } from "./dungeon";
import { findLinks } from "./links";
import { repair } from "./passes/connect";
import { leaveRoomForStairs } from "./passes/room-for-stairs";

/** Which level to make: its chance, as a seed or as a stream to draw on, and its size. */
export type GenerateOptions = ({ readonly seed: Seed } | { readonly rng: Rng }) & {
  /** 80 by default. */
  readonly width?: number;
  /** 25 by default. */
  readonly height?: number;
  /** Applied in order after the generator. */
  readonly passes?: readonly Pass[];
};

/**
 * Makes a level that is walled in, connected by four-way moves and, unless it is 3 x 3, has room for both stairs. The
 * same arguments always give the same level.
 */
export function generate(generator: Generator, options: GenerateOptions): Dungeon {
  if (typeof generator === "function")
    throw new DelvekitError("generate needs a generator: call the function, as in caves()");
  const { width = 80, height = 25, passes = [] } = options;
  checkSize(generator, passes, { width, height });
  const rng = chanceOf(options);
  const tiles = new Uint8Array(width * height);
  const draft: Draft = { width, height, tiles, rooms: [], doors: [], junctions: [], things: [] };
  generator.carve(draft, rng);
  if (!generator.finished) repair(draft);
  leaveRoomForStairs(draft);
  if (passes.length > 0) {
    for (const pass of passes) if (!pass.last) pass.apply(draft, rng);
    repair(draft);
    for (const pass of passes) if (pass.last) pass.apply(draft, rng);
    draft.rooms = draft.rooms.map((room) => ({ ...room, tiles: countOpen(draft, room) }));
  }
  return Object.defineProperty(draft, "links", LAZY_LINKS) as Dungeon;
}

/** The graph takes longer than a small level itself, and most games never read it. */
const LAZY_LINKS = {
  enumerable: true,
  configurable: true,
  get(this: Draft): Link[] {
    const value = findLinks(this);
    Reflect.defineProperty(this, "links", { value });
    return value;
  },
};

function chanceOf(options: GenerateOptions): Rng {
  if ("rng" in options && options.rng) return options.rng;
  if ("seed" in options && (typeof options.seed === "string" || Number.isFinite(options.seed)))
    return createRng(options.seed, "dungeon");
  throw new DelvekitError("generate needs a seed (text or a number) or an rng");
}

function checkSize({ id, smallest, largest }: Generator, passes: readonly Pass[], { width, height }: Size): void {
  let { width: narrowest, height: lowest } = smallest;
  for (const pass of passes) {
    narrowest = Math.max(narrowest, pass.smallest?.width ?? 0);
    lowest = Math.max(lowest, pass.smallest?.height ?? 0);
  }
  let fault: string | undefined;
  if (!Number.isInteger(width) || !Number.isInteger(height))
    fault = `is not a size: give whole numbers, at least ${narrowest} x ${lowest}`;
  else if (width < narrowest || height < lowest)
    fault = `is too small: the smallest that works is ${narrowest} x ${lowest}`;
  else if (width > largest.width || height > largest.height)
    fault = `is too large: the largest is ${largest.width} x ${largest.height}`;
  if (fault) throw new DelvekitError(`${id}: ${width} x ${height} ${fault}`);
}
