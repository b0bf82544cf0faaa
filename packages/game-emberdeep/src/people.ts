import { creatureFields } from "@delvekit/combat";
import { kinds, option, ref } from "@delvekit/core";
import { lightFields } from "@delvekit/dungeon";
import { carryFields, merchantFields, serviceTable } from "@delvekit/items";
import { LEARNS } from "./abilities";
import { ARMOUR, ARMS } from "./items";

export const Class = option("class", ref("classes"), {
  default: "warrior",
  about: "Who you are; asked for unless set",
});

const supplies = [
  "lamps.lantern",
  "goods.homeward",
  { oneOf: ["goods.tonic"], count: 3 },
  { oneOf: ["coins.few"], count: 60 },
];
const refreshed = { heal: 999 };

export const classes = kinds("classes", {
  category: "player",
  fields: { ...creatureFields, ...carryFields },
  pictured: true,
  rows: {
    warrior: {
      about: "Wades in. Every blow builds the fury that pays for the next.",
      glyph: "@",
      color: "orange",
      hp: 50,
      stats: { might: 3, fury: 12 },
      carries: ["blades.sword", "shields.buckler", "coats.jerkin", ...supplies],
      abilities: ["cleave"],
      learns: LEARNS.warrior,
      onHit: [{ restore: "fury", by: 2, to: "user" }],
      onLevel: [{ toughen: 7 }, { raise: "might", by: 1 }, refreshed],
    },
    ranger: {
      about: "Sees in the dark, and kills from afar before the foe has stirred.",
      glyph: "@",
      color: "green",
      hp: 34,
      stats: { finesse: 2, stealth: 2, darkSight: 5 },
      carries: ["bows.shortbow", "coats.jerkin", ...supplies],
      abilities: ["skewer"],
      learns: LEARNS.ranger,
      onLevel: [{ toughen: 3 }, { raise: "finesse", by: 1 }, refreshed],
    },
    sorcerer: {
      about: "Frail, but has fire, frost and lightning for as long as the mana lasts.",
      glyph: "@",
      color: "magenta",
      hp: 36,
      stats: { sorcery: 2, mana: 18 },
      carries: ["wands.wand", "coats.robe", ...supplies],
      abilities: ["cinder"],
      learns: LEARNS.sorcerer,
      onLevel: [{ toughen: 5 }, { raise: "sorcery", by: 1 }, { raise: "mana", by: 2 }, refreshed],
    },
  },
});

const hired = { glyph: "@", color: "cyan" as const, traits: ["mends"], stats: { armour: 2, darkSight: 4 } };

export const allies = kinds("allies", {
  category: "monster",
  fields: creatureFields,
  pictured: true,
  rows: {
    sellsword: { ...hired, hp: 35, damage: "1d6" },
    veteran: { ...hired, hp: 65, damage: "3d5", resists: { fire: 50 } },
    hound: { glyph: "d", color: "cyan", hp: 22, damage: "2d4", stats: { darkSight: 8, evasion: 15 } },
  },
});

export const services = serviceTable({
  rows: {
    healing: { price: 10, about: "Mends every wound.", does: [refreshed] },
    sellsword: {
      name: "hire a sellsword",
      price: 150,
      about: "Follows you until one of you falls.",
      does: [{ summon: "allies.sellsword", most: 1 }],
    },
    veteran: {
      name: "hire a veteran",
      price: 600,
      about: "Has been to the Kiln, and come back.",
      does: [{ summon: "allies.veteran", most: 1 }],
    },
  },
});

const person = { glyph: "@", solid: true, light: { radius: 3 } };

export const folk = kinds("folk", {
  category: "feature",
  fields: { ...merchantFields, ...lightFields },
  pictured: true,
  rows: {
    smith: {
      ...person,
      name: "Orsa the smith",
      color: "red",
      about: "Has new stock each time that you have been deeper.",
      sells: [
        ...ARMS.map((sort) => ({ oneOf: [sort], times: 2, deeper: 1, rarity: "fine" })),
        ...ARMOUR,
        { oneOf: [...ARMS, ...ARMOUR], times: 2, rarity: "rare" },
      ],
      buys: [...ARMS, ...ARMOUR, "goods"],
    },
    healer: {
      ...person,
      name: "Wen the healer",
      color: "white",
      sells: [
        { oneOf: ["goods.tonic"], count: 8 },
        ...["elixir", "homeward", "firepot", "smokepot"].map((id) => ({ oneOf: [`goods.${id}`], count: 4 })),
      ],
      services: ["healing"],
    },
    captain: { ...person, name: "Captain Dray", color: "blue", services: ["sellsword", "veteran"] },
  },
});
