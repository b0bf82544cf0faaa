// The smallest whole game: monsters, potions and stairs. The kit adds words, keys, look, explore and a bot.
import { creatureFields, creatures } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds } from "@delvekit/core";
import { levelPlan, rooms, scatterFields, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { inventory, itemFields, pickUpOnStep, usableItems } from "@delvekit/items";
import { kit, stonework } from "@delvekit/kit";

const fields = { ...creatureFields, ...scatterFields };
const heroes = kinds("heroes", { category: "player", fields, rows: { hero: { glyph: "@", hp: 30, damage: "2d3" } } });
const monsters = kinds("monsters", {
  category: "monster",
  fields,
  rows: {
    rat: { glyph: "r", color: "brown", hp: 4, damage: "1d2", weight: 3 },
    orc: { glyph: "o", color: "green", hp: 9, damage: "1d4", minDepth: 2, perDepth: 1 },
  },
});
const potions = kinds("potions", {
  category: "item",
  fields: itemFields,
  rows: { healing: { name: "healing potion", glyph: "!", color: "magenta", does: [{ heal: 12 }] } },
});
const scatter = [
  { from: monsters, count: [5, 6, 7, 8, 9] },
  { from: potions, count: 2 },
];

const ruleset = defineRuleset({
  id: "smallest",
  version: 1,
  clock: rounds(),
  content: [stonework, heroes, monsters, potions],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs(), creatures(), inventory(), pickUpOnStep(), usableItems()],
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({ depth: [1, 5], width: 56, height: 19, generator: rooms(), scatter }),
});

export default kit(ruleset, { about: "Find the stairs out of the fifth level." });
