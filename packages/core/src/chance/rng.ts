import { parseDice } from "./dice";
import { Hasher } from "./hash";

/** Text or a number. `7` and `"7"` are the same seed. */
export type Seed = string | number;

/** A stream's position: four 32-bit words. */
export type RngState = [number, number, number, number];

/** The most that one draw can choose among. */
const WIDEST = 0x80000000;

/** From 0 up to but not including 1, in steps of 2^-31. Only odds that are not whole need it. */
function fraction(rng: Rng): number {
  return rng.below(WIDEST) / WIDEST;
}

/** A stream of seeded chance. Every method draws through `below`. */
export class Rng {
  private readonly words: Int32Array;

  /** Continues from a position that `save` gave. */
  constructor(state: RngState) {
    this.words = Int32Array.from(state);
  }

  /** The stream's position, as plain data. */
  save(): RngState {
    return Array.from(this.words) as RngState;
  }

  /** 32 random bits, from the sfc32 generator. */
  bits(): number {
    const words = this.words;
    const b = words[1] as number;
    const c = words[2] as number;
    const counter = words[3] as number;
    const result = ((words[0] as number) + b + counter) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + result;
    words[3] = counter + 1;
    return result >>> 0;
  }

  /** An integer from 0 to `n - 1`, each equally likely. `n` is at most 2^31; 1 or less gives 0 without a draw. */
  below(n: number): number {
    if (n <= 1) return 0;
    if (n !== Math.floor(n) || n > WIDEST)
      throw new RangeError(`cannot draw below ${n}: give a whole number up to 2^31`);
    for (;;) {
      const draw = this.bits() >>> 1;
      const result = draw % n;
      // Draws from the last, partial run of n would favour small results.
      if (draw - result <= WIDEST - n) return result;
    }
  }

  /** An integer from `min` to `max`, both included. */
  range(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  /** True `times` in `outOf`: `chance(1, 6)`, `chance(35)` for 35%, or `chance(0.25, 1)`. */
  chance(times: number, outOf = 100): boolean {
    if (Number.isNaN(times + outOf)) throw new RangeError(`${times} in ${outOf} is no chance: give two numbers`);
    if (outOf > WIDEST || (outOf > 0 && !Number.isInteger(outOf))) return fraction(this) * outOf < times;
    const left = times - this.below(outOf);
    return left >= 1 || (left > 0 && fraction(this) < left);
  }

  /** The sum of dice such as `"2d6+1"`, rolled from left to right. */
  roll(dice: string): number {
    const { rolls, bonus } = parseDice(dice);
    let sum = bonus;
    for (const { count, sides, times } of rolls) for (let i = 0; i < count; i++) sum += times * (1 + this.below(sides));
    return sum;
  }

  /** One of the items, each equally likely. There must be at least one. */
  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError("cannot pick from an empty list");
    return items[this.below(items.length)] as T;
  }

  /** One of the items, in proportion to their weights. None may be negative, and at least one must be above 0. */
  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    let total = 0;
    let whole = true;
    for (const item of items) {
      const weight = weightOf(item);
      if (!(weight >= 0 && total + weight < Infinity))
        throw new RangeError(`cannot pick by a weight of ${weight}: give a finite number from 0`);
      total += weight;
      whole &&= weight % 1 === 0;
    }
    const draw = whole && total <= WIDEST ? this.below(total) : fraction(this) * total;
    let passed = 0;
    for (const item of items) {
      passed += weightOf(item);
      if (draw < passed) return item;
    }
    throw new RangeError("cannot pick by weight: no weight is above 0");
  }

  /** A copy of the items in random order. */
  shuffle<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j] as T, result[i] as T];
    }
    return result;
  }
}

/** The stream that a seed has under a name: `createRng(seed, "level", 3)`. Different names give unrelated streams. */
export function createRng(seed: Seed, ...name: Seed[]): Rng {
  const hasher = new Hasher();
  for (const part of [seed, ...name]) hasher.text(String(part));
  return new Rng([hasher.squeeze(), hasher.squeeze(), hasher.squeeze(), hasher.squeeze()]);
}
