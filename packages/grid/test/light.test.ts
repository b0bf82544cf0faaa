import { cellAt, createGrid, createLighting, fieldOfView, gridFromRows, setCell } from "@delvekit/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellIn, cellsOf, grids, runs } from "./maps";

const lightIn = (grid) =>
  fc
    .tuple(
      cellIn(grid),
      fc.record({
        radius: fc.nat(7),
        color: fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255)),
        falloff: fc.constantFrom("linear", "smooth", "none"),
        cone: fc.constantFrom(undefined, undefined, { toward: "e" }, { toward: "sw", degrees: 150 }),
      }),
    )
    .map(([cell, rest]) => ({ ...cell, ...rest }));

test("light fades with distance, adds up by colour over the ambient, and stops at 255", () => {
  const grid = createGrid(6, 1, 1);
  const row = (falloff) => {
    const lighting = createLighting(grid);
    lighting.set("lamp", { x: 0, y: 0, radius: 3, color: [200, 0, 0], falloff });
    return cellsOf(grid).map((cell) => lighting.brightness(cell));
  };
  expect(row("linear")).toEqual([200, 150, 100, 50, 0, 0]);
  expect(row("smooth")).toEqual([200, 188, 150, 88, 0, 0]);
  expect(row("none")).toEqual([200, 200, 200, 200, 0, 0]);

  const lighting = createLighting(grid, { ambient: [0, 5, 10] });
  lighting.set(1, { x: 0, y: 0, radius: 3, color: [200, 0, 0] });
  lighting.set(2, { x: 2, y: 0, radius: 1, color: [240, 0, 100] });
  expect(lighting.at({ x: 1, y: 0 })).toEqual([255, 5, 60]);
  expect(lighting.delete(2)).toBe(true);
  lighting.ambient = [1, 1, 1];
  expect(lighting.at({ x: 1, y: 0 })).toEqual([151, 1, 1]);
  expect([lighting.at({ x: 6, y: 0 }), [...lighting.keys()], lighting.delete(2)]).toEqual([[0, 0, 0], [1], false]);
});

test("a wall is lit only on the side that faces the light", () => {
  const grid = gridFromRows(["#########", "#...#...#", "#...#...#", "#...#...#", "#########"]);
  const lighting = createLighting(grid);
  lighting.set("west", { x: 2, y: 1, radius: 9, color: [90, 0, 0], falloff: "none" });
  const wallsFrom = (viewer) =>
    fieldOfView(grid, viewer)
      .points()
      .filter((cell) => !cellAt(grid, cell))
      .map((cell) => `${lighting.at(cell, viewer)}`);
  for (const y of [1, 2, 3]) {
    expect(wallsFrom({ x: 1, y })).toEqual(Array(16).fill("90,0,0"));
    expect(wallsFrom({ x: 5, y })).toEqual(Array(16).fill("0,0,0"));
  }
  lighting.set("east", { x: 7, y: 3, radius: 9, color: [0, 0, 70], falloff: "none" });
  expect(wallsFrom({ x: 6, y: 2 })).toEqual(Array(16).fill("0,0,70"));
  expect(lighting.at({ x: 4, y: 2 })).toEqual([90, 0, 70]);
});

test("a light reaches just what it sees, and shows its bearer all of that", () => {
  fc.assert(
    fc.property(
      grids.chain((grid) => fc.tuple(fc.constant(grid), lightIn(grid))),
      fc.boolean(),
      ([grid, light], squeeze) => {
        const lighting = createLighting(grid, { squeeze });
        lighting.set(0, { ...light, color: [0, 1, 0] });
        const lit = cellsOf(grid).filter((cell) => lighting.brightness(cell, light) > 0);
        expect(lit).toEqual(fieldOfView(grid, light, { ...light, squeeze }).points());
      },
    ),
    runs,
  );
});

test("after any history of lights and walls, the light is as if made afresh", () => {
  const histories = grids.chain((grid) => {
    const change = fc.oneof(
      fc.record({ key: fc.nat(4), light: lightIn(grid) }),
      fc.record({ key: fc.nat(4) }),
      fc.record({ flip: fc.array(cellIn(grid), { maxLength: 3 }), told: fc.constantFrom("each", "all", "later") }),
    );
    return fc.tuple(fc.constant(grid), fc.array(change, { minLength: 8, maxLength: 25 }), cellIn(grid));
  });
  fc.assert(
    fc.property(histories, fc.boolean(), ([first, changes, viewer], squeeze) => {
      const grid = { ...first, cells: first.cells.slice() };
      const kept = createLighting(grid, { squeeze });
      const lights = new Map();
      for (const { key, light, flip, told } of changes) {
        if (light) for (const each of [kept, lights]) each.set(key, light);
        else if (!flip) for (const each of [kept, lights]) each.delete(key);
        for (const cell of flip ?? []) {
          setCell(grid, cell, 1 - cellAt(grid, cell));
          if (told === "each") kept.refresh(cell);
        }
        if (told === "all") kept.refresh();
      }
      if (changes.some(({ told }) => told === "later")) kept.refresh();
      const fresh = createLighting(grid, { squeeze });
      for (const [key, light] of [...lights].reverse()) fresh.set(key, light);
      const all = (lighting) => cellsOf(grid).map((cell) => `${lighting.at(cell)} ${lighting.at(cell, viewer)}`);
      expect(all(kept)).toEqual(all(fresh));
      kept.ambient = [0, 7, 200];
      for (const side of [viewer, undefined])
        expect(`${kept.pixels({ viewer: side })}`).toBe(`${cellsOf(grid).map((cell) => [kept.at(cell, side), 255])}`);
    }),
    runs,
  );
});

test("a light may be changed in place and set again, and a bad one changes nothing", () => {
  const lighting = createLighting(createGrid(5, 1, 1));
  const torch = { x: 0, y: 0, radius: 0, color: [9, 9, 9] };
  lighting.set("torch", torch);
  torch.x = 4;
  torch.color[0] = 50;
  lighting.set("torch", torch);
  const bad = (change) => () => lighting.set("torch", { ...torch, ...change });
  expect(bad({ radius: 1.5 })).toThrow("radius: expected a whole number from 0 to 10000, but got 1.5");
  expect(bad({ color: "red" })).toThrow('color: expected [red, green, blue], but got "red"');
  expect(bad({ color: [0, 0, 256] })).toThrow("color: expected a whole number from 0 to 255");
  expect(bad({ falloff: "fast" })).toThrow("falloff: expected one of");
  expect(bad({ cone: { toward: "e", degrees: -1 } })).toThrow("degrees");
  expect([0, 4].map((x) => lighting.brightness({ x, y: 0 }))).toEqual([0, 50]);
});
