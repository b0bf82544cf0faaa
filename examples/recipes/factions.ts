// Sides: the orcs and the dead hate one another as much as they hate you. Gnomes are at peace until you strike one.
import { attackByCommand, creatureFields, creatures } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds } from "@delvekit/core";
import { caves, levelPlan, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { kit, stonework } from "@delvekit/kit";

const hero = { glyph: "@", hp: 45, damage: "2d4" };
const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: {
    orc: { glyph: "o", color: "green", hp: 9, damage: "1d4", side: "orcs" },
    ghoul: { glyph: "z", color: "magenta", hp: 12, damage: "1d3", side: "undead" },
    gnome: { glyph: "g", color: "cyan", hp: 10, damage: "1d6", side: "gnomes" },
  },
});
const sides = { orcs: { hates: ["heroes"] }, undead: { hates: ["heroes", "orcs", "gnomes"] }, gnomes: {} };

const ruleset = defineRuleset({
  id: "factions",
  version: 1,
  clock: rounds(),
  content: [stonework, heroes, monsters],
  rules: [movement(), sight({ shape: shadowcasting(8) }), stairs(), creatures({ sides }), attackByCommand()],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({
    depth: [1, 3],
    width: 56,
    height: 19,
    generator: caves(),
    scatter: [{ from: monsters, count: 4, pack: 3 }],
  }),
});

export default kit(ruleset, { about: "Three peoples share these caves. Let them thin one another out." });
