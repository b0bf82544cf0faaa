import type { GameDefinition } from "@delvekit/play";
import type { ModFile } from "@delvekit/sim/node";
import { Option } from "commander";
import { readUserFile } from "./files";

/** `--mod FILE`, which may be repeated. */
export function modFlag(flag = "--mod", about = "lay a JSON or YAML mod over the game; may be repeated"): Option {
  return new Option(`${flag} <file>`, about).argParser<string[]>((path, before) => [...(before ?? []), path]);
}

/** Reads the files that `--mod` named. */
export async function readMods(paths: readonly string[] = []): Promise<ModFile[]> {
  const files: ModFile[] = [];
  for (const path of paths) {
    const { MAX_MOD_BYTES } = await import("@delvekit/play/mods");
    files.push({ path, text: await readUserFile(path, MAX_MOD_BYTES) });
  }
  return files;
}

/** A game under some mods, the last on top. With none, the YAML parser is never loaded. */
export async function applyMods(game: GameDefinition, files: readonly ModFile[]): Promise<GameDefinition> {
  if (files.length === 0) return game;
  const { applyMod } = await import("@delvekit/play/mods");
  return files.reduce((under, { path, text }) => applyMod(under, text, path), game);
}

/** A game under the files that `--mod` named. */
export async function withMods(game: GameDefinition, paths: readonly string[] | undefined): Promise<GameDefinition> {
  return applyMods(game, await readMods(paths));
}
