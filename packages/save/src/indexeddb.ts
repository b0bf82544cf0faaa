import { type IDBPDatabase, openDB } from "idb";
import { type Key, shelfStore } from "./stores/shelf";
import type { Store } from "./stores/store";

const DOCUMENTS = "documents";
const BLOCKED = "the browser blocks it, as it may in a private window";

/** By the name of the browser's exception. */
const REASONS: Readonly<Record<string, string>> = {
  QuotaExceededError: "it is full",
  SecurityError: BLOCKED,
  InvalidStateError: BLOCKED,
  VersionError: "it was written by a newer release: reload the page",
};

/** A store in the browser's IndexedDB, under a database name. Several tabs can share it. */
export function indexedDbStore(name = "delvekit"): Store {
  let open: IDBPDatabase | undefined;

  function close(): void {
    open?.close();
    open = undefined;
  }

  async function database(): Promise<IDBPDatabase> {
    if (!globalThis.indexedDB) throw new Error(BLOCKED);
    open ??= await openDB(name, 1, {
      upgrade: (fresh) => fresh.createObjectStore(DOCUMENTS),
      // Another tab wants to upgrade or delete the database, and waits for this one to let go.
      blocking: close,
      terminated: close,
    });
    return open;
  }

  return shelfStore({
    keys: async () => (await (await database()).getAllKeys(DOCUMENTS)) as Key[],
    read: async (key) => (await database()).get(DOCUMENTS, key),
    update: async (key, change) => {
      const { store, done } = (await database()).transaction(DOCUMENTS, "readwrite", { durability: "strict" });
      const write = async (): Promise<unknown> => {
        const { text, put, drop } = change(await store.get(key));
        // The document goes last, so that a request that is refused outright leaves it as it was.
        for (const [name, contents] of [...put, [key, text] as const]) await store.put(contents, name);
        return Promise.all(drop.map((name) => store.delete(name)));
      };
      await Promise.all([write(), done]);
    },
    locate: (key) => `"${key.join(" ").trim()}" in the browser's storage`,
    explain: (error) => {
      const { name: kind, message } = Object(error) as Error;
      return `cannot use the browser's storage: ${REASONS[kind] ?? message}`;
    },
    close: async () => close(),
  });
}
