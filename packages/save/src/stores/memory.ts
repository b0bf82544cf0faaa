import { shelfStore } from "./shelf";
import type { Store } from "./store";

/** A store that lasts as long as the object does: for tests, and for play where nothing can be kept. */
export function memoryStore(): Store {
  const documents = new Map<string, string>();
  return shelfStore({
    keys: async () => [...documents.keys()].map((key) => JSON.parse(key)),
    read: async (key) => documents.get(JSON.stringify(key)),
    update: async (key, change) => {
      const { text, put, drop } = change(documents.get(JSON.stringify(key)));
      for (const [name, contents] of [...put, [key, text] as const]) documents.set(JSON.stringify(name), contents);
      for (const name of drop) documents.delete(JSON.stringify(name));
    },
    locate: (key) => key.join(" "),
    explain: String,
    close: async () => {},
  });
}
