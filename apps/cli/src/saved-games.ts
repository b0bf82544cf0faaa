import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { DelvekitError } from "@delvekit/core";
import { type Header, readHeader, type Store } from "@delvekit/save";
import { dataFolder } from "./data";
import { readUserFile } from "./files";

/** A game that can be continued. */
export interface SavedGame {
  readonly game: string;
  /** Its slot in the store, or the name of its file. */
  readonly slot: string;
  /** Set for a save that is a file in the data folder. */
  readonly file?: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly about: string;
}

function describe(header: Header | null): string {
  if (!header) return "(damaged)";
  const { summary } = header;
  return String(
    summary.about ??
      Object.entries(summary)
        .map((entry) => entry.join(" "))
        .join(", "),
  );
}

async function savedFile(slot: string): Promise<SavedGame[]> {
  const file = join(dataFolder(), slot);
  try {
    const header = readHeader(await readUserFile(file));
    if (header.format !== "delvekit-save") return [];
    return [
      { game: header.game, slot, file, savedAt: Math.round((await stat(file)).mtimeMs), about: describe(header) },
    ];
  } catch (error) {
    // The folder may hold anything; only what reads as a save is listed.
    if (error instanceof DelvekitError) return [];
    throw error;
  }
}

/** The store's saves and the `.save` files of the data folder, newest first: of one game, or of all. */
export async function savedGames(store: Store, id?: string): Promise<SavedGame[]> {
  const slots = await store.listSaves(id);
  const stored = slots.map(({ game, slot, savedAt, header }) => ({ game, slot, savedAt, about: describe(header) }));
  const names = await readdir(dataFolder()).catch((): string[] => []);
  const files = (await Promise.all(names.filter((name) => name.endsWith(".save")).map(savedFile))).flat();
  return [...stored, ...files.filter(({ game }) => game === (id ?? game))].sort((a, b) => b.savedAt - a.savedAt);
}

/** A game's save in a slot, or its newest. */
export async function findSave(store: Store, id: string, slot?: string): Promise<SavedGame> {
  const found = (await savedGames(store, id)).find((saved) => saved.slot === (slot ?? saved.slot));
  if (found) return found;
  throw new DelvekitError(
    `${id} has no saved game${slot === undefined ? "" : ` "${slot}": delvekit saves lists them`}`,
  );
}
