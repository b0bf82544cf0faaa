// Step 2: monsters are rows, and one rule makes them hunt and fight.

import { creatureFields, creatures, naturalHealing } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds, terrain } from "@delvekit/core";
import { caves, levelPlan, scatterFields, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { kit } from "@delvekit/kit";

const ground = terrain({
  rows: {
    wall: { name: "ice", glyph: "#", color: "cyan", background: "#2c5878", solid: true },
    floor: { name: "snow", glyph: ".", color: "white", background: "#1c2c3c" },
  },
});

const heroes = kinds("heroes", {
  category: "player",
  fields: creatureFields,
  rows: { thief: { glyph: "@", hp: 30, damage: "1d4" } },
});

const monsters = kinds("monsters", {
  category: "monster",
  fields: { ...creatureFields, ...scatterFields },
  rows: {
    wolf: { glyph: "w", color: "white", hp: 4, damage: "1d2", weight: 3, behaves: [{ fleeWhenHurt: 30 }] },
    imp: { glyph: "i", color: "magenta", hp: 3, damage: "1d2", behaves: [{ keepDistance: 3 }, { attack: 5 }] },
    wight: { glyph: "W", color: "blue", hp: 9, damage: "1d4", minDepth: 2, perDepth: 1 },
  },
});

const ruleset = defineRuleset({
  id: "frostvault",
  version: 1,
  clock: rounds(),
  content: [ground, heroes, monsters],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs()],
    [creatures(), naturalHealing({ gain: (_world, _hero, quietTurns) => (quietTurns >= 8 ? 1 : 0) })],
  ],
  player: (world) => world.spawn(heroes, "thief"),
  levels: levelPlan({
    depth: [1, 4],
    generator: caves(),
    width: 48,
    height: 19,
    scatter: { monsters: [4, 5, 6, 5] },
  }),
});

export default kit(ruleset, {
  about: "Fight your way down through four frozen caves.",
  words: { "refused.blocked": "A wall of ice is in the way." },
});
