import type { GameResult, RunOptions, RunPlan } from "../bulk/run";
import type { CheckOptions } from "../check/check-game";

/** Which games to play: those numbered from `from` up to, but without, `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A mod as it was read. Threads are sent the text, so that an edit during a run changes nothing. */
export interface ModFile {
  /** What errors call it. */
  readonly path: string;
  readonly text: string;
}

/** One way of playing the seeds, as data that a thread can be sent. */
export interface Variant {
  readonly mods: readonly ModFile[];
  readonly run: RunPlan;
}

/** The games of one number: a result for each variant. */
export type Played = readonly [GameResult, GameResult?];

/** What to do with each number of a span. */
export type Job =
  | { readonly do: "play"; readonly variants: readonly Variant[] }
  | ({ readonly do: "export" } & Variant)
  | { readonly do: "plan"; readonly mods: readonly ModFile[]; readonly options: RunOptions }
  | { readonly do: "check"; readonly mods: readonly ModFile[]; readonly options: CheckOptions };

/** What came of one number: a value, or the message of a `DelvekitError`. */
export interface Answer<T = unknown> {
  readonly index: number;
  readonly value?: T;
  readonly refusal?: string;
}

/** For each number, the beats at which a thread was lost, with the error that each now throws. */
export type Hangs = Map<number, Map<number, string>>;

/** What a thread is told. They claim numbers one by one from a shared counter, so none waits for the main thread. */
export interface Errand extends Span {
  readonly game: string;
  readonly job: Job;
  /** The first number that nobody has claimed. */
  readonly claimed: Int32Array;
  /** The first number that the main thread has not yet taken. */
  readonly taken: Int32Array;
  /** The seat that claimed each number, as a ring. */
  readonly claimants: Int32Array;
  /** A thread that replaces a lost one has its seat, and first does the numbers that it `owed`. */
  readonly seat: number;
  readonly owed: readonly number[];
  readonly hangs: Hangs;
  /** The number in hand at `NUMBER`, and its beats so far at `BEATS`, which is 0 while there is nothing to watch. */
  readonly pulse: Int32Array;
}

export const NUMBER = 0;
export const BEATS = 1;

/** How far threads may run ahead of the main thread, in games. It bounds the results that are held in memory. */
export const MOST_AHEAD = 10_000;
