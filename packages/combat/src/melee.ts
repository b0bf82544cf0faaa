import {
  action,
  cutsCorner,
  directionSchema,
  type Entity,
  Health,
  instead,
  intercept,
  Move,
  perform,
  type Rule,
  refuse,
  rule,
  type WorldView,
} from "@delvekit/core";
import { type Direction, directions, step, type Ways } from "@delvekit/grid";
import { Strike } from "./attacks";

/** Attacks whoever is in the neighbouring cell. */
export const Attack = action("attack", { direction: directionSchema });

/** The creature next to an actor that it may attack: any monster for the player, the player for a monster. */
export function foeToward(world: WorldView, actor: Entity, direction: Direction): Entity | undefined {
  const target = world.occupant(step(world.positionOf(actor), direction));
  if (target === undefined || !world.has(target, Health)) return undefined;
  return actor === world.player || target === world.player ? target : undefined;
}

/** How far an arm reaches. */
export interface MeleeOptions {
  /** 8 unless given. */
  readonly ways?: Ways;
  /** Whether a diagonal blow may pass a solid cell. True unless given. */
  readonly cutCorners?: boolean;
}

function reachable(
  world: WorldView,
  actor: Entity,
  direction: Direction,
  { ways = 8, cutCorners = true }: MeleeOptions,
): Entity | undefined {
  const target = directions(ways).includes(direction) ? foeToward(world, actor, direction) : undefined;
  if (target === undefined || cutCorners) return target;
  return cutsCorner(world, world.positionOf(actor), world.positionOf(target)) ? undefined : target;
}

/** The rule of attacking by command. `Attack` is refused as `"noTarget"` if nobody is there. */
export function attackByCommand(options: MeleeOptions = {}): Rule {
  return rule("attackByCommand", [
    perform(
      Attack,
      (world, actor, { direction }) => {
        const target = reachable(world, actor, direction, options);
        return target === undefined ? refuse("noTarget") : instead(Strike({ target }));
      },
      {
        offer: (world, player) =>
          directions(8)
            .filter((direction) => world.perceives(reachable(world, player, direction, options) ?? 0))
            .map((direction) => ({ direction })),
      },
    ),
  ]);
}

/** The rule that a step into a foe is an attack. */
export function attackByBump(options: MeleeOptions = {}): Rule {
  return rule("attackByBump", [
    intercept(Move, (world, actor, { direction }) => {
      const target = reachable(world, actor, direction, options);
      return target === undefined ? undefined : instead(Strike({ target }));
    }),
  ]);
}
