import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import type { Store } from "@delvekit/save";
import { sqliteStore } from "@delvekit/save/sqlite";

/** Where saves, scores and crash recordings live: `DELVEKIT_HOME`, or else the platform's data folder. */
export function dataFolder(): string {
  const { DELVEKIT_HOME, LOCALAPPDATA, XDG_DATA_HOME = "" } = process.env;
  if (DELVEKIT_HOME) return resolve(DELVEKIT_HOME);
  if (process.platform === "win32") return join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), "delvekit");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "delvekit");
  return join(isAbsolute(XDG_DATA_HOME) ? XDG_DATA_HOME : join(homedir(), ".local", "share"), "delvekit");
}

/** A path that was typed where no shell could expand its `~`. */
export function userPath(typed: string): string {
  return /^~[\\/]/.test(typed) ? join(homedir(), typed.slice(2)) : resolve(typed);
}

/** The store in the data folder, or the database at a location. It is created on first use. */
export function openStore(location?: string): Store {
  // libsql picks its binary from a diagnostic report, which would otherwise look up the name of every open socket.
  Object.assign(process.report ?? {}, { excludeNetwork: true });
  return sqliteStore(location ? userPath(location) : join(dataFolder(), "delvekit.db"));
}

/** Works with a store, and closes it. */
export async function withStore<T>(work: (store: Store) => Promise<T>, location?: string): Promise<T> {
  const store = openStore(location);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}
