import { existsSync } from "node:fs";
import { lstat, mkdir, readdir, stat, unlink } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { DelvekitError } from "@delvekit/core";
import { readHeader, type Store } from "@delvekit/save";
import { readTextFile, writeFileAtomic } from "@delvekit/save/files";
import type { GameDefinition } from "../game/definition";
import type { SaveFiles } from "../host/options";
import { describeRun, type ListedRun, listRuns } from "../run/history";

/** Where this platform keeps the data of a program. */
export function dataFolder(program: string): string {
  const { LOCALAPPDATA, XDG_DATA_HOME = "" } = process.env;
  if (process.platform === "win32") return join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), program);
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", program);
  return join(isAbsolute(XDG_DATA_HOME) ? XDG_DATA_HOME : join(homedir(), ".local", "share"), program);
}

/** A path that was typed where no shell could expand its `~`. */
export function userPath(typed: string): string {
  return /^~[\\/]/.test(typed) ? join(homedir(), typed.slice(2)) : resolve(typed);
}

/** A run in a store, or in a `file` of the folder, whose name is then its `slot`. */
export interface FolderRun extends ListedRun {
  readonly file?: string;
}

/** The save files of a program on one machine. */
export interface SaveFolder {
  /** The store's runs and the folder's `.save` files, newest first. A store that fails hides no file, and gives `fault`. */
  list(store: Store, game?: string): Promise<{ runs: FolderRun[]; fault?: DelvekitError }>;
  /** For `HostOptions.files`. A game's default file lies in the folder; any other name is an ordinary path. */
  files(game: GameDefinition): SaveFiles & { readonly written: readonly string[] };
  /** Where a save file of that name is, and the way to use it up, for `HostOptions.resume`. */
  source(game: GameDefinition, name: string): { path: string; consume(): Promise<void> };
  /** Writes what would otherwise be lost to `rescued/`, or else to the temporary or the working folder. Returns its path. */
  rescue(name: string, text: string): Promise<string>;
}

/** A second name for the same file would outlive the deletion, so a link is refused. */
async function consume(path: string): Promise<void> {
  const why = "this game deletes a save when it restores it, and";
  try {
    const stats = await lstat(path);
    if (stats.isSymbolicLink() || stats.nlink > 1) throw new DelvekitError(`${why} this file is linked`);
    await unlink(path);
  } catch (error) {
    if (error instanceof DelvekitError) throw error;
    throw new DelvekitError(`${why} this file cannot be deleted (${(error as NodeJS.ErrnoException).code})`);
  }
}

async function savedFile(folder: string, slot: string): Promise<FolderRun[]> {
  const file = join(folder, slot);
  try {
    const header = readHeader(await readTextFile(file));
    const savedAt = Math.round((await stat(file)).mtimeMs);
    if (header.format !== "delvekit-save") return [];
    return [{ ...describeRun({ game: header.game, slot, revision: 0, savedAt, header }), file }];
  } catch {
    // The folder may hold anything; only what reads as a save is listed.
    return [];
  }
}

/** The saves in a folder, which is made when it is first needed. */
export function saveFolder(folder: string): SaveFolder {
  const locate = ({ presentation }: GameDefinition, name: string): string =>
    name === presentation.saving?.file?.(presentation.settings ?? {}) ? join(folder, name) : userPath(name);
  let rescued = 0;
  return {
    async list(store, game) {
      const names = (await readdir(folder).catch((): string[] => [])).filter((name) => name.endsWith(".save"));
      const files = (await Promise.all(names.map((name) => savedFile(folder, name)))).flat();
      const runs = files.filter((file) => file.game === (game ?? file.game));
      const newestFirst = (a: FolderRun, b: FolderRun): number =>
        (b.ending?.time ?? b.savedAt) - (a.ending?.time ?? a.savedAt);
      try {
        return { runs: [...(await listRuns(store, game)), ...runs].sort(newestFirst) };
      } catch (fault) {
        if (!(fault instanceof DelvekitError)) throw fault;
        return { runs: runs.sort(newestFirst), fault };
      }
    },
    files(game) {
      const written: string[] = [];
      return {
        written,
        exists: async (name) => existsSync(locate(game, name)),
        async write(name: string, text: string): Promise<void> {
          // If the folder cannot be made, the write fails too, and says why.
          await mkdir(folder, { recursive: true }).catch(() => undefined);
          await writeFileAtomic(locate(game, name), text);
          written.push(locate(game, name));
        },
      };
    },
    source(game, name) {
      const path = existsSync(name) || !existsSync(locate(game, name)) ? name : locate(game, name);
      return { path, consume: () => consume(path) };
    },
    rescue(name, text) {
      const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
      const file = `${stamp}-${process.pid}${rescued++ > 0 ? `-${rescued}` : ""}-${name}`;
      const writeIn = async (place: string): Promise<string> => {
        await mkdir(place, { recursive: true }).catch(() => undefined);
        await writeFileAtomic(join(place, file), text);
        return join(place, file);
      };
      return writeIn(join(folder, "rescued"))
        .catch(() => writeIn(tmpdir()))
        .catch(() => writeIn(process.cwd()));
    },
  };
}
