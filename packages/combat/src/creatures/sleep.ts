import { ActionsPerTurn, Damaged, type Entity, engine, modify, on, type Rule, rule, type World } from "@delvekit/core";
import * as v from "valibot";
import { Attacked } from "../blows/attacks";

/** A monster that takes no actions: `"asleep"` until it wakes or is roused, `"held"` until it is roused. */
export const Dormant = engine.component("dormant", v.picklist(["asleep", "held"]));

/** A monster was roused, even if it was awake already. Games react by choosing what it goes for. */
export const Roused = engine.event<{ actor: Entity }>("roused", ["actor"], { silent: true });

/** Wakes a monster that is asleep, and returns whether it was. A held one stays held. */
export function wake(world: World, monster: Entity): boolean {
  const asleep = world.get(monster, Dormant) === "asleep";
  if (asleep) world.remove(monster, Dormant);
  return asleep;
}

/** Ends a monster's sleep or hold. */
export function rouse(world: World, monster: Entity): void {
  world.remove(monster, Dormant);
  world.emit(Roused, { actor: monster });
}

const SLEEPING = rule("sleeping", [
  Dormant,
  modify(ActionsPerTurn, { atMost: (world, { actor }) => (world.has(actor, Dormant) ? 0 : undefined) }),
  on(Attacked, (world, { target }) => {
    if (target !== world.player) rouse(world, target);
  }),
  on(Damaged, (world, { target, amount }) => {
    if (amount > 0 && world.get(target, Dormant) === "asleep") rouse(world, target);
  }),
]);

/** The rule of sleep: dormant monsters do nothing. An attack rouses its target before the roll, and any wound a sleeper. */
export function sleeping(): Rule {
  return SLEEPING;
}
