import "fake-indexeddb/auto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryStore } from "@delvekit/save";
import { fileStore, readTextFile, writeFileAtomic } from "@delvekit/save/files";
import { indexedDbStore } from "@delvekit/save/indexeddb";
import { sqliteStore } from "@delvekit/save/sqlite";
import { afterAll, describe, expect, test } from "vitest";
import { contract } from "./contract";

const root = mkdtempSync(join(tmpdir(), "delvekit-stores-"));
let made = 0;
const place = () => join(root, `store-${made++}`);
afterAll(() => {
  rmSync(root, { recursive: true });
  for (const name of Object.getOwnPropertyNames(globalThis)) if (/^(indexedDB|IDB)/.test(name)) delete globalThis[name];
});

describe.each(Object.entries({ memoryStore, fileStore, sqliteStore, indexedDbStore }))("%s", (_, open) => {
  test.each(Object.entries(contract))("%s", async (_, run) => {
    const store = open(join(place(), "inner"));
    await run(store).finally(() => store.close());
  });
});

test("a file that is no database is refused and left alone", async () => {
  const path = place();
  await writeFileAtomic(path, "notes\n".repeat(100));
  await expect(sqliteStore(path).writeSave("g", "s", "x", null)).rejects.toThrow("not a SQLite database");
  expect(readFileSync(path, "utf8")).toBe("notes\n".repeat(100));
});

test("files are read as Windows saves them, within a limit", async () => {
  const path = place();
  writeFileSync(path, "a: é\r\n", "utf16le");
  expect(await readTextFile(path)).toBe("a: é\n");
  await expect(readTextFile(path, 4)).rejects.toThrow("limit of 4 bytes");
  await expect(readTextFile(root)).rejects.toThrow("that is a folder");
  await expect(writeFileAtomic(join(place(), "x"), "")).rejects.toThrow("no such file or folder");
});

describe("IndexedDB", () => {
  async function holdingOld() {
    const name = place();
    const store = indexedDbStore(name);
    await store.writeSave("g", "s", "old", null);
    return { name, store };
  }

  /** Does something while a property is replaced. */
  async function during(owner, key, value, work) {
    const real = owner[key];
    owner[key] = value;
    await work().finally(() => (owner[key] = real));
  }

  test("that is full keeps the old save", async () => {
    const { store } = await holdingOld();
    const { put } = IDBObjectStore.prototype;
    // A browser takes the request, and finds out only as it commits.
    function overQuota(...args) {
      const request = put.apply(this, args);
      request.addEventListener("success", () => this.transaction._abort("QuotaExceededError"));
      return request;
    }
    await during(IDBObjectStore.prototype, "put", overQuota, () =>
      expect(store.writeSave("g", "s", "new", "any")).rejects.toThrow("storage: it is full"),
    );
    expect((await store.readSave("g", "s")).text).toBe("old");
  });

  test("that is blocked says so, and can be tried again", async () => {
    const { store } = await holdingOld();
    await store.close();
    const denied = {
      open() {
        throw new DOMException("denied", "SecurityError");
      },
    };
    for (const factory of [undefined, denied])
      await during(globalThis, "indexedDB", factory, () => expect(store.listSaves()).rejects.toThrow("blocks it"));
    expect((await store.readSave("g", "s")).text).toBe("old");
  });

  test("lets a newer release in another tab upgrade it, and then asks for a reload", async () => {
    const { name, store } = await holdingOld();
    await new Promise((resolve) => (indexedDB.open(name, 2).onsuccess = resolve));
    await expect(store.writeSave("g", "s", "new", "any")).rejects.toThrow("newer release: reload the page");
  });
});
