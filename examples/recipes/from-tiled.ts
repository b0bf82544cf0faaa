// A level drawn in Tiled. Open maps/crypt.json there: tiles name their terrain, and objects' classes name kinds.
import { creatureFields, creatures } from "@delvekit/combat";
import { defineRuleset, Health, kinds, movement, rounds, terrain } from "@delvekit/core";
import { doorFields, doors, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { buildLevel, readTiled, tiledLevel } from "@delvekit/dungeon/tiled";
import { effectFields, inventory, pickUpOnStep, useFromPack } from "@delvekit/items";
import { kit, STONE } from "@delvekit/kit";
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
const staircases = kinds("staircases", { category: "stairs", rows: { down: { name: "staircase", glyph: ">" } } });
const hero = { glyph: "@", hp: 24, damage: "2d3" };
const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: {
    rat: { glyph: "r", color: "brown", hp: 4, damage: "1d2" },
    skeleton: { glyph: "s", color: "white", hp: 9, damage: "2d3", behaves: ["holdPost"] },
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
    [movement(), doors(), sight({ shape: shadowcasting(8) }), stairs({ bottom: 1 }), creatures()],
    [inventory(), pickUpOnStep(), useFromPack(potions)],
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
