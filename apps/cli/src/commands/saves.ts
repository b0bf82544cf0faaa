import { unlink } from "node:fs/promises";
import { parse } from "node:path";
import { DelvekitError, didYouMean } from "@delvekit/core";
import { ConflictError, loadSave, readHeader, type Store } from "@delvekit/save";
import { writeFileAtomic } from "@delvekit/save/files";
import type { Command } from "commander";
import { withStore } from "../data";
import { inFile, UsageError } from "../errors";
import { readUserFile } from "../files";
import { GAMES, isModulePath, loadDefinition, ownerOf } from "../games";
import { localTime, print, table, warn, write } from "../output";
import { findSave, savedGames } from "../saved-games";

/** The id that a game's saves are filed under. One's own game can be named by that id as well as by its module. */
async function idOf(store: Store, word: string): Promise<string> {
  if (isModulePath(word)) return (await loadDefinition(word)).ruleset.id;
  const known = [...Object.keys(GAMES), ...(await savedGames(store)).map(({ game }) => game)];
  if (known.includes(word)) return word;
  throw new UsageError(`no game "${word}"${didYouMean(word, [...known, "list", "export", "import", "remove"])}`);
}

async function list(store: Store, word: string | undefined, json = false): Promise<void> {
  const saves = await savedGames(store, word === undefined ? undefined : await idOf(store, word));
  const rows = saves.map(({ game, slot, savedAt, about }) => [game, slot, localTime(savedAt), about]);
  if (json) await write(`${JSON.stringify(saves)}\n`);
  else await print(rows.length > 0 ? table([["GAME", "SLOT", "SAVED", "SUMMARY"], ...rows]) : "No saved games.");
}

async function exportSave(store: Store, word: string, name: string, path: string | undefined): Promise<void> {
  const { game, slot, file } = await findSave(store, await idOf(store, word), name);
  const text = file ? await readUserFile(file) : (await store.readSave(game, slot))?.text;
  if (text === undefined) throw new DelvekitError(`the save "${slot}" has just been removed`);
  await (path === undefined ? write(text) : writeFileAtomic(path, text));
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
  warn(`Imported. Go on with: delvekit ${flags.game ?? ruleset.id} --continue ${slot}`);
}

async function remove(store: Store, word: string, name: string): Promise<void> {
  const { game, slot, file } = await findSave(store, await idOf(store, word), name);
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
