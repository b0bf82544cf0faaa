import { creatureFields } from "@delvekit/combat";
import { kinds } from "@delvekit/core";
import { lightFields, scatterFields } from "@delvekit/dungeon";
import { dropFields } from "@delvekit/items";
import { ARMS, GEAR } from "./items";

export const SIDES = {
  dead: { name: "the Unburied", hates: ["heroes", "wild", "kiln"] },
  wild: { name: "the Wild", hates: ["heroes", "kiln"] },
  kiln: { name: "the Kilnborn", hates: ["heroes"] },
};

// The dead need no light. The Wild burns well, and the Kilnborn hardly at all.
const dead = { side: "dead", maxDepth: 3, weight: 3, sleeps: 60, stats: { darkSight: 6 }, resists: { poison: 100 } };
const wild = { side: "wild", minDepth: 4, maxDepth: 6, weight: 3, sleeps: 60, resists: { fire: -25 } };
const kiln = {
  side: "kiln",
  minDepth: 7,
  weight: 3,
  sleeps: 50,
  stats: { darkSight: 5, might: 3 },
  resists: { fire: 40, cold: -25 },
};

/** Fewer of these stray into the zone of another side. */
const strays = (minDepth: number, maxDepth: number): object => ({ minDepth, maxDepth, weight: 2 });
const archer = { behaves: [{ keepDistance: 3 }, { attack: 6 }] };
const caster = { behaves: ["useAbility", { keepDistance: 3 }] };
const coward = { behaves: ["fetchHelp", { fleeWhenHurt: 40 }] };
const aglow = { light: { radius: 3, color: "#ff8030" } } as const;

const hoard = [
  { oneOf: ARMS, rarity: "fabled" },
  { oneOf: GEAR, times: 3, rarity: "rare", deeper: 1 },
  { oneOf: ["coins"], times: 4 },
];
const boss = { weight: 0, sleeps: 0, stats: { darkSight: 10, sight: 10 }, drops: hoard };

export const monsters = kinds("monsters", {
  category: "monster",
  fields: { ...creatureFields, ...scatterFields, ...lightFields, ...dropFields },
  pictured: true,
  rows: {
    // The Ossuary
    skeleton: { ...dead, glyph: "s", color: "white", hp: 9, damage: "1d7", xp: 5, pack: "1d2", weight: 5 },
    bowman: { ...dead, ...archer, name: "bone archer", glyph: "a", color: "white", hp: 8, damage: "1d6", xp: 7 },
    ghoul: { ...dead, glyph: "g", color: "green", hp: 16, damage: "2d6", xp: 10, onHit: [{ heal: 2, to: "user" }] },
    mourner: { ...dead, glyph: "m", color: "gray", hp: 10, damage: "1d5", xp: 7, behaves: [{ callForHelp: 16 }] },
    shade: { ...dead, ...caster, glyph: "h", color: "blue", hp: 12, xp: 12, minDepth: 2, abilities: ["chill"] },
    sexton: { ...dead, ...caster, glyph: "n", color: "magenta", hp: 15, xp: 16, minDepth: 2, abilities: ["raise"] },
    hulk: {
      ...dead,
      name: "bone hulk",
      glyph: "H",
      color: "white",
      hp: 30,
      damage: "3d5",
      xp: 20,
      minDepth: 2,
      abilities: ["smash"],
    },
    rat: { ...wild, ...strays(1, 3), glyph: "r", color: "brown", hp: 4, damage: "1d4", xp: 2, pack: "1d3+1" },
    bat: {
      ...wild,
      ...strays(1, 4),
      glyph: "b",
      color: "gray",
      hp: 6,
      damage: "1d6",
      xp: 4,
      traits: ["flies"],
      stats: { evasion: 20, darkSight: 8 },
    },
    robber: {
      ...kiln,
      ...strays(1, 3),
      ...coward,
      ...aglow,
      glyph: "p",
      color: "orange",
      hp: 12,
      damage: "2d4",
      xp: 8,
    },

    // The Rootways
    wolf: { ...wild, glyph: "d", color: "gray", hp: 19, damage: "2d7", xp: 11, pack: "1d2+1", stats: { darkSight: 6 } },
    thornling: { ...wild, glyph: "t", color: "green", hp: 15, damage: "2d4", xp: 8, pack: 3, whenHit: [{ damage: 1 }] },
    spider: {
      ...wild,
      glyph: "x",
      color: "magenta",
      hp: 25,
      damage: "3d6",
      xp: 18,
      abilities: ["web"],
      onHit: [{ status: "poisoned", turns: 3 }],
    },
    puffball: {
      ...wild,
      glyph: "o",
      color: "yellow",
      hp: 8,
      damage: "1d4",
      xp: 8,
      onDeath: [{ gas: "spores", amount: 700 }],
    },
    spitter: {
      ...wild,
      ...archer,
      glyph: "f",
      color: "cyan",
      hp: 22,
      damage: "2d6",
      xp: 18,
      weight: 2,
      traits: ["swims"],
    },
    dryad: {
      ...wild,
      ...caster,
      glyph: "y",
      color: "green",
      hp: 28,
      damage: "2d6",
      xp: 24,
      abilities: ["mend", "sprout"],
    },
    bear: { ...wild, glyph: "B", color: "brown", hp: 62, damage: "5d7", xp: 40, minDepth: 5, sleeps: 100 },
    wight: { ...dead, ...strays(4, 7), glyph: "W", color: "cyan", hp: 42, damage: "4d6", xp: 28, abilities: ["chill"] },
    burner: {
      ...kiln,
      ...strays(4, 6),
      ...aglow,
      glyph: "p",
      color: "red",
      hp: 30,
      damage: "3d7",
      xp: 22,
      onDeath: [{ ignite: 4 }],
    },

    // The Kiln
    imp: {
      ...kiln,
      ...coward,
      ...aglow,
      glyph: "i",
      color: "red",
      hp: 38,
      damage: "3d7",
      xp: 22,
      pack: 2,
      traits: ["flies"],
    },
    cur: { ...kiln, name: "ash hound", glyph: "d", color: "orange", hp: 44, damage: "4d6", xp: 24, pack: "1d2+1" },
    stoker: { ...kiln, glyph: "k", color: "brown", hp: 78, damage: "5d7", xp: 40, abilities: ["stoke"] },
    slinger: { ...kiln, ...archer, glyph: "a", color: "red", hp: 44, damage: "3d6", xp: 36 },
    adept: {
      ...kiln,
      ...caster,
      ...aglow,
      glyph: "e",
      color: "magenta",
      hp: 50,
      damage: "3d6",
      xp: 42,
      abilities: ["flare"],
    },
    newt: {
      ...kiln,
      ...aglow,
      name: "slag newt",
      glyph: "l",
      color: "yellow",
      hp: 64,
      damage: "5d6",
      deals: "fire",
      xp: 38,
      resists: { fire: 100, cold: -50 },
    },
    golem: { ...kiln, glyph: "G", color: "gray", hp: 130, damage: "7d7", xp: 70, minDepth: 8, abilities: ["stamp"] },
    revenant: { ...dead, ...strays(7, 9), glyph: "R", color: "blue", hp: 90, damage: "6d7", xp: 55 },

    // Bosses
    candle: {
      ...dead,
      name: "black candle",
      about: "It shields Mother Tallow.",
      glyph: "¡",
      color: "magenta",
      hp: 12,
      weight: 0,
      sleeps: 0,
      stats: { sight: 0 },
      traits: ["candle"],
      behaves: ["wait"],
      drops: [],
      light: { radius: 5, color: "#b070ff" },
    },
    tallow: {
      ...dead,
      ...boss,
      ...aglow,
      name: "Mother Tallow",
      about: "Little can harm her while a black candle burns.",
      glyph: "T",
      color: "yellow",
      hp: 90,
      damage: "2d7",
      xp: 90,
      traits: ["boss", "candlelit"],
      abilities: ["wax", "raise"],
    },
    ferryman: {
      ...dead,
      ...boss,
      name: "The Ferryman",
      about: "His hook drags you to him.",
      glyph: "F",
      color: "cyan",
      hp: 130,
      damage: "5d7",
      xp: 120,
      traits: ["swims"],
      abilities: ["lash", "smash"],
    },
    briar: {
      ...wild,
      ...boss,
      name: "The Briar King",
      about: "He grows back faster than you can cut, until fire has touched him.",
      glyph: "K",
      color: "green",
      hp: 200,
      damage: "5d6",
      xp: 250,
      traits: ["boss", "evergreen"],
      abilities: ["lash", "sprout"],
    },
    wyrm: {
      ...kiln,
      ...boss,
      name: "The Kilnwyrm",
      about: "Its plates turn most harm, but gape after each great attack.",
      glyph: "D",
      color: "red",
      size: 2,
      hp: 540,
      damage: "8d8",
      traits: ["boss", "last", "plated"],
      abilities: ["breath", "cavein", "slag"],
      light: { radius: 6, color: "#ff6020" },
    },
  },
});
