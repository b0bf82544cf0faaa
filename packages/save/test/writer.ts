import { ConflictError } from "@delvekit/save";
import { fileStore } from "@delvekit/save/files";
import { sqliteStore } from "@delvekit/save/sqlite";

// Counts up in one slot, a given number of times. A save is its count, many times over.
const [kind, path, times] = process.argv.slice(2);
const store = { fileStore, sqliteStore }[kind](path);
for (let done = 0; done < Number(times); ) {
  const old = await store.readSave("g", "s");
  const count = Number.parseInt(old?.text ?? "0", 10) + 1;
  try {
    await store.writeSave("g", "s", `${count} `.repeat(20_000), old?.revision ?? null);
    process.stdout.write(`${count}\n`);
    done++;
  } catch (error) {
    if (!(error instanceof ConflictError)) throw error;
  }
}
