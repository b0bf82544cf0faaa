import { cellAt, createGrid, type DistanceField, distanceField, gridFromRows } from "@delvekit/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { among, cellIn, cellsOf, grids, movesOn, plainDistances, rounded, runs, stepCost } from "./maps";

test("fields are exact for many goals, costs, crowds and limits, also into a reused result", () => {
  const goalsOn = (grid) =>
    fc.array(
      fc.tuple(cellIn(grid), fc.constantFrom(0, 0, 0, 0, -3, 1)).map(([cell, handicap]) => ({ ...cell, handicap })),
      { maxLength: 3 },
    );
  const limits = fc.constantFrom(Infinity, 1, 4, 10);
  const cases = grids.chain((grid) =>
    fc.tuple(fc.constant(grid), fc.array(fc.tuple(goalsOn(grid), movesOn(grid), limits))),
  );
  let into: DistanceField | undefined;
  fc.assert(
    fc.property(cases, ([grid, fields]) => {
      for (const [goals, moves, limit] of fields) {
        into = distanceField(grid, goals, { ...moves, limit, into });
        const plain = plainDistances(grid, goals, moves);
        const expected = cellsOf(grid).map((cell) => (plain(cell) > limit ? Infinity : rounded(plain(cell))));
        expect(cellsOf(grid).map((cell) => rounded(into.at(cell)))).toEqual(expected);
        expect(into.points()).toHaveLength(expected.filter(Number.isFinite).length);
      }
    }),
    runs,
  );
});

const chases = grids.chain((grid) => fc.tuple(fc.constant(grid), cellIn(grid), movesOn(grid)));

test("going downhill from any reached cell is a cheapest walk to the goal", () => {
  fc.assert(
    fc.property(chases, ([grid, goal, moves]) => {
      const field = distanceField(grid, goal, moves);
      for (const from of field.points()) {
        const cells = [from, ...field.pathFrom(from)];
        const walked = cells.slice(1).reduce((sum, cell, i) => sum + stepCost(grid, cells[i], cell, moves), 0);
        expect([cells.at(-1), rounded(walked)]).toEqual([{ ...goal }, rounded(field.at(from))]);
        expect(cells.slice(1, -1).some((cell) => among(moves.blocked, cell))).toBe(false);
      }
    }),
    runs,
  );
});

test("a field for fleeing is the plain one, seeded with the scaled distances", () => {
  fc.assert(
    fc.property(chases, ([grid, threat, { blocked: _, ...moves }]) => {
      fc.pre(cellAt(grid, threat) !== 0);
      const field = distanceField(grid, threat, moves);
      const others = field.points().filter((cell) => !among([threat], cell));
      const seeds = others.map((cell) => ({ ...cell, handicap: -1.5 * field.at(cell) }));
      const plain = plainDistances(grid, seeds, { ...moves, blocked: [threat] });
      const away = field.flee({ daring: 1.5 });
      expect(others.map((cell) => rounded(away.at(cell)))).toEqual(others.map((cell) => rounded(plain(cell))));
    }),
    { ...runs, numRuns: 100 },
  );
});

test("a daring walker slips past the threat instead of into a corner", () => {
  const field = distanceField(gridFromRows([".".repeat(40), "....".padEnd(40, "#")]), { x: 2, y: 1 });
  expect(field.flee().pathFrom({ x: 1, y: 0 }).at(-1)).toEqual({ x: 39, y: 0 });
  expect(field.flee({ daring: 0.5 }).downhill({ x: 0, y: 0 })).toBeUndefined();
  expect(field.farthest()).toEqual({ x: 39, y: 0 });
});

test("the caller orders ties and rules out cells", () => {
  const field = distanceField(createGrid(3, 3, 1), { x: 0, y: 0 }, { ways: 4 });
  const from = { x: 1, y: 1 };
  expect(field.downhill(from)).toBe("n");
  expect(field.downhill(from, { order: ["nw", "s", "w", "n"] })).toBe("w");
  expect(field.downhill(from, { canEnter: (cell) => cell.y !== 0 })).toBe("w");
  expect(field.downhill(from, { canEnter: () => false })).toBeUndefined();
  expect([field.at({ x: 3, y: 0 }), field.downhill({ x: -1, y: 0 })]).toEqual([Infinity, undefined]);
});
