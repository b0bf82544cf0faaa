// The smallest whole game: monsters, potions and stairs. The kit adds words, keys, look, explore and a bot.
import { attackPlayer, chaseBySmell, firstOf, wander } from "@delvekit/combat";
import { decides, defineRuleset, kinds, movement, rounds, trait } from "@delvekit/core";
import { shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { effectFields, inventory, oddsFields, pickUpOnStep, useFromPack } from "@delvekit/items";
import { brawling, floors, kit, stonework } from "@delvekit/kit";

const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 30, stats: { power: 6 } } } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: oddsFields,
  rows: {
    rat: { glyph: "r", color: "brown", hp: 4, stats: { power: 2 }, traits: ["hunts"], weight: 3 },
    orc: { glyph: "o", color: "green", hp: 9, stats: { power: 4 }, traits: ["hunts"], minDepth: 2, perDepth: 1 },
  },
});
const potions = kinds("potions", {
  category: "item",
  fields: effectFields,
  rows: { healing: { name: "healing potion", glyph: "!", color: "magenta", heals: 12 } },
});

const ruleset = defineRuleset({
  id: "smallest",
  version: 1,
  clock: rounds(),
  content: [...stonework, heroes, monsters, potions],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs({ bottom: 5 }), brawling()],
    [inventory(), pickUpOnStep(), useFromPack(potions)],
    trait("hunts", [decides(firstOf(attackPlayer(), chaseBySmell({ range: 8 }), wander()))]),
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: floors({ spawn: { monsters: (depth) => 4 + depth, potions: 2 } }),
});

export default kit(ruleset, { about: "Find the stairs out of the fifth level." });
