import {
  action,
  check,
  directionSchema,
  done,
  type Entity,
  event,
  intercept,
  Move,
  type Outcome,
  perform,
  type Rule,
  ref,
  refuse,
  rule,
  type World,
  type WorldView,
} from "@delvekit/core";
import { directions, type Point, step } from "@delvekit/grid";
import * as v from "valibot";

/** The fields for doors that swing: the terrain that each turns into. */
export const doorFields = { opensTo: v.optional(ref("terrain")), closesTo: v.optional(ref("terrain")) };

/** Shuts the door in a neighbouring cell. It is refused as `"noDoor"` or `"doorBlocked"`. */
export const CloseDoor = action("closeDoor", { direction: directionSchema });

/** A door was opened or shut. */
export const DoorSwung = event<{ actor: Entity; at: Point; open: boolean }>("doorSwung", ["actor"]);

/** Whether a creature can open a door; true before rulings. A refusal is `"doorLocked"`. */
export const CanOpen = check<{ actor: Entity; at: Point }>("canOpen", ["actor"]);

function doorAt(world: WorldView, cell: Point): { opensTo?: string; closesTo?: string } {
  return (world.terrainAt(cell)?.row ?? {}) as { opensTo?: string; closesTo?: string };
}

function swing(world: World, actor: Entity, at: Point, terrain: string, open: boolean): Outcome {
  world.setTerrain(at, terrain);
  world.emit(DoorSwung, { actor, at, open });
  return done();
}

/** The rule of doors that swing: a step into a shut one opens it instead. */
export function doors(): Rule {
  return rule("doors", [
    intercept(Move, (world, actor, { direction }) => {
      const at = step(world.positionOf(actor), direction);
      const { opensTo } = doorAt(world, at);
      if (!opensTo) return undefined;
      return world.allows(CanOpen, { actor, at }, true) ? swing(world, actor, at, opensTo, true) : refuse("doorLocked");
    }),
    perform(
      CloseDoor,
      (world, actor, { direction }) => {
        const at = step(world.positionOf(actor), direction);
        const { closesTo } = doorAt(world, at);
        if (!closesTo) return refuse("noDoor");
        return world.at(at).length > 0 ? refuse("doorBlocked") : swing(world, actor, at, closesTo, false);
      },
      {
        offer: (world, player) =>
          directions(8)
            .filter((direction) => doorAt(world, step(world.positionOf(player), direction)).closesTo)
            .map((direction) => ({ direction })),
      },
    ),
  ]);
}
