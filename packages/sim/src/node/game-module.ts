import { statSync } from "node:fs";
import { resolve } from "node:path";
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
