import { DelvekitError, type Ratio, type Rng } from "@delvekit/core";

/** What a formula makes of one attack. A `Ratio` is rounded once, after any modifiers. */
export type Blow =
  { readonly hit: false } | { readonly hit: true; readonly damage: number | Ratio; readonly critical?: boolean };

/** A game's way of working out an attack from the numbers of two fighters. */
export type Formula<Fighter> = (attacker: Fighter, defender: Fighter, rng: Rng) => Blow;

/** One attack, worked out. */
export interface AttackResult {
  readonly hit: boolean;
  readonly critical: boolean;
  readonly damage: number;
  /** What the defender has left, never below 0. */
  readonly hp: number;
}

/** Asks a formula. Without this check, one that returns a bare number would always miss. */
export function blowOf<Fighter>(formula: Formula<Fighter>, attacker: Fighter, defender: Fighter, rng: Rng): Blow {
  const blow = formula(attacker, defender, rng);
  if (typeof blow?.hit !== "boolean")
    throw new DelvekitError("a formula must return { hit: true, damage } or { hit: false }");
  return blow;
}

/** Works out one attack between plain objects, and changes neither. */
export function resolveAttack<Fighter extends { readonly hp: number }>(
  attacker: Fighter,
  defender: Fighter,
  formula: Formula<Fighter>,
  rng: Rng,
): AttackResult {
  const blow = blowOf(formula, attacker, defender, rng);
  if (!blow.hit) return { hit: false, critical: false, damage: 0, hp: defender.hp };
  const { damage: base, critical = false } = blow;
  const rounded =
    typeof base === "number" ? Math.trunc(base) : (base.round === "up" ? Math.ceil : Math.floor)(base.of / base.per);
  const damage = Math.max(0, rounded);
  return { hit: true, critical, damage, hp: Math.max(0, defender.hp - damage) };
}
