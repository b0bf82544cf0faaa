import { DelvekitError, type Rng } from "@delvekit/core";
import { type Given, type OptionFields, settle } from "./options";
import { rotChain } from "./rot";

const FIELDS = {
  order: { type: "integer", min: 1, max: 6, default: 2, about: "How many letters decide the next" },
  minLength: { type: "integer", min: 1, max: 100, about: "By default, that of the shortest example" },
  maxLength: { type: "integer", min: 1, max: 100, about: "By default, that of the longest example" },
} as const satisfies OptionFields;

const MOST_EXAMPLES = 100_000;
const LONGEST_EXAMPLE = 100;

/** Draws with each order before the next lower one is tried. */
const TRIES = 100;

/** Makes names in the manner of some examples. It holds no state, so one serves any number of games. */
export interface NameGenerator {
  /**
   * A name that is neither an example nor `taken`. If the examples leave no such name, it is one of them: an untaken
   * one while there are any.
   */
  next(rng: Rng, taken?: Iterable<string>): string;
}

function readExamples(examples: readonly string[]): string[] {
  if (!Array.isArray(examples)) throw new DelvekitError("nameGenerator: expected a list of names");
  if (examples.length > MOST_EXAMPLES)
    throw new DelvekitError(`nameGenerator: takes at most ${MOST_EXAMPLES} examples, but got ${examples.length}`);
  const names = examples.map((example, i) => {
    if (typeof example !== "string" || example.trim().length > LONGEST_EXAMPLE)
      throw new DelvekitError(`nameGenerator[${i}]: expected text of at most ${LONGEST_EXAMPLE} characters`);
    return example.trim().normalize();
  });
  if (!names.some(Boolean)) throw new DelvekitError("nameGenerator: needs at least one example");
  return names.filter(Boolean);
}

/** Learns which letters follow which in a list of names. Blank entries, and blanks round a name, are ignored. */
export function nameGenerator(examples: readonly string[], options: Given<typeof FIELDS> = {}): NameGenerator {
  const { order, minLength, maxLength } = settle("nameGenerator", FIELDS, options);
  const names = readExamples(examples);
  const lengths = names.map((name) => [...name].length).sort((a, b) => a - b);
  const least = minLength ?? Math.min(lengths[0] as number, maxLength ?? Infinity);
  const most = maxLength ?? Math.max(lengths.at(-1) as number, least);
  const known = new Set(names);
  const chains = Array.from({ length: order }, (_, lower) => rotChain(names, order - lower));
  return {
    next(rng: Rng, taken: Iterable<string> = []): string {
      const used = taken instanceof Set ? taken : new Set(taken);
      for (const chain of chains)
        for (let tries = 0; tries < TRIES; tries++) {
          const name = chain(rng);
          const { length } = [...name];
          if (length >= least && length <= most && !known.has(name) && !used.has(name)) return name;
        }
      const spare = names.filter((name) => !used.has(name));
      return rng.pick(spare.length > 0 ? spare : names);
    },
  };
}
