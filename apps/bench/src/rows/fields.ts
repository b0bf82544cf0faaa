import { type DistanceField, distanceField, type Point } from "@delvekit/grid";
import { Path } from "rot-js";
import { type BenchMap, benchMaps } from "../maps";
import { type Figure, fairRace, type Row, sum } from "../measure";

function measure({ grid, isOpen, spots }: BenchMap): Figure {
  const goals = spots(grid.cells.length > 10_000 ? 2 : 20);
  let into: DistanceField | undefined;
  const ours = (goal: Point): number => {
    into = distanceField(grid, goal, { into });
    return into.count;
  };
  const flood = (goal: Point): InstanceType<typeof Path.Dijkstra> => {
    const search = new Path.Dijkstra(goal.x, goal.y, isOpen, { topology: 8 });
    // The corner is a wall, so the search for it covers the whole map.
    search.compute(0, 0, () => {});
    return search;
  };
  // Counting its cells is no part of its work, so that is done once, outside the race.
  const reached = goals.map((goal) => Object.keys(flood(goal)._computed).length);
  const theirs = (goal: Point, index: number): number =>
    flood(goal)._todo.length === 0 ? (reached[index] as number) : 0;
  return fairRace(
    () => sum(goals, ours),
    () => sum(goals, theirs),
    goals.length,
  );
}

/** A distance field over the whole map against the Dijkstra of rot-js. */
export function rows(): Row[] {
  return benchMaps().map((map) => ({
    name: `distance field vs rot-js Dijkstra, ${map.name}`,
    target: 30,
    measure: () => measure(map),
  }));
}
