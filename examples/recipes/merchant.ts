// A smith with real stock, a healer who sells services, and a stash that is the same on every level. Step into them.
import { creatureFields, creatures, powerFields, strike } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds, terrain } from "@delvekit/core";
import { caves, levelPlan, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import * as items from "@delvekit/items";
import { kit, STONE } from "@delvekit/kit";

const people = { ...creatureFields, ...items.carryFields, ...items.merchantFields };
const hero = { glyph: "@", hp: 30, carries: ["weapons.knife", { oneOf: ["coins.pile"], count: 60 }] };
const heroes = kinds("heroes", { category: "player", fields: people, rows: { hero } });
const orc = { glyph: "o", color: "green", hp: 8, damage: "1d4" } as const;
const monsters = kinds("monsters", { category: "monster", fields: people, rows: { orc } });
const stock = ["weapons.sword", "weapons.bow", { oneOf: ["goods.arrow", "goods.salve"], times: 4, count: 5 }];
const folk = kinds("folk", {
  category: "monster",
  fields: people,
  rows: {
    smith: { glyph: "S", color: "cyan", hp: 40, damage: "2d6", behaves: ["holdPost"], sells: stock, buys: ["weapons"] },
    healer: { glyph: "H", color: "cyan", hp: 20, behaves: ["holdPost"], services: ["healing"] },
  },
});
const services = items.serviceTable({ rows: { healing: { price: 10, does: [{ heal: 30 }] } } });
const wares = { category: "item", fields: { ...items.itemFields, ...powerFields } } as const;
const weapons = kinds("weapons", {
  ...wares,
  rows: {
    knife: { glyph: ")", price: 20, damage: "1d4" },
    sword: { glyph: ")", price: 50, damage: "2d4" },
    bow: { glyph: "}", price: 40, damage: "1d6", shoots: { range: 7, ammunition: "goods.arrow" } },
  },
});
const salve = { glyph: "!", price: 12, stacks: true, does: [{ heal: 12 }] };
const goods = kinds("goods", { ...wares, rows: { salve, arrow: { glyph: "/", price: 1, stacks: true } } });
const pile = { glyph: "$", amount: 15 };
const coins = kinds("coins", { category: "gold", fields: items.goldFields, rows: { pile } });
const stash = { glyph: "&", color: "brown", stash: true } as const;
const chests = kinds("chests", { category: "feature", fields: items.containerFields, rows: { stash } });

const ruleset = defineRuleset({
  id: "merchant",
  version: 1,
  clock: rounds(),
  content: [terrain({ rows: STONE }), heroes, monsters, folk, services, weapons, goods, coins, chests],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs({ bottom: 3 }), creatures()],
    [items.inventory({ capacity: 8 }), items.pickUpOnStep(), items.dropping(), items.usableItems()],
    [items.equipment({ slots: { hand: weapons } }), items.rangedWeapons({ strike, recover: 50 })],
    [items.purse(), items.pickups(coins), items.dropsOnDeath({ from: [coins, weapons] }), items.spillOnDeath()],
    [items.merchants(), items.containers()],
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({
    depth: [1, 3],
    width: 56,
    height: 19,
    generator: caves(),
    scatter: [{ from: "orc", count: 5 }, ...["smith", "healer", "stash"].map((from) => ({ from, count: 1 }))],
  }),
});

export default kit(ruleset, { about: "Sell what the orcs leave, and buy what you need." });
