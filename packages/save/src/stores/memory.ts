import { shelfStore } from "./shelf";
import type { Store } from "./store";

/** A store that lasts as long as the object does: for tests, and for play where nothing can be kept. */
export function memoryStore(): Store {
  const documents = new Map<string, string>();
  return shelfStore({
    keys: async () => [...documents.keys()].map((key) => JSON.parse(key)),
    read: async (key) => documents.get(JSON.stringify(key)),
    update: async (key, change) => void documents.set(JSON.stringify(key), change(documents.get(JSON.stringify(key)))),
    locate: (key) => key.join(" "),
    explain: String,
    close: async () => {},
  });
}
