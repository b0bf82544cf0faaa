import {
  type Behaviour,
  component,
  type Entity,
  entitySchema,
  type Rule,
  rule,
  type World,
  type WorldView,
} from "@delvekit/core";
import { distance, type Ways } from "@delvekit/grid";
import { Strike } from "../attacks";
import { type PerCreature, perCreature } from "./basic";

const Guards = component("guards", entitySchema);
const GuardedBy = component("guardedBy", entitySchema);

/** The rule that lets one monster watch over one thing. */
export function guarding(): Rule {
  return rule("guarding", [Guards, GuardedBy]);
}

/** Sets a monster to watch over a thing. The ruleset must list `guarding`. */
export function postGuard(world: World, monster: Entity, thing: Entity): void {
  world.set(monster, Guards, thing);
  world.set(thing, GuardedBy, monster);
}

/** The monster that watches over a thing, while it is on the map. */
export function guardOf(world: WorldView, thing: Entity): Entity | undefined {
  const monster = world.get(thing, GuardedBy);
  return monster !== undefined && world.isPlaced(monster) ? monster : undefined;
}

/**
 * Attacks the player who comes within `range` steps (1 unless given) of the guarded thing, however far the monster
 * itself is. With nothing on the map to guard, it guards its own cell.
 */
export function guard({ range = 1, ways = 8 }: { range?: PerCreature; ways?: Ways } = {}): Behaviour {
  return (world, actor) => {
    const thing = world.get(actor, Guards);
    const post = world.positionOf(thing !== undefined && world.isPlaced(thing) ? thing : actor);
    return distance(post, world.positionOf(world.player), ways) <= perCreature(range, world, actor)
      ? Strike({ target: world.player })
      : undefined;
  };
}
