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
const Life = stat("life");

const gear = (name, rows) => goods(name, rows, items.itemFields);
const pikes = gear("pikes", { pike: { glyph: ")", twoHanded: true, requires: { edge: 1 }, stats: { life: 3 } } });
const bows = gear("bows", { bow: { glyph: "}", shoots: { range: 5, ammunition: "arrows" } } });
const arrows = gear("arrows", { arrow: { glyph: "/", stacks: true }, barb: { glyph: "/", does: [{ damage: 2 }] } });
const charms = gear("charms", {
  salve: { glyph: "!", stacks: true, price: 3, does: [{ heal: "1d6" }] },
  lore: { glyph: "?", target: { at: "item" }, does: ["identify"] },
  staff: { glyph: "-", charges: "1d3", target: { at: "cell", range: 4, burst: 1 }, does: [{ damage: 2 }] },
});
const bags = gear("bags", { bag: { glyph: "(", holds: 2 } });
const trinkets = gear("trinkets", { bead: { glyph: "*", price: 2, stacks: true }, comb: { glyph: "*", price: 9 } });
const chests = kinds("chests", {
  category: "feature",
  fields: items.containerFields,
  rows: {
    chest: { glyph: "&", holds: 3, carries: ["bags", "stones"] },
    stash: { glyph: "&", stash: true },
  },
});
const services = items.serviceTable({ rows: { mend: { price: 1, limit: 3, does: [{ heal: 5 }] } } });
const pedlars = kinds("pedlars", {
  category: "monster",
  fields: items.merchantFields,
  rows: {
    pedlar: { glyph: "p", hp: 9, sells: [{ oneOf: ["trinkets"], times: 4 }], buys: ["trinkets"], services: ["mend"] },
  },
});
const affixes = items.affixTable({
  rows: {
    keen: { on: ["blades", "beasts", "stones"], stats: { edge: "1d3" }, hpPercent: 150 },
    ofLife: { on: ["blades"], name: "{} of life", stats: { life: 2 } },
    doom: { on: ["blades.axe"], name: "Doom", unique: true },
  },
});
const rarities = items.rarityTable({
  rows: { plain: {}, rare: { affixes: "1d2", unidentified: "odd {}" }, fabled: { unique: true } },
});
const inHand = (world, item) => ["blades", "pikes", "bows"].includes(world.kindOf(item).table);

const needs = ["inventory"];
const every = (world, table) => world.things().filter((thing) => world.rowOf(thing, table));
const carrying = (table) => (world, hero) => {
  for (const { id } of world.rows(table)) {
    const item = world.spawn(table, id);
    if (table === wands) world.set(item, items.Charges, 3);
    if (items.stow(world, hero, item) === undefined) world.destroy(item);
  }
};

function arm(world, archer) {
  carrying(arrows)(world, archer);
  items.equip(world, archer, "right", world.spawn(bows, "bow"));
}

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
      items.equipment({
        slots: { left: blades, right: inHand },
        pack: rng.pick(["stays", "leaves"]),
        bonuses: [Edge],
        maxHp: Life,
      }),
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
  twoHanded: {
    needs: ["equipment"],
    content: [pikes],
    rules: () => items.twoHanded("left", "right"),
    player: carrying(pikes),
  },
  rangedWeapons: {
    needs: ["equipment"],
    content: [bows, arrows],
    rules: (rng) =>
      items.rangedWeapons({
        recover: rng.pick([0, 50]),
        strike: (world, source, target) => damage(world, target, 2, { source }) ?? world.rng.chance(70),
      }),
    player: (world, hero) => arm(world, hero),
  },
  fireWeapon: {
    needs: ["rangedWeapons"],
    behaviour: () => items.fireWeapon(),
    level(world) {
      for (const monster of world.actors()) arm(world, monster);
    },
  },
  rolling: { uses: ["equipment"], rules: () => items.rolling({ affixes, rarities }) },
  usableItems: {
    needs,
    excludes: ["useFromPack"],
    content: [charms, potions],
    rules: () => items.usableItems(potions),
    player: carrying(charms),
  },
  useItem: {
    needs: ["usableItems"],
    behaviour: () => items.useItem(),
    level(world) {
      for (const monster of world.actors()) carrying(charms)(world, monster);
    },
  },
  scavenging: { needs: [...needs, "movement"], rules: () => items.scavenging() },
  pickUpItems: { needs: ["scavenging"], behaviour: (rng) => items.pickUpItems(rng.range(1, 8)) },
  carrying: {
    needs,
    rules: () => items.carrying(),
    monsters: { fields: items.carryFields, row: { carries: [{ oneOf: ["stones"], chance: 60, count: "1d3" }] } },
  },
  containers: {
    needs,
    content: [chests, bags],
    rules: (rng) => items.containers({ cost: rng.below(2) }),
    player: carrying(bags),
  },
  merchants: {
    needs: [...needs, "purse"],
    content: [pedlars, trinkets, services],
    rules: (rng) => items.merchants({ pays: rng.pick([25, 150]) }),
    player: carrying(trinkets),
  },
} satisfies Catalogue;
