// Gas: poison that monsters walk round, smoke that hides you from them, and marsh gas that goes up at a spark.
import { creatureFields, creatures } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds, terrain } from "@delvekit/core";
import { fire, gases, levelPlan, rooms, shadowcasting, sight, stairs, ventFields } from "@delvekit/dungeon";
import { carryFields, carrying, inventory, itemFields, pickUpOnStep, usableItems } from "@delvekit/items";
import { kit, STONE } from "@delvekit/kit";

const air = gases({
  poison: { name: "poison gas", color: "green", does: [{ damage: "1d4" }] },
  smoke: { color: "gray", opaque: true, lasts: 40 },
  marsh: { name: "marsh gas", color: "yellow", burns: "3d6" },
});
const hero = { glyph: "@", hp: 40, damage: "2d4", carries: ["flasks.poison", "flasks.smoke", "flasks.spark"] };
const heroes = kinds("heroes", { category: "player", fields: { ...creatureFields, ...carryFields }, rows: { hero } });
const orc = { glyph: "o", color: "red", hp: 6, damage: "1d3" } as const;
const monsters = kinds("monsters", { category: "monster", fields: creatureFields, rows: { orc } });
const vents = kinds("vents", {
  category: "feature",
  fields: ventFields,
  rows: { vent: { glyph: "°", color: "yellow", emits: { gas: "marsh", amount: 70 } } },
});
const flasks = kinds("flasks", {
  category: "item",
  fields: itemFields,
  rows: {
    poison: { name: "poison flask", glyph: "!", color: "green", target: { at: "cell" }, does: [{ gas: "poison" }] },
    smoke: { name: "smoke bomb", glyph: "!", color: "white", does: [{ gas: "smoke", amount: 1500 }] },
    spark: { name: "firecracker", glyph: "!", color: "red", target: { at: "cell" }, does: [{ ignite: 2 }] },
  },
});

const ruleset = defineRuleset({
  id: "gas",
  version: 1,
  clock: rounds(),
  content: [terrain({ rows: STONE }), heroes, monsters, vents, flasks],
  rules: [
    [movement(), sight({ shape: shadowcasting(12) }), stairs(), creatures(), fire(), air],
    [inventory(), carrying(), pickUpOnStep(), usableItems(flasks)],
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({
    depth: [1, 2],
    generator: rooms(),
    width: 56,
    height: 19,
    scatter: { orc: 5, vent: 3, flasks: 3 },
  }),
});

export default kit(ruleset, { about: "Poison, smoke and a spark against packs of orcs." });
