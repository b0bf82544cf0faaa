import { type Entity, gapBetween, glimpse, isHostile, type WorldView } from "@delvekit/core";
import type { Point } from "@delvekit/grid";

/** Everything on the map that the player perceives, but for themselves, nearest first. */
export function thingsInView(world: WorldView): Entity[] {
  const { player } = world;
  if (!world.isPlaced(player)) return [];
  return world
    .things()
    .filter((thing) => thing !== player && world.perceives(thing))
    .map((thing) => ({ thing, gap: gapBetween(world, player, thing) }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ thing }) => thing);
}

/** The hostile creatures that the player perceives as such, nearest first. */
export function foesInView(world: WorldView): Entity[] {
  return thingsInView(world).filter(
    (thing) => world.appearanceOf(thing).category === "monster" && isHostile(world, thing, world.player),
  );
}

/** Whether the player knows a cell to be solid. */
export function isKnownWall(world: WorldView, cell: Point): boolean {
  return glimpse(world, cell).ground?.row.solid ?? false;
}
