import { Dormant, Goal, Hasted, pursue, pursuit, ReachedGoal, Roused, rouse, sleeping, speeds } from "@delvekit/combat";
import {
  ActionsPerTurn,
  CanEnter,
  component,
  decides,
  done,
  type Entity,
  intercept,
  Move,
  modify,
  on,
  overrule,
  removeStatus,
  rule,
  trait,
  type World,
  type WorldView,
} from "@delvekit/core";
import { exitToward, regionAt } from "@delvekit/dungeon";
import type { Point } from "@delvekit/grid";
import { effect, stow } from "@delvekit/items";
import * as v from "valibot";
import { monsters } from "../content/monsters";
import { Confused } from "./conditions";
import { floorItems } from "./gear";
import { isSeen } from "./perception";
import { feel } from "./sensations";
import { dist } from "./spots";

/** R33: a pile of gold that was made with its room. */
export const Hoard = component("hoard", v.literal(true));

/** R95: it works on the floor, and only laughs when read. */
export const Scares = effect("scares", (world) => feel(world, "laughter"));

export function isScary(world: WorldView, cell: Point): boolean {
  return world.at(cell).some((thing) => world.hasTrait(thing, Scares));
}

export function regionOf(world: WorldView, thing: Entity): number {
  return regionAt(world, world.positionOf(thing));
}

/** The generated pile in a creature's region, while it is still there. */
export function hoardNear(world: WorldView, creature: Entity): Entity | undefined {
  const region = regionOf(world, creature);
  return world.having(Hoard).find((pile) => regionOf(world, pile) === region);
}

/** R56. */
export function rouseAll(world: World): void {
  for (const monster of world.things(monsters)) rouse(world, monster);
}

/** R58. */
function pickGoal(world: World, monster: Entity): void {
  world.remove(monster, Goal);
  const carry = world.rowOf(monster, monsters)?.carry ?? 0;
  if (carry === 0 || isSeen(world, monster)) return;
  const region = regionOf(world, monster);
  if (region === regionOf(world, world.player)) return;
  const taken = world.having(Goal).map((other) => world.get(other, Goal));
  const goal = floorItems(world).find(
    (item) =>
      regionOf(world, item) === region &&
      !world.hasTrait(item, Scares) &&
      !taken.includes(item) &&
      world.rng.chance(carry),
  );
  if (goal !== undefined) world.set(monster, Goal, goal);
}

/** R62. */
function staggers(world: World, monster: Entity): boolean {
  const erratic = world.rowOf(monster, monsters)?.erratic ?? 0;
  const random =
    (world.hasTrait(monster, Confused) && world.rng.chance(4, 5)) || (erratic > 0 && world.rng.chance(erratic));
  if (random && world.rng.chance(1, 20)) removeStatus(world, monster, Confused);
  return random;
}

/** R59: whether a flier gets its second move, which is settled as the first ends. */
function fliesOn(world: WorldView, { actor, taken }: { actor: Entity; taken: number }): number {
  const firstMove = world.hasTrait(actor, Hasted) ? 2 : 1;
  return taken > firstMove || dist(world.positionOf(actor), world.positionOf(world.player)) >= 3 ? 1 : 0;
}

/** R63. */
export const Greedy = trait("greedy", [
  decides((world, monster) => {
    if (world.has(monster, Goal) && hoardNear(world, monster) === undefined) world.remove(monster, Goal);
    return undefined;
  }),
]);

/** R56, R58 to R63. */
export const chase = rule("chase", [
  [Hoard, Scares, Greedy, sleeping(), speeds(), pursuit()],
  trait("chases", [decides(pursue({ waypoint: exitToward, staggers }))]),
  trait("flies", [modify(ActionsPerTurn, "actor", { add: fliesOn })]),
  trait("rooted", [intercept(Move, () => done())]),
  overrule(CanEnter, (world, { actor, to }) => (actor !== world.player && isScary(world, to) ? false : undefined)),
  on(Roused, (world, { actor }) => pickGoal(world, actor)),
  on(ReachedGoal, (world, { actor, goal }) => {
    if (world.has(goal, Hoard)) return world.set(actor, Dormant, "asleep");
    stow(world, actor, goal);
    pickGoal(world, actor);
  }),
]);
