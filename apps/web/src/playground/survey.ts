import { createRng } from "@delvekit/core";
import { coverAt, type Dungeon, findGenerator, walkableGrid } from "@delvekit/dungeon";
import {
  cellAt,
  createGrid,
  createLighting,
  type FieldOfView,
  fieldOfView,
  findPath,
  type Grid,
  type Lighting,
  type PathResult,
  type Point,
  pointAt,
} from "@delvekit/grid";
import { hexes } from "@delvekit/grid/hex";
import type { Recipe } from "./recipe";

/** Covers that stop walking but not sight. */
const LOW = ["water", "river", "chasm"];

const LIGHT_RADIUS = 7;

/** A level, with where one can walk on it and what one can see across. */
export interface Ground {
  readonly level: Dungeon;
  readonly grid: Grid;
  readonly clear: Grid;
}

export function groundOf(level: Dungeon): Ground {
  const grid = walkableGrid(level);
  const isClear = (x: number, y: number): boolean =>
    cellAt(grid, { x, y }) > 0 || LOW.includes(coverAt(level, { x, y }) ?? "");
  return { level, grid, clear: createGrid(level.width, level.height, isClear) };
}

/** Lights of bright colours on open cells. */
export function lightsOn({ grid, clear }: Ground, { seed, lights }: Recipe): Lighting {
  const lighting = createLighting(clear);
  const rng = createRng(seed, "lights");
  const open = [...grid.cells.keys()].filter((index) => grid.cells[index]);
  for (let key = 0; key < lights; key++) {
    const [red = 0, green = 0, blue = 0] = rng.shuffle([255, rng.below(200), 20]);
    lighting.set(key, { ...pointAt(grid, rng.pick(open)), radius: LIGHT_RADIUS, color: [red, green, blue] });
  }
  return lighting;
}

/** What is seen from the pointer, and the way to it. */
export function survey(
  { grid, clear }: Ground,
  recipe: Recipe,
  from: Point,
  to: Point,
): { sight: FieldOfView; route: PathResult } {
  const { radius, ways, facing, cone } = recipe;
  if (recipe.hexes) {
    const hex = hexes();
    return { sight: hex.fieldOfView(clear, to, { radius }), route: hex.findPath(grid, from, to) };
  }
  const wedge = cone < 360 ? { toward: facing, degrees: cone } : undefined;
  return { sight: fieldOfView(clear, to, { radius, cone: wedge }), route: findPath(grid, from, to, { ways }) };
}

/** A whole program that makes the same level, sight, path and light. */
export function codeFor({ level }: Ground, recipe: Recipe, from: Point, to: Point): string {
  const { exportName } = findGenerator(recipe.generator);
  const { hexes, passes, radius, facing, cone, ways, lights } = recipe;
  const seed = JSON.stringify(recipe.seed);
  const given = Object.entries(recipe.options).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const low = LOW.filter((name) => level.covers?.kinds.some((kind) => kind.name === name));
  const clear = low.length > 0 ? "clear" : "grid";
  const lit = !hexes && lights > 0;
  const [start, end] = [from, to].map(({ x, y }) => `{ x: ${x}, y: ${y} }`);
  const wedge = !hexes && cone < 360 ? `, cone: { toward: "${facing}", degrees: ${cone} }` : "";
  const body = [
    `const level = generate(${exportName}(${given.length > 0 ? `{ ${given.join(", ")} }` : ""}), {
  seed: ${seed},
  width: ${recipe.width},
  height: ${recipe.height},
  passes: [${passes.map((name) => `${name}()`).join(", ")}],
});
const grid = walkableGrid(level);`,
    low.length > 0 &&
      `const low = [${low.map((name) => `"${name}"`).join(", ")}];
const clear = createGrid(grid.width, grid.height, (x, y) =>
  cellAt(grid, { x, y }) > 0 || low.includes(coverAt(level, { x, y }) ?? ""));`,
    hexes && "const hex = hexes();",
    `const sight = ${hexes ? "hex." : ""}fieldOfView(${clear}, ${end}, { radius: ${radius}${wedge} });`,
    hexes
      ? `const route = hex.findPath(grid, ${start}, ${end});`
      : `const route = findPath(grid, ${start}, ${end}, { ways: ${ways} });`,
    lit &&
      `
const lighting = createLighting(${clear});
const rng = createRng(${seed}, "lights");
const open = [...grid.cells.keys()].filter((index) => grid.cells[index]);
for (let key = 0; key < ${lights}; key++) {
  const [red = 0, green = 0, blue = 0] = rng.shuffle([255, rng.below(200), 20]);
  lighting.set(key, { ...pointAt(grid, rng.pick(open)), radius: ${LIGHT_RADIUS}, color: [red, green, blue] });
}`,
    `
console.log(toRows(level).join("\\n"));
console.log(sight.count, "cells in sight;", route.found ? route.path.length : "no", "steps");`,
    lit && `console.log("light", lighting.at(${end}).join(" "));`,
  ]
    .filter(Boolean)
    .join("\n");
  const exported = {
    core: ["createRng"],
    dungeon: [exportName, ...passes, "coverAt", "generate", "toRows", "walkableGrid"],
    grid: ["cellAt", "createGrid", "createLighting", "fieldOfView", "findPath", "pointAt"],
    "grid/hex": ["hexes"],
  };
  const imports = Object.entries(exported).flatMap(([entry, names]) => {
    const called = names.filter((name) => new RegExp(`(?<!hex\\.)\\b${name}\\(`).test(body)).sort();
    return called.length > 0 ? `import { ${called.join(", ")} } from "@delvekit/${entry}";\n` : [];
  });
  return `${imports.join("")}\n${body}`;
}
