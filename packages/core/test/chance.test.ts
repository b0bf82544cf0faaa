import { createRng, hashData, Rng } from "@delvekit/core";
import fc from "fast-check";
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
  expect(() => rng.roll("d6")).toThrow('"d6" is not dice');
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
