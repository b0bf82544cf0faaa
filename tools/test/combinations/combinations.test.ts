import { DelvekitError } from "@delvekit/core";
import { checkGame, formatCheck } from "@delvekit/sim";
import { expect, test } from "vitest";
import { assemble } from "./assemble";
import { CLOCKS, draw, PARTS } from "./draw";
import { modules, withNeeds } from "./modules";

const { DELVEKIT_COMBINATIONS: count = 4, DELVEKIT_COMBINATIONS_SEED: seed = "1" } = process.env;

async function faultsOf(combination, inputs) {
  const result = await checkGame(assemble(combination), { seed: combination.seed, inputs, keys: 0, deepest: 2 });
  return result.ok ? "" : formatCheck(result);
}

/** The fewest of a failed combination's modules that still fail, in their order. */
async function narrow(combination, inputs) {
  let { names } = combination;
  for (const name of combination.names) {
    const fewer = names.filter((other) => other !== name);
    if (name === "movement" || withNeeds(fewer).includes(name)) continue;
    if (await faultsOf({ ...combination, names: fewer }, inputs)) names = fewer;
  }
  return { ...combination, names };
}

async function expectSound(combination, inputs) {
  if (!(await faultsOf(combination, inputs))) return;
  const least = await narrow(combination, inputs);
  expect.fail(`${JSON.stringify(least)}\n${await faultsOf(least, inputs)}`);
}

test.each(Array.from({ length: Number(count) }, (_, index) => index))("combination %d is sound", (index) =>
  expectSound(draw(seed, index), 250),
);

const alone = (name, index) => ({
  seed: name,
  clock: CLOCKS[index % CLOCKS.length],
  ways: index % 2 ? 4 : 8,
  names: withNeeds([name, "movement"]),
});

test.each(PARTS)("%s works with nothing but what it calls for", (name) =>
  expectSound(alone(name, PARTS.indexOf(name)), 60),
);

test.each(PARTS.flatMap((name) => modules[name].needs?.map((need) => [name, need]) ?? []))(
  "%s without %s is refused when the ruleset is defined",
  (name, need) => {
    const combination = alone(name, 0);
    const names = combination.names.filter((other) => other !== need);
    expect(() => assemble({ ...combination, names })).toThrow(DelvekitError);
  },
);
