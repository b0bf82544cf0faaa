import { type Behaviour, gaitOf, gapBetween, Move, needing, stepToward } from "@delvekit/core";
import { directions, type Ways } from "@delvekit/grid";
import { type PerCreature, perCreature, thePlayer, WALKS } from "../behaviours/basic";

/**
 * Steps along a shortest walk to the player, seen or not, around walls and other monsters, if that takes at most `range`
 * steps. Ties go to the first direction clockwise from north. It passes when in reach, and when it smells nothing.
 */
export function chaseBySmell({ range, ways: asked }: { range: PerCreature; ways?: Ways }): Behaviour {
  return needing<Behaviour>(WALKS, (world, actor) => {
    const prey = thePlayer(world, actor);
    const ways = asked === 4 ? 4 : gaitOf(world.ruleset).ways;
    const steps = perCreature(range, world, actor);
    if (prey === undefined || gapBetween(world, actor, prey, ways) > steps) return undefined;
    const direction = stepToward(world, actor, prey, {
      ways,
      limit: Math.max(0, steps - 1),
      detour: Infinity,
      order: directions(ways),
    });
    return direction && Move({ direction });
  });
}
