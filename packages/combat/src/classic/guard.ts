import {
  type Behaviour,
  type Entity,
  engine,
  entitySchema,
  gaitOf,
  gapBetween,
  type Rule,
  rule,
  type World,
  type WorldView,
} from "@delvekit/core";
import type { Ways } from "@delvekit/grid";
import { attackOn, type Finder, type PerCreature, perCreature, thePlayer } from "../behaviours/basic";

const Guards = engine.component("guards", entitySchema);
const GuardedBy = engine.component("guardedBy", entitySchema);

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
export function guard({ range = 1, ways }: { range?: PerCreature; ways?: Ways } = {}): Behaviour {
  const intruder: Finder = (world, actor) => {
    const thing = world.get(actor, Guards);
    const post = thing !== undefined && world.isPlaced(thing) ? thing : actor;
    const gap = gapBetween(world, post, world.player, ways ?? gaitOf(world.ruleset).ways);
    return gap <= perCreature(range, world, actor) ? thePlayer(world, actor) : undefined;
  };
  return attackOn(intruder, { range: Infinity });
}
