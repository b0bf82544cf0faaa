import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRng } from "@delvekit/core";
import { decodeRecording, openReplay } from "@delvekit/save";
import { fileStore } from "@delvekit/save/files";
import { sqliteStore } from "@delvekit/save/sqlite";
import { afterAll, expect, test } from "vitest";
import { field, hosted, stride } from "./support";

// DELVEKIT_KILLS=1000 is the long form: that many kills, shared between the stores, in a longer run.
const KILLS = Number(process.env.DELVEKIT_KILLS ?? 12) / 2;
const STEPS = process.env.DELVEKIT_KILLS ? 20_000 : 2000;

// The player is bundled once, where it can find libsql, so that it starts quickly.
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
mkdirSync(here("../../save/node_modules/.cache"), { recursive: true });
const built = mkdtempSync(here("../../save/node_modules/.cache/player-"));
const root = mkdtempSync(join(tmpdir(), "delvekit-kills-"));
createRequire(createRequire(import.meta.url).resolve("tsup"))("esbuild").buildSync({
  entryPoints: [here("player.ts")],
  tsconfig: here("../../../tsconfig.json"),
  outfile: join(built, "player.mjs"),
  bundle: true,
  format: "esm",
  platform: "node",
  external: ["libsql"],
});
afterAll(() => {
  for (const folder of [built, root]) rmSync(folder, { recursive: true });
});

test.concurrent.each(Object.entries({ fileStore, sqliteStore }))(
  "%s: a long run that is killed again and again loses no step that was kept",
  async (kind, open) => {
    const folder = mkdtempSync(join(root, kind));
    const path = join(folder, "store");
    const [store, rng, game] = [open(path), createRng(kind), field()];
    const unbroken = await hosted(field({ saving: { every: false } }));
    const first = await hosted(game, { store });
    while (first.game.steps < STEPS) await first.keys(stride(first.game.steps));
    await first.close();
    const { slot } = first;
    let midWrite = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
      const child = spawn(process.execPath, [join(built, "player.mjs"), kind, path, slot], {
        env,
        stdio: ["ignore", "pipe", "inherit"],
      });
      let said = "";
      child.stdout.on("data", (chunk) => (said += chunk));
      // Once a step is kept, it waits for the traces of a later write, and strikes during that.
      const writing = () => /draft|journal/.test(readdirSync(folder, { recursive: true }).join());
      const strike = () => (child.exitCode !== null || writing() ? child.kill("SIGKILL") : setTimeout(strike));
      child.stdout.once("data", () => setTimeout(strike, rng.below(40)));
      expect((await once(child, "close"))[1]).toBe("SIGKILL");
      midWrite += Number(writing());

      const resumed = await hosted(game, { store, resume: { slot } });
      expect(resumed.game.steps).toBeGreaterThanOrEqual(Number(said.trim().split("\n").at(-1)));
      while (unbroken.game.steps < resumed.game.steps) await unbroken.keys(stride(unbroken.game.steps));
      expect([resumed.game.hash(), resumed.said()]).toEqual([unbroken.game.hash(), unbroken.said()]);
      if (kill < KILLS - 1) continue;
      const [recording, whole] = [resumed, unbroken].map((host) => decodeRecording(host.recording()));
      expect([recording.start, recording.inputs]).toEqual([whole.start, whole.inputs]);
      expect(openReplay(game.ruleset, recording).verify().ok).toBe(true);
    }
    await store.close();
    if (process.env.DELVEKIT_KILLS)
      console.log(`${kind}: ${KILLS} kills, ${midWrite} in mid-write, ${unbroken.game.steps} steps`);
    expect(midWrite).toBeGreaterThan(0);
  },
  120_000 + KILLS * 10_000,
);
