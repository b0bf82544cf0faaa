// Senses: guards see, hear and search. Creep past the sleepers, draw the watch off with a pebble, or strike unseen.
import { abilities, creatureFields, creatures, hearing } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds } from "@delvekit/core";
import { levelPlan, rooms, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { kit, stonework } from "@delvekit/kit";

const hero = { glyph: "@", hp: 14, damage: "1d4", stats: { stealth: 4 }, abilities: ["pebble", "vanish"] };
const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: {
    guard: { glyph: "G", color: "red", hp: 9, damage: "1d6", behaves: ["callForHelp", { patrol: 10 }] },
    hound: { glyph: "h", color: "brown", hp: 6, damage: "1d4", sleeps: 100, traits: ["seesInvisible"] },
  },
});
const tricks = abilities({
  pebble: { cooldown: 4, target: { at: "cell", range: 8 }, does: [{ noise: 8 }] },
  vanish: { cooldown: 30, does: [{ status: "invisible", turns: 8 }] },
});

const ruleset = defineRuleset({
  id: "stealth",
  version: 1,
  clock: rounds(),
  content: [stonework, heroes, monsters],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs()],
    [creatures({ sneakAttack: 6 }), hearing({ steps: 5, fights: 8 }), tricks],
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({
    depth: [1, 3],
    width: 56,
    height: 19,
    generator: rooms(),
    scatter: [
      { from: "guard", count: [2, 3, 4] },
      { from: "hound", count: 3 },
    ],
  }),
});

export default kit(ruleset, { about: "You cannot win a fair fight. Reach the bottom without one." });
