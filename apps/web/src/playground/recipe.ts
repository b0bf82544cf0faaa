import {
  addDoors,
  type Dungeon,
  findGenerator,
  generate,
  type Pass,
  placeStairs,
  pruneDeadEnds,
} from "@delvekit/dungeon";

/** The passes that the page offers, by exported name, in the order in which they apply. */
export const PASSES: Readonly<Record<string, { readonly label: string; readonly make: () => Pass }>> = {
  pruneDeadEnds: { label: "Prune dead ends", make: pruneDeadEnds },
  addDoors: { label: "Add doors", make: addDoors },
  placeStairs: { label: "Place stairs", make: placeStairs },
};

/** All that the form sets. */
export interface Recipe {
  readonly generator: string;
  readonly seed: string;
  readonly width: number;
  readonly height: number;
  /** Only those that have been changed. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly passes: readonly string[];
  readonly radius: number;
  readonly ways: 4 | 8;
}

const FIRST: Recipe = {
  generator: "digger",
  seed: "delve",
  width: 64,
  height: 36,
  options: {},
  passes: ["placeStairs"],
  radius: 8,
  ways: 8,
};

/** Reads a link. The generator refuses what is wrong in it. */
export function recipeIn(query: URLSearchParams): Recipe {
  const number = (name: "width" | "height" | "radius"): number => Number(query.get(name) ?? FIRST[name]);
  const options = [...query]
    .filter(([name]) => !Object.hasOwn(FIRST, name))
    .map(([name, text]) => [
      name,
      /^(true|false)$/.test(text) ? text === "true" : /^[\d.-]+$/.test(text) ? Number(text) : text,
    ]);
  return {
    generator: query.get("generator") ?? FIRST.generator,
    seed: query.get("seed") ?? FIRST.seed,
    width: number("width"),
    height: number("height"),
    options: Object.fromEntries(options),
    passes: Object.keys(PASSES).filter((name) => (query.get("passes")?.split(",") ?? FIRST.passes).includes(name)),
    radius: Math.max(1, Math.round(number("radius")) || FIRST.radius),
    ways: query.get("ways") === "4" ? 4 : 8,
  };
}

/** The query of a link to a recipe. */
export function queryOf({ options, ...rest }: Recipe): Record<string, string> {
  return Object.fromEntries(Object.entries({ ...rest, ...options }).map(([name, value]) => [name, String(value)]));
}

/** Makes the level, exactly as the code from `codeFor` does. */
export function dig({ generator, options, seed, width, height, passes }: Recipe): Dungeon {
  const made = passes.flatMap((name) => PASSES[name]?.make() ?? []);
  return generate(findGenerator(generator).create(options), { seed, width, height, passes: made });
}

/** A whole program that makes the same level, sight and path. */
export function codeFor(recipe: Recipe, from: { x: number; y: number }, to: { x: number; y: number }): string {
  const { exportName } = findGenerator(recipe.generator);
  const given = Object.entries(recipe.options).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const imports = [exportName, "generate", ...recipe.passes, "toRows", "walkableGrid"].sort();
  return `import { ${imports.join(", ")} } from "@delvekit/dungeon";
import { fieldOfView, findPath } from "@delvekit/grid";

const level = generate(${exportName}(${given.length > 0 ? `{ ${given.join(", ")} }` : ""}), {
  seed: ${JSON.stringify(recipe.seed)},
  width: ${recipe.width},
  height: ${recipe.height},
  passes: [${recipe.passes.map((name) => `${name}()`).join(", ")}],
});
const grid = walkableGrid(level);
const sight = fieldOfView(grid, { x: ${to.x}, y: ${to.y} }, { radius: ${recipe.radius} });
const route = findPath(grid, { x: ${from.x}, y: ${from.y} }, { x: ${to.x}, y: ${to.y} }, { ways: ${recipe.ways} });

console.log(toRows(level).join("\\n"));
console.log(sight.count, "cells in sight;", route.found ? route.path.length : "no", "steps");`;
}
