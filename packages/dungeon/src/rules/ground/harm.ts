import { type EffectType, type Entity, HARMFUL, Health, type Mention, partNamed, type WorldView } from "@delvekit/core";
import type { Point } from "@delvekit/grid";

/** What an effect that does not say is taken to cost, in hit points. */
const GUESS = 3;

/** The hit points, or their worth, that a creature would lose to some effects in a cell. */
export function harmOf(
  world: WorldView,
  target: Entity,
  does: readonly Mention[] = [],
  cause: string,
  cell: Point,
): number {
  if (!world.has(target, Health)) return 0;
  const impact = { user: undefined, cause, rank: 1, origin: cell, cell, target };
  let harm = 0;
  for (const mention of does) {
    const { part, args } = partNamed<EffectType>(world.ruleset, "effect", mention);
    if ((part.on ?? "creature") === "creature") harm -= part.worth?.(world, args, impact) ?? -GUESS;
  }
  return harm;
}

/** The detour that death is worth. */
const MOST = 200;

/** How many steps a creature would go out of its way to be spared some harm. */
export function dreadOf(world: WorldView, creature: Entity, harm: number): number | undefined {
  if (!(harm > 0)) return undefined;
  return harm >= (world.get(creature, Health)?.hp ?? 0) ? MOST : Math.min(MOST, HARMFUL + Math.ceil(2 * harm));
}
