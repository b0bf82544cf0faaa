// Kinds of damage: each monster shrugs off one and dreads another. Look (;) at it to learn which.
import { abilities, creatureFields, creatures, damageKinds, triggers } from "@delvekit/combat";
import { ailment, defineRuleset, kinds, movement, rounds } from "@delvekit/core";
import { levelPlan, rooms, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { kit, stonework } from "@delvekit/kit";

const hero = { glyph: "@", hp: 40, damage: "1d6", resists: { poison: 50 }, abilities: ["flame", "frost"] };
const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: {
    imp: { glyph: "i", color: "red", hp: 10, damage: "1d3", deals: "fire", resists: { fire: 100, cold: -100 } },
    yeti: { glyph: "Y", color: "cyan", hp: 16, damage: "1d4", deals: "cold", resists: { cold: 100, fire: -100 } },
    wraith: { glyph: "W", color: "gray", hp: 8, damage: "1d3", resists: { physical: 75 } },
    adder: { glyph: "s", color: "green", hp: 4, onHit: [{ status: "poisoned", turns: 3 }] },
  },
});
const spells = abilities({
  flame: { cooldown: 2, color: "orange", target: { at: "creature" }, does: [{ damage: "2d3", kind: "fire" }] },
  frost: { cooldown: 2, color: "cyan", target: { at: "creature" }, does: [{ damage: "2d3", kind: "cold" }] },
});

const ruleset = defineRuleset({
  id: "resistances",
  version: 1,
  clock: rounds(),
  content: [stonework, heroes, monsters],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs(), creatures(), spells],
    [damageKinds("fire", "cold", "poison"), triggers(), ailment("poisoned", { damage: 2, kind: "poison" })],
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({
    depth: [1, 3],
    width: 56,
    height: 19,
    generator: rooms(),
    scatter: [{ from: monsters, count: [4, 6, 8] }],
  }),
});

export default kit(ruleset, { about: "Steel, flame (1) or frost (2): choose by the foe." });
