import {
  CanEnter,
  done,
  type Entity,
  engine,
  gapBetween,
  inTheWay,
  intercept,
  isAlive,
  isAlly,
  Leader,
  LevelEntered,
  LevelLeft,
  Move,
  masterOf,
  on,
  type Part,
  Ready,
  roomNear,
  sizeOf,
  swapPlaces,
  type World,
  type WorldView,
} from "@delvekit/core";
import { cellAt, type Direction } from "@delvekit/grid";
import * as v from "valibot";

/** On a follower that has left one level with the player, and has yet to find room on the next. */
const EnRoute = engine.component("enRoute", v.literal(true));

/** Followers within this many cells of the player come along to another level. */
const COMPANY = 8;

/** Those on the map who serve a creature, directly or not, oldest first. */
export function followersOf(world: WorldView, leader: Entity): Entity[] {
  const serves = (it: Entity): boolean => world.get(it, Leader) === leader || masterOf(world, it) === leader;
  return world.having(Leader).filter((it) => it !== leader && world.isPlaced(it) && serves(it));
}

/** Makes one creature serve another. One that is not on the map yet joins the player there as soon as there is room. */
export function recruit(world: World, leader: Entity, follower: Entity): void {
  world.set(follower, Leader, leader);
  if (!world.isPlaced(follower)) world.set(follower, EnRoute, true);
}

/** The ally in the way of a step, if each could stand where the other does. */
export function allyToPass(world: WorldView, actor: Entity, direction: Direction): Entity | undefined {
  const [ally] = inTheWay(world, actor, direction);
  if (ally === undefined || ally === world.player || !isAlly(world, actor, ally)) return undefined;
  const fits = (one: Entity, other: Entity): boolean => {
    const [from, to] = [world.positionOf(one), world.positionOf(other)];
    return sizeOf(world, one) === 1 && world.allows(CanEnter, { actor: one, from, to }, !!cellAt(world.walkable, to));
  };
  return fits(actor, ally) && fits(ally, actor) ? ally : undefined;
}

function arrive(world: World): void {
  for (const follower of world.having(EnRoute)) {
    const at = roomNear(world, follower, world.positionOf(world.player));
    if (!at) continue;
    world.remove(follower, EnRoute);
    world.place(follower, at);
  }
}

export const FOLLOWERS: readonly Part[] = [
  [Leader, EnRoute],
  intercept(Move, (world, actor, { direction }) => {
    const ally = actor === world.player ? allyToPass(world, actor, direction) : undefined;
    if (ally === undefined) return undefined;
    swapPlaces(world, actor, ally);
    return done();
  }),
  on(LevelLeft, (world, { actor }) => {
    for (const follower of world.isPlaced(actor) ? followersOf(world, actor) : []) {
      if (!isAlive(world, follower) || gapBetween(world, actor, follower) > COMPANY) continue;
      world.lift(follower);
      world.set(follower, EnRoute, true);
    }
  }),
  on(LevelEntered, arrive),
  on(Ready, arrive),
];
