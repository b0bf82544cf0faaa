// Step 1: a hero, four frozen caves, and the stairs between them.
import { defineRuleset, kinds, movement, rounds, terrain } from "@delvekit/core";
import { caves, levelPlan, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { kit } from "@delvekit/kit";

const ground = terrain({
  rows: {
    wall: { name: "ice", glyph: "#", color: "cyan", background: "#2c5878", solid: true },
    floor: { name: "snow", glyph: ".", color: "white", background: "#1c2c3c" },
  },
});

const heroes = kinds("heroes", {
  category: "player",
  rows: { thief: { glyph: "@", hp: 30 } },
});

const ruleset = defineRuleset({
  id: "frostvault",
  version: 1,
  clock: rounds(),
  content: [ground, heroes],
  rules: [movement(), sight({ shape: shadowcasting(8) }), stairs()],
  player: (world) => world.spawn(heroes, "thief"),
  levels: levelPlan({
    depth: [1, 4],
    generator: caves(),
    width: 48,
    height: 19,
  }),
});

export default kit(ruleset, {
  about: "Find the way down through four frozen caves.",
  words: { "refused.blocked": "A wall of ice is in the way." },
});
