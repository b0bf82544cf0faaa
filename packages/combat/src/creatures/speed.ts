import {
  ActionsPerTurn,
  action,
  addStatus,
  decides,
  done,
  type Entity,
  engine,
  modify,
  perform,
  type Rule,
  removeStatus,
  rule,
  status,
  type World,
} from "@delvekit/core";
import * as v from "valibot";

/** Twice the actions in each round. */
export const Hasted = status("hasted", [modify(ActionsPerTurn, "actor", { scale: 2 })]);

/** Set on a slowed monster whose next action will be lost. */
const Lagging = engine.component("lagging", v.literal(true));

const Dawdle = action("dawdle");

/** Half the actions: a monster loses every second one, and the player those of even rounds. */
export const Slowed = status("slowed", [
  modify(ActionsPerTurn, "actor", {
    atMost: (world, { actor }) => (actor === world.player && world.turn % 2 === 0 ? 0 : undefined),
  }),
  decides((world, actor) => {
    if (world.has(actor, Lagging)) return Dawdle();
    world.set(actor, Lagging, true);
    return undefined;
  }),
]);

/** Brings a slowed creature back to normal, and hastes any other: for good, unless `turns` is given. */
export function hasten(world: World, creature: Entity, turns?: number): void {
  if (!removeStatus(world, creature, Slowed)) addStatus(world, creature, Hasted, turns);
}

/** Brings a hasted creature back to normal, and slows any other: for good, unless `turns` is given. */
export function slow(world: World, creature: Entity, turns?: number): void {
  world.remove(creature, Lagging);
  if (!removeStatus(world, creature, Hasted)) addStatus(world, creature, Slowed, turns);
}

/** The rule of haste and slowness. In real time it changes only what monsters do. */
export function speeds(): Rule {
  return rule("speeds", [
    [Hasted, Slowed, Lagging],
    perform(
      Dawdle,
      (world, actor) => {
        world.remove(actor, Lagging);
        return done();
      },
      { monstersOnly: true },
    ),
  ]);
}
