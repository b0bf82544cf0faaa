// Open country from noise: roads are quick, forests slow and blind, and two of its ruins have a dungeon below.
import { creatureFields, creatures } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds, terrain } from "@delvekit/core";
import {
  caves,
  ground,
  groundFields,
  levelPlan,
  overworld,
  rooms,
  shadowcasting,
  sight,
  stairs,
} from "@delvekit/dungeon";
import { kit, STONE } from "@delvekit/kit";

// The generator's covers become the terrain of the same name.
const land = terrain({
  fields: groundFields,
  rows: {
    ...STONE,
    water: { glyph: "~", color: "blue", cost: { swim: 1, fly: 1 } },
    sand: { glyph: ".", color: "yellow" },
    grass: { glyph: '"', color: "green" },
    marsh: { glyph: ";", color: "cyan", cost: 3 },
    forest: { glyph: "♣", color: "#2f8f3f", cost: 2, opaque: true },
    hills: { glyph: "n", color: "brown", cost: 2 },
    mountain: { glyph: "^", color: "white", solid: true },
    road: { glyph: "·", color: "orange" },
    town: { name: "ruin", glyph: "Π", color: "white" },
  },
});
const hero = { glyph: "@", hp: 60, damage: "2d6" };
const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: {
    wolf: { glyph: "w", color: "white", hp: 5, damage: "1d3" },
    crow: { glyph: "c", color: "magenta", hp: 2, damage: "1d2", traits: ["flies"] },
    serpent: { glyph: "S", color: "cyan", hp: 6, damage: "1d4", traits: ["aquatic"] },
    ghoul: { glyph: "g", color: "red", hp: 8, damage: "1d4" },
  },
});

const wildlife = { wolf: 3, crow: 2, serpent: 3 };
const below = { from: 0, entrance: { on: "town" }, scatter: { ghoul: 3 } };

const ruleset = defineRuleset({
  id: "overworld",
  version: 1,
  clock: rounds(),
  content: [land, heroes, monsters],
  rules: [movement(), sight({ shape: shadowcasting(14) }), stairs(), ground(), creatures()],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan(
    [
      { depth: 0, name: "the island", generator: overworld(), width: 80, height: 36, exit: false, scatter: wildlife },
      { ...below, place: "den", name: "the den", depth: 1, generator: caves() },
      { ...below, place: "barrow", name: "the barrow", depth: [1, 2], generator: rooms(), exit: true },
    ],
    { width: 56, height: 19, terrain: { river: "water", bridge: "road" } },
  ),
});

export default kit(ruleset, { about: "Follow the roads to the ruins, and find the way out under the barrow." });
