import {
  Damaged,
  type Entity,
  engine,
  entitySchema,
  Hostile,
  masterOf,
  on,
  overrule,
  type Part,
  type World,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { isMerchant } from "./deals";

/** Those whom a merchant is angry with. */
const Grudges = engine.component("offenders", v.array(entitySchema));

/** A merchant has turned on someone. */
export const Angered = engine.event<{ merchant: Entity; actor: Entity }>("angered", ["merchant", "actor"]);

function resents(world: WorldView, merchant: Entity, other: Entity): boolean {
  return world.get(merchant, Grudges)?.includes(masterOf(world, other)) ?? false;
}

/** Makes a merchant hostile to someone, to whoever they serve and to all who serve them. It no longer trades with them. */
export function anger(world: World, merchant: Entity, offender: Entity): void {
  const actor = masterOf(world, offender);
  if (actor === merchant || resents(world, merchant, actor)) return;
  world.set(merchant, Grudges, [...(world.get(merchant, Grudges) ?? []), actor]);
  world.emit(Angered, { merchant, actor });
}

/** Has a merchant forgive everyone. */
export function appease(world: World, merchant: Entity): void {
  world.remove(merchant, Grudges);
}

export const GRUDGES: Part = [
  [Grudges, Angered],
  // Until it is wronged, a merchant is at peace with all, whatever their sides.
  overrule(Hostile, (world, { actor, target }) => {
    if (resents(world, actor, target) || resents(world, target, actor)) return true;
    return [actor, target].some((it) => world.exists(it) && isMerchant(world, it)) ? false : undefined;
  }),
  on(Damaged, (world, { target, source, credit }) => {
    const offender = credit ?? source;
    if (offender !== null && world.exists(offender) && world.exists(target) && isMerchant(world, target))
      anger(world, target, offender);
  }),
];
