import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { DelvekitError } from "@delvekit/core";
import { readTextFile } from "@delvekit/save/files";

/** The text of a file that the user named. Throws a `DelvekitError` that names it and the cause. */
export async function readUserFile(path: string, maxBytes?: number): Promise<string> {
  // Opening a pipe could wait for ever. Any fault in looking is left for the reader to explain.
  const stats = await stat(path).catch(() => undefined);
  if (stats && !stats.isFile() && !stats.isDirectory())
    throw new DelvekitError(`cannot read ${path}: it is a pipe or a device`);
  const text = await readTextFile(path, maxBytes);
  if (text.trim() === "") throw new DelvekitError(`cannot read ${path}: it is empty`);
  return text;
}

/** Whether two paths lead to one file, which need not be there yet. */
export function isSameFile(...paths: [string | undefined, string | undefined]): boolean {
  const real = (path: string): string =>
    existsSync(path) || path === dirname(path) ? realpathSync(path) : join(real(dirname(path)), basename(path));
  const [one, other] = paths.map((path) => path && real(resolve(path)));
  return one !== undefined && one === other;
}

/** Refuses a file that could not be written later, so that the player hears of it before there is a game to lose. */
export function checkWritable(path: string): void {
  const folder = dirname(resolve(path));
  const refuse = (why: string): never => {
    throw new DelvekitError(`cannot write ${path}: ${why}`);
  };
  try {
    accessSync(`${folder}/.`, constants.W_OK);
    const stats = statSync(resolve(path), { throwIfNoEntry: false });
    if (stats && !stats.isFile()) refuse(stats.isDirectory() ? "it is a folder" : "it is a pipe or a device");
  } catch (error) {
    if (error instanceof DelvekitError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    refuse(code === "ENOENT" ? `there is no folder ${folder}` : message);
  }
}
