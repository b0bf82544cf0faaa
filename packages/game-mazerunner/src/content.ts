import { projectileFields } from "@delvekit/combat";
import { integer, kinds, ref, stat, table, terrain } from "@delvekit/core";
import { effectFields, goldFields, wareFields } from "@delvekit/items";
import * as v from "valibot";

export const Attack = stat("attack");
export const Armor = stat("armor");
/** How far the player sees and shoots. */
export const Sight = stat("vision", 1);
/** The attack of a monster on whoever walks into it. */
export const Contact = stat("contact");

/** `share` is how many of a kind are scattered over each 600 tiles. */
const scatterFields = { share: v.optional(integer(0, 300), 0) };

export const ground = terrain({
  rows: {
    path: { name: "path", glyph: " ", sprite: "floor" },
    post: { name: "wall", glyph: "|", color: "white", sprite: "wall", solid: true },
    beam: { name: "wall", glyph: "-", color: "white", sprite: "wall", solid: true },
    exit: { name: "exit", glyph: "E", color: "green", sprite: "exit-door", solid: true },
  },
});

export const runners = kinds("runners", {
  category: "player",
  /** Ticks without harm after being hurt, and after losing a life. */
  fields: { mercy: integer(0, 10_000), grace: integer(0, 10_000), fires: ref("bullets") },
  rows: {
    johnny: {
      name: "Johnny",
      glyph: "J",
      color: "cyan",
      sprite: "run",
      hp: 100,
      stats: { lives: 3, attack: 5, armor: 2, vision: 2 },
      mercy: 10,
      grace: 40,
      fires: "bullet",
    },
  },
});

export const bullets = kinds("bullets", {
  category: "projectile",
  fields: projectileFields,
  rows: { bullet: { name: "bullet", glyph: "*", color: "orange", sprite: "bullets", pace: 4, reload: 4 } },
});

export const monsters = kinds("monsters", {
  category: "monster",
  fields: scatterFields,
  rows: {
    zombie: {
      name: "zombie",
      glyph: "Z",
      color: "red",
      sprite: "shambling-zombie",
      hp: 5,
      stats: { attack: 10, armor: 1, contact: 20 },
      traits: ["wanders", "bites", "hurtsToTouch"],
      share: 20,
    },
  },
});

export const items = kinds("items", {
  category: "item",
  fields: { ...scatterFields, ...effectFields },
  rows: {
    health: { name: "health", glyph: "+", color: "green", sprite: "health-normal", heals: 5, share: 20 },
    lost: { name: "lost item", glyph: "@", color: "magenta", sprite: "knapsack", traits: ["lost"], share: 10 },
  },
});

export const gold = kinds("gold", {
  category: "gold",
  noun: "gold",
  fields: { ...scatterFields, ...goldFields },
  rows: { coins: { name: "gold", glyph: "$", color: "yellow", sprite: "two-coins", amount: 5, share: 30 } },
});

export const upgrades = table("upgrades", {
  fields: {
    name: v.pipe(v.string(), v.maxLength(40)),
    ...wareFields,
    /** The stat that it raises; total HP when left out. */
    raises: v.optional(ref("stats")),
    by: integer(1, 1e6),
    cap: integer(1, 1e9),
  },
  rows: {
    hp: { name: "Total HP", price: 40, by: 20, cap: 200 },
    armor: { name: "Armor", price: 40, raises: "armor", by: 1, cap: 5 },
    vision: { name: "Vision", price: 40, raises: "vision", by: 1, cap: 5 },
    attack: { name: "Attack", price: 40, raises: "attack", by: 1, cap: 10 },
  },
});
