import {
  action,
  directionSchema,
  type Entity,
  Health,
  instead,
  inTheWay,
  intercept,
  isAlly,
  isHostile,
  Move,
  perform,
  type Rule,
  refuse,
  rule,
  type WorldView,
} from "@delvekit/core";
import { type Direction, directions, type Ways } from "@delvekit/grid";
import { Strike } from "./attacks";

/** Attacks whoever is in the neighbouring cell. */
export const Attack = action("attack", { direction: directionSchema });

/** How far an arm reaches: as far as a step would, unless told. */
export interface MeleeOptions {
  readonly ways?: Ways;
  /** Whether a diagonal blow may pass a solid cell. */
  readonly cutCorners?: boolean;
}

/** Whether an attack that is meant may be made: on a foe, or by the player on anyone but an ally. */
export function mayAttack(world: WorldView, actor: Entity, target: Entity): boolean {
  return actor === world.player ? !isAlly(world, actor, target) : isHostile(world, actor, target);
}

function creatureToward(
  world: WorldView,
  actor: Entity,
  direction: Direction,
  reach: MeleeOptions,
  accepts: typeof isHostile,
): Entity | undefined {
  return inTheWay(world, actor, direction, reach).find(
    (target) => world.has(target, Health) && accepts(world, actor, target),
  );
}

/** The hostile creature next to an actor in a direction, whatever the corners. */
export function foeToward(world: WorldView, actor: Entity, direction: Direction): Entity | undefined {
  return creatureToward(world, actor, direction, { ways: 8, cutCorners: true }, isHostile);
}

/**
 * The rule of attacking by command, which is how the player picks a fight with a neutral. `Attack` is refused as
 * `"noTarget"` if nobody is there, or an ally is.
 */
export function attackByCommand(reach: MeleeOptions = {}): Rule {
  const command = perform(
    Attack,
    (world, actor, { direction }) => {
      const target = creatureToward(world, actor, direction, reach, mayAttack);
      return target === undefined ? refuse("noTarget") : instead(Strike({ target }));
    },
    {
      offer: (world, player) =>
        directions(8)
          .filter((direction) => world.perceives(creatureToward(world, player, direction, reach, mayAttack) ?? 0))
          .map((direction) => ({ direction })),
    },
  );
  return rule("attackByCommand", [command], { needs: { attacks: Strike } });
}

/** The rule that a step into a foe is an attack. */
export function attackByBump(reach: MeleeOptions = {}): Rule {
  const bump = intercept(Move, (world, actor, { direction }) => {
    const target = creatureToward(world, actor, direction, reach, isHostile);
    return target === undefined ? undefined : instead(Strike({ target }));
  });
  return rule("attackByBump", [bump], { needs: { attacks: Strike, movement: Move } });
}
