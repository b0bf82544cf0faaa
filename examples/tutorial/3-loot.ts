// Step 3: things to drink, throw, wield and hoard.

import { creatureFields, creatures, damageKinds, naturalHealing, powerFields } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds, terrain } from "@delvekit/core";
import { caves, levelPlan, scatterFields, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import * as items from "@delvekit/items";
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
    wight: { glyph: "W", color: "blue", hp: 9, damage: "1d4", minDepth: 2, perDepth: 1, resists: { fire: -100 } },
  },
});

const supplies = kinds("supplies", {
  category: "item",
  fields: items.itemFields,
  rows: {
    broth: { glyph: "!", color: "red", weight: 2, stacks: true, does: [{ heal: 12 }] },
    firepot: {
      glyph: "*",
      color: "orange",
      stacks: true,
      target: { at: "cell", range: 6, burst: 1 },
      does: [{ damage: "2d4", kind: "fire" }],
    },
  },
});

const weapons = kinds("weapons", {
  category: "item",
  fields: { ...items.itemFields, ...powerFields },
  rows: {
    pick: { name: "ice pick", glyph: ")", damage: "2d3" },
    brand: { name: "firebrand", glyph: ")", color: "orange", damage: "2d3", deals: "fire", minDepth: 3 },
  },
});

const coins = kinds("coins", {
  category: "gold",
  fields: items.goldFields,
  rows: { hoard: { glyph: "$", color: "yellow", amount: 10 } },
});

const ruleset = defineRuleset({
  id: "frostvault",
  version: 1,
  clock: rounds(),
  content: [ground, heroes, monsters, supplies, weapons, coins],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs()],
    [creatures(), naturalHealing({ gain: (_world, _hero, quietTurns) => (quietTurns >= 8 ? 1 : 0) })],
    [items.inventory(), items.pickUpOnStep(), items.usableItems(), items.equipment({ slots: { hand: weapons } })],
    [items.purse(), items.pickups(coins), damageKinds("fire")],
  ],
  score: (world) => items.goldOf(world, world.player),
  player: (world) => world.spawn(heroes, "thief"),
  levels: levelPlan({
    depth: [1, 4],
    generator: caves(),
    width: 48,
    height: 19,
    scatter: { monsters: [4, 5, 6, 5], supplies: 3, weapons: 1, coins: "2d3" },
  }),
});

export default kit(ruleset, {
  about: "Loot four frozen caves.",
  words: { "refused.blocked": "A wall of ice is in the way." },
});
