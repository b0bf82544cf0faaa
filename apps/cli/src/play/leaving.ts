import { mkdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Host } from "@delvekit/play";
import { writeFileAtomic } from "@delvekit/save/files";
import { dataFolder } from "../data";
import { report } from "../errors";
import { isModulePath } from "../games";
import { warn } from "../output";
import type { Request } from "./request";

/** Writes what would otherwise be lost to the data folder, or failing that to the temporary one. Returns its path. */
async function rescue(name: string, text: string): Promise<string> {
  const file = `${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}-${process.pid}-${name}`;
  const writeIn = async (folder: string): Promise<string> => {
    await mkdir(folder, { recursive: true });
    await writeFileAtomic(join(folder, file), text);
    return join(folder, file);
  };
  return writeIn(join(dataFolder(), "rescued")).catch(() => writeIn(tmpdir()));
}

/** Writes a file that the user asked for. If that fails, the text goes elsewhere and the exit status says so. */
async function deliver(path: string, name: string, text: string): Promise<string> {
  try {
    await writeFileAtomic(path, text);
    return path;
  } catch (error) {
    process.exitCode = report(error);
    const elsewhere = await rescue(name, text);
    warn(`It is in ${elsewhere} instead.`);
    return elsewhere;
  }
}

/** Writes the files that were asked for, and says where the game can be continued from. */
export async function takeLeave(host: Host, { game, word, save, record }: Request, written: string[]): Promise<void> {
  const { id } = game.ruleset;
  const { notice } = host.view({ width: 1, height: 1 });
  if (notice) warn(`delvekit: ${notice}`);
  if (!host.game) {
    for (const path of [save, record]) if (path !== undefined) warn(`No game began, so ${path} was not written.`);
    return;
  }
  if (save !== undefined) written.push(await deliver(save, `${id}.save`, host.save() as string));
  if (record !== undefined) await deliver(record, `${id}.recording`, host.recording() as string);
  for (const path of new Set(written)) warn(`Saved to ${path}`);
  if (host.slot !== undefined && written.length === 0) warn(`Saved. Go on with: delvekit ${word} --continue`);
}

/** After a crash in a game's code, keeps a recording that leads up to it and says where that is. */
export async function explainCrash(host: Host, { game, word, seed, record }: Request): Promise<void> {
  const recording = host.recording();
  if (recording === undefined) return warn(`${game.title} crashed before play began, with the seed ${seed}.`);
  const name = `${game.ruleset.id}.recording`;
  const path = await (record === undefined ? rescue(name, recording) : deliver(record, name, recording));
  warn(`${game.title} crashed. A recording that leads up to it is in ${path}`);
  warn(`Play it again with: delvekit replay ${path}${isModulePath(word) ? ` --game ${word}` : ""}`);
}
