import { parseDice } from "./dice";
import { Hasher } from "./hash";

/** Text or a number. `7` and `"7"` are the same seed. */
export type Seed = string | number;

/** A stream's position: four 32-bit words. */
export type RngState = [number, number, number, number];

/** A stream of seeded chance. Every method draws through `below`, and in integers only. */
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
    if (n !== Math.floor(n) || n > 0x80000000)
      throw new RangeError(`cannot draw below ${n}: give a whole number up to 2^31`);
    for (;;) {
      const draw = this.bits() >>> 1;
      const result = draw % n;
      // Draws from the last, partial run of n would favour small results.
      if (draw - result <= 0x80000000 - n) return result;
    }
  }

  /** An integer from `min` to `max`, both included. */
  range(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  /** True `times` in `outOf`: `chance(1, 6)`, or `chance(35)` for 35%. */
  chance(times: number, outOf = 100): boolean {
    return this.below(outOf) < times;
  }

  /** The sum of dice such as `"2d6+1"`. */
  roll(dice: string): number {
    const { count, sides, bonus } = parseDice(dice);
    let sum = bonus;
    for (let i = 0; i < count && sides > 0; i++) sum += 1 + this.below(sides);
    return sum;
  }

  /** One of the items, each equally likely. There must be at least one. */
  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError("cannot pick from an empty list");
    return items[this.below(items.length)] as T;
  }

  /** One of the items, in proportion to whole-number weights. At least one weight must be above 0. */
  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    let total = 0;
    for (const item of items) total += weightOf(item);
    let left = this.below(total);
    for (const item of items) {
      left -= weightOf(item);
      if (left < 0) return item;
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
