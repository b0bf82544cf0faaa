import type { Sums } from "./measures";

/** A figure with its confidence interval. The bounds are null where there are too few games to give any. */
export interface Estimate {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** A two-sided level of confidence, with the matching quantile of the normal distribution. */
export interface Confidence {
  readonly level: number;
  readonly z: number;
}

const ORDINARY: Confidence = { level: 0.95, z: 1.959964 };

/** Four intervals at this level all hold at once at least 95 times in 100 (Bonferroni). */
export const ONE_OF_FOUR: Confidence = { level: 0.9875, z: 2.497705 };

/** Wilson's interval for a share, which stays honest at 0, at 1 and for few games. */
export function shareOf(hits: number, games: number): Estimate {
  if (games === 0) return { value: 0, low: null, high: null };
  const value = hits / games;
  const pull = (ORDINARY.z * ORDINARY.z) / games;
  const centre = (value + pull / 2) / (1 + pull);
  const spread = Math.sqrt(pull * (value * (1 - value) + pull / 4)) / (1 + pull);
  return { value, low: hits === 0 ? 0 : centre - spread, high: hits === games ? 1 : centre + spread };
}

/** Student's t: closed forms for 1 and 2 degrees of freedom, and the Cornish-Fisher series beyond. */
function quantile({ level, z }: Confidence, freedom: number): number {
  if (freedom === 1) return Math.tan((Math.PI * level) / 2);
  if (freedom === 2) return level * Math.sqrt(2 / (1 - level * level));
  const s = z * z;
  const terms = [
    (s + 1) / 4,
    ((5 * s + 16) * s + 3) / 96,
    (((3 * s + 19) * s + 17) * s - 15) / 384,
    ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160,
  ];
  return z * (1 + terms.reduceRight((rest, term) => (term + rest) / freedom, 0));
}

/** A mean with Student's interval. */
export function meanOf({ sum, squares }: Sums, games: number, confidence = ORDINARY): Estimate {
  const value = games === 0 ? 0 : Number(sum) / games;
  if (games < 2) return { value, low: null, high: null };
  // The subtraction is done in whole numbers, where it loses nothing.
  const variance = Number(BigInt(games) * BigInt(squares) - BigInt(sum) ** 2n) / games / (games - 1);
  const spread = quantile(confidence, games - 1) * Math.sqrt(Math.max(0, variance) / games);
  return { value, low: value - spread, high: value + spread };
}
