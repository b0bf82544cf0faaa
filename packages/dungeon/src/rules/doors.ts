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
  Holding,
  intercept,
  Move,
  modify,
  nearestCell,
  type Outcome,
  on,
  overrule,
  perform,
  Reluctance,
  type Rule,
  ref,
  refuse,
  rule,
  ruleField,
  type Stride,
  UsedUp,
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

/** A door is about to open, and is still the terrain that it was. */
const Opening = engine.event<{ actor: Entity; at: Point }>("doorOpening", ["actor"], { silent: true });

type Door = FieldValues<typeof doorFields>;

function doorAt(world: WorldView, cell: Point): Door {
  return (world.terrainAt(cell)?.row ?? {}) as Door;
}

function swing(world: World, actor: Entity, at: Point, open: boolean): Outcome {
  if (open) world.emit(Opening, { actor, at });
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

/** A door was unlocked with a key, which is used up just afterwards unless it is `reusable`. */
export const Unlocked = engine.event<{ actor: Entity; key: Entity; at: Point }>("unlocked", ["actor", "key"]);

/** The field for doors that open only to a key. They need `opensTo` as well. */
export const lockFields = { locked: ruleField<boolean>(() => v.optional(v.boolean()), { needs: { locks: Unlocked } }) };

/** The fields for keys: the terrain that one opens, and whether it is kept afterwards. */
export const keyFields = { unlocks: v.optional(ref("terrain")), reusable: v.optional(v.boolean()) };

function isLocked(world: WorldView, at: Point): boolean {
  return (world.terrainAt(at)?.row as FieldValues<typeof lockFields> | undefined)?.locked === true;
}

/** The key that a creature holds for a door; a reusable one before any other. */
function keyFor(world: WorldView, actor: Entity, at: Point): Entity | undefined {
  const keys = (world.get(actor, Holding) ?? []).filter(
    (item) => world.exists(item) && world.fieldsOf(item, keyFields).unlocks === world.terrainAt(at)?.id,
  );
  return keys.find((key) => world.fieldsOf(key, keyFields).reusable) ?? keys[0];
}

/** The rule that a `locked` door opens only for a creature that carries a key which `unlocks` it. */
export function locks(): Rule {
  return rule(
    "locks",
    [
      Unlocked,
      overrule(CanOpen, (world, { actor, at }) =>
        isLocked(world, at) && keyFor(world, actor, at) === undefined ? false : undefined,
      ),
      on(Opening, (world, { actor, at }) => {
        const key = isLocked(world, at) ? keyFor(world, actor, at) : undefined;
        if (key === undefined) return;
        const { reusable } = world.fieldsOf(key, keyFields);
        world.emit(Unlocked, { actor, key, at });
        if (!reusable && world.exists(key)) world.emit(UsedUp, { holder: actor, item: key });
      }),
    ],
    { needs: { doors: CloseDoor } },
  );
}
