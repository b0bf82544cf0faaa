import { creatureFields, creatures, Dormant, damageKinds, hearing } from "@delvekit/combat";
import { applyEffects, Damaged, eventsOf, Health, kinds, Leader, notices } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { fire, flameAt, groundFields, levelPlan, light, lightFields, shadowcasting, sight } from "@delvekit/dungeon";
import { Drop, dropping, inventory, PickUp, pickUpByCommand } from "@delvekit/items";
import { expect, test } from "vitest";
import { all, play, wait, walk } from "../../packages/dungeon/test/scene";

// The game is these rows and modules. Nothing in it joins one module to another.
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: {
    orc: { glyph: "o", hp: 9, sleeps: 100 },
    troll: { glyph: "T", hp: 90, resists: { fire: -100 }, behaves: ["wait"] },
    dog: { glyph: "d", hp: 9, side: "heroes" },
  },
});
const items = kinds("items", {
  category: "item",
  fields: lightFields,
  rows: { torch: { glyph: "/", light: { radius: 1, fuel: 99 } } },
});
const map = [
  "##################",
  '#.....@/""""""T..#',
  '#......""""""""..#',
  "#................#",
  "#..............#.#",
  "#..............#o#",
  "##################",
];
const legend = { "/": "torch", o: "orc", T: { terrain: "grass", thing: "troll" } };

const start = () =>
  play(levelPlan({ depth: 1, map, legend }), {
    ground: { grass: { glyph: '"', burnsTo: "floor", burnsFor: 30, catches: 100 } },
    groundFields,
    content: [monsters, items],
    rules: [
      [sight({ shape: shadowcasting(16) }), light(), fire({ damage: 3 })],
      [creatures(), hearing({ steps: 0 }), damageKinds("fire")],
      [inventory(), pickUpByCommand(), dropping()],
    ],
  });

test("a torch dropped in grass lights the room, wakes the orc, hurts the troll double and is walked round by the dog", () => {
  const game = start();
  const { world } = game;
  const [[torch], [troll], [orc]] = ["torch", "troll", "orc"].map((id) => all(game, id));
  walk(game, "e");
  game.step(PickUp());
  walk(game, "e");
  expect([notices(world, world.player, troll), world.get(orc, Dormant)]).toEqual([false, "asleep"]);

  game.step(Drop({ item: torch }));
  const events = [...walk(game, "w w w"), ...wait(game, 5)];
  expect(notices(world, world.player, troll)).toBe(true);
  expect(world.has(orc, Dormant)).toBe(false);
  expect(eventsOf(events, Damaged)[0]).toMatchObject({ target: troll, amount: 6, kind: "fire", source: world.player });

  // The dog is set down beyond the fire, and its straight way to the player is through it.
  arrange(game, (world) => {
    world.destroy(orc);
    world.destroy(troll);
    world.set(world.spawn(monsters, "dog", { x: 16, y: 1 }), Leader, world.player);
  });
  const [dog] = all(game, "dog");
  const rows = Array.from({ length: 14 }, () => wait(game) && world.positionOf(dog).y);
  expect(flameAt(world, { x: 10, y: 1 })).toBeDefined();
  expect([Math.max(...rows), world.get(dog, Health).hp, world.positionOf(dog).x < 8]).toEqual([3, 9, true]);
});

test("a monster that a fire has reached gets out of it", () => {
  const game = start();
  const { world } = game;
  arrange(game, (world) => {
    const dog = world.spawn(monsters, "dog", { x: 2, y: 2 });
    applyEffects(world, [{ ignite: 9, around: 1 }], dog, { cause: "items.torch" });
  });
  wait(game, 2);
  const [dog] = all(game, "dog");
  expect([flameAt(world, world.positionOf(dog)), world.get(dog, Health).hp]).toEqual([undefined, 6]);
});
