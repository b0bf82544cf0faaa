// Behaviours by name: archers keep their distance, a scout runs for help, and a sentry keeps to the stairs.
import { attackAtRange, creatureFields, creatures } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds } from "@delvekit/core";
import { caves, levelPlan, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { kit, stonework } from "@delvekit/kit";

const hero = { glyph: "@", hp: 40, damage: "1d4+1" };
const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: {
    archer: { glyph: "a", color: "yellow", hp: 6, damage: "1d3", behaves: [{ keepDistance: 4 }, { attack: 6 }] },
    scout: { glyph: "s", color: "cyan", hp: 5, behaves: ["fetchHelp", { fleeWhenHurt: 50 }] },
    sentry: { glyph: "S", color: "red", hp: 14, damage: "1d6", behaves: ["callForHelp", { holdPost: 3 }] },
  },
});

const ruleset = defineRuleset({
  id: "archer",
  version: 1,
  clock: rounds(),
  content: [stonework, heroes, monsters],
  rules: [movement(), sight({ shape: shadowcasting(8) }), stairs(), creatures(), attackAtRange({ range: 5 })],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({
    depth: [1, 3],
    width: 56,
    height: 19,
    generator: caves(),
    scatter: [
      { from: { archer: 2, scout: 1 }, count: [3, 4, 5] },
      { from: "sentry", atExit: true },
    ],
  }),
});

export default kit(ruleset, { about: "Their bows reach farther than yours (f). Use the corners." });
