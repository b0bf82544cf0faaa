import { type Behaviour, canStep, type Entity, Move, type World, type WorldView } from "@delvekit/core";
import { directions, distance, type Point, step, type Ways } from "@delvekit/grid";
import { Strike } from "../attacks";

/** A number, or a way to find it for each creature. */
export type PerCreature = number | ((world: WorldView, creature: Entity) => number);

export function perCreature(amount: PerCreature, world: WorldView, creature: Entity): number {
  return typeof amount === "number" ? amount : amount(world, creature);
}

/** Does the first of these that does not pass. */
export function firstOf(...behaviours: Behaviour[]): Behaviour {
  return (world, actor) => {
    for (const behaviour of behaviours) {
      const command = behaviour(world, actor);
      if (command) return command;
    }
    return undefined;
  };
}

/** Follows a behaviour while a condition holds, and passes otherwise. */
export function when(condition: (world: World, actor: Entity) => boolean, behaviour: Behaviour): Behaviour {
  return (world, actor) => (condition(world, actor) ? behaviour(world, actor) : undefined);
}

/** Attacks the player from at most `range` steps away (1 unless given), whatever lies between. */
export function attackPlayer({ range = 1, ways = 8 }: { range?: PerCreature; ways?: Ways } = {}): Behaviour {
  return (world, actor) =>
    distance(world.positionOf(actor), world.positionOf(world.player), ways) <= perCreature(range, world, actor)
      ? Strike({ target: world.player })
      : undefined;
}

/** Where a wanderer may go. */
export interface WanderOptions {
  /** 8 unless given. */
  readonly ways?: Ways;
  /** Narrows the cells that it would step to. */
  readonly where?: (world: WorldView, cell: Point) => boolean;
  /** Whether it may also blunder into the player, which the rules can turn into an attack. */
  readonly intoPlayer?: boolean;
}

/** Steps to one of the open neighbouring cells, each equally likely. It passes if there is none. */
export function wander({ ways = 8, where, intoPlayer = false }: WanderOptions = {}): Behaviour {
  return (world, actor) => {
    const from = world.positionOf(actor);
    const open = directions(ways).filter((direction) =>
      canStep(world, actor, direction)
        ? (where?.(world, step(from, direction)) ?? true)
        : intoPlayer && world.occupant(step(from, direction)) === world.player,
    );
    return open.length > 0 ? Move({ direction: world.rng.pick(open) }) : undefined;
  };
}
