import { cellAt, createGrid, createPathfinder, findPath, gridFromRows, labelRegions, setCell } from "@delvekit/grid";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { among, cellIn, cellsOf, grids, movesOn, plainDistances, rounded, runs, stepCost } from "./maps";

describe("paths", () => {
  test("one finder gives legal, cheapest paths search after search", () => {
    const cases = grids.chain((grid) =>
      fc.tuple(fc.constant(grid), fc.array(fc.tuple(cellIn(grid), cellIn(grid), movesOn(grid)), { minLength: 3 })),
    );
    fc.assert(
      fc.property(cases, ([grid, searches]) => {
        const finder = createPathfinder(grid);
        for (const [from, to, moves] of searches) {
          const result = finder.find(from, to, moves);
          const least = plainDistances(grid, [to], moves)(from);
          if (!cellAt(grid, from)) expect(result).toEqual({ found: false, reason: "start-blocked" });
          else if (!cellAt(grid, to)) expect(result).toEqual({ found: false, reason: "goal-blocked" });
          else if (least === Infinity) expect(result).toEqual({ found: false, reason: "unreachable" });
          else {
            const cells = [from, ...result.path];
            const walked = result.path.reduce((sum, cell, i) => sum + stepCost(grid, cells[i], cell, moves), 0);
            expect([result.cost, walked].map(rounded)).toEqual([least, least].map(rounded));
            expect(cells.at(-1)).toEqual({ ...to });
            expect(result.path.slice(0, -1).filter((c) => !cellAt(grid, c) || among(moves.blocked, c))).toEqual([]);
            expect(findPath(grid, from, to, { ...moves, limit: least })).toMatchObject({ found: true });
            if (least > 0) expect(findPath(grid, from, to, { ...moves, limit: least - 0.5 }).found).toBe(false);
          }
        }
      }),
      runs,
    );
  });

  test("openEnds lets a path start and end in walls, but not pass through one", () => {
    const [from, to] = [0, 4].map((x) => ({ x, y: 0 }));
    expect(findPath(gridFromRows(["#...#"]), from, to, { openEnds: true })).toMatchObject({ found: true, cost: 4 });
    expect(findPath(gridFromRows(["#.#.#"]), from, to, { openEnds: true }).found).toBe(false);
  });

  test("walks straight across open ground", () => {
    const { path } = findPath(createGrid(9, 9, 1), { x: 0, y: 4 }, { x: 8, y: 4 });
    expect(path.map((cell) => cell.y)).toEqual(Array(8).fill(4));
  });

  test("a finder follows changes to its grid", () => {
    const grid = gridFromRows(["..."]);
    const finder = createPathfinder(grid);
    expect(finder.find({ x: 0, y: 0 }, { x: 2, y: 0 }).found).toBe(true);
    setCell(grid, { x: 1, y: 0 }, 0);
    expect(finder.find({ x: 0, y: 0 }, { x: 2, y: 0 }).found).toBe(false);
  });

  test("names an end that is off the map, and bad options", () => {
    const grid = createGrid(3, 3, 1);
    const cell = { x: 0, y: 0 };
    expect(findPath(grid, cell, { x: 3, y: 0 })).toEqual({ found: false, reason: "off-map" });
    expect(() => findPath(grid, cell, cell, { ways: 6 })).toThrow("ways: expected one of 4, 8");
    expect(() => findPath(grid, cell, cell, { diagonal: 0 })).toThrow("diagonal: must be from 1 to 2");
    expect(() => findPath(grid, cell, cell, { costs: createGrid(2, 2) })).toThrow("costs: must be 3 x 3");
  });
});

test("a region is exactly the cells that can be walked to from its first", () => {
  fc.assert(
    fc.property(grids, fc.constantFrom(4, 8), (grid, ways) => {
      const { labels, regions } = labelRegions(grid, ways);
      expect([...labels].map(Math.sign)).toEqual([...grid.cells]);
      expect([...new Set(labels)].filter(Boolean)).toEqual(regions.map((_, i) => i + 1));
      for (const region of regions) {
        const members = cellsOf(grid).filter((_, i) => labels[i] === region.label);
        const walk = plainDistances(grid, [members[0]], { ways });
        expect(members).toEqual(cellsOf(grid).filter((cell) => walk(cell) < Infinity));
        const [xs, ys] = [members.map((cell) => cell.x), members.map((cell) => cell.y)];
        const [x, y] = [Math.min(...xs), Math.min(...ys)];
        const box = { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
        expect(region).toMatchObject({ ...box, tiles: members.length });
      }
    }),
    runs,
  );
});
