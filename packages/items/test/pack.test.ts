import { addItem, fits, type Pack, type PackRules, removeItem } from "@delvekit/items";
import fc from "fast-check";
import { expect, test } from "vitest";

const rules: PackRules<string> = {
  capacity: 8,
  bulk: (item, count) => (item === "arrow" ? 1 : count),
  stacks: (carried, item) => carried === item && item !== "axe",
  likeness: (carried, item) => Number(carried[0] === item[0]),
};
const listing = (pack: Pack<string>) => pack.map(({ letter, count, item }) => `${letter}${count} ${item}`);

test("without rules, a pack is endless and nothing stacks", () => {
  const pack: Pack<string> = [];
  for (let i = 0; i < 53; i++) addItem(pack, "rock");
  expect([0, 25, 26, 51, 52].map((i) => pack[i]?.letter)).toEqual(["a", "z", "A", "Z", ""]);
});

test("a new stack takes the lowest free letter, and is listed with its like", () => {
  const pack: Pack<string> = [];
  const [, bread] = ["axe", "bread", "cake"].map((item) => addItem(pack, item, rules));
  removeItem(pack, bread as Pack<string>[0]);
  addItem(pack, "arrow", rules, 30);
  addItem(pack, "cake", rules, 2);
  addItem(pack, "axe", rules);
  expect(listing(pack)).toEqual(["a1 axe", "b30 arrow", "d1 axe", "c3 cake"]);
});

test("a full pack takes no more bulk, but a stack that costs none still grows", () => {
  const pack: Pack<string> = [];
  addItem(pack, "cake", rules, 7);
  addItem(pack, "arrow", rules);
  expect([addItem(pack, "cake", rules), fits(pack, "arrow", rules, 99)]).toEqual([undefined, true]);
});

test("a count must be a whole number from 1, and a stack of another pack is left alone", () => {
  const stack = addItem([], "cake") as Pack<string>[0];
  for (const count of [0, -1, 1.5, Number.NaN]) expect(() => addItem([], "cake", rules, count)).toThrow(/whole number/);
  expect([removeItem([], stack), stack.count]).toEqual([0, 1]);
});

test("any adding and removing keeps the count, the capacity, the letters and the groups", () => {
  const move = fc.tuple(
    fc.boolean(),
    fc.constantFrom("axe", "arrow", "bread", "bun", "cake"),
    fc.integer({ min: 1, max: 4 }),
  );
  fc.assert(
    fc.property(fc.array(move, { maxLength: 60, size: "max" }), (moves) => {
      const pack: Pack<string> = [];
      let units = 0;
      for (const [adding, item, count] of moves) {
        const stack = pack.find((stack) => stack.item === item);
        if (adding) units += addItem(pack, item, rules, count) ? count : 0;
        else if (stack) units -= removeItem(pack, stack, count);
        expect(pack.reduce((sum, { count }) => sum + count, 0)).toBe(units);
        expect(pack.reduce((sum, { item, count }) => sum + (item === "arrow" ? 1 : count), 0)).toBeLessThanOrEqual(8);
        expect(new Set(pack.map(({ letter }) => letter)).size).toBe(pack.length);
        expect(pack.map(({ item }) => item[0]).join("")).not.toMatch(/(.)(?!\1).+\1/);
      }
    }),
    { seed: 1 },
  );
});
