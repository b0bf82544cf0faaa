import {
  type Behaviour,
  canStep,
  type Entity,
  gaitOf,
  gapBetween,
  isHostile,
  Move,
  nearestCell,
  needing,
  needsOf,
  safeSteps,
  type World,
  type WorldView,
  withinReach,
} from "@delvekit/core";
import { type Direction, directions, distance, lineOfSight, type Point, step, type Ways } from "@delvekit/grid";
import { Strike } from "../blows/attacks";

/** A number, or a way to find it for each creature. */
export type PerCreature = number | ((world: WorldView, creature: Entity) => number);

export function perCreature(amount: PerCreature, world: WorldView, creature: Entity): number {
  return typeof amount === "number" ? amount : amount(world, creature);
}

/** Finds the thing on the map that a behaviour is about. Without one, the behaviour passes. */
export type Finder = (world: WorldView, actor: Entity) => Entity | undefined;

/** The player, seen or not, for as long as the two are hostile. */
export const thePlayer: Finder = (world, actor) => (isHostile(world, actor, world.player) ? world.player : undefined);

export const WALKS = { movement: Move };

/** Does the first of these that does not pass. */
export function firstOf(...behaviours: Behaviour[]): Behaviour {
  return needing<Behaviour>(needsOf(...behaviours), (world, actor) => {
    for (const behaviour of behaviours) {
      const command = behaviour(world, actor);
      if (command) return command;
    }
    return undefined;
  });
}

/** Follows a behaviour while a condition holds, and passes otherwise. */
export function when(condition: (world: World, actor: Entity) => boolean, behaviour: Behaviour): Behaviour {
  return needing<Behaviour>(needsOf(behaviour), (world, actor) =>
    condition(world, actor) ? behaviour(world, actor) : undefined,
  );
}

/** Whether a blow or a shot has a clear way from one thing to another: past no wall, and round no forbidden corner. */
export function hasClearLine(world: WorldView, actor: Entity, target: Entity): boolean {
  const there = nearestCell(world, target, world.positionOf(actor));
  const here = nearestCell(world, actor, there);
  if (distance(here, there) > 1) return lineOfSight(world.transparent, here, there);
  return withinReach(world, here, there, { ways: 8 });
}

/** How far a monster's attack carries. */
export interface ReachOptions {
  /** In steps on an open map; 1 unless given. */
  readonly range?: PerCreature;
  /** How steps are counted; the game's unless given. */
  readonly ways?: Ways;
  /** Whether walls and forbidden corners stop it. */
  readonly clearLine?: boolean;
}

export function attackOn(find: Finder, { range = 1, ways, clearLine }: ReachOptions, afar?: string): Behaviour {
  return needing<Behaviour>({ attacks: Strike, ...needsOf(find) }, (world, actor) => {
    const target = find(world, actor);
    if (target === undefined) return undefined;
    const gap = gapBetween(world, actor, target, ways ?? gaitOf(world.ruleset).ways);
    if (gap > perCreature(range, world, actor) || (clearLine && !hasClearLine(world, actor, target))) return undefined;
    return Strike(afar && gap > 1 ? { target, manner: afar } : { target });
  });
}

/** Attacks the player in range: whatever lies between, unless `clearLine` is set. */
export function attackPlayer(options: ReachOptions = {}): Behaviour {
  return attackOn(thePlayer, options);
}

/** Where a wanderer may go. */
export interface WanderOptions {
  /** The game's unless given. */
  readonly ways?: Ways;
  /** Narrows the cells that it would step to. */
  readonly where?: (world: WorldView, cell: Point) => boolean;
  /** Whether it may also blunder into the player, which the rules can turn into an attack. */
  readonly intoPlayer?: boolean;
}

/** Steps to one of the open neighbouring cells that it has no cause to shun, each equally likely, or else passes. */
export function wander({ ways, where, intoPlayer = false }: WanderOptions = {}): Behaviour {
  return needing<Behaviour>(WALKS, (world, actor) => {
    let open = safeSteps(world, actor, ways, where);
    if (intoPlayer && gapBetween(world, actor, world.player) <= 1) {
      const from = world.positionOf(actor);
      const blunders = (way: Direction): boolean =>
        world.occupant(step(from, way)) === world.player && !canStep(world, actor, way);
      const others = open;
      open = directions(ways ?? gaitOf(world.ruleset).ways).filter((way) => others.includes(way) || blunders(way));
    }
    return open.length > 0 ? Move({ direction: world.rng.pick(open) }) : undefined;
  });
}
