import { firstInLine } from "@delvekit/combat";
import { damage, during, kinds, on, stat, table, Upkeep } from "@delvekit/core";
import * as items from "@delvekit/items";
import type { Catalogue } from "../module";

const goods = (name, rows, fields = {}) => kinds(name, { category: "item", fields, rows });
const potions = goods(
  "potions",
  { balm: { glyph: "!", heals: 5 }, bane: { glyph: "!", harms: 3 } },
  items.effectFields,
);
const blades = goods("blades", { knife: { glyph: ")", stats: { edge: 1 } }, axe: { glyph: ")", stats: { edge: 2 } } });
const wands = goods("wands", { wand: { glyph: "/", traits: ["stings"] } });
const stones = goods("stones", { stone: { glyph: "*" } });
const coins = kinds("coins", { category: "gold", fields: items.goldFields, rows: { pile: { glyph: "$", amount: 9 } } });
const wares = table("wares", { fields: items.wareFields, rows: { meal: { price: 2 }, feast: { price: 7 } } });
const stall = items.shop({ wares, deliver: (world, buyer) => void items.addGold(world, buyer, 0.5) });
const Edge = stat("edge");

const needs = ["inventory"];
const every = (world, table) => world.things().filter((thing) => world.rowOf(thing, table));
const carrying = (table) => (world, hero) => {
  for (const { id } of world.rows(table)) {
    const item = world.spawn(table, id);
    if (table === wands) world.set(item, items.Charges, 3);
    if (items.stow(world, hero, item) === undefined) world.destroy(item);
  }
};

export default {
  inventory: {
    content: [stones],
    rules: (rng) =>
      items.inventory({
        capacity: rng.pick([3, 9]),
        grouped: rng.chance(50),
        stacks: rng.chance(60) ? (world, a, b) => world.kindOf(a) === world.kindOf(b) : undefined,
      }),
    player: carrying(stones),
  },
  pickUpByCommand: { needs, rules: (rng) => items.pickUpByCommand({ wholePile: rng.chance(50) }) },
  pickUpOnStep: { needs, rules: () => items.pickUpOnStep() },
  dropping: { uses: needs, rules: () => items.dropping() },
  throwing: {
    uses: needs,
    rules: () =>
      items.throwing({
        onHit: (world, source, target) => damage(world, target, 2, { source }) ?? world.rng.chance(50),
      }),
  },
  equipment: {
    uses: needs,
    content: [blades],
    rules: (rng) => [
      Edge,
      items.equipment({ slots: { left: blades, right: blades }, pack: rng.pick(["stays", "leaves"]), bonuses: [Edge] }),
    ],
    player: carrying(blades),
  },
  curses: {
    uses: ["equipment"],
    rules: () => [
      items.curses(),
      on(items.Equipped, (world, { item }) => {
        if (world.rng.chance(20)) world.set(item, items.Cursed, true);
      }),
    ],
  },
  enchantments: {
    rules: () => items.enchantments(),
    level: (world) => items.enchant(world, world.rng.pick(world.things()), "edge", 1.5),
  },
  useFromPack: { uses: needs, content: [potions], rules: () => items.useFromPack(potions), player: carrying(potions) },
  useNearby: { content: [potions], rules: () => items.useNearby({ tables: [potions] }) },
  identification: {
    content: [potions, stones],
    rules: () => [
      items.identification({ unknownAs: () => "stones.stone" }),
      on(items.Used, (world, { item }) => {
        if (world.rng.chance(50)) items.askName(world, world.kindOf(item));
        else items.askToIdentify(world, ["stones", "blades"]);
      }),
    ],
    player: (world) => items.shuffleLooks(world, potions, ["red", "blue"]),
  },
  zapping: {
    uses: needs,
    content: [wands],
    rules: () => [
      items.zapping(),
      items.zapEffect("stings", (world, { actor, direction }) => {
        const target = firstInLine(world, world.positionOf(actor), direction);
        if (target !== undefined) damage(world, target, 4, { source: actor });
      }),
    ],
    player: carrying(wands),
    level(world) {
      for (const wand of every(world, wands)) world.set(wand, items.Charges, 1);
    },
  },
  purse: { rules: () => items.purse(), player: (world, hero) => void items.addGold(world, hero, 10) },
  pickups: {
    needs: ["purse"],
    content: [coins, potions],
    rules: (rng) => items.pickups(coins, ...(rng.chance(50) ? [potions] : [])),
  },
  shop: {
    needs: ["purse"],
    content: [wares],
    rules: () => [stall, during(Upkeep, (world) => void (world.turn % 15 === 0 && stall.open(world)))],
  },
  hunger: {
    rules: () => [
      items.hunger({ stages: { hungry: 60, weak: 30 }, appetite: () => 0.5, food: 70 }),
      on(items.Used, (world) => items.feed(world, world.player, 5)),
    ],
  },
  dropsOnDeath: {
    content: [stones],
    rules: () => items.dropsOnDeath(),
    monsters: { fields: items.dropFields, row: { drops: [{ oneOf: ["stones.stone"], chance: 80 }] } },
  },
  spillOnDeath: {
    uses: needs,
    rules: () => items.spillOnDeath({ chance: 70 }),
    level(world) {
      for (const monster of world.actors()) carrying(stones)(world, monster);
    },
  },
} satisfies Catalogue;
