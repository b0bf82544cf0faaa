import { type Levels, levelKey, rule, type Whereabouts, whereabouts } from "@delvekit/core";
import { buildLevel } from "./build";
import { checkPlans } from "./check";
import { type LevelPlan, type Plan, Planned, planFor, rangeOf, type Scatter, topOf } from "./plan";
import { places } from "./ways";

/** What holds for all of a game's levels. A plan's own fields come first, but its `scatter` and `terrain` add to these. */
export interface SharedPlan extends Omit<LevelPlan, "depth" | "place" | "from" | "map"> {
  /** Whether levels wait for the player's return, and have stairs up. True unless given. */
  readonly keep?: boolean;
}

/** How many levels of a long or endless range are listed for `checkGame`. */
const LISTED = 3;
const MOST_LISTED = 100;

const NO_STAIRS = { path: ["levels"], message: "needs stairs(): add it to `rules`" };

function entriesOf({ scatter = [] }: LevelPlan): readonly Scatter[] {
  return Array.isArray(scatter) ? scatter : Object.entries(scatter).map(([from, count]) => ({ from, count }));
}

function levelsOf(plan: LevelPlan): Whereabouts[] {
  const [first, last] = rangeOf(plan);
  const length = last - first < MOST_LISTED ? last - first + 1 : LISTED;
  return Array.from({ length }, (_, i) => whereabouts({ depth: first + i, place: plan.place }));
}

/**
 * A game's `levels`, from one plan or a list in which the first that fits a level counts. Play begins at the least
 * depth. Stairs join each depth to the next, and a named place to the level that it is `from`; list `stairs()` too.
 */
export function levelPlan(
  given: LevelPlan | readonly LevelPlan[],
  { keep = true, ...shared }: SharedPlan = {},
): Levels {
  const plans = [given].flat().map(
    (plan): Plan => ({
      ...shared,
      ...plan,
      terrain: { ...shared.terrain, ...plan.terrain },
      legend: { ...shared.legend, ...plan.legend },
      // A drawn map has what is drawn on it, and what its own plan adds.
      scatter: [...entriesOf(plan), ...(plan.map ? [] : entriesOf(shared))],
    }),
  );
  const all = new Map(plans.flatMap(levelsOf).map((level) => [levelKey(level), level]));
  return {
    keep,
    all: [...all.values()],
    parts: rule("levelPlan", [places(), Planned.is((level) => planFor(plans, level))]),
    build: (world) => buildLevel(world, plans, keep),
    first: (_world, asked) => (asked > 1 ? asked : topOf(plans, undefined)),
    nameOf: (level) => planFor(plans, level)?.name,
    check: (content) => [
      ...checkPlans(content, plans),
      ...(all.size > 1 && !content.modules.has("stairs") ? [NO_STAIRS] : []),
    ],
  };
}
