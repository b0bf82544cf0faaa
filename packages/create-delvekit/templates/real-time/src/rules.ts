import { attackPlayer, chaseBySmell, firstOf, lives, ProjectilesFly, Shoot, shooting, wander } from "@delvekit/combat";
import * as core from "@delvekit/core";
import { caves, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { effectFields, goldFields, goldOf, oddsFields, pickups, purse } from "@delvekit/items";
import { brawling, floors, stonework } from "@delvekit/kit";

const heroes = core.kinds("heroes", {
  category: "player",
  rows: { warden: { glyph: "@", hp: 20, stats: { power: 5, lives: 3 } } },
  spawned: (world, hero) => world.set(hero, core.Facing, "e"),
});
const darts = core.kinds("darts", { category: "projectile", rows: { dart: { glyph: "*", color: "cyan" } } });
export const monsters = core.kinds("monsters", {
  category: "monster",
  fields: oddsFields,
  rows: {
    mite: { glyph: "m", color: "orange", hp: 3, stats: { power: 2 }, traits: ["hunts"], weight: 4 },
    beetle: { glyph: "B", color: "green", hp: 12, stats: { power: 5 }, traits: ["hunts"], perDepth: 1 },
  },
});
const loot = core.kinds("loot", {
  category: "item",
  fields: { ...oddsFields, ...effectFields, ...goldFields },
  rows: {
    amber: { name: "lump of amber", glyph: "$", color: "yellow", amount: 10, weight: 2 },
    honey: { name: "honeycomb", glyph: "%", color: "orange", heals: 8 },
  },
});

export const ruleset = core.defineRuleset({
  id: "starter",
  version: 1,
  // Ten ticks a second. The player may step and shoot in each, and monsters act in every fourth.
  clock: core.ticks(100, [
    core.playerDoes(core.Move),
    ProjectilesFly,
    core.playerDoes(Shoot),
    core.monsterTurns({ every: 4 }),
    core.Expiry,
  ]),
  content: [...stonework, heroes, darts, monsters, loot],
  rules: [
    [core.movement({ ways: 4, wait: false }), sight({ shape: shadowcasting(9) }), stairs({ onStep: true, bottom: 3 })],
    [brawling(100), shooting({ table: darts, ammunition: () => "dart", range: 8 }), lives({ grace: 20 })],
    [purse(), pickups(loot)],
    core.trait("hunts", [core.decides(firstOf(attackPlayer(), chaseBySmell({ range: 12 }), wander()))]),
  ],
  player: (world) => world.spawn(heroes, "warden"),
  score: (world) => 100 * world.deepest + goldOf(world, world.player),
  levels: floors({ generator: caves(), spawn: { monsters: (depth) => 6 + 3 * depth, loot: 5 } }),
});
