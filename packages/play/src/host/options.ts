import type { Game, Seed } from "@delvekit/core";
import type { Store } from "@delvekit/save";
import type { Settings } from "../ui/ui";
import type { Session } from "../view/view";

/** The wall clock. Tests give a fake one. */
export interface Timer {
  /** Milliseconds since 1970. */
  now(): number;
  /** Calls back once, after a delay. Returns the way to cancel that. */
  after(ms: number, callback: () => void): () => void;
}

/** Save files, where a platform has them. Each method throws a `DelvekitError` on failure. */
export interface SaveFiles {
  exists(name: string): Promise<boolean>;
  write(name: string, text: string): Promise<void>;
}

/** A save to go on from. */
export type Resume =
  /** A slot in the store, which then goes on being autosaved. */
  | { readonly slot: string }
  /** A save's text. `consume` deletes its source, and is called only if the game's policy says so; it may throw to refuse. */
  | { readonly save: string | Uint8Array; readonly consume?: () => Promise<void> };

/** How a game is hosted. */
export interface HostOptions {
  /** The first game's seed; later games derive theirs from it. A random one unless given. */
  readonly seed?: Seed;
  readonly options?: Readonly<Record<string, unknown>>;
  /** Laid over the stored settings and the game's defaults. */
  readonly settings?: Readonly<Settings>;
  readonly resume?: Resume;
  /** Where autosaves, scores and profiles live; in memory unless given. */
  readonly store?: Store;
  readonly files?: SaveFiles;
  /** Opens the store at a location that a game's score policy names. */
  readonly openStore?: (location: string) => Store;
  /** The real clock unless given. With `null` no time passes by itself, as for piped input. */
  readonly timer?: Timer | null;
  /** Suspends the process, where there is one, and returns whether it could. */
  readonly suspend?: () => boolean;
  /** Asks terminals to draw everything afresh. */
  readonly redraw?: () => void;
}

/** One player's time with one game, from its opening screen to leaving. Any number of front ends can share it. */
export interface Host extends Session {
  /** The game in progress or just ended; after a restart, the one before until the next begins. */
  readonly game: Game | undefined;
  /** The slot of the store that holds this game's autosave, once there is one. */
  readonly slot: string | undefined;
  /** Resolves when the first screen is up, or the host has closed without one. */
  readonly ready: Promise<void>;
  /** Resolves when the player has left and all is saved. Rejects if the game cannot start or load, or its code throws. */
  readonly closed: Promise<void>;
  /** That game as a save file's text. Undefined if there is none, or a rule threw. */
  save(): string | undefined;
  /** That game as a recording's text. It includes the input at which a rule threw. */
  recording(): string | undefined;
  /** Autosaves now if anything has changed, whatever the game's policy, and goes on. */
  flush(): Promise<void>;
  /** Leaves, saving by the game's policy. `"hangup"` is for a lost terminal or a termination signal. */
  close(reason?: "leave" | "hangup"): Promise<void>;
}
