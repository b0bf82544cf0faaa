import { Experience, Hit, Missed } from "@delvekit/combat";
import {
  Died,
  damage,
  type Entity,
  Health,
  type Hook,
  isAlive,
  on,
  rule,
  statusLeft,
  trait,
  type World,
} from "@delvekit/core";
import { addGold, carried, slotOf, takeOut } from "@delvekit/items";
import { THRESHOLDS, weaken } from "./body";
import { Cancelled, Grip, Gripped, knockOut, Paralysed } from "./conditions";
import { saves } from "./fights";
import { isMagic, rustArmor } from "./gear";
import { makeGold, rollGold } from "./loot";
import { feel } from "./sensations";
import { fall } from "./spots";

/** Runs once after a round that hit and that the hero survived, unless the monster is cancelled. */
function afterHit(run: (world: World, monster: Entity, hero: Entity) => void): Hook {
  return on(Hit, "attacker", (world, { attacker, target }) => {
    if (isAlive(world, target) && !world.hasTrait(attacker, Cancelled)) run(world, attacker, target);
  });
}

function kill(world: World, hero: Entity, blame: { source?: Entity; cause?: string }): void {
  damage(world, hero, world.need(hero, Health).hp, blame);
}

function drain(world: World, source: Entity, hero: Entity, dice: string): void {
  const health = world.need(hero, Health);
  const amount = world.rng.roll(dice);
  health.hp = Math.max(1, health.hp - amount);
  if (health.max !== null) health.max = Math.max(0, health.max - amount);
  if (health.max === 0) kill(world, hero, { source });
  else feel(world, "drained");
}

export const Grips = trait("grips", [
  afterHit((world, source, hero) => {
    world.set(hero, Gripped, true);
    world.set(hero, Grip, (world.get(hero, Grip) ?? 0) + 1);
    damage(world, hero, 1, { source });
  }),
  on(Missed, "attacker", (world, { attacker: source, target }) => {
    const grip = world.get(target, Grip);
    if (grip) damage(world, target, grip, { source });
  }),
  on(Died, "target", (world) => {
    world.remove(world.player, Gripped);
    world.remove(world.player, Grip);
  }),
]);

export const Freezes = trait("freezes", [
  afterHit((world, monster, hero) => {
    if (!world.hasTrait(hero, Paralysed)) feel(world, "frozen", monster);
    knockOut(world, world.rng.range(2, 3));
    if (statusLeft(world, hero, Paralysed) > 50) kill(world, hero, { cause: "hypothermia" });
  }),
]);

/** R76, R77. The medusa's gaze is in waking.ts, and the dragon's breath in bolts.ts. */
export const specials = rule("specials", [
  [Grips, Freezes],
  trait("rusts", [afterHit(rustArmor)]),
  trait("weakens", [
    afterHit((world, _snake, hero) => {
      if (!saves(world, hero, "poison")) feel(world, weaken(world, 1) ? "bitten" : "biteResisted");
    }),
  ]),
  trait("drainsLevel", [
    afterHit((world, source, hero) => {
      if (!world.rng.chance(15)) return;
      const { level, xp } = world.need(hero, Experience);
      if (xp === 0) return kill(world, hero, { source });
      const lost = THRESHOLDS[level - 2];
      world.set(hero, Experience, lost === undefined ? { level, xp: 0 } : { level: level - 1, xp: lost + 1 });
      drain(world, source, hero, "1d10");
    }),
  ]),
  trait("drainsBlood", [
    afterHit((world, vampire, hero) => {
      if (world.rng.chance(30)) drain(world, vampire, hero, "1d3");
    }),
  ]),
  trait("stealsGold", [
    afterHit((world, thief, hero) => {
      if (addGold(world, hero, -rollGold(world, saves(world, hero, "magic") ? 1 : 5)) < 0) feel(world, "goldStolen");
      world.destroy(thief);
    }),
    on(Died, "target", (world, { target }) => {
      if (world.level.depth < world.deepest) return;
      const amount = rollGold(world, saves(world, world.player, "magic") ? 5 : 1);
      fall(world, makeGold(world, amount), world.positionOf(target));
    }),
  ]),
  trait("stealsMagic", [
    afterHit((world, thief, hero) => {
      const spoils = carried(world, hero).filter((item) => isMagic(world, item) && !slotOf(world, hero, item));
      if (spoils.length === 0) return;
      const stolen = takeOut(world, hero, world.rng.pick(spoils), 1);
      feel(world, "itemStolen", stolen);
      world.destroy(stolen);
      world.destroy(thief);
    }),
  ]),
]);
