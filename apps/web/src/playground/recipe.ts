import {
  addChasms,
  addDoors,
  addLakes,
  addPatches,
  type Dungeon,
  findGenerator,
  generate,
  lockDoors,
  type Pass,
  placeStairs,
  pruneDeadEnds,
} from "@delvekit/dungeon";
import { type Direction, directions } from "@delvekit/grid";

/** The passes that the page offers, by exported name, in the order in which they apply. */
export const PASSES: Readonly<Record<string, { readonly label: string; readonly make: () => Pass }>> = {
  pruneDeadEnds: { label: "Prune dead ends", make: pruneDeadEnds },
  addDoors: { label: "Add doors", make: addDoors },
  placeStairs: { label: "Place stairs", make: placeStairs },
  addLakes: { label: "Add lakes", make: addLakes },
  addChasms: { label: "Add chasms", make: addChasms },
  addPatches: { label: "Grow grass", make: addPatches },
  lockDoors: { label: "Lock a door", make: lockDoors },
};

/** The part of the form that decides the level. */
export interface Digging {
  readonly generator: string;
  readonly seed: string;
  readonly width: number;
  readonly height: number;
  /** Only those that have been changed. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly passes: readonly string[];
}

/** All that the page sets. Hexes have no `ways`, cone or lights. */
export interface Recipe extends Digging {
  readonly hexes: boolean;
  readonly radius: number;
  readonly ways: 4 | 8;
  /** The width of sight, in degrees. */
  readonly cone: number;
  readonly facing: Direction;
  readonly lights: number;
  /** Where the path begins, as `x,y`; empty until it is moved. */
  readonly from: string;
}

const FIRST: Recipe = {
  generator: "digger",
  seed: "delve",
  width: 64,
  height: 36,
  options: {},
  passes: ["placeStairs"],
  hexes: false,
  radius: 8,
  ways: 8,
  cone: 360,
  facing: "n",
  lights: 0,
  from: "",
};

/** The least and greatest of the numbers that no generator checks. */
export const BOUNDS = { radius: [1, 99], cone: [0, 360], lights: [0, 200] } as const;

/** The nearest whole number that a setting takes, or its first value for what is no number. */
export function bounded(name: keyof typeof BOUNDS, given: unknown): number {
  const [least, most] = BOUNDS[name];
  const number = Math.round(Number(given ?? FIRST[name]));
  return Number.isNaN(number) ? FIRST[name] : Math.max(least, Math.min(most, number));
}

function optionValue(text: string): unknown {
  if (text === "true" || text === "false") return text === "true";
  return text !== "" && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** Reads a link. The generator refuses what is wrong in it. */
export function recipeIn(query: URLSearchParams): Recipe {
  const options = [...query].filter(([name]) => !Object.hasOwn(FIRST, name));
  return {
    generator: query.get("generator") ?? FIRST.generator,
    seed: query.get("seed") ?? FIRST.seed,
    width: Number(query.get("width") ?? FIRST.width),
    height: Number(query.get("height") ?? FIRST.height),
    options: Object.fromEntries(options.map(([name, text]) => [name, optionValue(text)])),
    passes: Object.keys(PASSES).filter((name) => (query.get("passes")?.split(",") ?? FIRST.passes).includes(name)),
    hexes: query.get("hexes") === "true",
    radius: bounded("radius", query.get("radius")),
    ways: query.get("ways") === "4" ? 4 : 8,
    cone: bounded("cone", query.get("cone")),
    facing: directions().find((direction) => direction === query.get("facing")) ?? FIRST.facing,
    lights: bounded("lights", query.get("lights")),
    from: query.get("from") ?? FIRST.from,
  };
}

/** The query of a link to a recipe. */
export function queryOf({ options, ...rest }: Recipe): Record<string, string> {
  return Object.fromEntries(Object.entries({ ...rest, ...options }).map(([name, value]) => [name, String(value)]));
}

/** The same for two recipes just when they dig the same level. */
export function keyOf({ generator, options, seed, width, height, passes }: Digging): string {
  return JSON.stringify([generator, options, seed, width, height, passes]);
}

/** Makes the level, exactly as the code from `codeFor` does. */
export function dig({ generator, options, seed, width, height, passes }: Digging): Dungeon {
  const made = passes.flatMap((name) => PASSES[name]?.make() ?? []);
  return generate(findGenerator(generator).create(options), { seed, width, height, passes: made });
}
