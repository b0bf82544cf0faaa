import * as combat from "@delvekit/combat";
import { Bumped, damage, Health, kinds, Moved, on, setStat, Traits, trait } from "@delvekit/core";
import { directions } from "@delvekit/grid";
import type { Catalogue } from "../module";

const darts = kinds("darts", {
  category: "projectile",
  fields: combat.projectileFields,
  rows: { dart: { glyph: "-", pace: 2, reload: 2 } },
});
const needs = ["attacks"];
const someThing = (world) => world.rng.pick(world.things());

export default {
  attacks: {
    covers: ["diceAttacks"],
    rules: (rng) =>
      rng.chance(50)
        ? combat.diceAttacks()
        : combat.attacks({
            fighter: () => 3,
            formula: (most, _, rng) => ({ hit: rng.chance(70), damage: rng.range(0, most) }),
          }),
  },
  attackByBump: { needs: [...needs, "movement"], rules: () => combat.attackByBump() },
  attackByCommand: { needs, rules: () => combat.attackByCommand() },
  attackAtRange: { needs, rules: (rng) => combat.attackAtRange({ range: 4, throughWalls: rng.chance(50) }) },
  fighting: { needs: ["movement"], rules: () => combat.fighting() },
  duels: {
    needs,
    rules: () => [
      combat.duels(),
      on(Bumped, (world, { actor, target }) => {
        if (target !== null && world.has(target, Health)) combat.duel(world, actor, target);
      }),
    ],
  },
  projectiles: {
    needs,
    content: [darts],
    phases: [combat.ProjectilesFly],
    rules: () => [
      combat.projectiles(),
      on(Moved, (world, { actor }) => {
        const shot = { table: darts, id: "dart", direction: world.rng.pick(directions(8)), range: 2.5 };
        if (world.isPlaced(actor) && world.rng.chance(10)) combat.launch(world, actor, shot);
      }),
    ],
  },
  shooting: {
    needs,
    content: [darts],
    phases: [combat.ProjectilesFly],
    rules: () => combat.shooting({ table: darts, ammunition: () => "dart", range: 5 }),
  },
  fireBolt: {
    rules: () =>
      on(Bumped, (world, { actor }) => {
        if (!world.isPlaced(actor)) return;
        const meets = (creature) => damage(world, creature, 1, { source: actor }) ?? world.rng.chance(50);
        combat.fireBolt(world, { name: "spark", from: world.positionOf(actor), direction: "e", length: 4, meets });
      }),
  },
  experience: {
    rules: () => combat.experience({ need: (level) => 2 * level, worth: () => 2.5 }),
    player: (world, hero) => world.set(hero, combat.Experience, { level: 1, xp: 0 }),
  },
  lives: {
    rules: (rng) => combat.lives({ grace: rng.below(3) }),
    player: (world, hero) => setStat(world, hero, combat.Lives, 3),
  },
  mercy: { rules: () => combat.mercy(2) },
  naturalHealing: { rules: () => combat.naturalHealing({ gain: (_world, _hero, quiet) => Number(quiet > 3) }) },
  regenerates: {
    rules: () => trait("mends", [combat.regenerates(1)]),
    level: (world) => world.set(someThing(world), Traits, ["mends"]),
  },
  sleeping: {
    rules: () => combat.sleeping(),
    level(world) {
      for (const monster of world.actors())
        if (world.rng.chance(30)) world.set(monster, combat.Dormant, world.rng.pick(["asleep", "held"]));
    },
  },
  speeds: {
    rules: () => combat.speeds(),
    level(world) {
      for (const actor of [world.player, ...world.actors()])
        if (world.rng.chance(50)) world.rng.pick([combat.hasten, combat.slow])(world, actor, 20);
    },
  },
  guarding: {
    rules: () => combat.guarding(),
    level(world) {
      for (const monster of world.actors()) combat.postGuard(world, monster, someThing(world));
    },
  },
  moods: { rules: () => combat.moods() },
  pursuit: {
    rules: () => combat.pursuit(),
    level(world) {
      for (const monster of world.actors()) if (world.rng.chance(40)) world.set(monster, combat.Goal, someThing(world));
    },
  },

  attackPlayer: {
    needs,
    behaviour: (rng) => combat.attackPlayer({ range: rng.range(1, 3), clearLine: rng.chance(50) }),
  },
  chaseBySmell: { needs: ["movement"], behaviour: () => combat.chaseBySmell({ range: 9 }) },
  wander: { needs: ["movement"], behaviour: (rng) => combat.wander({ intoPlayer: rng.chance(50) }) },
  roam: { needs: ["moods"], behaviour: () => combat.roam() },
  hunt: { needs: ["movement"], behaviour: () => combat.hunt({ range: 6, otherwise: combat.wander() }) },
  flee: { needs: ["moods"], behaviour: () => combat.flee({ offMap: true }) },
  guard: { needs, behaviour: () => combat.guard({ range: 2 }) },
  pursue: { needs, behaviour: () => combat.pursue({ staggers: (world) => world.rng.chance(20) }) },
  firstOf: {
    needs,
    covers: ["when"],
    behaviour: () =>
      combat.firstOf(
        combat.when((world) => world.turn % 5 === 0, combat.flee()),
        combat.attackPlayer(),
        combat.chaseBySmell({ range: 6 }),
      ),
  },
} satisfies Catalogue;
