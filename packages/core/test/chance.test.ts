import { createRng, diceRange, diceSchema, hashData, Rng } from "@delvekit/core";
import { scriptedRng } from "@delvekit/core/testing";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";

const draws = (rng, count, n = 1000) => Array.from({ length: count }, () => rng.below(n));

/** Pearson's statistic against equal odds. */
function chiSquared(results, faces) {
  const counts = new Array(faces).fill(0);
  for (const result of results) counts[result]++;
  const expected = results.length / faces;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test("a seed always gives the same draws, as text or as a number", () => {
  expect(draws(createRng(7), 5)).toMatchInlineSnapshot(`
    [
      42,
      199,
      189,
      819,
      459,
    ]
  `);
  expect(draws(createRng("7"), 20)).toEqual(draws(createRng(7), 20));
});

test("names give unrelated streams, however their letters are split", () => {
  const streams = [["a"], ["b"], ["a", "b"], ["ab"], ["a", ""]].map((name) => draws(createRng(1, ...name), 8).join());
  expect(new Set(streams).size).toBe(5);
});

test("the first roll of neighbouring seeds is fair, and so is a long run", () => {
  // 20.5 is the 0.1% point for five degrees of freedom.
  expect(
    chiSquared(
      Array.from({ length: 6000 }, (_, seed) => createRng(seed).below(6)),
      6,
    ),
  ).toBeLessThan(20.5);
  expect(chiSquared(draws(createRng("long"), 60_000, 6), 6)).toBeLessThan(20.5);
});

test("large ranges are not biased toward small results", () => {
  const n = 3 * 2 ** 29;
  const low = draws(createRng(1), 6000, n).filter((draw) => draw < n / 3).length;
  expect(Math.abs(low - 2000)).toBeLessThan(150);
});

test("a saved stream goes on where it was", () => {
  const rng = createRng("save");
  draws(rng, 3);
  expect(draws(new Rng(JSON.parse(JSON.stringify(rng.save()))), 10)).toEqual(draws(rng, 10));
});

test("dice stay within their bounds and reach both", () => {
  const rng = createRng(2);
  const rolls = Array.from({ length: 2000 }, () => rng.roll("2d4-1"));
  expect([Math.min(...rolls), Math.max(...rolls), rng.roll("0d0")]).toEqual([1, 7, 0]);
});

test.each([
  ["d6", 1, 6, 3.5],
  ["1D6", 1, 6, 3.5],
  ["9d8 + 5000", 5009, 5072, 5040.5],
  ["1d6+1d4", 2, 10, 6],
  ["-1", -1, -1, -1],
  ["d12*2+3", 5, 27, 16],
  [" 10 - 2*d4 ", 2, 8, 5],
  ["d%", 1, 100, 50.5],
  ["3d0+2", 2, 2, 2],
])("the dice %j give %d to %d, and %d on average", (dice, least, most, mean) => {
  expect(diceRange(dice)).toEqual({ least, most, mean });
  expect(v.is(diceSchema, dice)).toBe(true);
  const ends = [scriptedRng(() => 0), scriptedRng((n) => n - 1)].map((rng) => rng.roll(dice));
  expect(ends.sort((a, b) => a - b)).toEqual([least, most]);
  const rng = createRng(dice);
  const total = Array.from({ length: 4000 }, () => rng.roll(dice)).reduce((sum, roll) => sum + roll);
  expect(Math.abs(total / 4000 - mean)).toBeLessThanOrEqual((most - least) / 50);
});

test.each([
  ...["", "d", "2d", "1d6+", "1d6*1d6", "1.5d6", "1 2", "--1"].map((dice) => [dice, "is not dice"]),
  ["999999999d6", "at most 10000 dice"],
  ["6000d6+6000d6", "at most 10000 dice"],
  ["1d99999999999", "at most 1000000000 sides"],
  ["d6*99999999999999999999", "its sum may be at most"],
  [`${"1+".repeat(100)}1`, "at most 200 characters"],
])("the dice %j are refused", (dice, reason) => {
  expect(() => createRng(1).roll(dice)).toThrow(reason);
  expect(() => diceRange(dice)).toThrow(reason);
  expect(v.is(diceSchema, dice)).toBe(false);
});

const share = (happens) => Array.from({ length: 10_000 }, happens).filter(Boolean).length / 10_000;

test.each([
  [0.1, 0.9],
  [0.5, 1.5],
  [1, 2.5],
  [2 ** 32, 3 * 2 ** 32],
])("weights of %d and %d give their odds", (...weights) => {
  const rng = createRng(5);
  const first = share(() => rng.weighted([0, 1], (i) => weights[i]) === 0);
  expect(Math.abs(first - weights[0] / (weights[0] + weights[1]))).toBeLessThan(0.015);
});

test.each([-1, Number.NaN, Infinity])("a weight of %d is refused", (weight) => {
  expect(() => createRng(1).weighted([5, weight], (own) => own)).toThrow(`a weight of ${weight}`);
});

test.each([
  [0.25, 1],
  [1.5, 4],
  [1, 2.5],
  [0.1, 0.5],
])("a chance of %d in %d gives its odds", (times, outOf) => {
  const rng = createRng(6);
  expect(Math.abs(share(() => rng.chance(times, outOf)) - times / outOf)).toBeLessThan(0.015);
});

test("whole weights and chances take one draw below their total", () => {
  const [rng, twin] = [createRng(7), createRng(7)];
  for (let i = 0; i < 200; i++) {
    expect(rng.weighted([2, 5], (weight) => weight)).toBe(twin.below(7) < 2 ? 2 : 5);
    expect(rng.chance(35)).toBe(twin.below(100) < 35);
  }
  expect(() => rng.chance(Number.NaN)).toThrow("is no chance");
});

test("weights are kept, and a weight of 0 never wins", () => {
  const rng = createRng(3);
  const picks = Array.from({ length: 4000 }, () => rng.weighted([0, 1, 3], (weight) => weight));
  expect(picks).not.toContain(0);
  expect(Math.abs(picks.filter((pick) => pick === 1).length - 1000)).toBeLessThan(110);
  expect(() => rng.weighted([0], (weight) => weight)).toThrow("no weight is above 0");
});

test("a shuffle reaches every order equally", () => {
  const rng = createRng(4);
  const orders = ["012", "021", "102", "120", "201", "210"];
  expect(
    chiSquared(
      Array.from({ length: 6000 }, () => orders.indexOf(rng.shuffle([0, 1, 2]).join(""))),
      6,
    ),
  ).toBeLessThan(20.5);
});

test("a hash survives JSON and the order of keys, and tells different data apart", () => {
  expect(hashData({ a: 1, b: [2, undefined], c: undefined })).toBe(hashData({ b: [2, null], a: 1 }));
  expect(hashData([1, [2]])).not.toBe(hashData([[1], 2]));
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (a, b) => {
      expect(hashData(JSON.parse(JSON.stringify(a)))).toBe(hashData(a));
      expect(hashData([a, 1, b])).not.toBe(hashData([a, 2, b]));
    }),
    { seed: 1 },
  );
});
