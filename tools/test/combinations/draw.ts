import { createRng } from "@delvekit/core";
import { modules, withNeeds } from "./modules";

/** All that fixes one game. */
export interface Combination {
  readonly seed: string;
  readonly clock: string;
  readonly ways: 4 | 8;
  /** In the order in which the ruleset lists them. */
  readonly names: readonly string[];
}

export const CLOCKS = Object.keys(modules).filter((name) => modules[name].clock);
export const PARTS = Object.keys(modules).filter((name) => !modules[name].clock);

const agree = (names) => names.every((name) => !modules[name].excludes?.some((other) => names.includes(other)));

/** Clocks and ways go round in turn. The share of the modules that is drawn runs from a few to all that agree. */
export function draw(seed: string, index: number): Combination {
  const rng = createRng(seed, index);
  const share = rng.pick([10, 25, 50, 75, 100]);
  let names = withNeeds(["movement"]);
  for (const name of rng.shuffle(PARTS)) {
    const more = withNeeds([...names, name]);
    if (rng.chance(share) && agree(more)) names = more;
  }
  const ways = Math.floor(index / CLOCKS.length) % 2 === 0 ? 8 : 4;
  return { seed: `${seed}-${index}`, clock: CLOCKS[index % CLOCKS.length], ways, names: rng.shuffle(names) };
}
