import {
  cellAt,
  createGrid,
  distance,
  type FieldOfView,
  fieldOfView,
  gridFromRows,
  line,
  lineOfSight,
  ray,
} from "@delvekit/grid";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellIn, cellsOf, grids, runs } from "./maps";

/** Shadowcasting as plain recursion over slopes, with no radius and walls beyond the edge. */
function plainSight(grid, { x, y }) {
  const seen = new Set([`${x},${y}`]);
  const quadrants = [
    (row, column) => ({ x: x + column, y: y - row }),
    (row, column) => ({ x: x + column, y: y + row }),
    (row, column) => ({ x: x - row, y: y + column }),
    (row, column) => ({ x: x + row, y: y + column }),
  ];
  const scan = (place, row, low, high) => {
    for (let column = -row; column <= row; column++) {
      const [from, to] = [Math.max(low, (column - 0.5) / row), Math.min(high, (column + 0.5) / row)];
      if (from >= to) continue;
      const cell = place(row, column);
      const open = cellAt(grid, cell) !== 0;
      if (!open || (column / row >= low && column / row <= high)) seen.add(`${cell.x},${cell.y}`);
      if (open) scan(place, row + 1, from, to);
    }
  };
  for (const place of quadrants) scan(place, 1, -1, 1);
  return (cell) => seen.has(`${cell.x},${cell.y}`);
}

const within = {
  circle: (dx, dy, r) => dx * dx + dy * dy <= r * r + r,
  square: (dx, dy, r) => Math.max(dx, dy) <= r,
  diamond: (dx, dy, r) => dx + dy <= r,
};
const reaches = fc.record({
  radius: fc.constantFrom(0, 1, 2, 3, 5, 8, Infinity),
  shape: fc.constantFrom("circle", "square", "diamond"),
});

describe("fieldOfView", () => {
  test("a pillar casts a widening shadow, and is seen itself", () => {
    const grid = gridFromRows([".......", ".......", ".#.....", ".......", "......."]);
    const view = fieldOfView(grid, { x: 0, y: 2 });
    const picture = cellsOf(grid).map((cell) => (view.has(cell) ? "o" : "-"));
    expect(picture.join("").match(/.{7}/g)).toEqual(["ooooo--", "ooo----", "oo-----", "ooo----", "ooooo--"]);
  });

  test("sees what the plain version sees, also into a reused result", () => {
    let into: FieldOfView | undefined;
    const cases = grids.chain((grid) => fc.tuple(fc.constant(grid), fc.array(fc.tuple(cellIn(grid), reaches))));
    fc.assert(
      fc.property(cases, ([grid, looks]) => {
        for (const [origin, { radius, shape }] of looks) {
          into = fieldOfView(grid, origin, { radius, shape, into });
          const sees = plainSight(grid, origin);
          const near = (c) => within[shape](Math.abs(c.x - origin.x), Math.abs(c.y - origin.y), radius);
          const expected = cellsOf(grid).filter((cell) => sees(cell) && near(cell));
          expect(cellsOf(grid).filter((cell) => into.has(cell))).toEqual(expected);
          const visited = [];
          into.forEach((x, y) => {
            visited.push({ x, y });
          });
          expect(visited).toEqual(into.points());
          expect(visited.sort((a, b) => a.y - b.y || a.x - b.x)).toEqual(expected);
        }
      }),
      runs,
    );
  });

  test("no pair of open cells is asymmetric, and lineOfSight agrees", () => {
    fc.assert(
      fc.property(grids, reaches, (grid, reach) => {
        const open = cellsOf(grid).filter((cell) => cellAt(grid, cell));
        const limited = open.map((cell) => fieldOfView(grid, cell, reach));
        return open.every((a, i) => {
          const whole = fieldOfView(grid, a);
          return open.every(
            (b, j) => limited[i].has(b) === limited[j].has(a) && whole.has(b) === lineOfSight(grid, a, b),
          );
        });
      }),
      runs,
    );
  });

  test("sees down a corridor of 100,000 cells", () => {
    const grid = createGrid(100_000, 3, (_, y) => y === 1);
    expect(fieldOfView(grid, { x: 0, y: 1 }).count).toBe(300_000);
  });

  test("sees nothing from off the map, and refuses nonsense", () => {
    const grid = createGrid(3, 3, 1);
    expect(fieldOfView(grid, { x: -1, y: 1 }).count).toBe(0);
    expect(() => fieldOfView(grid, { x: 0.5, y: 1 })).toThrow("origin: expected whole numbers");
    expect(() => fieldOfView(grid, { x: 0, y: 1 }, { radius: Number.NaN })).toThrow("radius: must be at least 0");
    expect(() => fieldOfView({ ...grid, width: 4 }, { x: 0, y: 1 })).toThrow("needs 12 cells, but has 9");
    expect(() => createGrid(-1, 2)).toThrow(RangeError);
    expect(() => createGrid(1e5, 1e5)).toThrow("at most");
  });
});

describe("lines and rays", () => {
  test("a line moves one step at a time, stays within half a cell of true, and is the same both ways", () => {
    const points = fc.record({ x: fc.integer({ min: -30, max: 30 }), y: fc.integer({ min: -30, max: 30 }) });
    fc.assert(
      fc.property(points, points, (a, b) => {
        const cells = line(a, b);
        const steps = distance(a, b);
        expect(cells).toHaveLength(steps + 1);
        expect(line(b, a).reverse()).toEqual(cells);
        cells.forEach((cell, i) => {
          for (const axis of ["x", "y"])
            expect(Math.abs((cell[axis] - a[axis]) * steps - (b[axis] - a[axis]) * i)).toBeLessThanOrEqual(steps / 2);
        });
      }),
      runs,
    );
    expect(() => line({ x: 0, y: 0 }, { x: 1e9, y: 0 })).toThrow("at most");
  });

  test("a ray stops at a wall, at its range and at an open edge", () => {
    const grid = gridFromRows(["...#", "....", "...."]);
    const from = { x: 0, y: 0 };
    expect(ray(grid, from, "e")).toEqual({ cells: line({ x: 1, y: 0 }, { x: 2, y: 0 }), hit: { x: 3, y: 0 } });
    expect(ray(grid, from, "e", 1)).toEqual({ cells: [{ x: 1, y: 0 }], hit: undefined });
    expect(ray(grid, from, { x: 1, y: 1 })).toEqual({ cells: line({ x: 1, y: 1 }, { x: 2, y: 2 }), hit: undefined });
    expect(ray(grid, from, from).cells).toEqual([]);
  });
});
