import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import {
  createPathfinder,
  type DistanceField,
  distanceField,
  type FieldOfView,
  fieldOfView,
  type Grid,
  type PathOptions,
  type Point,
} from "@delvekit/grid";
import { type BenchMap, benchMaps } from "../maps";
import { brief, type Figure, type Row, race, sameWork, sum, type Timed } from "../measure";
import { type Scenario, scenarios } from "../movingai";

type Trips = Scenario["trips"];

/** libtcod's symmetric shadowcasting, which is our method, and its recursive one, which is not symmetric. */
const CASTERS = ["symmetric", "shadow"] as const;

type Caster = (typeof CASTERS)[number];

/** This file runs as a bundle in `dist`. */
const SOURCE = fileURLToPath(new URL("../peers/libtcod.c", import.meta.url));
const PROGRAM = fileURLToPath(new URL("libtcod", import.meta.url));

/** Compiles the peer, if a compiler and libtcod are there. A fault in the program itself is thrown. */
function build(): boolean {
  try {
    execFileSync("cc", ["-E", "-"], { input: "#include <libtcod/path.h>\n", stdio: ["pipe", "ignore", "ignore"] });
  } catch {
    return false;
  }
  execFileSync("cc", ["-O2", "-o", PROGRAM, SOURCE, "-ltcod"]);
  return true;
}

function peer(work: "path" | "field" | Caster, amount: number, grid: Grid, trips: Trips): Timed & { tally: number } {
  const ends = trips.flatMap(([from, to]) => [from.x, from.y, to.x, to.y]);
  const input = [grid.width, grid.height, trips.length, grid.cells.join(" "), ends.join(" ")].join("\n");
  const run = (span: number): number[] =>
    execFileSync(PROGRAM, [work, `${amount}`, `${span}`], { input, encoding: "utf8" })
      .split(" ")
      .map(Number);
  return { tally: run(0)[0] as number, time: (span) => run(span)[1] as number };
}

function tripsOn(map: BenchMap, count: number): Trips {
  const goals = map.spots(count, "to");
  return map.spots(count).map((from, i) => [from, goals[i] as Point]);
}

function costs(grid: Grid, options: PathOptions): (trip: Trips[number]) => number {
  const finder = createPathfinder(grid, { ...options, jumps: true });
  return ([from, to]) => {
    const result = finder.find(from, to);
    return result.found ? result.cost : Number.NaN;
  };
}

/** libtcod estimates as the crow flies, which is too much when a diagonal costs 1. Its paths are then not the cheapest. */
function paths(grid: Grid, trips: Trips, diagonal: number): Figure {
  const cost = costs(grid, { diagonal });
  const theirs = peer("path", diagonal, grid, trips);
  const total = sum(trips, cost);
  if (diagonal > 1) sameWork(total, theirs.tally, 1e-3);
  if (!(total <= theirs.tally * (1 + 1e-6))) throw new Error(`our paths cost ${total}, and libtcod's ${theirs.tally}`);
  const { ratio, detail } = race(() => sum(trips, cost), theirs, trips.length);
  return { ratio, detail: `${detail}; its paths cost ${brief((100 * theirs.tally) / total)}%` };
}

/** The published lengths cut no corners. libtcod always does, so the race is run by its rule. */
function published({ grid, trips, lengths }: Scenario): Figure {
  const cost = costs(grid, { diagonal: Math.SQRT2, corners: "avoid" });
  for (const [i, trip] of trips.entries()) sameWork(cost(trip), lengths[i] as number, 1e-5);
  const stride = Math.ceil(trips.length / 160);
  return paths(
    grid,
    trips.filter((_, i) => i % stride === 0),
    Math.SQRT2,
  );
}

function sight(map: BenchMap, radius: number, caster: Caster): Figure {
  const trips = tripsOn(map, 200);
  let into: FieldOfView | undefined;
  const look = (origin: Point): FieldOfView => {
    into = fieldOfView(map.grid, origin, { radius, into });
    return into;
  };
  const theirs = peer(caster, radius, map.grid, trips);
  // The algorithms disagree about partly hidden cells.
  const work = sameWork(
    sum(trips, ([origin]) => look(origin).count),
    theirs.tally,
    0.2,
  );
  const { ratio, detail } = race(() => sum(trips, ([origin]) => +look(origin).has(origin)), theirs, trips.length);
  return { ratio, detail: detail + work };
}

function field(map: BenchMap): Figure {
  const trips = tripsOn(map, map.grid.cells.length > 10_000 ? 2 : 20);
  let into: DistanceField | undefined;
  const ours = (): number =>
    sum(trips, ([goal]) => {
      into = distanceField(map.grid, goal, { into });
      return into.count;
    });
  const theirs = peer("field", 1, map.grid, trips);
  sameWork(ours(), theirs.tally);
  return race(ours, theirs, trips.length);
}

/** Paths, sight and fields against libtcod, which is written in C. */
export function rows(): Row[] {
  if (!build()) {
    console.error("The rows against libtcod are skipped: they need a C compiler and libtcod (Debian's libtcod-dev).");
    return [];
  }
  const samples = scenarios();
  if (samples.length === 0)
    console.error("The movingai rows are skipped: DELVEKIT_SAMPLES names no folder of their maps.");
  const maps = benchMaps();
  const onMaps = (name: string, target: number, measure: (map: BenchMap) => Figure): Row[] =>
    maps.map((map) => ({ name: `${name} vs libtcod, ${map.name}`, target, measure: () => measure(map) }));
  const trips = (map: BenchMap): Trips => tripsOn(map, map.grid.cells.length > 10_000 ? 20 : 100);
  return [
    ...onMaps("A*", 2, (map) => paths(map.grid, trips(map), Math.SQRT2)),
    ...onMaps("A*, diagonals of 1,", 2, (map) => paths(map.grid, trips(map), 1)),
    ...samples.map((map) => ({
      name: `A* vs libtcod, movingai ${map.name}`,
      target: 2,
      measure: () => published(map),
    })),
    ...CASTERS.flatMap((caster) => [
      ...onMaps(`field of view r8, ${caster},`, 1, (map) => sight(map, 8, caster)),
      ...onMaps(`field of view r20, ${caster},`, 2, (map) => sight(map, 20, caster)),
    ]),
    ...onMaps("distance field", 1, field),
  ];
}
