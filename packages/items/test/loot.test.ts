import { damage } from "@delvekit/core";
import { rigRolls, scriptedRng } from "@delvekit/core/testing";
import { dropsOnDeath, pickKind, pickLoot, spawnRandom } from "@delvekit/items";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellar, doing, EAST, gear, lying, make } from "./cellar";

test("each entry gets exactly as many of the possible draws as its weight at that depth", () => {
  const small = fc.integer({ min: 1, max: 6 });
  const odds = fc.record({
    weight: fc.nat(5),
    perDepth: fc.integer({ min: -2, max: 2 }),
    minDepth: small,
    maxDepth: small,
  });
  fc.assert(
    fc.property(fc.array(odds, { maxLength: 5 }), small, (entries, depth) => {
      const tickets = entries.flatMap((entry) => {
        const found = entry.minDepth <= depth && depth <= entry.maxDepth;
        return Array.from(
          { length: found ? entry.weight + entry.perDepth * (depth - entry.minDepth) : 0 },
          () => entry,
        );
      });
      for (let draw = 0; draw < Math.max(1, tickets.length); draw++)
        expect(pickLoot(entries, scriptedRng([draw]), depth)).toBe(tickets[draw]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("rows are drawn by their odds at a depth", () => {
  const game = cellar();
  doing(game, (world) => {
    const found = (depth: number) =>
      [...new Set(Array.from({ length: 60 }, () => pickKind(world, gear, depth)?.id))].sort();
    expect([1, 2, 4, 6].map(found)).toEqual([["club"], ["club", "maul"], ["maul"], [undefined]]);
    spawnRandom(world, gear, EAST);
  });
  expect(lying(game, EAST)).toEqual(["club"]);
});

test.each([
  [
    [0, 29],
    ["few", "club"],
  ],
  [[1, 30], ["many"]],
])("a monster leaves its row's drops: rolls %j", (rolls, left) => {
  const game = cellar(dropsOnDeath());
  rigRolls(game, rolls);
  doing(game, (world) => damage(world, make(world, "rat", EAST), 1));
  expect(lying(game, EAST)).toEqual(left);
});
