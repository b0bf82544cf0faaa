import { defineRuleset, eventsOf, kinds, Move, movement, Refused, rounds, startGame, terrain } from "@delvekit/core";
import { doorFields, doors, keyFields, lockFields, locks, readLayouts, Unlocked } from "@delvekit/dungeon";
import { carried, countOf, inventory, pickUpOnStep } from "@delvekit/items";
import { expect, test } from "vitest";

const ground = terrain({
  fields: { ...doorFields, ...lockFields },
  rows: {
    floor: { glyph: "." },
    gate: { glyph: "X", solid: true, locked: true, opensTo: "floor" },
    grate: { glyph: "Y", solid: true, locked: true, opensTo: "floor" },
  },
});
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@" } } });
const keys = kinds("keys", {
  category: "item",
  fields: keyFields,
  rows: { key: { glyph: "k", unlocks: "gate" }, master: { glyph: "m", unlocks: "gate", reusable: true } },
});
const legend = {
  " ": "floor",
  ".": "floor",
  X: "gate",
  Y: "grate",
  k: { terrain: "floor", thing: "key" },
  m: { terrain: "floor", thing: "master" },
};

/** Walks east until refused, and gives where that was, why, the doors unlocked and the keys left. */
function walk(row, rules = [doors(), locks()]) {
  const ruleset = defineRuleset({
    id: "gaol",
    version: 1,
    clock: rounds(),
    content: [ground, heroes, keys],
    rules: [
      rules,
      movement(),
      inventory({ stacks: (world, a, b) => world.kindOf(a) === world.kindOf(b) }),
      pickUpOnStep(),
    ],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        const [{ map, things }] = readLayouts(row, { legend });
        world.setMap(map);
        for (const { thing, at } of things) world.spawn(keys, thing, at);
        world.place(world.player, { x: 0, y: 0 });
      },
    },
  });
  const game = startGame(ruleset, { seed: 1 });
  const { world } = game;
  const events = [];
  while (eventsOf(events, Refused).length === 0) events.push(...game.step(Move({ direction: "e" })));
  const left = carried(world, world.player).map((key) => `${countOf(world, key)} ${world.kindOf(key).id}`);
  return [world.positionOf(world.player).x, eventsOf(events, Refused)[0].why, eventsOf(events, Unlocked).length, left];
}

test("each lock takes one key from a stack, and only a key of its own", () => {
  expect(walk(".Xk")).toEqual([0, "doorLocked", 0, []]);
  expect(walk(".kkXXX.")).toEqual([4, "doorLocked", 2, []]);
  expect(walk(".kkXY.")).toEqual([3, "doorLocked", 1, ["1 key"]]);
});

test("a reusable key is kept, and spares the others", () => {
  expect(walk(".kmXX.")).toEqual([5, "blocked", 2, ["1 key", "1 master"]]);
});

test("locked doors need the rule of locks, and that the rule of doors", () => {
  expect(() => walk(".X", [doors()])).toThrow(/locked.*locks/s);
  expect(() => walk(".X", [locks()])).toThrow(/locks.*doors/s);
});
