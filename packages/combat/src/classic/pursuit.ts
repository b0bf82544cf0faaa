import {
  type Behaviour,
  CanEnter,
  type Command,
  type Entity,
  engine,
  entitySchema,
  gaitOf,
  Health,
  isHostile,
  Move,
  Moved,
  needing,
  on,
  type Rule,
  rule,
  type World,
  type WorldView,
} from "@delvekit/core";
import { cellAt, directionTo, neighbours, type Point, samePoint } from "@delvekit/grid";
import { WALKS } from "../behaviours/basic";
import { Strike } from "../blows/attacks";

/** The thing that a monster is making for. Without one, or once it has left the map, the monster is after the player. */
export const Goal = engine.component("goal", entitySchema);

/** A monster stands on its `Goal`, which it has now given up. */
export const ReachedGoal = engine.event<{ actor: Entity; goal: Entity }>("reachedGoal", ["actor", "goal"], {
  silent: true,
});

/** What a monster is after: its `Goal` while that is on the map, or else the player. */
export function goalOf(world: WorldView, monster: Entity): Entity {
  const goal = world.get(monster, Goal);
  return goal !== undefined && world.isPlaced(goal) ? goal : world.player;
}

function isPrey(world: WorldView, actor: Entity, occupant: Entity | undefined): occupant is Entity {
  return occupant !== undefined && world.has(occupant, Health) && isHostile(world, actor, occupant);
}

/** Whether a monster could step to a neighbouring cell, or attack a foe there. */
function isOpen(world: WorldView, actor: Entity, from: Point, to: Point): boolean {
  const occupant = world.occupant(to);
  const free = cellAt(world.walkable, to) !== 0 && (occupant === undefined || isPrey(world, actor, occupant));
  return world.allows(CanEnter, { actor, from, to }, free);
}

function goTo(world: WorldView, actor: Entity, from: Point, to: Point): Command | undefined {
  const direction = directionTo(from, to);
  const target = world.occupant(to);
  return direction && (isPrey(world, actor, target) ? Strike({ target }) : Move({ direction }));
}

const STRAIGHT = neighbours({ x: 0, y: 0 }, 4);
const AROUND = neighbours({ x: 0, y: 0 }, 8);

function closest(world: World, actor: Entity, from: Point, aim: Point): Point {
  const [across, along] = [from.x - aim.x, from.y - aim.y];
  let best = [from];
  let least = across * across + along * along;
  for (const { x, y } of gaitOf(world.ruleset).ways === 4 ? STRAIGHT : AROUND) {
    const gap = (across + x) * (across + x) + (along + y) * (along + y);
    if (gap > least) continue;
    const cell = { x: from.x + x, y: from.y + y };
    if (!isOpen(world, actor, from, cell)) continue;
    if (gap < least) best = [cell];
    else best.push(cell);
    least = gap;
  }
  return world.rng.pick(best);
}

function arrive(world: World, actor: Entity): void {
  const goal = goalOf(world, actor);
  if (goal === world.player || !samePoint(world.positionOf(actor), world.positionOf(goal))) return;
  world.remove(actor, Goal);
  world.emit(ReachedGoal, { actor, goal });
}

/** How a pursuer finds its way. */
export interface PursueOptions {
  /** A cell to make for on the way to a goal, such as a door; undefined to go straight. */
  waypoint?(world: WorldView, from: Point, goal: Point): Point | undefined;
  /** Whether this action is a stagger instead: to any of the nine cells around and underfoot. It may roll. */
  staggers?(world: World, monster: Entity): boolean;
}

/**
 * Goes to whichever cell lies nearest to its goal or waypoint as the crow flies, and attacks if a foe is there. It
 * finds no paths, so it can get stuck. The ruleset must list `pursuit()`.
 */
export function pursue({ waypoint, staggers }: PursueOptions = {}): Behaviour {
  return needing<Behaviour>({ ...WALKS, attacks: Strike }, (world, actor) => {
    const from = world.positionOf(actor);
    if (staggers?.(world, actor)) {
      const to = { x: from.x + world.rng.range(-1, 1), y: from.y + world.rng.range(-1, 1) };
      return isOpen(world, actor, from, to) ? goTo(world, actor, from, to) : undefined;
    }
    const goal = world.positionOf(goalOf(world, actor));
    const command = goTo(world, actor, from, closest(world, actor, from, waypoint?.(world, from, goal) ?? goal));
    if (!command) arrive(world, actor);
    return command;
  });
}

/** The rule behind `pursue`: it keeps monsters' goals, and reports when one is reached. */
export function pursuit(): Rule {
  return rule("pursuit", [
    Goal,
    on(Moved, (world, { actor }) => {
      if (world.has(actor, Goal)) arrive(world, actor);
    }),
  ]);
}
