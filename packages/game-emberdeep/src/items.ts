import { powerFields } from "@delvekit/combat";
import { kinds } from "@delvekit/core";
import { keyFields, lightFields } from "@delvekit/dungeon";
import { goldFields, itemFields, oddsFields } from "@delvekit/items";

/** The tables of gear, by name, for lists of loot and for affixes. */
export const ARMS = ["blades", "bows", "wands"];
export const ARMOUR = ["shields", "coats", "helms", "rings"];
export const GEAR = [...ARMS, ...ARMOUR];

const gear = {
  category: "item",
  pictured: true,
  fields: { ...itemFields, ...powerFields, ...lightFields, ...keyFields },
} as const;

// One tier of gear for each zone.
const early = { price: 40, maxDepth: 4 };
const middle = { price: 140, minDepth: 3, maxDepth: 7 };
const late = { price: 320, minDepth: 6 };

const blade = { glyph: ")", requires: { might: 3 } };
export const blades = kinds("blades", {
  ...gear,
  rows: {
    sword: { ...blade, ...early, damage: "1d8" },
    maul: { ...blade, ...early, damage: "2d6", twoHanded: true },
    falchion: { ...blade, ...middle, damage: "2d6+1" },
    greataxe: { ...blade, ...middle, damage: "3d6+1", twoHanded: true },
    runeblade: { ...blade, ...late, damage: "3d6+2" },
  },
});

const bow = { glyph: "}", requires: { finesse: 2 }, twoHanded: true, shoots: { range: 7 } };
export const bows = kinds("bows", {
  ...gear,
  rows: {
    shortbow: { ...bow, ...early, damage: "1d6+1" },
    longbow: { ...bow, ...middle, damage: "2d6" },
    arbalest: { ...bow, ...late, damage: "3d6" },
  },
});

const wand = { glyph: "/", requires: { sorcery: 2 }, shoots: { range: 5 } };
export const wands = kinds("wands", {
  ...gear,
  rows: {
    wand: { ...wand, ...early, damage: "1d6" },
    rod: { ...wand, ...middle, damage: "2d5", stats: { sorcery: 2 } },
    sceptre: { ...wand, ...late, damage: "3d5", stats: { sorcery: 4 } },
  },
});

export const shields = kinds("shields", {
  ...gear,
  rows: {
    buckler: { glyph: "0", ...early, stats: { evasion: 5 } },
    kite: {
      name: "kite shield",
      glyph: "0",
      ...middle,
      maxDepth: 9,
      requires: { might: 5 },
      stats: { evasion: 8, armour: 2 },
    },
  },
});

export const coats = kinds("coats", {
  ...gear,
  rows: {
    robe: { glyph: "[", ...early, stats: { armour: 1, mana: 3 } },
    jerkin: { glyph: "[", ...early, stats: { armour: 2 } },
    brigandine: { glyph: "[", ...middle, maxDepth: 9, stats: { armour: 4 } },
    cuirass: { glyph: "[", ...late, requires: { might: 8 }, stats: { armour: 8, stealth: -2 } },
  },
});

export const helms = kinds("helms", {
  ...gear,
  rows: {
    hood: { glyph: "^", ...early, stats: { armour: 1, stealth: 1 } },
    sallet: { glyph: "^", ...middle, maxDepth: 9, stats: { armour: 3 } },
  },
});

export const rings = kinds("rings", {
  ...gear,
  rows: { ring: { glyph: "=", price: 70, stats: { life: 3 } } },
});

export const lamps = kinds("lamps", {
  ...gear,
  rows: {
    lantern: {
      glyph: "(",
      color: "yellow",
      about: "What it shows you, it shows you to.",
      light: { radius: 6, color: "#ffd9a0" },
    },
  },
});

const flask = { glyph: "!", stacks: true };
const thrown = { at: "cell", range: 6, burst: 1 } as const;

export const goods = kinds("goods", {
  ...gear,
  rows: {
    tonic: { ...flask, color: "red", price: 35, weight: 6, maxDepth: 6, does: [{ heal: 30 }] },
    elixir: { ...flask, color: "magenta", price: 90, weight: 4, minDepth: 5, does: [{ heal: 70 }] },
    firepot: {
      ...flask,
      color: "orange",
      price: 30,
      weight: 3,
      target: thrown,
      does: [{ damage: "2d6", kind: "fire" }, { ignite: 4 }],
    },
    smokepot: {
      ...flask,
      color: "gray",
      price: 20,
      about: "Nothing sees through smoke.",
      does: [{ gas: "smoke", amount: 1500 }],
    },
    rattle: {
      ...flask,
      glyph: "*",
      price: 15,
      about: "Draws monsters to where it lands.",
      target: { at: "cell" },
      does: [{ noise: 14 }, { light: 4 }],
    },
    homeward: {
      name: "homeward scroll",
      glyph: "?",
      color: "cyan",
      stacks: true,
      price: 25,
      weight: 2,
      about: "To Lastlight, and back.",
      does: [{ portal: 0 }],
    },
    key: { name: "vault key", glyph: "-", color: "yellow", weight: 0, stacks: true, unlocks: "lockedDoor" },
  },
});

const coin = { name: "purse", glyph: "$", color: "yellow", sprite: "gold" } as const;
export const coins = kinds("coins", {
  category: "gold",
  fields: { ...goldFields, ...oddsFields },
  rows: {
    few: { ...coin, amount: 12, maxDepth: 4 },
    many: { ...coin, amount: 25, minDepth: 3, maxDepth: 7 },
    heap: { ...coin, amount: 45, minDepth: 7 },
  },
});
