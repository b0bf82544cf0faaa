import { addStatus, component, integer, phase, status, trait, type World } from "@delvekit/core";
import * as v from "valibot";

/** R9, step 1. */
export const Dawn = phase("dawn");
/** R9, step 6. */
export const RingsAct = phase("rings");

/** R10: sleep, freezing and fainting. */
export const Paralysed = status("paralysed", [], { losesTurns: true });
export const Confused = status("confused");
export const Hallucinating = status("hallucinating");
export const Blind = status("blind");
export const Levitating = status("levitating");
export const SeesInvisible = status("seesInvisible");
export const Detecting = status("detecting", [], { stacking: "keep" });

/** R103: what a stick has done to a monster. */
export const Veiled = status("veiled");
export const Cancelled = status("cancelled");

export const Mean = trait("mean");
export const Invisible = trait("invisible");
export const Sustained = trait("sustained");
export const KeenEyed = trait("keenEyed");
export const Stealthy = trait("stealthy");
export const Maintained = trait("maintained");

/** R11: without it, monsters have +4 to hit the hero. */
export const Alert = component("alert", v.literal(true));
/** R76: the hero is in a flytrap's hold. */
export const Gripped = component("gripped", v.literal(true));
/** R76: what a flytrap's miss costs the hero. */
export const Grip = component("grip", integer(0));
/** R109: the steps that a bear trap will still take. */
export const Snared = component("snared", integer(1), { known: () => 1 });

/** Adds to the hero's paralysis, and leaves them unalert. */
export function knockOut(world: World, turns: number): void {
  world.remove(world.player, Alert);
  addStatus(world, world.player, Paralysed, turns);
}

export const conditions = [
  [Paralysed, Confused, Hallucinating, Blind, Levitating, SeesInvisible, Detecting, Veiled, Cancelled],
  [Mean, Invisible, Sustained, KeenEyed, Stealthy, Maintained, Alert, Gripped, Grip, Snared],
];
