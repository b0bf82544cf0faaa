import { ConflictError } from "@delvekit/save";
import { fileStore } from "@delvekit/save/files";
import { sqliteStore } from "@delvekit/save/sqlite";

// A program that uses one slot of a store, for tests that need a process of its own. It prints a line for each result.
const [kind, path, job, argument] = process.argv.slice(2);
const store = { fileStore, sqliteStore }[kind](path);
const say = (line) => process.stdout.write(`${line}\n`);
const write = (text) =>
  store.writeSave("g", "s", text, "any").then(
    () => "written",
    ({ name, message }) => `${name}: ${message}`,
  );
const read = async () => (await store.readSave("g", "s"))?.text.slice(0, 20);

const jobs = {
  /** Counts up a given number of times. A save is its count, many times over. */
  async count() {
    for (let done = 0; done < Number(argument); ) {
      const old = await store.readSave("g", "s");
      const count = Number.parseInt(old?.text ?? "0", 10) + 1;
      try {
        await store.writeSave("g", "s", `${count} `.repeat(20_000), old?.revision ?? null);
        say(count);
        done++;
      } catch (error) {
        if (!(error instanceof ConflictError)) throw error;
      }
    }
  },
  async overfill() {
    for (const text of ["old", "x".repeat(2_000_000), "new"]) say(`${await write(text)}, holds ${await read()}`);
  },
  async "write as a guest"() {
    // Root may write anywhere. The first read loads libsql, which a guest may not be able to reach.
    await read();
    await store.close();
    if (process.getuid() === 0) process.setuid(65534);
    say(`${await write("new")}, holds ${await read()}`);
  },
};
await jobs[job]();
