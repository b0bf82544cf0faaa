import { kinds, terrain } from "@delvekit/core";
import { doorFields, gases, groundFields, lightFields, lockFields, ventFields } from "@delvekit/dungeon";
import { carryFields, containerFields } from "@delvekit/items";
import { GEAR } from "./items";

const wall = { glyph: "#", solid: true };

export const land = terrain({
  fields: { ...groundFields, ...doorFields, ...lockFields },
  pictured: true,
  rows: {
    wall: { ...wall, color: "#9a94b0" },
    floor: { glyph: ".", color: "#8a86a0" },
    door: { glyph: "+", color: "brown", solid: true, opensTo: "doorway" },
    doorway: { glyph: "'", color: "brown", closesTo: "door" },
    lockedDoor: { name: "locked door", glyph: "+", color: "yellow", solid: true, locked: true, opensTo: "doorway" },
    bones: { glyph: ",", color: "white", about: "They crack underfoot.", does: [{ noise: 9 }], treadsTo: "floor" },
    timber: { ...wall, color: "brown" },
    tree: { ...wall, glyph: "T", color: "green" },
    lawn: { glyph: ".", color: "green" },
    cobbles: { glyph: ".", color: "#c8b89a" },
    roots: { ...wall, color: "#7f9a55" },
    earth: { glyph: ".", color: "#a08860" },
    grass: { name: "dry grass", glyph: '"', color: "#c4c060", burnsTo: "ash" },
    glowcap: { glyph: "τ", color: "cyan", burnsTo: "ash", light: { radius: 3, color: "#1c6878" } },
    ash: { glyph: ",", color: "gray" },
    water: { name: "deep water", glyph: "≈", color: "blue", cost: { swim: 1, fly: 1 }, wet: true, freezesTo: "ice" },
    shallows: { glyph: "~", color: "blue", wet: true },
    ice: { glyph: "_", color: "cyan", meltsTo: "shallows" },
    basalt: { ...wall, color: "#b06a55" },
    slag: { glyph: ".", color: "#a07868" },
    lava: {
      glyph: "≈",
      color: "orange",
      background: "#701c08",
      does: [{ damage: "4d6", kind: "fire" }],
      freezesTo: "slag",
      light: { radius: 2, color: "#702808" },
    },
  },
});

export const air = gases({
  smoke: { opaque: true, lasts: 12 },
  spores: { color: "green", lasts: 8, does: [{ damage: "1d4", kind: "poison" }] },
  firedamp: { color: "yellow", lasts: 10, burns: "5d6" },
});

const treasure = [
  { oneOf: GEAR, times: 2, rarity: "rare", deeper: 1 },
  { oneOf: ["coins", "goods"], times: 3 },
];

export const fixtures = kinds("fixtures", {
  category: "feature",
  fields: { ...containerFields, ...carryFields, ...lightFields, ...ventFields },
  pictured: true,
  rows: {
    brazier: { glyph: "¥", color: "orange", solid: true, light: { radius: 5, color: "#ff9840" } },
    vent: { glyph: "°", color: "yellow", about: "It leaks firedamp.", emits: { gas: "firedamp", amount: 60 } },
    chest: { glyph: "&", color: "brown", solid: true, holds: 10, carries: [{ oneOf: GEAR }, "goods", "coins"] },
    coffer: { glyph: "&", color: "yellow", solid: true, holds: 10, carries: treasure },
    stash: { glyph: "&", color: "cyan", solid: true, stash: true, about: "What you leave here is safe." },
  },
});
