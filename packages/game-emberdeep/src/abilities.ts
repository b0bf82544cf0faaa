import { type AbilityRow, abilities, pools } from "@delvekit/combat";
import type { Part } from "@delvekit/core";

type Rows = Readonly<Record<string, AbilityRow>>;

const one = (range: number): AbilityRow["target"] => ({ at: "creature", range });
const round = (burst: number): AbilityRow["target"] => ({ at: "self", burst, affects: "foes" });
const ranks = 3;

/** Paid for in fury, which only blows bring back. */
const WARRIOR: Rows = {
  cleave: { ranks, cost: { fury: 5 }, target: round(1), does: [{ strike: [130, 165, 200] }] },
  charge: {
    ranks,
    cooldown: 8,
    target: one(5),
    does: ["leap", { strike: [130, 180, 230] }, { status: "dazed", turns: 1 }],
  },
  roar: {
    about: "The shaken hit half as hard.",
    ranks,
    cost: { fury: 4 },
    cooldown: 12,
    color: "yellow",
    target: round(4),
    does: [{ status: "shaken", turns: [5, 8, 11] }, { noise: 12 }],
  },
  rally: { ranks, level: 3, cost: { fury: 6 }, cooldown: 40, color: "green", does: [{ heal: [15, 25, 40] }] },
  quake: {
    ranks,
    level: 5,
    cost: { fury: 7 },
    color: "brown",
    target: { at: "cell", range: 4, cone: 90, affects: "foes" },
    does: [
      { damage: ["2d6", "3d6", "5d6"], plus: "might" },
      { status: "dazed", turns: 1, chance: 60 },
    ],
  },
  ironHide: { name: "iron hide", ranks, passive: true, does: [{ raise: "armour", by: 2 }, { toughen: 6 }] },
};

/** Free, but each must be waited for. */
const RANGER: Rows = {
  skewer: {
    ranks,
    cooldown: 7,
    target: { at: "cell", range: 7, beam: true, affects: "foes" },
    does: [{ strike: [130, 160, 190] }],
  },
  snare: {
    ranks,
    cooldown: 9,
    color: "green",
    target: one(7),
    does: [
      { status: "rooted", turns: [3, 5, 7] },
      { status: "poisoned", turns: [4, 7, 10] },
    ],
  },
  pitchArrow: {
    name: "pitch arrow",
    ranks,
    cooldown: 10,
    color: "orange",
    target: { at: "cell", range: 7, burst: 1 },
    does: [{ damage: ["1d6", "2d6", "4d6"], kind: "fire", plus: "finesse" }, { ignite: 3 }],
  },
  tumble: {
    ranks,
    cooldown: 13,
    target: { at: "cell", range: 4 },
    does: ["leap", { status: "warded", turns: [2, 3, 4], to: "user" }],
  },
  hound: {
    name: "call hound",
    ranks,
    level: 3,
    cooldown: 60,
    color: "brown",
    does: [{ summon: "allies.hound", count: [1, 2, 3], turns: 40 }],
  },
  volley: {
    ranks,
    level: 5,
    cooldown: 9,
    color: "cyan",
    target: { at: "cell", range: 7, burst: 2, affects: "foes" },
    does: [{ strike: [90, 115, 140] }],
  },
};

/** Paid for in mana, which comes back with time. */
const SORCERER: Rows = {
  cinder: {
    ranks,
    cost: { mana: 3 },
    color: "orange",
    target: one(7),
    does: [{ damage: ["2d4", "3d5", "4d6"], kind: "fire", plus: "sorcery" }, "ignite"],
  },
  rime: {
    ranks,
    cost: { mana: 6 },
    cooldown: 5,
    color: "cyan",
    target: round(2),
    does: [{ damage: ["1d6", "2d6", "4d6"], kind: "cold", plus: "sorcery" }, { status: "slowed", turns: 6 }, "freeze"],
  },
  blink: {
    ranks,
    cost: { mana: 4 },
    cooldown: 6,
    color: "magenta",
    target: { at: "cell", range: 6 },
    does: [{ status: "dazed", turns: [1, 2, 3], to: "user", around: 1 }, "leap"],
  },
  ward: {
    about: "Halves all harm.",
    ranks,
    cost: { mana: 6 },
    cooldown: 20,
    color: "blue",
    does: [{ status: "warded", turns: [6, 9, 12] }],
  },
  arc: {
    ranks,
    level: 3,
    cost: { mana: 6 },
    color: "yellow",
    target: { at: "creature", range: 7, chain: 3 },
    does: [{ damage: ["2d6", "3d6", "5d6"], kind: "shock", plus: "sorcery" }],
  },
  starfall: {
    ranks,
    level: 5,
    cost: { mana: 12 },
    color: "red",
    target: { at: "cell", range: 8, burst: 2 },
    does: [{ damage: ["4d6", "6d6", "8d6"], kind: "fire", plus: "sorcery" }, { ignite: 2 }, { noise: 14 }],
  },
};

const MONSTERS: Rows = {
  chill: { name: "grave chill", cooldown: 5, color: "cyan", target: one(5), does: [{ damage: "2d4", kind: "cold" }] },
  raise: { name: "raise dead", cooldown: 9, does: [{ summon: "monsters.skeleton", turns: 30, most: 2 }] },
  smash: { name: "a smash", cooldown: 5, warns: 1, target: { at: "cell", range: 1 }, does: [{ damage: "4d6" }] },
  wax: { name: "hot wax", cooldown: 4, color: "yellow", target: one(6), does: [{ damage: "2d5", kind: "fire" }] },
  web: { name: "a web", cooldown: 14, target: one(4), does: [{ status: "slowed", turns: 3 }] },
  mend: { cooldown: 4, color: "green", target: { at: "creature", affects: "allies" }, does: [{ heal: 12 }] },
  sprout: { cooldown: 9, does: [{ summon: "monsters.thornling", count: 2, turns: 20, most: 3 }] },
  lash: { cooldown: 5, color: "green", target: one(5), does: [{ damage: "2d6" }, { push: -3 }] },
  flare: { cooldown: 5, color: "orange", target: one(6), does: [{ damage: "4d6", kind: "fire" }, { ignite: 2 }] },
  stoke: {
    cooldown: 12,
    color: "red",
    target: { at: "self", burst: 4, affects: "allies" },
    does: [{ status: "frenzied", turns: 4 }],
  },
  stamp: { name: "a stamp", cooldown: 5, warns: 1, target: round(1), does: [{ damage: "7d6" }, { push: 2 }] },
  slag: { name: "a gob of slag", cooldown: 3, color: "red", target: one(8), does: [{ damage: "8d6", kind: "fire" }] },
  breath: {
    name: "its breath",
    cooldown: 8,
    warns: 2,
    color: "orange",
    target: { at: "cell", range: 7, cone: 30 },
    does: [{ damage: "10d6", kind: "fire" }, { ignite: 2 }, { status: "exposed", turns: 4, to: "user" }],
  },
  cavein: {
    name: "a cave-in",
    cooldown: 8,
    warns: 2,
    color: "brown",
    target: { at: "cell", range: 10, burst: 1, affects: "foes" },
    does: [{ damage: "10d6" }, { status: "exposed", turns: 4, to: "user" }],
  },
};

/** What each class can learn. */
export const LEARNS = { warrior: Object.keys(WARRIOR), ranger: Object.keys(RANGER), sorcerer: Object.keys(SORCERER) };

export const powers: Part = [
  pools({ fury: { max: 0, color: "orange" }, mana: { max: 0, regainEvery: 3 } }),
  abilities({ ...WARRIOR, ...RANGER, ...SORCERER, ...MONSTERS }),
];
