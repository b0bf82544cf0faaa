// Summons and charms: you call wolves and turn foes, and a necromancer raises the dead, who crumble when he falls.
import { abilities, creatureFields, creatures, pools, regenerates, summoning } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds, trait } from "@delvekit/core";
import { levelPlan, rooms, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { kit, stonework } from "@delvekit/kit";

const hero = { glyph: "@", hp: 30, damage: "1d3", traits: ["mends"], abilities: ["wolves", "beguile"] };
const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: {
    wolf: { glyph: "w", color: "cyan", hp: 7, damage: "1d4" },
    skeleton: { glyph: "z", color: "white", hp: 4, damage: "1d3" },
    ogre: { glyph: "O", color: "green", hp: 14, damage: "1d4" },
    necromancer: { glyph: "N", color: "magenta", hp: 9, abilities: ["raise"], behaves: [{ keepDistance: 4 }] },
  },
});
const spells = abilities({
  wolves: { name: "call wolves", cost: { mana: 6 }, does: [{ summon: "monsters.wolf", count: 2, turns: 30 }] },
  beguile: { cost: { mana: 5 }, color: "magenta", target: { at: "creature", range: 5 }, does: [{ charm: 12 }] },
  raise: { name: "raise dead", cooldown: 5, does: [{ summon: "monsters.skeleton", turns: 40, most: 3 }] },
});

const ruleset = defineRuleset({
  id: "summoner",
  version: 1,
  clock: rounds(),
  content: [stonework, heroes, monsters],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs()],
    [creatures(), summoning(), pools({ mana: { max: 12, regainEvery: 3 } }), spells],
    trait("mends", [regenerates(1)]),
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({
    depth: [1, 3],
    width: 56,
    height: 19,
    generator: rooms(),
    scatter: [
      { from: "ogre", count: 2 },
      { from: "necromancer", count: [1, 2, 3] },
    ],
  }),
});

export default kit(ruleset, { about: "You are no fighter. Call your wolves, or turn a foe." });
