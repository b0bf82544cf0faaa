import { creatureFields, creatures, lives, ProjectilesFly, Shoot, shooting } from "@delvekit/combat";
import * as core from "@delvekit/core";
import { caves, levelPlan, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { effectFields, goldFields, goldOf, oddsFields, pickups, purse } from "@delvekit/items";
import { stonework } from "@delvekit/kit";

const heroes = core.kinds("heroes", {
  category: "player",
  fields: creatureFields,
  rows: { warden: { glyph: "@", hp: 20, damage: "1d3+2", stats: { accuracy: 100, lives: 3 } } },
  spawned: (world, hero) => world.set(hero, core.Facing, "e"),
});
const darts = core.kinds("darts", { category: "projectile", rows: { dart: { glyph: "*", color: "cyan" } } });
export const monsters = core.kinds("monsters", {
  category: "monster",
  fields: { ...creatureFields, ...oddsFields },
  rows: {
    mite: { glyph: "m", color: "orange", hp: 3, damage: "1d2", weight: 4 },
    beetle: { glyph: "B", color: "green", hp: 12, damage: "1d3+2", perDepth: 1 },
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
  content: [stonework, heroes, darts, monsters, loot],
  rules: [
    [core.movement({ ways: 4, wait: false }), sight({ shape: shadowcasting(9) }), stairs({ onStep: true })],
    [creatures(), shooting({ table: darts, ammunition: () => "dart", range: 8 }), lives({ grace: 20 })],
    [purse(), pickups(loot)],
  ],
  player: (world) => world.spawn(heroes, "warden"),
  score: (world) => 100 * world.deepest + goldOf(world, world.player),
  levels: levelPlan(
    {
      depth: [1, 3],
      width: 56,
      height: 19,
      generator: caves(),
      scatter: [
        { from: monsters, count: [9, 12, 15] },
        { from: loot, count: 5 },
      ],
    },
    { keep: false },
  ),
});
