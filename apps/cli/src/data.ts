import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { DelvekitError, didYouMean } from "@delvekit/core";
import { dataFolder, type FolderRun, saveFolder, userPath } from "@delvekit/play/node";
import type { Store } from "@delvekit/save";
import { fileStore } from "@delvekit/save/files";
import { sqliteStore } from "@delvekit/save/sqlite";
import { UsageError } from "./errors";
import { GAMES, isModulePath, loadDefinition } from "./games";
import { warn } from "./output";

const HOME = process.env.DELVEKIT_HOME ? resolve(process.env.DELVEKIT_HOME) : dataFolder("delvekit");

/** The data folder's save files. */
export const folder = saveFolder(HOME);

const DATABASE = join(HOME, "delvekit.db");
const FILES = join(HOME, "store");

/** Whether libsql is installed with a binary. It is only looked for, since loading it would slow every start. */
function hasSqlite(): boolean {
  const resolveFrom = (path: string, name: string): string | undefined => {
    try {
      return createRequire(path).resolve(name);
    } catch {
      return undefined;
    }
  };
  const libsql = resolveFrom(import.meta.url, "libsql");
  if (!libsql) return false;
  const binaries = Object.keys(createRequire(libsql)("./package.json").optionalDependencies);
  return binaries.some((name) => name.includes(`${process.platform}-${process.arch}`) && resolveFrom(libsql, name));
}

/** Whether the data is kept in files, as it stays once it is. Says so, and names any data that is passed over. */
function chooseFiles(): boolean {
  const [database, files] = [existsSync(DATABASE), existsSync(FILES)];
  if (hasSqlite()) {
    if (database && files)
      warn(`delvekit: warning: the saves and scores in ${FILES} are not used while ${DATABASE} is there`);
    return files && !database;
  }
  warn(`delvekit: SQLite (the optional package libsql) is not installed here, so data is kept in files in ${FILES}`);
  if (database)
    warn(`delvekit: warning: the saves and scores in ${DATABASE} cannot be read without it, and are left as they are`);
  return true;
}

let inFiles: boolean | undefined;

/** The store in the data folder, or the database at a location. It is created on first use. */
export function openStore(location?: string): Store {
  // libsql picks its binary from a diagnostic report, which would otherwise look up the name of every open socket.
  Object.assign(process.report ?? {}, { excludeNetwork: true });
  if (location) return sqliteStore(userPath(location));
  inFiles ??= chooseFiles();
  return inFiles ? fileStore(FILES) : sqliteStore(DATABASE);
}

/** Works with a store, and closes it. */
export function withStore<T>(work: (store: Store) => Promise<T>, location?: string): Promise<T> {
  const store = openStore(location);
  return work(store).finally(() => store.close());
}

/** Whether a run can be gone on with: it is open, or its player was cut off before its closing screens were over. */
export function isUnfinished({ ending }: FolderRun): boolean {
  return !ending?.seen;
}

/** A run's line in a list. */
export function describe({ about, ending, seed, modded }: FolderRun): string {
  const notes = [ending?.outcome, seed && `seed ${seed}`, modded && "modded"].filter(Boolean);
  return notes.length > 0 ? `${about} (${notes.join(", ")})` : about;
}

/** The id that a game's runs are filed under. One's own game can be named by that id as well as by its module. */
export async function idOf(store: Store, word: string, actions: readonly string[]): Promise<string> {
  if (isModulePath(word)) return (await loadDefinition(word)).ruleset.id;
  const { runs, fault } = await folder.list(store);
  const known = [...Object.keys(GAMES), ...runs.map(({ game }) => game)];
  if (known.includes(word)) return word;
  throw fault ?? new UsageError(`no game "${word}"${didYouMean(word, [...known, ...actions])}`);
}

/** A game's run in a slot, or else its newest unfinished one. */
export async function findRun(store: Store, id: string, slot?: string): Promise<FolderRun> {
  const { runs, fault } = await folder.list(store, id);
  const found = runs.find((run) => (slot === undefined ? isUnfinished(run) : run.slot === slot));
  if (found) return found;
  const which = slot === undefined ? "" : ` "${slot}": delvekit saves lists them`;
  throw fault ?? new DelvekitError(`${id} has no saved game${which}`);
}
