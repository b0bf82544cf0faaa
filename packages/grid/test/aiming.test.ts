import {
  burst,
  cellAt,
  cone,
  createGrid,
  distance,
  type FieldOfView,
  fieldOfView,
  gridFromRows,
  line,
  lineOfSight,
  ray,
  samePoint,
} from "@delvekit/grid";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { among, cellIn, cellsOf, grids, picture, runs } from "./maps";

const withOrigin = grids.chain((grid) => fc.tuple(fc.constant(grid), cellIn(grid)));
const slips = (grid, a, b) =>
  a.x !== b.x && a.y !== b.y && !cellAt(grid, { x: a.x, y: b.y }) && !cellAt(grid, { x: b.x, y: a.y });

describe("what can be seen can be shot", () => {
  test("a ray takes the open side of a tie", () => {
    expect(ray(gridFromRows(["...", ".#."]), { x: 0, y: 0 }, { x: 2, y: 1 })).toEqual({
      cells: [
        { x: 1, y: 0 },
        { x: 2, y: 1 },
      ],
      hit: undefined,
    });
  });

  test.each([true, false])("a ray reaches just the cells that are seen, walls too (squeeze: %s)", (squeeze) => {
    fc.assert(
      fc.property(withOrigin, ([grid, from]) => {
        const view = fieldOfView(grid, from, { squeeze });
        return cellsOf(grid).every((to) => {
          if (samePoint(from, to)) return true;
          const { cells, hit } = ray(grid, from, to, { squeeze });
          const sound = cells.every((cell, i) => {
            const last = cells[i - 1] ?? from;
            return cellAt(grid, cell) && distance(last, cell) === 1 && (squeeze || !slips(grid, last, cell));
          });
          const arrives = among(cells, to) || (hit !== undefined && samePoint(hit, to));
          const seen = view.has(to);
          const agrees = cellAt(grid, to) ? lineOfSight(grid, from, to, { squeeze }) === seen : true;
          return sound && agrees && arrives === seen && !(hit && cellAt(grid, hit));
        });
      }),
      { ...runs, numRuns: 1000 },
    );
  });

  test("a ray keeps to the plain line where that is clear, and a shorter one is the start of a longer", () => {
    fc.assert(
      fc.property(withOrigin, fc.nat(6), ([grid, from], range) => {
        for (const to of cellsOf(grid)) {
          const { cells } = ray(grid, from, to);
          const plain = line(from, to).slice(1);
          if (plain.every((cell) => cellAt(grid, cell))) expect(cells.slice(0, plain.length)).toEqual(plain);
          expect(ray(grid, from, to, range).cells).toEqual(cells.slice(0, range));
        }
      }),
      { ...runs, numRuns: 60 },
    );
  });
});

describe("squeeze: false", () => {
  test("a diagonal wall hides what is behind it, and a room keeps its corners", () => {
    const grid = gridFromRows(["#####", "#..#.", "#.#..", "##..."]);
    const from = { x: 1, y: 1 };
    const slanted = gridFromRows(["...#.", "..#..", ".#...", "#...."]);
    expect(fieldOfView(slanted, from).has({ x: 2, y: 2 })).toBe(true);
    expect(picture(slanted, fieldOfView(slanted, from, { squeeze: false }).points())).toEqual([
      "oooo-",
      "ooo--",
      "oo---",
      "o----",
    ]);
    expect(fieldOfView(grid, from, { squeeze: false }).has({ x: 0, y: 0 })).toBe(true);
    expect(ray(slanted, from, "se", { squeeze: false })).toEqual({ cells: [], hit: { x: 1, y: 2 } });
  });

  test("stays symmetric, and hides only what lies beyond a gap", () => {
    let into: FieldOfView | undefined;
    fc.assert(
      fc.property(withOrigin, fc.constantFrom(1, 2.5, 4, Infinity), ([grid, a], radius) => {
        fc.pre(cellAt(grid, a) !== 0);
        into = fieldOfView(grid, a, { squeeze: false, radius, into });
        const loose = fieldOfView(grid, a, { radius });
        return cellsOf(grid).every((b) => {
          if (!cellAt(grid, b)) return true;
          const plain = line(a, b);
          const free = plain.every((cell, i) => cellAt(grid, cell) && !slips(grid, plain[i - 1] ?? a, cell));
          const back = fieldOfView(grid, b, { squeeze: false, radius }).has(a);
          return into.has(b) === back && (back ? loose.has(b) : !(free && loose.has(b)));
        });
      }),
      runs,
    );
  });
});

describe("cones and bursts", () => {
  const field = createGrid(7, 5, 1);

  test("a cone of sight holds the cells within its angle, edges included", () => {
    const cones = fc.record({ toward: cellIn(createGrid(20, 20)), degrees: fc.nat(24).map((n) => 15 * n) });
    fc.assert(
      fc.property(withOrigin, cones, ([grid, from], { toward, degrees }) => {
        fc.pre(!samePoint(from, toward));
        const bearing = (cell) => (Math.atan2(cell.y - from.y, cell.x - from.x) * 180) / Math.PI;
        const off = (cell) => Math.abs(((bearing(cell) - bearing(toward) + 540) % 360) - 180);
        const expected = fieldOfView(grid, from)
          .points()
          .filter((cell) => samePoint(cell, from) || off(cell) <= degrees / 2 + 1e-9);
        expect(fieldOfView(grid, from, { cone: { toward, degrees } }).points()).toEqual(expected);
      }),
      runs,
    );
  });

  test("walls stop a burst, which lists its cells from the centre outward", () => {
    const grid = gridFromRows([".......", "....#..", "....#..", "....#..", "......."]);
    const centre = { x: 3, y: 2 };
    const cells = burst(grid, centre, 2);
    expect(picture(grid, cells)).toEqual(["--ooo--", "-ooo---", "-ooo---", "-ooo---", "--ooo--"]);
    expect(cells.slice(0, 3)).toEqual([centre, { x: 3, y: 1 }, { x: 2, y: 2 }]);
    expect(burst(grid, centre, 2, { walls: true })).toHaveLength(cells.length + 3);
    expect(burst(field, centre, 1, { shape: "diamond" })).toHaveLength(5);
    expect(burst(field, centre, 0)).toEqual([centre]);
    expect(burst(field, { x: -1, y: 0 }, 3)).toEqual([]);
  });

  test("a cone spares whoever breathes it, and what stands behind a pillar", () => {
    const from = { x: 0, y: 2 };
    const grid = gridFromRows([".......", ".......", "..#....", ".......", "......."]);
    expect(picture(grid, cone(grid, from, "e", 3))).toEqual(["--o----", "-ooo---", "-o-----", "-ooo---", "--o----"]);
    expect(cone(field, from, { x: 6, y: 2 }, 3, { degrees: 0 })).toEqual(ray(field, from, "e", 3).cells);
    expect(cone(field, from, from, 3)).toEqual([]);
    expect(() => cone(field, from, "east", 3)).toThrow("toward: expected one of n, ne");
    expect(() => cone(field, from, "e", 3, { degrees: 400 })).toThrow("degrees: must be from 0 to 360");
  });
});
