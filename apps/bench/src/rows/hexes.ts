import type { FieldOfView, Point } from "@delvekit/grid";
import { hexes } from "@delvekit/grid/hex";
import { FOV, Path } from "rot-js";
import { type BenchMap, benchMaps } from "../maps";
import { type Figure, fairRace, type Row, race, sameWork, sum } from "../measure";

const hex = hexes("odd-r");

/** The algorithms disagree about partly hidden cells, so the counts of seen cells may differ by this share. */
const TOLERANCE = 0.2;

/** rot-js counts columns in half cells. */
function doubled({ x, y }: Point): [number, number] {
  return [2 * x + (y & 1), y];
}

function sight(map: BenchMap, radius: number): Figure {
  const { grid } = map;
  const origins = map.spots(200);
  let into: FieldOfView | undefined;
  const ours = (origin: Point): FieldOfView => {
    into = hex.fieldOfView(grid, origin, { radius, into });
    return into;
  };
  const caster = new FOV.PreciseShadowcasting((x, y) => map.isOpen(x >> 1, y), { topology: 6 });
  const seen = new Uint8Array(grid.cells.length);
  const theirs = (origin: Point): number => {
    let count = 0;
    caster.compute(...doubled(origin), radius, (x, y) => {
      seen[y * grid.width + (x >> 1)] = 1;
      count++;
    });
    return count;
  };
  const work = sameWork(
    sum(origins, (origin) => ours(origin).count),
    sum(origins, theirs),
    TOLERANCE,
  );
  const { ratio, detail } = race(
    () => sum(origins, (origin) => +ours(origin).has(origin)),
    () => sum(origins, theirs),
    origins.length,
  );
  return { ratio, detail: detail + work };
}

function paths(map: BenchMap): Figure {
  const count = map.grid.cells.length > 10_000 ? 20 : 100;
  const starts = map.spots(count);
  const goals = map.spots(count, "to");
  const finder = hex.createPathfinder(map.grid);
  const isOpen = (x: number, y: number): boolean => map.isOpen(x >> 1, y);
  const ours = (from: Point, i: number): number => {
    const result = finder.find(from, goals[i] as Point);
    return result.found ? result.cost : Number.NaN;
  };
  const theirs = (from: Point, i: number): number => {
    let steps = -1;
    new Path.AStar(...doubled(goals[i] as Point), isOpen, { topology: 6 }).compute(...doubled(from), () => steps++);
    return steps;
  };
  return fairRace(
    () => sum(starts, ours),
    () => sum(starts, theirs),
    count,
  );
}

/** Sight and paths on hexes against topology 6 of rot-js. */
export function rows(): Row[] {
  const maps = benchMaps();
  return [
    ...[8, 20].flatMap((radius) =>
      maps.map((map) => ({
        name: `hex sight r${radius} vs rot-js Precise, ${map.name}`,
        target: 10,
        measure: () => sight(map, radius),
      })),
    ),
    ...maps.map((map) => ({ name: `hex paths vs rot-js, ${map.name}`, target: 10, measure: () => paths(map) })),
  ];
}
