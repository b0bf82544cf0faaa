// A level drawn in Tiled. Open maps/crypt.json there: tiles name their terrain, and objects' classes name kinds.
import { attackPlayer, chaseBySmell, firstOf } from "@delvekit/combat";
import { decides, defineRuleset, Health, kinds, movement, rounds, terrain, trait } from "@delvekit/core";
import { doorFields, doors, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { buildLevel, readTiled, tiledLevel } from "@delvekit/dungeon/tiled";
import { effectFields, inventory, pickUpOnStep, useFromPack } from "@delvekit/items";
import { brawling, kit, STONE, staircases } from "@delvekit/kit";
import crypt from "./maps/crypt.json" with { type: "json" };

// The one tile that has only a class gets its meaning from the legend.
const level = tiledLevel(readTiled(crypt), { legend: { water: "pool" } });

const ground = terrain({
  fields: doorFields,
  rows: {
    ...STONE,
    pool: { glyph: "~", color: "blue", solid: true, opaque: false },
    door: { glyph: "+", color: "brown", solid: true, opensTo: "doorway" },
    doorway: { glyph: "'", color: "brown", closesTo: "door" },
  },
});
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 24, stats: { power: 6 } } } });
const monsters = kinds("monsters", {
  category: "monster",
  rows: {
    rat: { glyph: "r", color: "brown", hp: 4, stats: { power: 2 }, traits: ["hunts"] },
    skeleton: { glyph: "s", color: "white", hp: 9, stats: { power: 5 }, traits: ["hunts"] },
  },
});
const potions = kinds("potions", {
  category: "item",
  fields: effectFields,
  rows: { healing: { name: "healing potion", glyph: "!", color: "magenta", heals: 12 } },
});

const ruleset = defineRuleset({
  id: "from-tiled",
  version: 1,
  clock: rounds(),
  content: [ground, staircases, heroes, monsters, potions],
  rules: [
    [movement(), doors(), sight({ shape: shadowcasting(8) }), stairs({ bottom: 1 }), brawling()],
    [inventory(), pickUpOnStep(), useFromPack(potions)],
    trait("hunts", [decides(firstOf(attackPlayer(), chaseBySmell({ range: 5 })))]),
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: {
    build(world) {
      buildLevel(world, level).forEach((entity, i) => {
        // What the designer wrote on an object is the game's to use.
        const hp = level.things[i]?.properties.hp;
        if (typeof hp === "number") world.set(entity, Health, { hp, max: hp });
      });
    },
  },
});

export default kit(ruleset, { about: "Get past the keeper of the crypt, and down its stairs." });
