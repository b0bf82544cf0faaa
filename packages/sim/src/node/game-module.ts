import { type FSWatcher, statSync, watch } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { DelvekitError } from "@delvekit/core";
import type { GameDefinition } from "@delvekit/play";

function isGame(value: unknown): value is GameDefinition {
  const { ruleset, presentation, title } = Object(value) as Partial<GameDefinition>;
  return typeof title === "string" && ruleset?.options instanceof Map && typeof presentation?.panels === "function";
}

/** Loads the default export of a JavaScript or TypeScript module, or of a folder's package, as a game. */
export async function importGame(path: string): Promise<GameDefinition> {
  const file = resolve(path);
  let exported: unknown;
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new Error("there is no such file");
    if (!stats.isFile() && !stats.isDirectory()) throw new Error("it is a pipe or a device, not a file");
    const { createJiti } = await import("jiti");
    exported = await createJiti(file).import(file, { default: true });
  } catch (error) {
    const reason = error instanceof Error ? error.message.replace(/\nRequire stack:.*/s, "") : String(error);
    throw new DelvekitError(`${path}: cannot be loaded: ${reason}`);
  }
  if (isGame(exported)) return exported;
  throw new DelvekitError(`${path}: its default export is not a game: write export default defineGame({ ... })`);
}

/** What is read afresh. Node keeps a JavaScript module for good, and packages are not the game's to edit. */
const SOURCE = /^(?!.*[\\/]node_modules[\\/]).*\.([cm]?tsx?|json)$/;

/** Milliseconds of quiet after a change. An editor may write a file in several goes, or several files at once. */
const SETTLE_MS = 40;

/**
 * Calls back whenever a TypeScript module that `importGame` has loaded is saved, or a TypeScript or JSON file that it
 * imports. `load` then gives the edited game. Returns the way to stop.
 */
export function watchGame(path: string, edited: (load: () => Promise<GameDefinition>) => void): () => void {
  const { cache } = createRequire(resolve(path));
  const loaded = (): string[] => Object.keys(cache).filter((file) => SOURCE.test(file));
  const folders = new Map<string, FSWatcher>();
  let sources = new Set<string>();
  let broken = false;
  let due: NodeJS.Timeout | undefined;
  let stopped = false;

  // Folders, since an editor may save by putting a new file in the place of the old.
  function follow(): void {
    sources = new Set([...(broken ? sources : []), ...loaded()]);
    for (const folder of new Set([...sources].map(dirname))) {
      if (stopped || folders.has(folder)) continue;
      const watcher = watch(folder, (_, name) => changed(join(folder, name ?? "")));
      folders.set(folder, watcher.unref());
    }
  }

  function changed(file: string): void {
    // What a broken game lacks may be a file that it has never loaded.
    if (!sources.has(file) && !(broken && SOURCE.test(file))) return;
    clearTimeout(due);
    due = setTimeout(() => edited(load), SETTLE_MS);
  }

  async function load(): Promise<GameDefinition> {
    for (const file of loaded()) delete cache[file];
    broken = true;
    try {
      const game = await importGame(path);
      broken = false;
      return game;
    } finally {
      follow();
    }
  }

  follow();
  return () => {
    stopped = true;
    clearTimeout(due);
    for (const watcher of folders.values()) watcher.close();
  };
}
