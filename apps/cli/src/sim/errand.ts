import type { GameResult } from "@delvekit/sim";
import type { Variant } from "./plan";

/** Which games to play: those numbered from `from` up to, but without, `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** What each worker is told. They claim games one by one from a shared counter, so none waits for the main thread. */
export interface Errand extends Span {
  /** The game's id, or the path of its module. */
  readonly word: string;
  readonly variants: readonly Variant[];
  /** The number of the first game that nobody has claimed. */
  readonly claimed: Int32Array;
  /** The number of the first game that the main thread has not yet taken. */
  readonly taken: Int32Array;
}

/** The games of one number: a result for each variant. */
export type Played = readonly [GameResult, GameResult?];

/** How far workers may run ahead of the main thread, in games. It bounds the results that are held in memory. */
export const MOST_AHEAD = 10_000;
