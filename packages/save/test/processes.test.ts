import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRng } from "@delvekit/core";
import { fileStore } from "@delvekit/save/files";
import { sqliteStore } from "@delvekit/save/sqlite";
import { afterAll, describe, expect, test } from "vitest";

// The writer is bundled once, where it can find libsql, so that a hundred of them start quickly.
const cache = fileURLToPath(new URL("../node_modules/.cache", import.meta.url));
mkdirSync(cache, { recursive: true });
const root = mkdtempSync(join(cache, "writers-"));
const writer = join(root, "writer.mjs");
createRequire(createRequire(import.meta.url).resolve("tsup"))("esbuild").buildSync({
  entryPoints: [fileURLToPath(new URL("writer.ts", import.meta.url))],
  tsconfig: fileURLToPath(new URL("../../../tsconfig.json", import.meta.url)),
  outfile: writer,
  bundle: true,
  format: "esm",
  platform: "node",
  external: ["libsql"],
});
afterAll(() => rmSync(root, { recursive: true }));
const start = (...args) => spawn(process.execPath, [writer, ...args], { stdio: ["ignore", "pipe", "inherit"] });

describe.concurrent.each(Object.entries({ fileStore, sqliteStore }))("%s", (kind, open) => {
  test("a writer killed at 50 random moments leaves the old save or the new", async () => {
    const path = join(root, `killed-${kind}`);
    const rng = createRng(kind);
    for (let round = 0; round < 50; round++) {
      const child = start(kind, path, "Infinity");
      let said = "";
      child.stdout.on("data", (chunk) => (said += chunk));
      child.stdout.once("data", () => setTimeout(() => child.kill("SIGKILL"), rng.below(25)));
      expect((await once(child, "close"))[1]).toBe("SIGKILL");
      const last = Number(said.trim().split("\n").at(-1));
      const store = open(path);
      const { text } = await store.readSave("g", "s");
      await store.close();
      expect([last, last + 1].some((count) => text === `${count} `.repeat(20_000))).toBe(true);
    }
  });

  test("two processes lose none of each other's writes", async () => {
    const path = join(root, `shared-${kind}`);
    const exits = await Promise.all([1, 2].map(() => once(start(kind, path, "30"), "exit")));
    expect(exits.map(([code]) => code)).toEqual([0, 0]);
    const store = open(path);
    expect(Number.parseInt((await store.readSave("g", "s")).text, 10)).toBe(60);
    await store.close();
  });
});
