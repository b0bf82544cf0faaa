import { lineOfSight, type Point } from "@delvekit/grid";
import { engine } from "../declare/engine";
import type { Entity } from "../declare/schemas";
import type { WorldView } from "../world";
import { cellsOf, sizeOf } from "./bodies";
import { CanSee } from "./vision";

/** How many cells far a creature sees. */
export const Sight = engine.stat("sight", 8);

/** A sound was made. It carries `loudness` steps, to whatever a rule of hearing lets hear it. */
export const Noise = engine.event<{ source: Entity | null; at: Point; loudness: number }>("noise", ["source"], {
  silent: true,
});

/** The same circle, and the same lines, as the player's field of view. */
export function inView(world: WorldView, from: Point, to: Point, range: number): boolean {
  return (
    (from.x - to.x) ** 2 + (from.y - to.y) ** 2 <= range * range + range && lineOfSight(world.transparent, from, to)
  );
}

/** Whether any cell of one thing has any of another's in view. */
function hasView(world: WorldView, viewer: Entity, target: Entity, range: number): boolean {
  if (sizeOf(world, viewer) + sizeOf(world, target) === 2)
    return inView(world, world.positionOf(viewer), world.positionOf(target), range);
  const theirs = cellsOf(world, target);
  return cellsOf(world, viewer).some((from) => theirs.some((to) => inView(world, from, to, range)));
}

/**
 * Whether a creature sees a thing on the map now. For the player it is `world.perceives`. A monster asks the same check
 * `CanSee`, of what is in view within `range`: its `Sight` unless given.
 */
export function notices(world: WorldView, viewer: Entity, target: Entity, range?: number): boolean {
  if (viewer === world.player) return world.perceives(target);
  if (viewer === target) return true;
  return world.allows(CanSee, { viewer, target }, hasView(world, viewer, target, range ?? world.stat(viewer, Sight)));
}
