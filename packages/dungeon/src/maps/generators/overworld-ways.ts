import type { Rng } from "@delvekit/core";
import {
  createGrid,
  createPathfinder,
  distance,
  distanceField,
  type Grid,
  indexOf,
  inRect,
  type Point,
  pointAt,
} from "@delvekit/grid";
import { coverOf, layCover } from "../covers";
import { cellsWhere, inside, isOpen } from "../digging";
import { type Draft, Tile } from "../dungeon";

/** What a road costs to build on each cover. Roads therefore merge, skirt the hills and cross rivers squarely. */
const TOIL: Readonly<Record<string, number>> = {
  grass: 4,
  sand: 5,
  forest: 7,
  hills: 10,
  marsh: 12,
  river: 30,
  water: 70,
  mountain: 90,
};

/** Each place is the farthest from the earlier ones of this many that are drawn. */
const CANDIDATES = 8;

/** Up to `count` of some cells, spread out. */
function spread(draft: Draft, rng: Rng, cells: readonly number[], count: number): Point[] {
  const places: Point[] = [];
  for (let left = cells.length > 0 ? count : 0; left > 0; left--) {
    let best: Point | undefined;
    let widest = 2;
    for (let tries = 0; tries < CANDIDATES; tries++) {
      const cell = pointAt(draft, rng.pick(cells));
      const gap = Math.min(...places.map((place) => distance(place, cell)));
      if (gap > widest) [best, widest] = [cell, gap];
    }
    if (best) places.push(best);
  }
  return places;
}

/** Lets rivers run from the high ground down the valleys to the nearest water. They join where they meet. */
export function runRivers(draft: Draft, rng: Rng, heights: Grid, count: number): void {
  if (count === 0) return;
  const { width, height } = draft;
  const isWater = (index: number): boolean => coverOf(draft, index) === "water";
  const land = cellsWhere(draft, (index) => isOpen(draft, index));
  const top = land.reduce((most, index) => Math.max(most, heights.cells[index] as number), 0);
  const springs = land.filter((index) => (heights.cells[index] as number) > top - 24);
  const coast = cellsWhere(
    draft,
    (index) => isWater(index) && [-1, 1, -width, width].some((side) => isOpen(draft, index + side)),
  );
  // The chance in the costs makes a river wind.
  const costs = createGrid(width, height, (x, y) => ((heights.cells[y * width + x] as number) >> 3) + rng.below(48));
  const open = createGrid(width, height, (x, y) => isOpen(draft, y * width + x));
  const mouths = coast.map((index) => pointAt(draft, index));
  const slope = distanceField(open, mouths, { ways: 4, costs });
  for (const spring of spread(draft, rng, springs, count))
    for (const cell of slope.pathFrom(spring).slice(0, -1)) layCover(draft, indexOf(draft, cell), "river", Tile.rock);
}

/** Founds towns, and joins each to the nearest earlier one by the road that is cheapest to build. */
export function buildRoads(draft: Draft, rng: Rng, count: number): void {
  const { width, height } = draft;
  const inner = inside(draft);
  const plains = cellsWhere(draft, (index) => coverOf(draft, index) === "grass");
  const sites = plains.length > 0 ? plains : cellsWhere(draft, (index) => isOpen(draft, index));
  const towns = spread(draft, rng, sites, count);
  const costs = createGrid(width, height, (x, y) => (TOIL[coverOf(draft, y * width + x) ?? ""] ?? 0) + rng.below(3));
  const finder = createPathfinder(
    createGrid(width, height, (x, y) => inRect(inner, { x, y })),
    { ways: 4, costs },
  );
  towns.slice(1).forEach((town, i) => {
    const nearest = towns.slice(0, i + 1).reduce((a, b) => (distance(b, town) < distance(a, town) ? b : a));
    const route = finder.find(town, nearest);
    for (const cell of route.found ? route.path : []) {
      const index = indexOf(draft, cell);
      const wet = ["water", "river", "bridge"].includes(coverOf(draft, index) ?? "");
      layCover(draft, index, wet ? "bridge" : "road", Tile.corridor);
      costs.cells[index] = 2;
    }
  });
  for (const town of towns) layCover(draft, indexOf(draft, town), "town", Tile.corridor);
  draft.junctions = towns;
}
