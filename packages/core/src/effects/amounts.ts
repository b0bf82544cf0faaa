import * as v from "valibot";
import { diceRange } from "../chance/dice";
import type { Rng } from "../chance/rng";
import { diceSchema, integer } from "../declare/schemas";

/** A whole number or dice, or one of those for each rank. The last serves every higher rank. */
export type EffectAmount = number | string | readonly (number | string)[];

const whole = integer(-1e9, 1e9);
const single = v.lazy((given): v.GenericSchema => {
  if (given === undefined) return v.union([whole, diceSchema]);
  return typeof given === "string" ? diceSchema : whole;
});
const ranked = v.pipe(v.array(single), v.minLength(1, "must list at least one amount"), v.maxLength(32));

/** The schema of an `EffectAmount`: `4`, `"2d6"` or `["2d6", "3d6"]`. */
export const amountSchema = v.lazy((given): v.GenericSchema => {
  if (given === undefined) return v.union([single, ranked]);
  return Array.isArray(given) ? ranked : single;
}) as v.GenericSchema as v.GenericSchema<EffectAmount>;

export function atRank<T>(amount: T | readonly T[], rank: number): T {
  return (Array.isArray(amount) ? amount[Math.max(0, Math.min(rank, amount.length) - 1)] : amount) as T;
}

/** Rolls an amount at a rank, which counts from 1. */
export function rollAmount(rng: Rng, amount: EffectAmount, rank = 1): number {
  const one = atRank(amount, rank);
  return typeof one === "number" ? one : rng.roll(one);
}

/** What an amount comes to on average. */
export function meanAmount(amount: EffectAmount, rank = 1): number {
  const one = atRank(amount, rank);
  return typeof one === "number" ? one : diceRange(one).mean;
}
