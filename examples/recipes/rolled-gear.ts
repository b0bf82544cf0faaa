// Affixes, rarities and a unique, rolled by depth. The same rows make champions, who always leave something rare.
import { creatureFields, creatures, damageKinds, powerFields, triggers } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds, stat } from "@delvekit/core";
import { levelPlan, rooms, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import * as items from "@delvekit/items";
import { kit, stonework } from "@delvekit/kit";

const hero = { glyph: "@", hp: 60, carries: ["weapons.knife", "scrolls.lore"] };
const heroes = kinds("heroes", { category: "player", fields: items.carryFields, rows: { hero } });
const orc = { glyph: "o", color: "green", hp: 7, damage: "1d3" } as const;
const monsters = kinds("monsters", { category: "monster", fields: creatureFields, rows: { orc } });
const gear = { category: "item", fields: { ...items.itemFields, ...powerFields } } as const;
const weapons = kinds("weapons", {
  ...gear,
  rows: { knife: { glyph: ")", damage: "1d5" }, maul: { glyph: ")", damage: "2d5", twoHanded: true } },
});
const shields = kinds("shields", { ...gear, rows: { buckler: { glyph: "[", stats: { life: 4 } } } });
const scrolls = kinds("scrolls", {
  ...gear,
  rows: { lore: { name: "scroll of lore", glyph: "?", stacks: true, target: { at: "item" }, does: ["identify"] } },
});

const affixes = items.affixTable({
  fields: powerFields,
  rows: {
    hale: { on: ["weapons", "shields"], stats: { life: "2d4" } },
    fiery: { on: ["weapons", "monsters"], onHit: [{ damage: "1d3", kind: "fire" }] },
    ofAsh: { on: ["shields", "monsters"], name: "{} of ash", resists: { fire: 50 } },
    ofForce: { on: ["weapons", "monsters"], name: "{} of force", minDepth: 2, onHit: [{ push: 1 }] },
    glutton: { on: ["weapons.maul"], name: "Glutton", unique: true, onKill: [{ heal: 4, to: "user" }] },
  },
});
const rarities = items.rarityTable({
  fields: items.dropFields,
  rows: {
    common: { weight: 8 },
    magic: { on: ["weapons", "shields"], weight: 8, affixes: 1, color: "blue" },
    rare: { on: ["weapons", "shields"], perDepth: 2, affixes: 2, color: "yellow", unidentified: "strange {}" },
    fabled: { on: ["weapons"], minDepth: 2, unique: true, color: "orange" },
    champion: {
      on: ["monsters"],
      affixes: 1,
      hpPercent: 200,
      color: "red",
      drops: [{ oneOf: ["weapons"], rarity: "rare" }],
    },
  },
});
const scatter = [{ from: monsters, count: [4, 5, 6, 7] }, { from: weapons }, { from: weapons }, { from: shields }];

const ruleset = defineRuleset({
  id: "rolled-gear",
  version: 1,
  clock: rounds(),
  content: [stonework, heroes, monsters, weapons, shields, scrolls],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs(), creatures(), damageKinds("fire"), triggers()],
    [items.inventory(), items.pickUpOnStep(), items.dropping(), items.carrying(), items.usableItems()],
    [items.equipment({ slots: { hand: weapons, arm: shields }, maxHp: stat("life") }), items.twoHanded("hand", "arm")],
    [items.rolling({ affixes, rarities }), items.dropsOnDeath({ from: [weapons, shields, scrolls], chance: 40 })],
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({ depth: [1, 4], width: 56, height: 19, generator: rooms(), scatter }),
});

export default kit(ruleset, { about: "No two weapons are alike. Open your pack to compare them." });
