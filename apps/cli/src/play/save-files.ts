import { existsSync } from "node:fs";
import { lstat, mkdir, unlink } from "node:fs/promises";
import { join } from "node:path";
import { DelvekitError } from "@delvekit/core";
import type { GameDefinition, Resume, SaveFiles } from "@delvekit/play";
import type { Store } from "@delvekit/save";
import { writeFileAtomic } from "@delvekit/save/files";
import { dataFolder, userPath } from "../data";
import { readUserFile } from "../files";
import { findSave } from "../saved-games";
import type { Request } from "./request";

/** A game's default save file lies in the data folder. Any other name is an ordinary path. */
function locate({ presentation }: GameDefinition, name: string): string {
  const usual = presentation.saving?.file?.(presentation.settings ?? {});
  return name === usual ? join(dataFolder(), name) : userPath(name);
}

/** The files that a game saves to by name. Each path that is written is added to `written`. */
export function saveFiles(game: GameDefinition, written: string[]): SaveFiles {
  return {
    exists: async (name) => existsSync(locate(game, name)),
    async write(name: string, text: string): Promise<void> {
      const path = locate(game, name);
      // If the folder cannot be made, the write fails too, and says why.
      await mkdir(dataFolder(), { recursive: true }).catch(() => undefined);
      await writeFileAtomic(path, text);
      written.push(path);
    },
  };
}

/** Uses a save up. A second name for the same file would outlive the deletion, so a link is refused. */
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

/** The save that a request goes on from, if any, with a name for it in messages. */
export async function findResume(
  request: Request,
  store: Store,
): Promise<{ resume: Resume; name: string } | undefined> {
  const { game, load, slot } = request;
  const saved =
    slot === undefined ? undefined : await findSave(store, game.ruleset.id, slot === true ? undefined : slot);
  if (saved && !saved.file) return { resume: { slot: saved.slot }, name: saved.slot };
  const named = saved?.file ?? load;
  if (named === undefined) return undefined;
  const path = existsSync(named) || !existsSync(locate(game, named)) ? named : locate(game, named);
  return { resume: { save: await readUserFile(path), consume: () => consume(path) }, name: path };
}
