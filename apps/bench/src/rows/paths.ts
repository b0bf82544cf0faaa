import { createPathfinder, distance, neighbours, type PathOptions, type Point, setCell } from "@delvekit/grid";
import PF from "pathfinding";
import { Path } from "rot-js";
import { type BenchMap, benchMaps } from "../maps";
import { type Figure, fairRace, type Row, sum, type Work } from "../measure";

type Trip = readonly [Point, Point];

/** Finds a trip's path and gives its cost. */
type Search = (trip: Trip, index: number) => number;

function measure(map: BenchMap, options: PathOptions, peer: (map: BenchMap, trips: Trip[]) => Search): Figure {
  const count = map.grid.cells.length > 10_000 ? 20 : 100;
  const goals = map.spots(count, "to");
  const trips = map.spots(count).map((from, i): Trip => [from, goals[i] as Point]);
  const finder = createPathfinder(map.grid, { ...options, jumps: true });
  const ours: Search = ([from, to]) => {
    const result = finder.find(from, to);
    return result.found ? result.cost : Number.NaN;
  };
  const theirs = peer(map, trips);
  return fairRace(
    () => sum(trips, ours),
    () => sum(trips, theirs),
    count,
  );
}

function rotSearch({ isOpen }: BenchMap): Search {
  return ([from, to]) => {
    let steps = -1;
    new Path.AStar(to.x, to.y, isOpen, { topology: 8 }).compute(from.x, from.y, () => steps++);
    return steps;
  };
}

/** What a search of `pathfinding` leaves on a node. */
interface Marked {
  opened?: boolean;
  closed?: boolean;
  h?: number;
  parent?: unknown;
}

/** Its manual says to clone the grid for each search, which would swamp the search; only the used nodes are wiped. */
function pathfindingSearch({ grid: { width, height }, isOpen }: BenchMap, trips: Trip[]): Search {
  const grid = new PF.Grid(
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => +!isOpen(x, y))),
  );
  const nodes = (grid as unknown as { nodes: Marked[][] }).nodes.flat();
  const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.Always });
  const used: (Marked[] | undefined)[] = trips.map(() => undefined);
  return ([from, to], index) => {
    const path = finder.findPath(from.x, from.y, to.x, to.y, grid);
    used[index] ??= nodes.filter((node) => node.opened);
    for (const node of used[index]) {
      node.opened = node.closed = false;
      node.h = 0;
      node.parent = undefined;
    }
    return (PF.Util as unknown as { pathLength(path: number[][]): number }).pathLength(path);
  };
}

/** The goal lies in a sealed cell. Ours asks again and again; the peer is a search that must flood the map to fail. */
function unreachable({ grid: { width, height, cells }, spots }: BenchMap): Figure {
  const grid = { width, height, cells: cells.slice() };
  const [goal] = spots(1, "to") as [Point];
  for (const cell of neighbours(goal)) setCell(grid, cell, 0);
  const starts = spots(20).filter((start) => distance(start, goal) > 1);
  const finder = createPathfinder(grid);
  const failures =
    (options?: PathOptions): Work =>
    () =>
      sum(starts, (start) => +!finder.find(start, goal, options).found);
  return fairRace(failures(), failures({ limit: cells.length }), starts.length);
}

/** Eight-way A* against rot-js, whose diagonals cost 1, and `pathfinding`, whose diagonals cost √2. */
export function rows(): Row[] {
  const maps = benchMaps();
  return [
    ...maps.map((map) => ({
      name: `A* vs rot-js, ${map.name}`,
      target: 20,
      measure: () => measure(map, {}, rotSearch),
    })),
    ...maps.map((map) => ({
      name: `A* vs pathfinding, ${map.name}`,
      target: 2.5,
      measure: () => measure(map, { diagonal: Math.SQRT2 }, pathfindingSearch),
    })),
    ...maps.map((map) => ({
      name: `unreachable goal again vs a flood, ${map.name}`,
      target: 10,
      measure: () => unreachable(map),
    })),
  ];
}
