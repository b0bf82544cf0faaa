// Darkness: you and the orcs see only what is lit. Drop your torch to slip past them, but ghouls need no light.
import { creatureFields, creatures } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds, terrain } from "@delvekit/core";
import {
  addPatches,
  groundFields,
  levelPlan,
  light,
  lightFields,
  rooms,
  scatterFields,
  shadowcasting,
  sight,
  stairs,
} from "@delvekit/dungeon";
import { carryFields, carrying, dropping, inventory, pickUpOnStep } from "@delvekit/items";
import { kit, STONE } from "@delvekit/kit";

const ground = terrain({
  fields: groundFields,
  rows: { ...STONE, fungus: { glyph: '"', color: "cyan", light: { radius: 2, color: "#104860" } } },
});
const hero = { glyph: "@", hp: 40, damage: "2d4", carries: ["torches.torch"] };
const heroes = kinds("heroes", { category: "player", fields: { ...creatureFields, ...carryFields }, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: { ...creatureFields, ...scatterFields, ...lightFields },
  rows: {
    orc: { glyph: "o", color: "green", hp: 8, damage: "1d4", weight: 3 },
    wisp: { glyph: "w", color: "magenta", hp: 3, damage: "1d2", light: { radius: 3, color: "#a040ff" } },
    ghoul: { glyph: "g", color: "white", hp: 10, damage: "1d6", stats: { darkSight: 8 }, minDepth: 2 },
  },
});
const torches = kinds("torches", {
  category: "item",
  fields: lightFields,
  rows: { torch: { glyph: "/", color: "orange", light: { radius: 5, color: "#ffc880", fuel: 150 } } },
});

const ruleset = defineRuleset({
  id: "torchlight",
  version: 1,
  clock: rounds(),
  content: [ground, heroes, monsters, torches],
  rules: [
    [movement(), sight({ shape: shadowcasting(20) }), light(), stairs(), creatures()],
    [inventory(), carrying(), pickUpOnStep(), dropping()],
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({
    depth: [1, 3],
    generator: rooms(),
    width: 56,
    height: 19,
    passes: [addPatches({ cover: "fungus", share: 0.06, size: 5 })],
    scatter: { monsters: [4, 5, 6], torch: 2 },
  }),
});

export default kit(ruleset, { about: "Get through three dark levels before your torches run out." });
