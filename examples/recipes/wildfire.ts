// Fire: it runs through grass, stops at water, leaves ash and smoke, and hurts trolls double. Monsters walk round it.
import { creatureFields, creatures, damageKinds, hearing } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds, terrain } from "@delvekit/core";
import {
  addLakes,
  addPatches,
  caves,
  fire,
  gases,
  ground,
  groundFields,
  levelPlan,
  light,
  shadowcasting,
  sight,
  stairs,
} from "@delvekit/dungeon";
import { carryFields, carrying, inventory, itemFields, pickUpOnStep, usableItems } from "@delvekit/items";
import { kit, STONE } from "@delvekit/kit";

const land = terrain({
  fields: groundFields,
  rows: {
    ...STONE,
    grass: { glyph: '"', color: "green", burnsTo: "ash" },
    ash: { glyph: ",", color: "gray" },
    water: { glyph: "~", color: "blue", cost: { swim: 1, fly: 1 }, wet: true },
  },
});
const hero = { glyph: "@", hp: 60, damage: "2d6", carries: ["flasks.oil"] };
const heroes = kinds("heroes", { category: "player", fields: { ...creatureFields, ...carryFields }, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: {
    troll: { glyph: "T", color: "magenta", hp: 16, damage: "1d4", resists: { fire: -100 }, sleeps: 100 },
    salamander: { glyph: "s", color: "red", hp: 6, damage: "1d3", resists: { fire: 100 } },
  },
});
const oil = { name: "oil flask", glyph: "!", target: { at: "cell", burst: 1 }, does: [{ ignite: 4 }] } as const;
const flasks = kinds("flasks", { category: "item", fields: itemFields, rows: { oil } });

const ruleset = defineRuleset({
  id: "wildfire",
  version: 1,
  clock: rounds(),
  content: [land, heroes, monsters, flasks],
  rules: [
    [movement(), sight({ shape: shadowcasting(16) }), stairs(), creatures(), hearing(), damageKinds("fire")],
    [ground(), light({ ambient: "#787890" }), fire(), gases({ smoke: { fromFire: 6, lasts: 8 } })],
    [inventory(), carrying(), pickUpOnStep(), usableItems(flasks)],
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({
    depth: [1, 2],
    generator: caves(),
    width: 56,
    height: 19,
    passes: [addLakes({ share: 0.08 }), addPatches({ share: 0.7, size: 80 })],
    scatter: { troll: 2, salamander: 2, oil: 3 },
  }),
});

export default kit(ruleset, { about: "Trolls sleep in the dry grass, and you have oil." });
