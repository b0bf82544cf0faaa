import { cellAt, createGrid, type FieldOfView, gridFromRows, readingOrder, samePoint } from "@delvekit/grid";
import { hexes } from "@delvekit/grid/hex";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { among, cellIn, cellsOf, grids } from "./maps";

const runs = { seed: 7, numRuns: 60 };
const points = fc.record({ x: fc.integer({ min: -12, max: 12 }), y: fc.integer({ min: -12, max: 12 }) });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test("each layout pushes the rows or columns that it names", () => {
  const around = (layout, x, y) => {
    const hex = hexes(layout);
    return hex.neighbours({ x, y }).map((cell, k) => `${hex.directions[k]} ${cell.x},${cell.y}`);
  };
  expect(around("odd-r", 1, 1)).toEqual(["ne 2,0", "e 2,1", "se 2,2", "sw 1,2", "w 0,1", "nw 1,0"]);
  expect(around("even-r", 1, 1)).toEqual(["ne 1,0", "e 2,1", "se 1,2", "sw 0,2", "w 0,1", "nw 0,0"]);
  expect(around("odd-q", 1, 1)).toEqual(["ne 2,1", "se 2,2", "s 1,2", "sw 0,2", "nw 0,1", "n 1,0"]);
  expect(around("even-q", 1, 1)).toEqual(["ne 2,0", "se 2,1", "s 1,2", "sw 0,1", "nw 0,0", "n 1,0"]);
});

test("nonsense is refused by name", () => {
  const origin = { x: 0, y: 0 };
  expect(() => hexes("pointy")).toThrow("layout: expected one of odd-r, even-r, odd-q, even-q");
  expect(() => hexes().step(origin, "n")).toThrow("direction: expected one of ne, e, se");
  expect(() => hexes().disc(origin, 1e6)).toThrow("radius: expected a whole number from 0 to 1000");
  expect(() => hexes().line(origin, { x: 1e9, y: 0 })).toThrow("the steps of a line");
  expect(() => hexes().fromPixel(origin, 0)).toThrow("size: must be above 0");
});

test("a path goes to the nearest hex when its goal is shut off", () => {
  const route = hexes().findPath(gridFromRows(["...#.", "...#."]), { x: 0, y: 0 }, { x: 4, y: 1 }, { nearest: true });
  expect([route.path.at(-1), route.cost, route.partial]).toEqual([{ x: 2, y: 1 }, 3, true]);
});

describe.each(["odd-r", "even-r", "odd-q", "even-q"])("%s", (layout) => {
  const hex = hexes(layout);

  test("rings, discs, distances and steps agree", () => {
    const centre = { x: -1, y: 3 };
    const all = cellsOf(createGrid(15, 15)).map(({ x, y }) => ({ x: x - 8, y: y - 4 }));
    for (const radius of [0, 1, 2, 5]) {
      const ring = hex.ring(centre, radius);
      expect(ring.toSorted(readingOrder)).toEqual(all.filter((cell) => hex.distance(centre, cell) === radius));
      if (radius > 0) expect(ring.every((cell, i) => among(hex.neighbours(cell), ring.at(i - 1)))).toBe(true);
      expect(hex.disc(centre, radius)).toHaveLength(1 + 3 * radius * (radius + 1));
      expect(hex.step(centre, "ne", radius)).toEqual(ring[0]);
    }
  });

  test("a pixel is in the hex whose centre is nearest, and neighbours share two corners", () => {
    fc.assert(
      fc.property(points, fc.integer({ min: -300, max: 300 }), fc.integer({ min: -300, max: 300 }), (cell, x, y) => {
        expect(hex.fromAxial(hex.toAxial(cell))).toEqual(cell);
        expect(hex.fromPixel(hex.toPixel(cell, 7), 7)).toEqual(cell);
        const [own, ...others] = hex.disc(hex.fromPixel({ x, y }, 7), 1).map((c) => apart(hex.toPixel(c, 7), { x, y }));
        expect(own).toBeLessThanOrEqual(Math.min(...others) + 1e-9);
        for (const next of hex.neighbours(cell))
          expect(hex.corners(cell, 7).filter((a) => hex.corners(next, 7).some((b) => apart(a, b) < 1e-9))).toHaveLength(
            2,
          );
      }),
      runs,
    );
  });

  test("a line goes from neighbour to neighbour along the true one, the same both ways", () => {
    fc.assert(
      fc.property(points, points, (a, b) => {
        const cells = hex.line(a, b);
        const steps = hex.distance(a, b);
        expect([cells[0], cells.at(-1), cells.length]).toEqual([a, b, steps + 1]);
        expect(hex.line(b, a).reverse()).toEqual(cells);
        const [from, to] = [hex.toPixel(a, 1), hex.toPixel(b, 1)];
        cells.slice(1).forEach((cell, i) => {
          const share = (i + 1) / steps;
          const exact = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
          expect(hex.distance(cell, cells[i])).toBe(1);
          expect(apart(hex.toPixel(cell, 1), exact)).toBeLessThan(Math.sqrt(3) / 2 + 1e-9);
        });
      }),
      runs,
    );
  });

  test("sight is symmetric, agrees with lines, and what is seen can be shot", () => {
    let into: FieldOfView | undefined;
    const cases = grids.chain((grid) => fc.tuple(fc.constant(grid), cellIn(grid), fc.constantFrom(0, 2, 5, Infinity)));
    fc.assert(
      fc.property(cases, ([grid, a, radius]) => {
        into = hex.fieldOfView(grid, a, { radius, into });
        expect(into.points()).toEqual(cellsOf(grid).filter((cell) => into.has(cell)));
        return cellsOf(grid).every((b) => {
          const shot = hex.lineOfFire(grid, a, b);
          const clear = hex.lineOfSight(grid, a, b) && hex.distance(a, b) <= radius;
          if (!cellAt(grid, b)) return into.has(b) ? hex.distance(a, b) <= radius : !clear;
          const flies = shot?.every((cell, i) => cellAt(grid, cell) && hex.distance(cell, shot[i - 1] ?? a) === 1);
          const mutual = !cellAt(grid, a) || hex.fieldOfView(grid, b, { radius }).has(a) === clear;
          return into.has(b) === clear && mutual && (!clear || (flies && samePoint(shot.at(-1) ?? a, b)));
        });
      }),
      { ...runs, numRuns: 150 },
    );
  });

  test("paths and fields are as cheap as plain relaxation finds", () => {
    const cases = grids.chain((grid) =>
      fc.tuple(fc.constant(grid), cellIn(grid), fc.array(cellIn(grid), { maxLength: 5 }), fc.boolean()),
    );
    fc.assert(
      fc.property(cases, ([grid, goal, starts, uneven]) => {
        fc.pre(cellAt(grid, goal) !== 0);
        const costs = uneven ? createGrid(grid.width, grid.height, (x, y) => 1 + ((x * 7 + y * y) % 4)) : undefined;
        const entry = (cell) => (costs ? cellAt(costs, cell) : 1);
        const best = new Map([[`${goal.x},${goal.y}`, 0]]);
        const plain = (cell) => best.get(`${cell.x},${cell.y}`) ?? Infinity;
        const queue = [goal];
        for (const cell of queue)
          for (const next of hex.neighbours(cell))
            if (cellAt(grid, next) && plain(cell) + entry(cell) < plain(next)) {
              best.set(`${next.x},${next.y}`, plain(cell) + entry(cell));
              queue.push(next);
            }
        const field = hex.distanceField(grid, goal, { costs });
        expect(cellsOf(grid).map((cell) => field.at(cell))).toEqual(cellsOf(grid).map(plain));
        const finder = hex.createPathfinder(grid, { costs, ways: 4 });
        for (const from of starts) {
          const route = finder.find(from, goal);
          expect(route.found ? route.cost : Infinity).toBe(plain(from));
          if (!route.found || route.cost === 0) continue;
          for (const path of [route.path, field.pathFrom(from)]) {
            expect(path.every((cell, i) => hex.distance(cell, path[i - 1] ?? from) === 1)).toBe(true);
            expect(path.reduce((sum, cell) => sum + entry(cell), 0)).toBe(route.cost);
          }
          expect(hex.step(from, field.downhill(from))).toEqual(field.pathFrom(from)[0]);
          const away = field.flee().pathFrom(from);
          expect(away.every((cell, i) => hex.distance(cell, away[i - 1] ?? from) === 1)).toBe(true);
        }
      }),
      runs,
    );
  });
});
