import { Experience, experience, gainExperience } from "@delvekit/combat";
import { component, integer, kinds, startGame, startsWith, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { addGold, enchant, enchantments, feed, hunger, Nourishment, purse } from "@delvekit/items";
import { loadGame, saveGame } from "@delvekit/save";
import { describe, expect, test } from "vitest";
import { tiny } from "../../packages/core/test/tiny";

const pebbles = kinds("pebbles", { category: "item", rows: { pebble: { glyph: "*" } } });
const Charms = component("charms", integer(0));
const stages = { hungry: 300, weak: 150 };
const begin = (rules, more = {}) => startGame(tiny(["@."], { rules, content: [pebbles], ...more }), { seed: 1 });
const belly = ({ world }) => world.get(world.player, Nourishment);

function pile(world, count) {
  for (let i = 0; i < count; i++) world.spawn(pebbles, "pebble", { x: 1, y: 0 });
}

describe("what saveGame writes always loads", () => {
  const rules = [
    [experience({ need: () => 10 }), startsWith(Experience, () => ({ level: 1, xp: 0 }))],
    [hunger({ stages, appetite: () => 0.5 }), purse(), enchantments(), Charms],
  ];

  test.each([
    ["an appetite of 0.5", () => {}],
    ["2.5 experience", (world) => gainExperience(world, world.player, 2.5)],
    ["experience below 0", (world) => gainExperience(world, world.player, -3)],
    ["half a coin", (world) => addGold(world, world.player, 0.5)],
    ["half an enchantment", (world) => enchant(world, world.player, "luck", 0.5)],
    ["a depth below 1", (world) => world.enterLevel(-2)],
    ["10,001 things in a cell", (world) => pile(world, 10_001)],
  ])("a game with %s", (_, change) => {
    const game = begin(rules);
    arrange(game, change);
    game.step(Wait());
    expect(belly(game).food).toBe(599.5);
    expect(loadGame(game.ruleset, saveGame(game)).hash()).toBe(game.hash());
  });

  test.each([1.5, Number.NaN, Infinity])("a depth of %d is refused where it is given", (depth) => {
    expect(() => arrange(begin(rules), (world) => world.enterLevel(depth))).toThrow(`cannot enter depth ${depth}`);
  });

  test.each([
    ["parts.charms: expected a whole number", (world) => world.set(world.player, Charms, 0.5)],
    ["parts.experience.xp: expected number", (world) => gainExperience(world, world.player, Number.NaN)],
    ["player: is not on the map", (world) => world.lift(world.player)],
  ])("nothing is written when %s", (fault, change) => {
    const game = begin(rules);
    arrange(game, change);
    expect(() => saveGame(game)).toThrow("this game cannot be saved, since it would not load");
    expect(() => saveGame(game)).toThrow(fault);
  });
});

describe("a ruleset that gains a rule loads an older save", () => {
  const older = saveGame(begin([]));

  test.each([
    [{ stages }, 1, { food: 599, stage: null }],
    [{ stages, food: 200 }, 2, { food: 199, stage: "hungry" }],
    [{ stages: {} }, 2, { food: 999, stage: null }],
  ])("hunger(%j) starts from its initial state in version %d", (options, version, expected) => {
    const game = loadGame(begin([hunger(options)], { version }).ruleset, older);
    game.step(Wait());
    expect(belly(game)).toEqual(expected);
  });

  test("startsWith gives a component once, and leaves what the player has", () => {
    const { ruleset } = begin([startsWith(Charms, () => 3)]);
    const game = loadGame(ruleset, older);
    expect(game.world.get(game.world.player, Charms)).toBe(3);
    arrange(game, (world) => world.set(world.player, Charms, 1));
    expect(loadGame(ruleset, saveGame(game)).hash()).toBe(game.hash());
  });
});

test.each([
  [10, "weak"],
  [50, "hungry"],
  [200, null],
])("after %d food while weak, the stage is %s", (amount, stage) => {
  const game = begin([hunger({ stages, food: 100 })]);
  arrange(game, (world) => feed(world, world.player, amount));
  expect(belly(game)).toEqual({ food: 100 + amount, stage });
});
