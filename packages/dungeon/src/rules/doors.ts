import {
  action,
  CanEnter,
  CanPass,
  cellsAhead,
  directionSchema,
  done,
  type Entity,
  engine,
  type FieldValues,
  intercept,
  Move,
  modify,
  nearestCell,
  type Outcome,
  overrule,
  perform,
  Reluctance,
  type Rule,
  ref,
  refuse,
  rule,
  type Stride,
  type World,
  type WorldView,
  withinReach,
} from "@delvekit/core";
import { type Direction, directions, type Point } from "@delvekit/grid";
import * as v from "valibot";

/** The fields for doors that swing: the terrain that each turns into. */
export const doorFields = { opensTo: v.optional(ref("terrain")), closesTo: v.optional(ref("terrain")) };

/** Shuts the door in a neighbouring cell. It is refused as `"noDoor"` or `"doorBlocked"`. */
export const CloseDoor = action("closeDoor", { direction: directionSchema });

/** A door was opened or shut. */
export const DoorSwung = engine.event<{ actor: Entity; at: Point; open: boolean }>("doorSwung", ["actor"]);

/** Whether a creature can open a door; true before rulings. A refusal is `"doorLocked"`. */
export const CanOpen = engine.check<{ actor: Entity; at: Point }>("canOpen", ["actor"]);

type Door = FieldValues<typeof doorFields>;

function doorAt(world: WorldView, cell: Point): Door {
  return (world.terrainAt(cell)?.row ?? {}) as Door;
}

function swing(world: World, actor: Entity, at: Point, open: boolean): Outcome {
  world.setTerrain(at, doorAt(world, at)[open ? "opensTo" : "closesTo"] as string);
  world.emit(DoorSwung, { actor, at, open });
  return done();
}

/** The door that an actor can reach in a direction, if its terrain has a field. */
function doorToward(world: WorldView, actor: Entity, direction: Direction, field: keyof Door): Point | undefined {
  return cellsAhead(world, actor, direction).find(
    (cell) => doorAt(world, cell)[field] && withinReach(world, nearestCell(world, actor, cell), cell),
  );
}

/** Whether a walker would get into the cell of a shut door once it was open. */
function letsThrough(world: WorldView, stride: Stride): boolean {
  const { actor, to: at } = stride;
  return (
    !!doorAt(world, at).opensTo && world.allows(CanOpen, { actor, at }, true) && world.allows(CanEnter, stride, true)
  );
}

/** The rule of doors that swing: a step into a shut one opens it instead, and walks are planned through them. */
export function doors(): Rule {
  return rule("doors", [
    DoorSwung,
    intercept(Move, (world, actor, { direction }) => {
      const at = doorToward(world, actor, direction, "opensTo");
      if (!at) return undefined;
      return world.allows(CanOpen, { actor, at }, true) ? swing(world, actor, at, true) : refuse("doorLocked");
    }),
    overrule(CanPass, (world, stride) => letsThrough(world, stride) || undefined),
    // Opening it takes a turn.
    modify(Reluctance, { add: (world, { to }) => (doorAt(world, to).opensTo ? 1 : undefined) }),
    perform(
      CloseDoor,
      (world, actor, { direction }) => {
        const at = doorToward(world, actor, direction, "closesTo");
        if (!at) return refuse("noDoor");
        return world.at(at).length > 0 ? refuse("doorBlocked") : swing(world, actor, at, false);
      },
      {
        offer: (world, player) =>
          directions(8)
            .filter((direction) => doorToward(world, player, direction, "closesTo"))
            .map((direction) => ({ direction })),
      },
    ),
  ]);
}
