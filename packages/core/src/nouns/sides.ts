import { engine } from "../declare/engine";
import { type Entity, entitySchema } from "../declare/schemas";
import type { WorldView } from "../world";

/** Two creatures, one of which asks what the other is to it. */
export interface Relation {
  readonly actor: Entity;
  readonly target: Entity;
}

/** Whether one creature is out to harm another. Before rulings, the player and everything else are. */
export const Hostile = engine.check<Relation>("hostile", ["actor", "target"]);

/** Whether two creatures stand together. Before rulings, none do. Those that are neither this nor hostile are neutral. */
export const Allied = engine.check<Relation>("allied", ["actor", "target"]);

/** Asks `Hostile`. Nothing is hostile to itself. */
export function isHostile(world: WorldView, actor: Entity, target: Entity): boolean {
  const base = actor === world.player || target === world.player;
  return actor !== target && world.allows(Hostile, { actor, target }, base);
}

/** Asks `Allied`, of two that are not hostile. Everything is its own ally. */
export function isAlly(world: WorldView, actor: Entity, target: Entity): boolean {
  return actor === target || (world.allows(Allied, { actor, target }, false) && !isHostile(world, actor, target));
}

/** Whom a pet, a summons or a charmed creature serves. It follows them, takes their side, and earns them its kills. */
export const Leader = engine.component("leader", entitySchema);

/** A longer chain of leaders is a ring. */
const MOST_LEADERS = 8;

/** The one at the head of a creature's chain of leaders: itself if it has none. */
export function masterOf(world: WorldView, creature: Entity): Entity {
  let master = creature;
  for (let links = 0; links < MOST_LEADERS; links++) {
    const leader = world.get(master, Leader);
    if (leader === undefined || !world.exists(leader)) break;
    master = leader;
  }
  return master;
}
