// Abilities as rows: a burst, a beam and a chain, with mana, ranks and a choice at each level. Shamans cast them too.
import { abilities, creatureFields, creatures, damageKinds, levelling, pools } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds } from "@delvekit/core";
import { caves, levelPlan, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { kit, stonework } from "@delvekit/kit";

const learns = ["fireball", "lance", "arc"];
const hero = { glyph: "@", hp: 30, abilities: ["fireball"], learns, onLevel: [{ raise: "mana", by: 4 }] };
const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: {
    goblin: { glyph: "g", color: "green", hp: 7, damage: "1d3", xp: 5 },
    shaman: { glyph: "s", color: "magenta", hp: 9, xp: 15, abilities: ["lance"], stats: { mana: -16 } },
  },
});
const spells = abilities({
  fireball: {
    cost: { mana: 8 },
    ranks: 3,
    color: "orange",
    target: { at: "cell", range: 7, burst: 2 },
    does: [{ damage: ["3d6", "4d6", "6d6"], kind: "fire" }, { push: 1 }],
  },
  lance: { cost: { mana: 3 }, color: "cyan", target: { at: "cell", beam: true }, does: [{ damage: "2d4" }] },
  arc: { cost: { mana: 5 }, color: "yellow", target: { at: "creature", chain: 3 }, does: [{ damage: "2d5" }] },
});

const ruleset = defineRuleset({
  id: "fireball",
  version: 1,
  clock: rounds(),
  content: [stonework, heroes, monsters],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs()],
    [creatures(), damageKinds("fire"), pools({ mana: { max: 24, regainEvery: 2 } }), spells, levelling()],
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({
    depth: [1, 3],
    width: 56,
    height: 19,
    generator: caves(),
    scatter: [
      { from: "goblin", count: 3, pack: [3, 4, 5] },
      { from: "shaman", count: [0, 1, 2] },
    ],
  }),
});

export default kit(ruleset, { about: "Goblins come in crowds. Cast a fireball, and mind the blast." });
