import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRng } from "@delvekit/core";
import { fileStore } from "@delvekit/save/files";
import { sqliteStore } from "@delvekit/save/sqlite";
import { afterAll, describe, expect, test } from "vitest";

// The writer is bundled once, where it can find libsql, so that a hundred of them start quickly.
const cache = fileURLToPath(new URL("../node_modules/.cache", import.meta.url));
mkdirSync(cache, { recursive: true });
const built = mkdtempSync(join(cache, "writers-"));
const root = mkdtempSync(join(tmpdir(), "delvekit-writers-"));
chmodSync(root, 0o755);
const writer = join(built, "writer.mjs");
createRequire(createRequire(import.meta.url).resolve("tsup"))("esbuild").buildSync({
  entryPoints: [fileURLToPath(new URL("writer.ts", import.meta.url))],
  tsconfig: fileURLToPath(new URL("../../../tsconfig.json", import.meta.url)),
  outfile: writer,
  bundle: true,
  format: "esm",
  platform: "node",
  external: ["libsql"],
});
afterAll(() => {
  for (const folder of [built, root]) rmSync(folder, { recursive: true });
});

/** Starts the writer, after a shell command if there is one. */
function start(args, wrapper = []) {
  const [command, ...rest] = [...wrapper, process.execPath, writer, ...args];
  // Node reads extra certificates as it starts, which can cost more than all the rest.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const child = spawn(command, rest, { env, stdio: ["ignore", "pipe", "inherit"] });
  let said = "";
  child.stdout.on("data", (chunk) => (said += chunk));
  const ended = once(child, "close").then(([code, signal]) => ({ code, signal, lines: said.trim().split("\n") }));
  return { child, ended };
}

const posix = process.platform !== "win32";
// The mount is in a namespace of the writer's own, and so goes when the writer does.
const onSmallDisk = (folder) => [
  "unshare",
  "-rm",
  "sh",
  "-c",
  'mount -t tmpfs -o size=256k none "$0" && exec "$@"',
  folder,
];
const mayMount = spawnSync("unshare", [...onSmallDisk(root).slice(1), "true"]).status === 0;

describe.concurrent.each(Object.entries({ fileStore, sqliteStore }))("%s", (kind, open) => {
  const place = () => join(mkdtempSync(join(root, kind)), "store");
  async function held(path) {
    const store = open(path);
    return (await store.readSave("g", "s").finally(() => store.close())).text;
  }

  test("a writer killed at 50 random moments leaves the old save or the new", async ({ expect }) => {
    let caughtWriting = 0;
    async function killOften(lane) {
      const [path, rng] = [place(), createRng(kind, lane)];
      for (let round = 0; round < 25; round++) {
        const { child, ended } = start([kind, path, "count", "Infinity"]);
        child.stdout.once("data", () => setTimeout(() => child.kill("SIGKILL"), rng.below(15)));
        const { signal, lines } = await ended;
        expect(signal).toBe("SIGKILL");
        if (/draft|journal/.test(readdirSync(dirname(path), { recursive: true }).join())) caughtWriting++;
        const [text, last] = [await held(path), Number(lines.at(-1))];
        expect([last, last + 1].some((count) => text === `${count} `.repeat(20_000))).toBe(true);
      }
    }
    await Promise.all([1, 2].map(killOften));
    expect(caughtWriting).toBeGreaterThan(0);
  });

  test("two processes lose none of each other's writes", async ({ expect }) => {
    const path = place();
    const ends = await Promise.all([1, 2].map(() => start([kind, path, "count", "30"]).ended));
    expect(ends.map(({ code }) => code)).toEqual([0, 0]);
    expect(Number.parseInt(await held(path), 10)).toBe(60);
  });

  const overfilled = (reason) => [
    "written, holds old",
    expect.stringMatching(new RegExp(`^DelvekitError: cannot use the store .*: ${reason}, holds old$`)),
    "written, holds new",
  ];

  test("a full disk keeps the old save, and takes a later one that fits", async ({ expect, skip }) => {
    skip(!mayMount, "this system lets no test mount a small disk");
    const path = place();
    const { lines } = await start([kind, path, "overfill"], onSmallDisk(dirname(path))).ended;
    expect(lines).toEqual(overfilled("the disk is full"));
  });

  test.runIf(posix)("so does a limit on the size of files", async ({ expect }) => {
    const { lines } = await start([kind, place(), "overfill"], ["sh", "-c", 'ulimit -f 400 && exec "$@"', "sh"]).ended;
    expect(lines).toEqual(overfilled("the (file would be larger than the system allows|disk failed or is full)"));
  });

  test.runIf(posix)("a read-only folder refuses a write, and can still be read", async ({ expect }) => {
    const path = place();
    const store = open(path);
    await store.writeSave("g", "s", "old", null).finally(() => store.close());
    const setModes = (mode) => spawnSync("chmod", ["-R", mode, dirname(path)]);
    setModes("a=rX");
    const { lines } = await start([kind, path, "write as a guest"]).ended.finally(() => setModes("u+w"));
    expect(lines[0]).toMatch(/^DelvekitError: cannot use the store .*(permission is denied|read-only), holds old$/);
  });
});
