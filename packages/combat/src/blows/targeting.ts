import {
  action,
  cellsOf,
  type Entity,
  gaitOf,
  Health,
  instead,
  isAlly,
  isHostile,
  nearestCell,
  perform,
  pointSchema,
  type Rule,
  refuse,
  rule,
  type WorldView,
} from "@delvekit/core";
import { distance, lineOfSight, type Point, type Ways } from "@delvekit/grid";
import { type PerCreature, perCreature } from "../behaviours/basic";
import { Strike } from "./attacks";

/** Attacks whoever is in a cell. */
export const AttackAt = action("attackAt", { cell: pointSchema });

/** How far an attack carries. */
export interface TargetingOptions {
  /** In steps on an open map. */
  readonly range: PerCreature;
  /** How steps are counted; the game's unless given. */
  readonly ways?: Ways;
  /** Whether opaque terrain on the way does not matter. False unless given. */
  readonly throughWalls?: boolean;
}

/** The rule of attacking at a distance. `AttackAt` is refused as `"outOfRange"`, `"noTarget"` or `"noClearLine"`. */
export function attackAtRange({ range, ways, throughWalls = false }: TargetingOptions): Rule {
  const objection = (world: WorldView, actor: Entity, cell: Point): string | undefined => {
    const from = nearestCell(world, actor, cell);
    if (distance(from, cell, ways ?? gaitOf(world.ruleset).ways) > perCreature(range, world, actor))
      return "outOfRange";
    const target = world.occupant(cell);
    if (target === undefined || !world.has(target, Health) || isAlly(world, actor, target)) return "noTarget";
    // A refusal is free, so it must not tell the player what is in a cell that they cannot see.
    if (actor === world.player && !world.perceives(target)) return "noTarget";
    return throughWalls || lineOfSight(world.transparent, from, cell) ? undefined : "noClearLine";
  };
  return rule(
    "attackAtRange",
    [
      perform(
        AttackAt,
        (world, actor, { cell }) => {
          const why = objection(world, actor, cell);
          return why ? refuse(why) : instead(Strike({ target: world.occupant(cell) as Entity, manner: "ranged" }));
        },
        {
          offer: (world, player) =>
            world
              .having(Health)
              .filter((target) => world.isPlaced(target) && isHostile(world, player, target))
              .flatMap((target) => cellsOf(world, target).find((cell) => !objection(world, player, cell)) ?? [])
              .map((cell) => ({ cell: { ...cell } })),
        },
      ),
    ],
    { needs: { attacks: Strike } },
  );
}
