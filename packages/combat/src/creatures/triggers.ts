import {
  applyEffects,
  Died,
  type Entity,
  effects,
  gapBetween,
  on,
  type Rule,
  rule,
  ruledFields,
  type Sheet,
  sheetsOf,
  type World,
} from "@delvekit/core";
import { Hit } from "../blows/attacks";
import { armsOf } from "./arms";
import { powerFields } from "./fields";
import { Triggered } from "./tokens";

type Trigger = "onHit" | "whenHit" | "onKill" | "onDeath";

function fire(world: World, trigger: Trigger, user: Entity, sheets: readonly Sheet[], on: Entity): void {
  for (const { kind } of sheets) {
    const does = ruledFields(kind, powerFields)[trigger];
    if (!does || !world.exists(user)) continue;
    world.emit(Triggered, { actor: user, cause: kind.key });
    applyEffects(world, does, on, { user, cause: kind.key });
  }
}

const TRIGGERS = rule("triggers", [
  [effects(), Triggered],
  on(Hit, (world, { attacker, target, weapon, manner }) => {
    if (manner === "extra") return;
    const close = world.isPlaced(attacker) && world.isPlaced(target) && gapBetween(world, attacker, target) <= 1;
    fire(world, "onHit", attacker, armsOf(world, attacker, weapon), target);
    if (close) fire(world, "whenHit", target, sheetsOf(world, target), attacker);
  }),
  on(Died, (world, { target, source }) => {
    fire(world, "onDeath", target, sheetsOf(world, target), target);
    if (source !== null && source !== target) fire(world, "onKill", source, sheetsOf(world, source), target);
  }),
]);

/** The rule of rows' `onHit`, `whenHit`, `onKill` and `onDeath`. */
export function triggers(): Rule {
  return TRIGGERS;
}
