import { checkData, DelvekitError, integer, type Problem } from "@delvekit/core";
import * as v from "valibot";
import type { PairedTally } from "./comparison";
import { groupsOf, MOST_GROUPS } from "./run";
import { CRASHES_KEPT, MEASURES, type Tally } from "./tally";

const digits = v.pipe(v.string(), v.regex(/^-?\d{1,60}$/, "expected a whole number in quotes"));
const counts = v.record(v.string(), integer(0));
const sums = { sum: digits, squares: digits };
const measure = v.strictObject({
  ...sums,
  min: v.nullable(integer()),
  max: v.nullable(integer()),
  histogram: v.record(digits, integer(0)),
});

const run = v.strictObject({
  game: v.string(),
  version: integer(1),
  mod: v.nullable(v.string()),
  label: v.string(),
  seed: v.string(),
  bot: v.string(),
  options: v.record(v.string(), v.unknown()),
  split: v.nullable(
    v.strictObject({
      option: v.string(),
      values: v.pipe(v.array(v.union([v.string(), v.number(), v.boolean()])), v.minLength(1), v.maxLength(MOST_GROUPS)),
      sweep: v.optional(v.literal(true)),
    }),
  ),
  maxSteps: integer(1),
});

function addsUp({ run, games, groups }: Tally): boolean {
  const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
  return (
    groups.length === groupsOf(run).length &&
    games === sum(groups.flatMap(({ outcomes }) => Object.values(outcomes))) &&
    groups.every((group) => MEASURES.every((name) => (group[name].min ?? 0) <= (group[name].max ?? 0)))
  );
}

const tally = v.strictObject({
  run,
  games: integer(0),
  groups: v.array(v.strictObject({ outcomes: counts, causes: counts, depth: measure, turns: measure, score: measure })),
  crashes: v.pipe(
    v.array(v.strictObject({ index: integer(0), seed: v.string(), error: v.string() })),
    v.maxLength(CRASHES_KEPT),
  ),
});

const changes = v.strictObject({ ...sums, higher: integer(0), lower: integer(0) });

const paired = v.strictObject({
  a: tally,
  b: tally,
  pairs: integer(0),
  changes: v.strictObject({ won: changes, depth: changes, turns: changes, score: changes }),
});

/** Checks parsed JSON, such as a shard from a file. Throws a `DelvekitError` unless it is a tally or a paired one. */
export function readTally(data: unknown): Tally | PairedTally {
  const problems: Problem[] = [];
  checkData<Tally | PairedTally>("pairs" in Object(data) ? paired : tally, data, ["tally"], problems);
  if (problems.length > 0) throw new DelvekitError(problems.slice(0, 10));
  // The checked copy would lack counts under names such as "constructor".
  const read = data as Tally | PairedTally;
  if (!("pairs" in read ? [read.a, read.b] : [read]).every(addsUp))
    throw new DelvekitError("tally: its counts do not add up");
  return read;
}
