import {
  boost,
  damage,
  decides,
  defineRuleset,
  extendRuleset,
  type Game,
  kinds,
  movement,
  type Part,
  rounds,
  startGame,
  stat,
  terrain,
  trait,
} from "@delvekit/core";
import * as items from "@delvekit/items";

export const Might = stat("might", 10);
export const Life = stat("life");

export const heroes = kinds("heroes", {
  category: "player",
  fields: items.carryFields,
  rows: { hero: { glyph: "@", hp: 40 } },
});

export const beasts = kinds("beasts", {
  category: "monster",
  fields: { ...items.oddsFields, ...items.dropFields, ...items.carryFields, ...items.merchantFields },
  rows: {
    orc: { glyph: "o", hp: 10 },
    king: { glyph: "K", hp: 1, weight: 0, drops: [{ oneOf: ["weapons"], rarity: "fabled" }] },
    imp: { glyph: "i", hp: 20, weight: 0, traits: ["handy"] },
    smith: {
      glyph: "S",
      hp: 30,
      weight: 0,
      sells: ["weapons.sword", { oneOf: ["potions.salve"], count: 3 }],
      buys: ["weapons", "bags"],
      services: ["mend", "appraise"],
    },
  },
});

const goods = (name, rows) => kinds(name, { category: "item", fields: items.itemFields, rows });
export const weapons = goods("weapons", {
  sword: { glyph: ")", price: 40, stats: { might: 2 } },
  maul: { glyph: ")", price: 90, stats: { might: 6 }, twoHanded: true, requires: { might: 12 }, minDepth: 3 },
  bow: { glyph: "}", weight: 0, shoots: { range: 4, ammunition: "arrows" } },
});
export const shields = goods("shields", { buckler: { glyph: "[", stats: { might: 2, life: 5 } } });
export const arrows = goods("arrows", {
  arrow: { glyph: "/", stacks: true },
  barb: { glyph: "/", stacks: true, does: [{ damage: 4 }] },
});
export const bags = goods("bags", { bag: { glyph: "(", holds: 2, price: 8 } });
export const potions = goods("potions", {
  salve: { glyph: "!", stacks: true, price: 10, does: [{ heal: 8 }] },
  lore: { glyph: "?", stacks: true, target: { at: "item" }, does: ["identify"] },
  blessing: { glyph: "?", does: ["uncurse"] },
  wand: { glyph: "-", charges: 2, target: { at: "creature", range: 3 }, does: [{ damage: 3 }] },
});
export const coins = kinds("coins", { category: "gold", fields: items.goldFields, rows: { pile: { glyph: "$" } } });
export const chests = kinds("chests", {
  category: "feature",
  fields: items.containerFields,
  rows: {
    chest: { glyph: "&", solid: true, holds: 5, carries: ["weapons.sword", { oneOf: ["coins.pile"], count: 7 }] },
    stash: { glyph: "&", solid: true, stash: true, carries: ["potions.salve"] },
  },
});

export const affixes = items.affixTable({
  rows: {
    keen: { on: ["weapons", "arrows"], stats: { might: "1d4" }, price: 20, group: "edge" },
    dull: { on: ["weapons"], stats: { might: -1 }, cursed: true, group: "edge" },
    ofEmbers: { on: ["weapons", "beasts"], name: "{} of embers", minDepth: 3, grants: ["glows"], stats: { might: 3 } },
    hulking: { on: ["beasts"], hpPercent: 150 },
    doom: { on: ["weapons.maul"], name: "Doom", unique: true, stats: { might: 9 } },
  },
});
export const rarities = items.rarityTable({
  fields: items.dropFields,
  rows: {
    common: { weight: 6 },
    magic: { on: ["weapons", "arrows"], weight: 3, affixes: 1, color: "blue", pricePercent: 200 },
    rare: { on: ["weapons"], affixes: 3, color: "yellow", unidentified: "strange {}" },
    fabled: { on: ["weapons"], unique: true, color: "orange" },
    champion: { on: ["beasts"], weight: 2, affixes: 2, hpPercent: 200, drops: [{ oneOf: ["shields"] }] },
  },
});
export const services = items.serviceTable({
  rows: {
    mend: { price: 5, limit: 2, does: [{ heal: 10 }] },
    appraise: { price: 3, target: { at: "item" }, does: ["identify"] },
  },
});

export const Glows = trait("glows", [boost(Might, 1)]);
const ground = terrain({ rows: { floor: { glyph: "." } } });

export const definition = (rules: Part = [], build = (_world) => {}) => ({
  id: "market",
  version: 1,
  clock: rounds(),
  content: [ground, heroes, beasts, weapons, shields, arrows, bags, potions, coins, chests, services],
  rules: [
    [
      movement(),
      Might,
      Glows,
      trait("handy", [
        decides((...on) => items.useItem()(...on) ?? items.fireWeapon()(...on) ?? items.pickUpItems()(...on)),
      ]),
    ],
    [items.inventory({ capacity: 6 }), items.purse(), items.curses(), items.dropsOnDeath(), items.spillOnDeath()],
    items.equipment({ slots: { hand: weapons, arm: shields }, bonuses: [Might], maxHp: Life }),
    [items.twoHanded("hand", "arm"), items.rolling({ affixes, rarities }), items.usableItems(), items.scavenging()],
    [items.containers(), items.merchants()],
    items.rangedWeapons({
      recover: 100,
      strike: (world, source, target) => damage(world, target, 2, { source }) ?? true,
    }),
    rules,
  ],
  levels: {
    build(world) {
      world.setMap({ width: 24, height: 8, tiles: new Uint8Array(192), palette: ["floor"] });
      world.place(world.player, { x: 1, y: 1 });
      build(world);
    },
  },
  player: (world) => world.spawn(heroes, "hero"),
});

/** A game with every general rule of things, in a bare hall. */
export function market({ rules = [] as Part, mod = {}, seed = 1, build = undefined, keep = false } = {}): Game {
  const plain = definition(rules, build);
  return startGame(extendRuleset(defineRuleset({ ...plain, levels: { ...plain.levels, keep } }), mod), { seed });
}

/** Spawns a kind by its key. */
export function spawn(world, key, at?) {
  const [table, id] = key.split(".");
  return world.spawn(world.ruleset.tables.get(table), id, at);
}

/** Puts one line of loot into a pack, and gives its stack. */
export const grant = (world, line, holder = world.player, depth = 5) =>
  items.stow(world, holder, items.spawnLoot(world, [line], { depth })[0]);

export const names = (world, things) => things.map((thing) => world.appearanceOf(thing).name);
