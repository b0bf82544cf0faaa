import {
  amountSchema,
  defineEffect,
  diceRange,
  type Entity,
  engine,
  meanAmount,
  type Rule,
  rollAmount,
  rule,
  type WorldView,
} from "@delvekit/core";
import { attacks, Strike } from "../blows/attacks";
import type { Formula } from "../blows/formula";
import { armsOf, lastOf } from "./arms";
import { Might } from "./tokens";

/** The chance in 100 that a creature's blow hits one that does not evade. */
export const Accuracy = engine.stat("accuracy", 85);

/** Taken from the chance that a blow hits. */
export const Evasion = engine.stat("evasion");

/** Each blow loses from nothing to this much. */
export const Armour = engine.stat("armour");

/** The numbers of one side of `diceFormula`. */
export interface DiceFighter {
  readonly damage: string;
  readonly might?: number;
  readonly accuracy?: number;
  readonly evasion?: number;
  readonly armour?: number;
}

/** Hits `accuracy - evasion` times in 100 (at least 5), for `damage + might`, less 0 to `armour`, and at least 1. */
export const diceFormula: Formula<DiceFighter> = (attacker, { evasion = 0, armour = 0 }, rng) => {
  const { damage, might = 0, accuracy = Accuracy.base } = attacker;
  if (!rng.chance(Math.max(5, Math.min(100, accuracy - evasion)))) return { hit: false };
  return { hit: true, damage: Math.max(1, rng.roll(damage) + might - rng.range(0, Math.max(0, armour))) };
};

function diceOf(world: WorldView, creature: Entity, weapon: Entity | null = null): string {
  return lastOf(armsOf(world, creature, weapon), "damage") ?? "1d2";
}

const Striking = defineEffect("strike", {
  fields: { strike: amountSchema },
  words: "strikes for {strike}% of a blow",
  apply(world, { strike }, { user, target, cause, rank }) {
    if (user === undefined || user === target || !world.isPlaced(user)) return;
    // A blow that another blow brought about must not bring about a third.
    const manner = cause.startsWith("abilities.") ? "ability" : "extra";
    world.act(user, Strike({ target, manner, force: Math.max(0, rollAmount(world.rng, strike, rank)) }));
  },
  worth: (world, { strike }, { user, target, rank }) =>
    user === undefined || user === target
      ? 0
      : (-(diceRange(diceOf(world, user)).mean + world.stat(user, Might)) * meanAmount(strike, rank)) / 100,
});

const DICE_ATTACKS = rule("diceAttacks", [
  [Might, Accuracy, Evasion, Armour, Striking],
  attacks<DiceFighter>({
    formula: diceFormula,
    fighter: (world, it, { attacker, weapon }) =>
      it === attacker
        ? { damage: diceOf(world, it, weapon), might: world.stat(it, Might), accuracy: world.stat(it, Accuracy) }
        : { damage: "0", evasion: world.stat(it, Evasion), armour: world.stat(it, Armour) },
  }),
]);

/** The rule `attacks` by `diceFormula`, over rows' `damage` and the stats of the same names, with the effect `strike`. */
export function diceAttacks(): Rule {
  return DICE_ATTACKS;
}
