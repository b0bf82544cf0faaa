import { kinds, terrain } from "@delvekit/core";
import { secretFields, stairFields, wayFields } from "@delvekit/dungeon";
import { oddsFields } from "@delvekit/items";

/** The depth from which the Amulet is found, and below which monsters grow stronger. */
export const AMULET_DEPTH = 26;

const wall = { name: "wall", glyph: "-", color: "brown", sprite: "wall", solid: true } as const;
const rock = { name: "rock", glyph: " ", color: "gray", sprite: "void", solid: true } as const;

/** R5, R37. A secret is drawn as what it `looksLike`: its own glyph is for a level that is shown fully revealed. */
export const ground = terrain({
  fields: { ...wayFields, ...secretFields },
  rows: {
    rock,
    wall,
    "side-wall": { ...wall, glyph: "|" },
    floor: { glyph: ".", color: "gray", sprite: "floor" },
    passage: { glyph: "#", color: "gray", sprite: "passage", way: "passage" },
    door: { glyph: "+", color: "orange", sprite: "door", way: "door" },
    "secret-door": { ...wall, glyph: "+", way: "door", looksLike: "wall", revealsAs: "door" },
    "secret-side-door": { ...wall, glyph: "+", way: "door", looksLike: "side-wall", revealsAs: "door" },
    "secret-passage": { ...rock, glyph: "#", way: "passage", looksLike: "rock", revealsAs: "passage" },
  },
});

/** R41. */
export const staircases = kinds("stairs", {
  noun: "staircase",
  category: "stairs",
  fields: stairFields,
  rows: { staircase: { glyph: "%", color: "green", sprite: "stairs", leads: "both" } },
});

const trap = { glyph: "^", color: "magenta" } as const;

/** R109. */
export const trapKinds = kinds("traps", {
  category: "trap",
  fields: oddsFields,
  rows: {
    trapdoor: { ...trap, sprite: "hole", traits: ["dropsALevel"] },
    arrow: { ...trap, name: "arrow trap", sprite: "arrow-cluster", traits: ["shootsArrow"] },
    "sleeping-gas": { ...trap, name: "sleeping gas trap", sprite: "sleepy", traits: ["gasses"] },
    bear: { ...trap, name: "bear trap", sprite: "wolf-trap", traits: ["snares"] },
    teleport: { ...trap, name: "teleport trap", sprite: "teleport", traits: ["whisksAway"] },
    dart: { ...trap, name: "poison dart trap", sprite: "dart", traits: ["shootsDart"] },
    rust: { ...trap, name: "rust trap", sprite: "water-splash", traits: ["drenches"] },
    mysterious: { ...trap, name: "mysterious trap", sprite: "uncertainty", traits: ["mystifies"] },
  },
});
