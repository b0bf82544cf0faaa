// Real time: ten ticks a second, darts that take time to fly, and three lives. Space shoots the way that you face.
import * as combat from "@delvekit/combat";
import {
  decides,
  defineRuleset,
  Expiry,
  Facing,
  kinds,
  Move,
  monsterTurns,
  movement,
  playerDoes,
  ticks,
  trait,
} from "@delvekit/core";
import { fourRays, levelPlan, maze, sight, stairs } from "@delvekit/dungeon";
import { kit, stonework } from "@delvekit/kit";

const fields = combat.creatureFields;
const heroes = kinds("heroes", {
  category: "player",
  fields,
  rows: { hero: { glyph: "@", hp: 9, damage: "1d3+1", stats: { accuracy: 100, lives: 3 } } },
  spawned: (world, hero) => world.set(hero, Facing, "e"),
});
const monsters = kinds("monsters", {
  category: "monster",
  fields,
  rows: { zombie: { glyph: "z", color: "green", hp: 5, damage: "1d4", traits: ["shambles"] } },
});
const darts = kinds("darts", {
  category: "projectile",
  fields: combat.projectileFields,
  rows: { dart: { glyph: "*", color: "cyan", reload: 3 } },
});

const shambling = combat.hunt({ range: 6, otherwise: combat.roam() });
const shambles = trait("shambles", [decides(combat.firstOf(combat.attackPlayer(), shambling))]);

const ruleset = defineRuleset({
  id: "real-time",
  version: 1,
  // The player may step and shoot in each tick, and monsters act in every fourth.
  clock: ticks(100, [
    playerDoes(Move),
    combat.ProjectilesFly,
    playerDoes(combat.Shoot),
    monsterTurns({ every: 4 }),
    Expiry,
  ]),
  content: [stonework, heroes, monsters, darts],
  rules: [
    [movement({ ways: 4, wait: false }), sight({ shape: fourRays(9) }), stairs({ onStep: true })],
    [combat.diceAttacks(), combat.shooting({ table: darts, ammunition: () => "dart", range: 8 })],
    [combat.lives({ grace: 20 }), combat.mercy(8), combat.moods(), shambles],
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan(
    { depth: [1, 3], width: 31, height: 15, generator: maze({ loops: 0.7 }), scatter: { zombie: [5, 8, 11] } },
    { keep: false },
  ),
});

export default kit(ruleset, { about: "Shoot your way through three mazes. The zombies do not wait for you." });
