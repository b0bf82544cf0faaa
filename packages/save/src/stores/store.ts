import { DelvekitError } from "@delvekit/core";
import { type Header, readHeader } from "../format/envelope";
import type { Profile, ProfileData, ProfileKey, ProfileTables } from "./profiles";
import type { RunStore } from "./runs";

/** What a writer believes a slot to hold: the revision that it last saw, `null` for nothing, or `"any"` to overwrite. */
export type Expected = number | null | "any";

/** A slot that holds a save. */
export interface SaveSlot {
  readonly game: string;
  readonly slot: string;
  /** Changes with each write. A slot never has the same one twice, even after a removal. */
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Null if the text has no readable header. */
  readonly header: Header | null;
}

/** A slot with its text. */
export interface StoredSave extends SaveSlot {
  readonly text: string;
}

/** How one game went. */
export interface Score {
  readonly score: number;
  readonly name: string;
  readonly outcome: string;
  readonly cause: string | null;
  readonly depth: number;
  readonly turns: number;
  readonly seed: string;
  /** Milliseconds since 1970. */
  readonly time: number;
}

/** A row of a scoreboard. Its id is never given to another row. */
export interface StoredScore extends Score {
  readonly id: number;
}

/**
 * Where saves, scores, settings and profiles are kept, by game id. Calls take effect in the order made, each whole or
 * not at all. A failure rejects with a `DelvekitError`, and the store can be tried again.
 */
export interface Store {
  /** The slots of one game or of all, newest first. */
  listSaves(game?: string): Promise<SaveSlot[]>;
  readSave(game: string, slot: string): Promise<StoredSave | undefined>;
  /** Returns the new revision. Rejects with a `ConflictError` if the slot is not as expected. */
  writeSave(game: string, slot: string, text: string, expected: Expected): Promise<number>;
  /** Returns whether there was a save. Of two callers that expect one revision, the second gets a `ConflictError`. */
  removeSave(game: string, slot: string, expected: Expected): Promise<boolean>;

  /** Best first. */
  listScores(game: string): Promise<StoredScore[]>;
  /**
   * Puts a score below its equals and keeps the best `keep` (10). Returns its rank from 1, or null if it missed.
   * With `once`, a row that is the same in every field is not added again, and its rank is returned.
   */
  addScore(game: string, score: Score, keep?: number, once?: boolean): Promise<number | null>;
  removeScore(game: string, id: number): Promise<boolean>;

  readSettings(game: string): Promise<Record<string, unknown>>;
  /** Sets a key to a JSON value, or removes it with `undefined`. */
  writeSetting(game: string, key: string, value: unknown): Promise<void>;

  /** In order of creation, migrated but unchecked, so that one bad record does not hide the others. */
  listProfiles(tables: ProfileTables): Promise<Profile[]>;
  /** Creates a record, or replaces the one that `key` names. Rejects with a `ConflictError` if that has changed. */
  writeProfile(tables: ProfileTables, data: ProfileData, key?: ProfileKey): Promise<ProfileKey>;
  /** Removes a record with its child rows. Rejects with a `ConflictError` if it has changed. */
  removeProfile(tables: ProfileTables, key: ProfileKey): Promise<void>;

  /**
   * Journals and a history of ended runs. Without it, a run is written whole through `writeSave`. The built-in stores
   * have it, but not once they are copied or have a method replaced, so that a wrapper still sees every write.
   */
  readonly runStore?: RunStore;

  /** Waits for earlier calls, then lets go of the database. A later call opens it again. */
  close(): Promise<void>;
}

const CONFLICT = Symbol.for("delvekit.conflict");

/** Another process or tab has changed what a writer was about to replace. Nothing was written. */
export class ConflictError extends DelvekitError {
  override name = "ConflictError";
  readonly [CONFLICT] = true;

  /** A bundled app and the game that it loads may each hold a copy of this class. */
  static override [Symbol.hasInstance](candidate: unknown): boolean {
    return CONFLICT in Object(candidate);
  }
}

export function checkRevision(what: string, actual: number | null, expected: Expected): void {
  if (expected === "any" || expected === actual) return;
  const change = expected === null ? "already exists" : `was ${actual === null ? "removed" : "changed"} elsewhere`;
  throw new ConflictError(`${what} ${change}`);
}

/** Whether two rows tell of one and the same game. */
export function isSameScore(a: Score, b: Score): boolean {
  return (["time", "seed", "score", "turns", "depth", "name", "outcome"] as const).every((key) => a[key] === b[key]);
}

export function headerOrNull(text: string): Header | null {
  try {
    return readHeader(text);
  } catch {
    return null;
  }
}

export function newestFirst(a: SaveSlot, b: SaveSlot): number {
  return b.savedAt - a.savedAt || (`${a.game} ${a.slot}` < `${b.game} ${b.slot}` ? -1 : 1);
}
