import { readFileSync } from "node:fs";
import { createGrid, findPath } from "@delvekit/grid";
import { describe, expect, test } from "vitest";

const read = (name) => readFileSync(`${process.env.DELVEKIT_SAMPLES}/movingai/${name}`, "utf8");

describe.runIf(process.env.DELVEKIT_SAMPLES)("the Moving AI benchmarks", () => {
  test.each(["arena.map", "den312d.map", "lak303d.map"])("every path on %s has the optimal length", (name) => {
    const rows = read(name).trim().split("\n").slice(4);
    const isOpen = (x, y) => ".GS".includes(rows[y][x]);
    const grid = createGrid(rows[0].length, rows.length, isOpen);
    const scenarios = read(`${name}.scen`).trim().split("\n").slice(1);
    expect(scenarios).toHaveLength(JSON.parse(read("facts.json"))[name].scenarios);
    for (const scenario of scenarios) {
      const [x, y, goalX, goalY, optimal] = scenario.split("\t").slice(4).map(Number);
      const goal = { x: goalX, y: goalY };
      const { path, cost } = findPath(grid, { x, y }, goal, { ways: 8, corners: "avoid", diagonal: Math.SQRT2 });
      let [from, length, lawful] = [{ x, y }, 0, true];
      for (const to of path) {
        const step = Math.hypot(to.x - from.x, to.y - from.y);
        lawful &&= step < 2 && isOpen(to.x, to.y) && isOpen(to.x, from.y) && isOpen(from.x, to.y);
        [from, length] = [to, length + step];
      }
      expect({ from, lawful }, scenario).toEqual({ from: goal, lawful: true });
      // The published lengths have six digits.
      expect(Math.max(Math.abs(length - optimal), Math.abs(cost - optimal)), scenario).toBeLessThan(0.001);
    }
  });
});
