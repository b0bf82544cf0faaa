import { firstInLine, Goal, hasten, rouse, slow, strike, wake } from "@delvekit/combat";
import {
  addStatus,
  damage,
  type Entity,
  Health,
  Holding,
  intercept,
  refuse,
  removeStatus,
  rule,
  type Trait,
  type World,
} from "@delvekit/core";
import { lightRoom, regionsAt, roomAt } from "@delvekit/dungeon";
import { type Direction, type Point, step } from "@delvekit/grid";
import { Charges, carried, flightPath, learn, Zap, zapEffect, zapping } from "@delvekit/items";
import { monsters } from "../content/monsters";
import { shoot } from "./bolts";
import { regionOf } from "./chase";
import { Cancelled, Gripped, Veiled } from "./conditions";
import { saves, stopsFlight } from "./fights";
import { Disguise, isSeen } from "./perception";
import { feel } from "./sensations";
import { Grips } from "./specials";
import { findSpot, isVacant, relocate } from "./spots";

type RayEffect = (world: World, monster: Entity, zap: { actor: Entity; item: Entity; direction: Direction }) => void;

/** R104. */
function ray(name: string, affect: RayEffect): Trait {
  return zapEffect(name, (world, zap) => {
    const from = world.positionOf(zap.actor);
    const monster = firstInLine(world, from, zap.direction, (_, creature) => !world.has(creature, Disguise));
    if (monster !== undefined) affect(world, monster, zap);
  });
}

/** R77: a ray that also makes a flytrap let go. */
function looseningRay(name: string, affect: RayEffect): Trait {
  return ray(name, (world, monster, zap) => {
    if (world.hasTrait(monster, Grips)) world.remove(zap.actor, Gripped);
    affect(world, monster, zap);
  });
}

function bolt(name: string, madeOf: string): Trait {
  return zapEffect(name, (world, { actor, item, direction }) => {
    learn(world, item);
    shoot(world, actor, direction, madeOf);
  });
}

function displace(world: World, monster: Entity, to: Point | undefined): void {
  if (to && isVacant(world, to)) relocate(world, monster, to);
  wake(world, monster);
  world.remove(monster, Goal);
}

/** R106. */
const DrainsLife = zapEffect("drainsLife", (world, { actor: hero }) => {
  const here = world.positionOf(hero);
  const reach = regionsAt(world, here);
  const inPassage = roomAt(world, here) === undefined;
  const targets = world.things(monsters).filter((monster) => {
    const regions = inPassage ? regionsAt(world, world.positionOf(monster)) : [regionOf(world, monster)];
    return regions.some((region) => reach.includes(region));
  });
  if (targets.length === 0) return feel(world, "tingle");
  const health = world.need(hero, Health);
  health.hp = Math.floor(health.hp / 2);
  for (const monster of targets) {
    rouse(world, monster);
    damage(world, monster, Math.floor(health.hp / targets.length), { source: hero });
  }
});

/** R103 to R107. */
export const stickEffects = rule("stickEffects", [
  zapping(),
  zapEffect("lights", (world, { item }) => {
    learn(world, item);
    feel(world, lightRoom(world) ? "roomLit" : "briefGlow");
  }),
  looseningRay("veils", (world, monster) => addStatus(world, monster, Veiled)),
  [bolt("firesLightning", "lightning"), bolt("firesFlame", "flame"), bolt("firesIce", "ice")],
  looseningRay("polymorphs", (world, monster, { item }) => {
    const [at, held] = [world.positionOf(monster), carried(world, monster)];
    world.remove(monster, Holding);
    world.destroy(monster);
    const changed = world.spawn(monsters, world.rng.pick(world.rows(monsters)).id, at);
    world.set(changed, Holding, held);
    if (isSeen(world, changed)) learn(world, item);
  }),
  zapEffect("firesMissile", (world, { actor, item, direction }) => {
    learn(world, item);
    const target = world.occupant(flightPath(world, world.positionOf(actor), direction, stopsFlight).at(-1) as Point);
    if (target === undefined || saves(world, target, "magic")) feel(world, "missileFades");
    else strike(world, actor, target, { manner: "missile" });
  }),
  ray("hastesMonster", (world, monster) => {
    hasten(world, monster);
    rouse(world, monster);
  }),
  ray("slowsMonster", (world, monster) => {
    slow(world, monster);
    rouse(world, monster);
  }),
  DrainsLife,
  intercept(Zap, (world, hero, { item }) => {
    const drains = carried(world, hero).includes(item) && world.hasTrait(item, DrainsLife) && world.get(item, Charges);
    return drains && world.need(hero, Health).hp < 2 ? refuse("tooWeak", 1) : undefined;
  }),
  looseningRay("banishes", (world, monster) => displace(world, monster, findSpot(world, isVacant))),
  looseningRay("fetches", (world, monster, { actor, direction }) =>
    displace(world, monster, step(world.positionOf(actor), direction)),
  ),
  looseningRay("cancels", (world, monster) => {
    addStatus(world, monster, Cancelled);
    removeStatus(world, monster, Veiled);
  }),
]);
