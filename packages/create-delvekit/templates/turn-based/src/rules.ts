import { attackByBump, attackPlayer, attacks, chaseBySmell, firstOf, wander } from "@delvekit/combat";
import { decides, defineRuleset, energy, kinds, movement, overrule, stat, terrain, trait } from "@delvekit/core";
import * as dungeon from "@delvekit/dungeon";
import {
  carried,
  dropping,
  effectFields,
  inventory,
  oddsFields,
  pickUpOnStep,
  spawnRandom,
  useFromPack,
} from "@delvekit/items";
import { lamp } from "./lamp";

const BOTTOM = 4;
const Power = stat("power");

const ground = terrain({
  rows: {
    rock: { glyph: "#", color: "brown", sprite: "wall", solid: true },
    floor: { glyph: ".", color: "gray", sprite: "floor" },
  },
});
const heroes = kinds("heroes", { category: "player", rows: { caver: { glyph: "@", hp: 30, stats: { power: 6 } } } });
const shafts = kinds("shafts", {
  category: "stairs",
  fields: dungeon.stairFields,
  rows: { up: { name: "shaft up", glyph: "<", leads: "up" }, down: { name: "shaft down", glyph: ">" } },
});
const relics = kinds("relics", { category: "item", rows: { sunstone: { glyph: "*", color: "yellow" } } });
export const supplies = kinds("supplies", {
  category: "item",
  fields: { ...oddsFields, ...effectFields },
  rows: {
    oil: { name: "flask of oil", glyph: "!", color: "orange", traits: ["refuels"], about: "It fills your lamp." },
    mushroom: { glyph: "%", color: "green", heals: 10, weight: 2 },
  },
});
export const monsters = kinds("monsters", {
  category: "monster",
  fields: oddsFields,
  rows: {
    bat: { glyph: "b", color: "brown", hp: 3, stats: { power: 1, speed: 150 }, traits: ["hunts"], weight: 3 },
    slug: { glyph: "S", color: "green", hp: 12, stats: { power: 5, speed: 50 }, traits: ["hunts"], weight: 2 },
    shade: { glyph: "s", color: "magenta", hp: 7, stats: { power: 3 }, traits: ["hunts", "nocturnal"], perDepth: 1 },
  },
});

export const ruleset = defineRuleset({
  id: "starter",
  version: 1,
  clock: energy(),
  content: [ground, heroes, shafts, relics, supplies, monsters],
  rules: [
    [Power, lamp, movement(), attackByBump(), inventory({ capacity: 9 }), pickUpOnStep(), useFromPack(supplies)],
    dropping(),
    attacks({
      fighter: (world, who) => world.stat(who, Power),
      formula: (power, _defender, rng) => ({ hit: rng.chance(75), damage: rng.range(1, power) }),
    }),
    trait("hunts", [decides(firstOf(attackPlayer(), chaseBySmell({ range: 7 }), wander()))]),
    dungeon.stairs(),
    // Going up from depth 1 wins, so that takes the sunstone.
    overrule(dungeon.CanTakeStairs, (world, { actor, way }) => {
      return way === "down" || world.level.depth > 1 || carried(world, actor).some((it) => world.rowOf(it, relics));
    }),
  ],
  player: (world) => world.spawn(heroes, "caver"),
  score: (world) => 100 * world.deepest + (world.ending?.outcome === "won" ? Math.max(100, 2000 - world.turn) : 0),
  levels: {
    keep: true,
    build(world, depth) {
      const passes = [dungeon.placeStairs()];
      const cave = dungeon.generate(dungeon.caves(), { rng: world.rng, width: 50, height: 18, passes });
      world.setMap(dungeon.toLevelMap(cave, { wall: "rock", floor: "floor" }));
      world.place(world.player, world.positionOf(world.spawn(shafts, "up", cave.start)));
      world.spawn(depth < BOTTOM ? shafts : relics, depth < BOTTOM ? "down" : "sunstone", cave.exit);
      for (let i = 0; i < 2 + depth; i++) spawnRandom(world, monsters, dungeon.pickCell(world));
      for (let i = 0; i < 3; i++) spawnRandom(world, supplies, dungeon.pickCell(world));
    },
  },
});
