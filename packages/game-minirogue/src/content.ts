import { type Entity, integer, kinds, ref, stat, terrain, type World } from "@delvekit/core";
import { effectFields, equip, oddsFields } from "@delvekit/items";
import * as v from "valibot";

/** Makes a creature harder to hit. */
export const Armor = stat("armor");
/** Counts for both attack and defence. */
export const Dexterity = stat("dexterity");
/** The damage of a hit, before the weapon's bonus. */
export const Strength = stat("strength");
/** The longest walk over which a monster finds the player. */
export const Smell = stat("smell");

/** How far the wielded weapon reaches. */
export const Range = stat("range");
/** What the wielded weapon adds to dexterity, for attack only. */
export const DexterityBonus = stat("dexterityBonus");
/** What the wielded weapon adds to strength. */
export const DamageBonus = stat("damageBonus");

/** What levels are made of. */
export const ground = terrain({
  rows: {
    wall: { name: "wall", glyph: "#", color: "gray", sprite: "wall", solid: true },
    floor: { name: "floor", glyph: " ", color: "gray", sprite: "floor" },
  },
});

/** The ways out of a level. */
export const exits = kinds("exits", {
  category: "stairs",
  rows: {
    stairs: { name: "stairs", glyph: "+", color: "yellow", sprite: "stairs" },
    exit: { name: "dungeon exit", glyph: "+", color: "yellow", sprite: "exit-door" },
  },
});

/** How a weapon with the trait `charm` puts its target to sleep: the chance in 100, and for how many turns. */
export const charmFields = {
  charm: v.optional(v.strictObject({ chance: integer(0, 100), minTurns: integer(1, 100), maxTurns: integer(1, 100) })),
};

/** The weapons, which act the same in any hand. */
export const weapons = kinds("weapons", {
  category: "item",
  fields: { ...oddsFields, ...charmFields },
  rows: {
    sword: {
      name: "sword",
      glyph: "(",
      color: "cyan",
      sprite: "broadsword",
      stats: { range: 1, dexterityBonus: 7, damageBonus: 8 },
    },
    axe: {
      name: "axe",
      glyph: "[",
      color: "cyan",
      sprite: "battle-axe",
      stats: { range: 2, dexterityBonus: 4, damageBonus: 10 },
    },
    hammer: {
      name: "hammer",
      glyph: "<",
      color: "cyan",
      sprite: "warhammer",
      stats: { range: 3, dexterityBonus: 3, damageBonus: 12 },
    },
    ward: {
      name: "ward",
      glyph: "{",
      color: "cyan",
      sprite: "crystal-wand",
      stats: { range: 5, dexterityBonus: 7, damageBonus: 5 },
      grants: ["charm"],
      charm: { chance: 10, minTurns: 2, maxTurns: 5 },
    },
  },
});

/** The scrolls. `experience` is what one with the trait `teaches` gives. */
export const scrolls = kinds("scrolls", {
  category: "item",
  fields: { ...oddsFields, ...effectFields, experience: v.optional(integer(0, 1e6)) },
  rows: {
    health: { name: "health scroll", glyph: "h", color: "red", sprite: "scroll-unfurled", heals: 30, beyondMax: true },
    dexterity: {
      name: "dexterity scroll",
      glyph: "d",
      color: "green",
      sprite: "scroll-unfurled",
      changes: { dexterity: 5 },
    },
    strength: {
      name: "strength scroll",
      glyph: "s",
      color: "orange",
      sprite: "scroll-unfurled",
      changes: { strength: 5 },
    },
    level: {
      name: "level scroll",
      glyph: "l",
      color: "yellow",
      sprite: "scroll-unfurled",
      traits: ["teaches"],
      experience: 100,
    },
    invisible: {
      name: "invisible scroll",
      glyph: "i",
      color: "magenta",
      sprite: "scroll-unfurled",
      gives: { invisible: 5 },
    },
  },
});

function arm(world: World, creature: Entity, { weapon }: { weapon: string }): void {
  equip(world, creature, "weapon", world.spawn(weapons, weapon));
}

/** The player. `growth` is what each new level adds. */
export const heroes = kinds("heroes", {
  noun: "hero",
  category: "player",
  fields: {
    weapon: ref("weapons"),
    growth: v.strictObject({
      life: integer(0, 1e6),
      armor: integer(0, 1e6),
      dexterity: integer(0, 1e6),
      strength: integer(0, 1e6),
    }),
  },
  spawned: arm,
  rows: {
    player: {
      name: "player",
      glyph: "I",
      color: "white",
      sprite: "swordman",
      hp: 200,
      stats: { armor: 10, dexterity: 10, strength: 10 },
      weapon: "sword",
      growth: { life: 20, armor: 2, dexterity: 3, strength: 3 },
    },
  },
});

/** The monsters. A kill is worth `base`, and `perLevel` more for each level that the player is short of `until`. */
export const monsters = kinds("monsters", {
  category: "monster",
  fields: {
    ...oddsFields,
    weapon: ref("weapons"),
    /** The chance in 100 that it leaves its weapon. */
    dropChance: v.optional(integer(0, 100), 50),
    worth: v.strictObject({
      base: integer(0, 1e6),
      perLevel: v.pipe(v.number(), v.minValue(0), v.maxValue(1000)),
      until: integer(0, 1000),
    }),
  },
  spawned: arm,
  rows: {
    snakewoman: {
      name: "snakewoman",
      glyph: "S",
      color: "green",
      sprite: "medusa-head",
      traits: ["hunter"],
      hp: 70,
      stats: { armor: 5, dexterity: 10, strength: 5, smell: 15 },
      weapon: "ward",
      worth: { base: 20, perLevel: 1.5, until: 15 },
    },
    goblin: {
      name: "goblin",
      glyph: "G",
      color: "orange",
      sprite: "goblin-head",
      traits: ["hunter"],
      hp: 50,
      stats: { armor: 5, dexterity: 15, strength: 10, smell: 20 },
      weapon: "sword",
      worth: { base: 10, perLevel: 2, until: 10 },
    },
    bogeyman: {
      name: "bogeyman",
      glyph: "B",
      color: "blue",
      sprite: "spectre",
      traits: ["hunter"],
      minDepth: 2,
      hp: 100,
      stats: { armor: 20, dexterity: 10, strength: 25, smell: 10 },
      weapon: "axe",
      worth: { base: 20, perLevel: 2, until: 20 },
    },
    dragon: {
      name: "dragon",
      glyph: "D",
      color: "red",
      sprite: "dragon-head",
      traits: ["hunter"],
      minDepth: 3,
      hp: 300,
      stats: { armor: 30, dexterity: 5, strength: 50, smell: 10 },
      weapon: "hammer",
      worth: { base: 25, perLevel: 2, until: 25 },
    },
  },
});
