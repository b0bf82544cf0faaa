import { cellAt, createGrid, createPathfinder, distanceField, findPath, gridFromRows, samePoint } from "@delvekit/grid";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { among, cellIn, cellsOf, grids, movesOn, plainDistances, rounded, runs } from "./maps";

const trips = grids.chain((grid) => fc.tuple(fc.constant(grid), cellIn(grid), cellIn(grid), movesOn(grid)));

describe("nearest", () => {
  test("stops at the bars, and says so", () => {
    const grid = gridFromRows(["...#.", "...#.", "...#."]);
    const find = (from, to) => findPath(grid, from, to, { nearest: true });
    const beside = { x: 2, y: 1 };
    expect(find({ x: 1, y: 0 }, { x: 4, y: 1 })).toEqual({ found: true, path: [beside], cost: 1, partial: true });
    expect(find(beside, { x: 3, y: 1 })).toEqual({ found: true, path: [], cost: 0, partial: true });
    expect(find({ x: 1, y: 0 }, beside)).toEqual({ found: true, path: [beside], cost: 1 });
  });

  test("ends on the cheapest of the nearest cells within the limit", () => {
    fc.assert(
      fc.property(trips, fc.constantFrom(3, Infinity), ([grid, from, to, moves], limit) => {
        fc.pre(cellAt(grid, from) !== 0);
        const finder = createPathfinder(grid, { ...moves, limit });
        const gap = (cell) => (cell.x - to.x) ** 2 + (cell.y - to.y) ** 2;
        const free = (cell) => samePoint(cell, from) || samePoint(cell, to) || !among(moves.blocked, cell);
        const [best] = cellsOf(grid)
          .filter(free)
          .map((cell) => [gap(cell), finder.find(from, cell).cost])
          .filter(([, cost]) => cost !== undefined)
          .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
        const route = finder.find(from, to, { nearest: true });
        expect([gap(route.path.at(-1) ?? from), rounded(route.cost)]).toEqual(best.map(rounded));
        expect(route.partial ?? false).toBe(best[0] > 0);
      }),
      runs,
    );
  });
});

describe("wide movers", () => {
  const halls = gridFromRows(["...#...", ".......", "...#...", ".......", "......."]);

  test("go round by the wide gap, and arrive when they cover the goal", () => {
    const from = { x: 0, y: 0 };
    const route = findPath(halls, from, { x: 6, y: 0 }, { size: 2, ways: 4 });
    expect([route.cost, route.path.at(-1), among(route.path, { x: 3, y: 3 })]).toEqual([11, { x: 5, y: 0 }, true]);
    expect(findPath(halls, from, { x: 6, y: 0 }, { size: 3 }).reason).toBe("unreachable");
    expect(findPath(halls, from, { x: 3, y: 1 }, { size: 2 }).reason).toBe("goal-blocked");
    expect(findPath(halls, from, { x: 3, y: 1 }, { size: 2, nearest: true })).toMatchObject({ cost: 1, partial: true });
    expect(findPath(halls, from, { x: 3, y: 0 }, { size: 2, openEnds: true }).cost).toBe(2);
    expect(findPath(halls, { x: 2, y: 0 }, from, { size: 2 }).reason).toBe("start-blocked");
    expect(() => findPath(halls, from, from, { size: 0 })).toThrow("size: expected a whole number from 1 to 16");
  });

  test("walk as a point does on the map of places where they fit", () => {
    fc.assert(
      fc.property(trips, fc.constantFrom(2, 3), ([dense, from, to, moves], size) => {
        const { width, height } = dense;
        const grid = createGrid(width, height, (x, y) => cellAt(dense, { x, y }) || (x + y) % 3 > 0);
        const body = (at) => cellsOf(createGrid(size, size)).map(({ x, y }) => ({ x: at.x + x, y: at.y + y }));
        const over = (map, merge) =>
          createGrid(width, height, (x, y) => merge(...body({ x, y }).map((cell) => cellAt(map, cell))));
        const fits = over(grid, Math.min);
        fc.pre(cellAt(fits, from) !== 0);
        const others = (moves.blocked ?? []).filter((cell) => !among([to, ...body(from)], cell));
        const blocked = cellsOf(grid).filter((at) => others.some((cell) => among(body(at), cell)));
        const goals = cellsOf(grid).filter((at) => cellAt(fits, at) && among(body(at), to));
        const asPoint = { ...moves, costs: moves.costs && over(moves.costs, Math.max), blocked };
        const free = goals.filter((at) => !among(blocked, at));
        const route = findPath(grid, from, to, { ...moves, size });
        expect(rounded(route.cost ?? Infinity)).toBe(rounded(plainDistances(fits, free, asPoint)(from)));
        const field = distanceField(grid, to, { ...moves, blocked: others, size });
        expect(rounded(field.at(from))).toBe(rounded(plainDistances(fits, goals, asPoint)(from)));
      }),
      { ...runs, numRuns: 100 },
    );
  });
});
