import { createHash } from "node:crypto";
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

describe("jumps", () => {
  const even = fc.record({
    corners: fc.constantFrom("squeeze", "cut", "avoid"),
    diagonal: fc.constantFrom(1, 1.01, Math.SQRT2, 1.99),
  });

  test("give legal paths as cheap as those found cell by cell, on maps wider than a scan", () => {
    const side = fc.integer({ min: 1, max: 90 });
    fc.assert(
      fc.property(side, side, fc.nat(45), fc.nat(), even, (width, height, walls, seed, moves) => {
        let state = seed + 1;
        const below = (n) => {
          state = (state * 48271) % 2147483647;
          return state % n;
        };
        const grid = createGrid(width, height, () => below(100) >= walls);
        const finder = createPathfinder(grid, { ...moves, jumps: true });
        for (let trip = 0; trip < 20; trip++) {
          const [from, to] = [0, 1].map(() => ({ x: below(width), y: below(height) }));
          const { path = [], cost = 0, reason } = finder.find(from, to);
          const plain = finder.find(from, to, { limit: 1e6 });
          const cells = [from, ...path];
          const walked = path.reduce((sum, cell, i) => sum + stepCost(grid, cells[i], cell, moves), 0);
          const least = rounded(plain.cost ?? 0);
          expect([reason, rounded(cost), rounded(walked)]).toEqual([plain.reason, least, least]);
          expect([path.every((cell) => cellAt(grid, cell)), cells.at(-1)]).toEqual([true, reason ? from : to]);
        }
      }),
      { ...runs, numRuns: 120 },
    );
  });

  test("are off unless asked for, which keeps the first release's choice among equal paths", () => {
    const grid = createGrid(40, 20, (x, y) => (x * x + 3 * y * y + x * y) % 7 !== 0);
    const paths = (options) =>
      cellsOf(grid).flatMap((to) => findPath(grid, { x: 1, y: 0 }, to, options).path?.map(({ x, y }) => `${x},${y}`));
    const digest = (options) =>
      createHash("sha256")
        .update(`${paths(options)}`)
        .digest("hex")
        .slice(0, 12);
    expect([1, Math.SQRT2].map((diagonal) => digest({ diagonal }))).toEqual(["316500c4e49e", "0d5435a072ec"]);
  });
});

describe("a goal that cannot be reached", () => {
  /** Counts the reads of single cells, which a flood makes and a comparison of whole words does not. */
  function watched(grid) {
    const count = { reads: 0 };
    const get = (cells, key) => {
      if (/^\d/.test(String(key))) count.reads++;
      return typeof cells[key] === "function" ? cells[key].bind(cells) : cells[key];
    };
    return [{ ...grid, cells: new Proxy(grid.cells, { get }) }, count];
  }

  test.each([{}, { ways: 4 }, { blocked: [{ x: 5, y: 5 }] }])("is not searched for again with %j", (options) => {
    const [grid, count] = watched(createGrid(40, 40, (x) => x !== 30));
    const reads = (from, to) => {
      count.reads = 0;
      expect(findPath(grid, from, to, options).reason).toBe("unreachable");
      return count.reads;
    };
    expect(reads({ x: 1, y: 1 }, { x: 35, y: 1 })).toBeGreaterThan(1000);
    expect(reads({ x: 9, y: 20 }, { x: 39, y: 7 })).toBeLessThan(10);
  });

  test("is found as soon as a wall, a blocker or the way of moving allows it", () => {
    const change = (grid) => fc.tuple(cellIn(grid), cellIn(grid), fc.option(cellIn(grid)), fc.nat(1));
    const cases = grids.chain((grid) =>
      fc.tuple(
        fc.constant(grid),
        fc.tuple(movesOn(grid), movesOn(grid)),
        fc.array(change(grid), { minLength: 25, maxLength: 30 }),
      ),
    );
    fc.assert(
      fc.property(cases, ([{ width, height, cells }, moves, searches]) => {
        const grid = { width, height, cells: cells.slice() };
        searches.forEach(([from, to, flipped, which], i) => {
          if (flipped && i % 4 === 0) setCell(grid, flipped, +!cellAt(grid, flipped));
          const fresh = findPath({ ...grid, cells: grid.cells.slice() }, from, to, moves[which]);
          expect(findPath(grid, from, to, moves[which])).toEqual(fresh);
        });
      }),
      { ...runs, numRuns: 120 },
    );
  });
});
