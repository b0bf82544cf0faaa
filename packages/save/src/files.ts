import { constants, createReadStream } from "node:fs";
import { access, readdir, readFile, realpath, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { DelvekitError, decodeText } from "@delvekit/core";
import { MAX_FILE_BYTES } from "./format/limits";
import { ifMissing, reasonOf } from "./node/failures";
import { makeFolder, replaceFile } from "./node/replace";
import { type Key, shelfStore } from "./stores/shelf";
import type { Store } from "./stores/store";

/**
 * Writes a file so that a crash or a full disk leaves the old contents or the new, and returns once they are on disk.
 * It follows links and keeps the file's mode. Rejects with a `DelvekitError` that names the file and the cause.
 */
export async function writeFileAtomic(path: string, text: string): Promise<void> {
  try {
    const old = await stat(path).catch(ifMissing);
    // A pipe or a device must be written to, never replaced.
    if (old && !old.isFile()) return await writeFile(path, text);
    if (old) await access(path, constants.W_OK);
    await replaceFile(old ? await realpath(path) : resolve(path), async () => text);
  } catch (cause) {
    throw new DelvekitError(`cannot write ${path}: ${reasonOf(cause)}`, { cause });
  }
}

/** Reads a user's file through `decodeText`, stopping at a size. Rejects with a `DelvekitError` that names the file. */
export async function readTextFile(path: string, maxBytes = MAX_FILE_BYTES): Promise<string> {
  try {
    const file = await stat(path);
    // Opening a pipe or a device could wait for ever.
    if (!file.isFile()) throw new Error(file.isDirectory() ? "that is a folder" : "that is not an ordinary file");
    const chunks: Buffer[] = [];
    for await (const chunk of createReadStream(path, { end: maxBytes })) chunks.push(chunk);
    const bytes = Buffer.concat(chunks);
    const limit = maxBytes % 2 ** 20 === 0 ? `${maxBytes / 2 ** 20} MB` : `${maxBytes} bytes`;
    if (bytes.length > maxBytes) throw new Error(`it is larger than the limit of ${limit}`);
    return decodeText(bytes);
  } catch (cause) {
    throw new DelvekitError(`cannot read ${path}: ${reasonOf(cause)}`, { cause });
  }
}

/** Capitals are escaped too, since some file systems ignore case. */
function escapeName(name: string): string {
  const hex = (byte: number): string => `_${byte.toString(16).padStart(2, "0")}`;
  return name.replace(/[^a-z0-9-]/gu, (char) => Array.from(Buffer.from(char), hex).join(""));
}

function unescapeName(name: string): string {
  return name.replace(/(_[0-9a-f]{2})+/g, (bytes) => Buffer.from(bytes.replaceAll("_", ""), "hex").toString());
}

/** A store of JSON files under a folder, which is made at the first write. Several processes can share it. */
export function fileStore(folder: string): Store {
  const root = resolve(folder);
  const locate = ([game, kind, name]: Key): string =>
    join(root, `game-${game}`, `${kind}${name && `.${escapeName(name)}`}.json`);
  const list = async (path: string): Promise<string[]> => (await readdir(path).catch(ifMissing)) ?? [];
  const read = async (key: Key): Promise<string | undefined> => {
    const bytes = await readFile(locate(key)).catch(ifMissing);
    try {
      return bytes && decodeText(bytes);
    } catch {
      // What is no text reads as a damaged document, which is named and can be removed.
      return "";
    }
  };
  return shelfStore({
    keys: async () => {
      const keys: Key[] = [];
      for (const games of await list(root)) {
        const game = /^game-([a-z][a-z0-9-]*)$/.exec(games)?.[1];
        for (const file of game ? await list(join(root, games)) : []) {
          const slot = /^save\.([a-z0-9_-]+)\.json$/.exec(file)?.[1];
          if (game && slot) keys.push([game, "save", unescapeName(slot)]);
        }
      }
      return keys;
    },
    read,
    update: async (key, change) => {
      await makeFolder(dirname(locate(key)));
      let obsolete: readonly Key[] = [];
      await replaceFile(locate(key), async () => {
        const { text, put, drop } = change(await read(key));
        for (const [name, contents] of put) await replaceFile(locate(name), async () => contents);
        obsolete = drop;
        return text;
      });
      // The change has been made, whatever becomes of these.
      for (const name of obsolete) await rm(locate(name), { force: true }).catch(() => {});
    },
    locate,
    explain: (error) => `cannot use the store in ${root}: ${reasonOf(error)}`,
    close: async () => {},
  });
}
