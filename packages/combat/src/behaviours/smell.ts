import { type Behaviour, canStep, derived, Move } from "@delvekit/core";
import { type DistanceField, directions, distance, distanceField, type Ways } from "@delvekit/grid";
import { type PerCreature, perCreature } from "./basic";

/** Buffers to spread each scent into. Nothing in them is read again after the step that they chose. */
const Scent = derived("scent", (world): DistanceField => distanceField(world.walkable, []));

/**
 * Steps along a shortest walk to the player, around walls and other monsters, if that takes at most `range` steps.
 * Ties go to the first direction clockwise from north. It passes when next to the player, and when it smells nothing.
 */
export function chaseBySmell({ range, ways = 8 }: { range: PerCreature; ways?: Ways }): Behaviour {
  return (world, actor) => {
    const [from, goal] = [world.positionOf(actor), world.positionOf(world.player)];
    const limit = perCreature(range, world, actor);
    const gap = distance(from, goal, ways);
    if (gap <= 1 || gap > limit) return undefined;
    const blocked = world
      .things()
      .map((thing) => world.positionOf(thing))
      .filter((cell) => world.occupant(cell) !== undefined);
    const scent = distanceField(world.walkable, goal, { ways, diagonal: 1, limit, blocked, into: world.derive(Scent) });
    const direction = scent.downhill(from, { order: directions(ways).filter((way) => canStep(world, actor, way)) });
    return direction && Move({ direction });
  };
}
