import type { Game, Seed } from "@delvekit/core";
import type { OpenRecorder, Store } from "@delvekit/save";
import type { RunStart } from "../run/run";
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
  /**
   * A slot in the store, which then goes on being autosaved. `unwritten` is a `save()` of that run which the store may
   * have missed, as when a page went; it counts only if the run has not ended meanwhile.
   */
  | { readonly slot: string; readonly unwritten?: string }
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
  /**
   * Keeps each command whatever the game's policy, against a sudden end. With `"while playing"`, the policy still says
   * whether the game stays in the store once the player has left.
   */
  readonly keep?: "always" | "while playing";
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

/** Where a run stands. */
export interface RunStatus {
  /** Also the name of its slot. */
  readonly id: string;
  /** What opens the same start. */
  readonly start: RunStart;
  /** The options that the next game begins from: those of `start` that the opening did not choose. */
  readonly given: Readonly<Record<string, unknown>>;
  readonly ended: boolean;
  /** Why it cannot score, if it cannot. */
  readonly unscored: string | undefined;
  /** Whether the store has every move. */
  readonly kept: boolean;
}

/** A run that the store has refused. */
export interface Unsaved {
  readonly reason: string;
  /** The whole run as a save file's text. */
  text(): string;
}

/** One player's time with one game, from its opening screen to leaving. Any number of front ends can share it. */
export interface Host extends Session {
  /** The game in progress or just ended; after a restart, the one before until the next begins. */
  readonly game: Game | undefined;
  /** The slot of the store that holds this game's autosave, once there is one. */
  readonly slot: string | undefined;
  /** The run in hand; undefined during an opening. */
  readonly run: RunStatus | undefined;
  /** The runs that should be in the store and are not. If there are any once the host has closed, rescue them. */
  readonly unsaved: readonly Unsaved[];
  /** The notice on screen, if it tells of trouble. */
  readonly warning: string | undefined;
  /** What the game said on leaving, to be printed once its screen is gone. */
  readonly farewell: string | undefined;
  /** Resolves when the first screen is up, or the host has closed without one. */
  readonly ready: Promise<void>;
  /** Resolves when the player has left and all is saved. Rejects if the game cannot start or load, if its code throws,
   * or if it has ended or been taken up elsewhere. */
  readonly closed: Promise<void>;
  /** That game as a save file's text. Undefined if there is none, or a rule threw. */
  save(): string | undefined;
  /** That game as a recording's text. It includes the input at which a rule threw. */
  recording(): string | undefined;
  /** Autosaves now if anything has changed, whatever the game's policy, and goes on. */
  flush(): Promise<void>;
  /**
   * Keeps the run in hand off the scoreboard for good, for a reason such as "it was edited". Its recording begins anew
   * if `edited` says that its state was changed other than by an input.
   */
  disqualify(why: string, options?: { readonly edited?: boolean }): void;
  /**
   * Goes on with another game of the same ruleset, such as a rewound or edited copy, and never scores it, for the reason
   * given. Any dialog is dropped. With `retell`, the messages become those of the game's last steps.
   */
  replace(game: OpenRecorder, why: string, options?: { readonly retell?: boolean }): Promise<void>;
  /** Leaves, saving by the game's policy. `"hangup"` is for a lost terminal or a termination signal. */
  close(reason?: "leave" | "hangup"): Promise<void>;
}
