import type { GameDefinition, Settings } from "@delvekit/play";

/** A command line to play, once it has been read and checked. */
export interface Request {
  readonly game: GameDefinition;
  /** The id or path by which the user named the game. */
  readonly word: string;
  readonly seed: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly settings: Readonly<Settings>;
  /** A save file to go on from. */
  readonly load?: string;
  /** A slot of the store to go on from, or `true` for the newest save. */
  readonly slot?: string | true;
  /** Files to write on leaving. */
  readonly save?: string;
  readonly record?: string;
  readonly ui: "console" | "gui" | "both";
  /** Whether the user asked for the browser, as opposed to getting it by the game's default. */
  readonly browserWanted: boolean;
}
