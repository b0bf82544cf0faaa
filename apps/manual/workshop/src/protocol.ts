/** A game's text, and the files that it may import by their relative paths. */
export interface Source {
  readonly text: string;
  readonly files: Readonly<Record<string, string>>;
}

/** From the page to a worker. */
export type Order =
  | { readonly type: "ping"; readonly text: string }
  /** Applies an edit to the game in progress. Where there is none, it goes on from `kept`, or else begins with `seed`. */
  | { readonly type: "load"; readonly source: Source; readonly seed: string; readonly kept?: string }
  | { readonly type: "screen" | "panel"; readonly text: string }
  | { readonly type: "trial"; readonly source: Source };

/**
 * A worker sends only text: one of these, a space, and the rest. `kept` is the game in progress, which the page holds
 * unread for the next worker.
 */
export type Channel =
  "pong" | "breach" | "screen" | "panel" | "begun" | "loaded" | "fault" | "kept" | "plan" | "results";

/** Something wrong with the code, with what is known of its place. */
export interface Problem {
  readonly message: string;
  /** From 1. */
  readonly line?: number;
  /** Keys that lead to the faulty value, as in `monsters.orc.hp`. */
  readonly path?: readonly (string | number)[];
}

/** What came of a `load`. */
export interface Loaded {
  /** How the game went on, if the code was taken. */
  readonly says?: string;
  readonly problems: readonly Problem[];
}
