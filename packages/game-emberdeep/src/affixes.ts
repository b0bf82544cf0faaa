import { creatureFields } from "@delvekit/combat";
import { lightFields } from "@delvekit/dungeon";
import { affixTable, dropFields, rarityTable } from "@delvekit/items";
import { ARMOUR, ARMS, GEAR } from "./items";

const STEEL = ["blades", "bows"];
const CHAMPIONS = ["monsters"];
const deep = { minDepth: 5 };
const unique = true;

export const affixes = affixTable({
  fields: { ...creatureFields, ...lightFields },
  rows: {
    keen: { on: ARMS, stats: { accuracy: "2d5" } },
    heavy: { on: ["blades"], group: "might", stats: { might: "1d3" } },
    brutal: { on: ["blades"], group: "might", ...deep, stats: { might: "1d4+3" } },
    taut: { on: ["bows"], group: "finesse", stats: { finesse: "1d3" } },
    deadly: { on: ["bows"], group: "finesse", ...deep, stats: { finesse: "1d4+3" } },
    runed: { on: ["wands", "helms"], group: "sorcery", stats: { sorcery: "1d2" } },
    eldritch: { on: ["wands"], group: "sorcery", ...deep, stats: { sorcery: "1d3+2" } },
    smouldering: { on: ARMS, onHit: [{ damage: "1d4", kind: "fire" }] },
    crackling: { on: ARMS, ...deep, onHit: [{ damage: "1d8", kind: "shock" }] },
    venomous: { on: STEEL, onHit: [{ status: "poisoned", turns: 4, chance: 40 }] },
    sturdy: { on: ARMOUR, group: "armour", stats: { armour: "1d2" } },
    adamant: { on: ARMOUR, group: "armour", ...deep, stats: { armour: "1d3+2" } },
    nimble: { on: ARMOUR, stats: { evasion: "2d4" } },
    muffled: { on: ["coats", "helms"], stats: { stealth: 2 } },
    barbed: { on: ["coats", "shields"], whenHit: [{ damage: "1d4" }] },
    shining: { on: ["helms", "shields"], light: { radius: 8 }, stats: { accuracy: 5 } },
    ofFrost: { on: ARMS, name: "{} of frost", onHit: [{ status: "slowed", turns: 4, chance: 25 }] },
    ofThunder: { on: STEEL, name: "{} of thunder", ...deep, onHit: [{ status: "dazed", turns: 1, chance: 15 }] },
    ofGales: { on: ["bows", "wands"], name: "{} of gales", onHit: [{ push: 1, chance: 50 }] },
    ofFeasts: { on: [...ARMS, "rings"], name: "{} of feasts", minDepth: 3, onKill: [{ heal: 2, to: "user" }] },
    ofSouls: { on: ["wands", "rings"], name: "{} of souls", onKill: [{ restore: "mana", by: 3, to: "user" }] },
    ofOx: { on: ARMOUR, name: "{} of the ox", group: "life", stats: { life: "2d5" } },
    ofOak: { on: ARMOUR, name: "{} of the oak", group: "life", ...deep, stats: { life: "3d6+6" } },
    ofWells: { on: ["wands", "coats", "rings"], name: "{} of wells", stats: { mana: "2d4" } },
    ofWrath: { on: ["blades", "helms"], name: "{} of wrath", stats: { fury: "2d3" } },
    ofBear: { on: ["rings", "coats"], name: "{} of the bear", stats: { might: "1d2" } },
    ofHawk: { on: ["rings", "helms"], name: "{} of the hawk", stats: { finesse: "1d2" } },
    ofOwl: { on: ["rings", "helms"], name: "{} of the owl", stats: { darkSight: 3 } },
    ofAsh: { on: ARMOUR, name: "{} of ash", minDepth: 3, weight: 2, resists: { fire: 25 } },
    ofWool: { on: ARMOUR, name: "{} of wool", maxDepth: 5, resists: { cold: 50 } },
    ofRue: { on: ARMOUR, name: "{} of rue", resists: { poison: 50 } },
    ofSparks: { on: ["rings"], name: "{} of sparks", ...deep, stats: { mana: 6 }, abilities: ["arc"] },

    hulking: { on: CHAMPIONS, hpPercent: 130, stats: { might: 2 } },
    ironclad: { on: CHAMPIONS, stats: { armour: 5 } },
    flitting: { on: CHAMPIONS, stats: { evasion: 25 } },
    leeching: { on: CHAMPIONS, onHit: [{ heal: 3, to: "user" }] },
    rotting: { on: CHAMPIONS, onDeath: [{ gas: "spores" }] },
    blazing: {
      on: CHAMPIONS,
      minDepth: 4,
      light: { radius: 3, color: "#ff7020" },
      resists: { fire: 100 },
      onHit: [{ status: "burning", turns: 2 }],
    },

    sexton: {
      unique,
      on: ["blades"],
      name: "Sexton's Due",
      stats: { might: 2 },
      onKill: [{ summon: "monsters.skeleton", turns: 30, most: 3 }],
    },
    millwheel: {
      unique,
      on: ["blades"],
      name: "Millwheel",
      stats: { might: 2 },
      onHit: [{ strike: 40, to: "user", around: 1 }],
    },
    quarrel: {
      unique,
      on: ["bows"],
      name: "Sisters' Quarrel",
      about: "Looses two shots for one, each a little weaker.",
      grants: ["twinned"],
    },
    comet: { unique, on: ["bows"], name: "Little Comet", onHit: [{ damage: "1d6", kind: "fire" }, { ignite: 2 }] },
    tithe: {
      unique,
      on: ["wands"],
      name: "The Tithe",
      stats: { sorcery: 2 },
      onHit: [{ restore: "mana", by: 4, to: "user" }],
    },
    moth: {
      unique,
      on: ["helms"],
      name: "Moth's Crown",
      about: "Put out your lantern, and hunt.",
      stats: { darkSight: 7, stealth: 3, evasion: 8 },
    },
    coal: {
      unique,
      on: ["rings"],
      name: "The Cold Coal",
      stats: { life: 10 },
      resists: { fire: 60 },
      whenHit: [{ status: "burning", turns: 2 }],
    },
  },
});

export const rarities = rarityTable({
  fields: { ...dropFields, ...lightFields },
  rows: {
    common: { weight: 30 },
    fine: { on: GEAR, weight: 24, perDepth: 3, affixes: 1, color: "blue", pricePercent: 180 },
    rare: { on: GEAR, weight: 4, perDepth: 2, affixes: "1d2+1", color: "yellow", pricePercent: 320 },
    fabled: { on: GEAR, weight: 1, minDepth: 3, unique, color: "orange", pricePercent: 500 },
    champion: {
      on: CHAMPIONS,
      weight: 3,
      minDepth: 2,
      affixes: 1,
      hpPercent: 170,
      light: { radius: 1, color: "#ffe040" },
      color: "yellow",
      drops: [{ oneOf: GEAR, rarity: "rare" }],
    },
  },
});
