import { unlink } from "node:fs/promises";
import { parse } from "node:path";
import { DelvekitError } from "@delvekit/core";
import { exportRun } from "@delvekit/play";
import { ConflictError, loadSave, printableJson, readHeader, type Store } from "@delvekit/save";
import type { Command } from "commander";
import { describe, findRun, folder, idOf, isUnfinished, withStore } from "../data";
import { inFile } from "../errors";
import { readUserFile } from "../files";
import { GAMES, isModulePath, loadDefinition, ownerOf } from "../games";
import { deliver, localTime, print, shellWord, table, warn, write } from "../output";

const ACTIONS = ["list", "export", "import", "remove"];

async function list(store: Store, word: string | undefined, json = false): Promise<void> {
  const { runs, fault } = await folder.list(store, word && (await idOf(store, word, ACTIONS)));
  const saves = runs.filter(isUnfinished);
  const rows = saves.map((run) => [run.game, run.slot, localTime(run.savedAt), describe(run)]);
  if (fault && rows.length === 0) throw fault;
  if (json) await write(`${printableJson(saves)}\n`);
  else await print(rows.length > 0 ? table([["GAME", "SLOT", "SAVED", "SUMMARY"], ...rows]) : "No saved games.");
  if (fault) throw fault;
}

async function exportSave(store: Store, word: string, name: string, path: string | undefined): Promise<void> {
  const { game, slot, file } = await findRun(store, await idOf(store, word, ACTIONS), name);
  if (file) return deliver(path, await readUserFile(file));
  if (isModulePath(word) || Object.hasOwn(GAMES, word))
    return deliver(path, await exportRun(store, (await loadDefinition(word)).ruleset, slot));
  const stored = await store.readSave(game, slot);
  if (!stored) throw new DelvekitError(`name the module of ${game} to export "${slot}"`);
  warn("delvekit: warning: this is its last snapshot, with no recording: name the game's module to export it whole");
  await deliver(path, stored.text);
}

interface ImportFlags {
  readonly slot?: string;
  readonly game?: string;
  readonly force?: boolean;
}

async function importSave(store: Store, path: string, flags: ImportFlags): Promise<void> {
  const text = await readUserFile(path);
  const { ruleset } = await ownerOf(path, inFile(path, () => readHeader(text)).game, flags.game);
  inFile(path, () => loadSave(ruleset, text));
  const slot = flags.slot ?? parse(path).name;
  await store.writeSave(ruleset.id, slot, text, flags.force ? "any" : null).catch((error: unknown) => {
    if (!(error instanceof ConflictError)) throw error;
    throw new DelvekitError(`${ruleset.id} already has a save "${slot}": name another with --slot, or give --force`);
  });
  warn(`Imported. Go on with: delvekit ${shellWord(flags.game ?? ruleset.id)} --continue ${shellWord(slot)}`);
}

async function remove(store: Store, word: string, name: string): Promise<void> {
  const { game, slot, file } = await findRun(store, await idOf(store, word, ACTIONS), name);
  if (!file) await store.removeSave(game, slot, "any");
  else {
    await unlink(file).catch((error: Error) => {
      throw new DelvekitError(`cannot remove ${file}: ${error.message}`);
    });
  }
}

/** `delvekit saves`. */
export function configure(command: Command): void {
  command
    .command("list [game]", { isDefault: true })
    .description("list the saves of one game or of all (the default)")
    .option("--json", "print JSON")
    .action((game, { json }) => withStore((store) => list(store, game, json)));
  command
    .command("export <game> <slot> [file]")
    .description("write a save to a file, or to standard output")
    .action((game, slot, file) => withStore((store) => exportSave(store, game, slot, file)));
  command
    .command("import <file>")
    .description("check a save file and put it in the store")
    .option("--slot <slot>", "its name there; the file's unless given")
    .option("--game <module>", "its game, if that is not built in")
    .option("--force", "replace a save of that name")
    .action((file, flags) => withStore((store) => importSave(store, file, flags)));
  command
    .command("remove <game> <slot>")
    .description("delete a save")
    .action((game, slot) => withStore((store) => remove(store, game, slot)));
}
