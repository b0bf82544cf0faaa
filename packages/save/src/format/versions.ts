import type { Steps } from "./steps";

/** The format as one release knows it. */
export interface FormatHistory {
  /** What that release writes. */
  readonly version: number;
  /** For changes to the engine's part of a body. They take it unpacked, and run before a ruleset's own. */
  readonly migrations: Readonly<Partial<Record<`delvekit-${"save" | "recording" | "data"}`, Steps<unknown>>>>;
}

/** Never edit a released step. A recording may embed a snapshot, so a change to snapshots needs a step for both. */
export const FORMAT: FormatHistory = { version: 1, migrations: {} };
