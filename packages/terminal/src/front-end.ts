import type { Readable, Writable } from "node:stream";

/** Where a terminal front end reads and writes. */
export interface TerminalOptions {
  /** Standard input unless given. */
  readonly input?: Readable;
  /** Standard output unless given. */
  readonly output?: Writable;
}

/** Why a terminal has stopped taking input. A terminal that has gone away counts as `SIGHUP`. */
export type Stop =
  "closed" | "interrupt" | "end of input" | "closed pipe" | "overlong line" | "SIGHUP" | "SIGINT" | "SIGTERM";

/** What the live screen and the plain frames both do. */
export interface FrontEnd {
  /** Gives the terminal to the shell until the job is resumed. False where that cannot be done. */
  suspend(): boolean;
  /** Draws everything afresh. */
  redraw(): void;
  /** Stops reading and drawing, and leaves the terminal as it was found. */
  release(): void;
}

/** How a front end says that it has stopped. */
export interface Outcome {
  stop(why: Stop): void;
  fail(error: unknown): void;
}
