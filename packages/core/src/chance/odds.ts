import * as v from "valibot";
import { integer } from "../declare/schemas";
import type { Rng } from "./rng";

/** How likely an entry of a table is, in whole numbers. */
export interface Odds {
  /** 1 unless given. At 0 it is never drawn. */
  readonly weight?: number;
  /** Added to the weight for each level below `minDepth`. It may be negative. */
  readonly perDepth?: number;
  /** The first depth at which it is found; 1 unless given. */
  readonly minDepth?: number;
  readonly maxDepth?: number;
}

/** Fields that give a table's rows their `Odds`. */
export const oddsFields = {
  weight: v.optional(integer(0, 1e6)),
  perDepth: v.optional(integer(-1e4, 1e4)),
  minDepth: v.optional(integer(1)),
  maxDepth: v.optional(integer(1)),
};

/** What some odds come to at a depth; 0 where the entry is not found. */
export function weightAt({ weight = 1, perDepth = 0, minDepth = 1, maxDepth = Infinity }: Odds, depth: number): number {
  return depth < minDepth || depth > maxDepth ? 0 : Math.max(0, weight + perDepth * (depth - minDepth));
}

/** Draws one of some entries by its odds at a depth. Undefined if none can be found there. */
export function pickByOdds<T>(
  rng: Rng,
  entries: readonly T[],
  oddsOf: (entry: T) => Odds,
  depth: number,
): T | undefined {
  const weightOf = (entry: T): number => weightAt(oddsOf(entry), depth);
  return entries.some((entry) => weightOf(entry) > 0) ? rng.weighted(entries, weightOf) : undefined;
}
