import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { environment, runCli, tempFolder } from "./support/cli";

/** The built CLI where `--omit=optional` leaves it, or beside a libsql that has no binary for this machine. */
function installed(libsql: "missing" | "without a binary") {
  const folder = tempFolder();
  for (const file of ["main.js", "cli.cjs", "package.json"])
    cpSync(new URL(`../dist/${file}`, import.meta.url), join(folder, "dist", file));
  cpSync(new URL("../package.json", import.meta.url), join(folder, "package.json"));
  mkdirSync(join(folder, "node_modules/libsql"), { recursive: true });
  for (const file of libsql === "missing" ? [] : ["package.json", "index.js"])
    cpSync(new URL(`../node_modules/libsql/${file}`, import.meta.url), join(folder, "node_modules/libsql", file));
  return (home: string, args: string[], input = "") =>
    spawnSync(process.execPath, [join(folder, "dist/main.js"), ...args], {
      input,
      encoding: "utf8",
      env: environment(home, { NODE_PATH: undefined }),
    });
}

const PLAY = ["minirogue", "--seed", "1"];
const MOVES = "\nd\n";

test.for(["missing", "without a binary"] as const)("with libsql %s, runs are kept in files", async (libsql) => {
  const [cli, home] = [installed(libsql), tempFolder()];
  const played = cli(home, PLAY, MOVES);
  expect(played.stderr).toContain(`data is kept in files in ${join(home, "store")}`);
  expect([played.status, played.stderr]).toEqual([0, expect.stringContaining("Saved. Go on with")]);
  expect(cli(home, ["saves"]).stdout).toContain("minirogue");
  // They are still found once libsql is there.
  expect(await runCli(["saves"], { home })).toMatchObject({ stdout: expect.stringContaining("minirogue"), stderr: "" });
  expect(existsSync(join(home, "delvekit.db"))).toBe(false);
});

test("neither a database nor a folder of files is passed over in silence", async () => {
  const { home } = await runCli(PLAY, { input: MOVES });
  const database = join(home, "delvekit.db");
  const bytes = readFileSync(database);
  const played = installed("missing")(home, PLAY, MOVES);
  expect([played.status, played.stderr]).toEqual([0, expect.stringContaining(`${database} cannot be read without it`)]);
  expect(readFileSync(database).equals(bytes)).toBe(true);
  expect((await runCli(["saves"], { home })).stderr).toContain(`${join(home, "store")} are not used`);
});
