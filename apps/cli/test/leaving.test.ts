import { spawnSync } from "node:child_process";
import { existsSync, openSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readHeader } from "@delvekit/save";
import { expect, test } from "vitest";
import { CLI, KEYS, runCli, shellWords, spawnCli, startCli, startProgram, tempFolder } from "./support";
import { environment } from "./support/cli";

function atHome() {
  const home = tempFolder();
  const run = (line: string, input = "") => runCli(line.split(" ").filter(Boolean), { home, input });
  const saves = async () => JSON.parse((await run("saves --json")).stdout);
  return { home, run, saves, file: (name: string) => join(home, name) };
}

const until = (read: () => unknown) => expect.poll(read, { timeout: 60_000, interval: 20 });

test("R120: with a bad database, a save is still listed, is not used up, and its game is rescued", async () => {
  const { run, file } = atHome();
  await run("rogue --seed 21", "S\ny\n");
  writeFileSync(file("delvekit.db"), "hello\n");
  expect((await run("", "q\n")).stdout).toMatch(/Continue\n a\) +Rogue .*seed 21.*could not be read/s);
  const { status, stderr } = await run(`rogue ${file("rogue.save")}`, "s\n");
  expect([status, existsSync(file("rogue.save"))]).toEqual([1, true]);
  expect(stderr).toMatch(/could not be saved.*\nIt is in \S+ instead/);
  expect(stderr).not.toContain("Saved");
  expect(readHeader(readFileSync(/It is in (\S+)/.exec(stderr)?.[1] as string)).summary.turn).toBe(2);
});

test("R119: a hang-up never saves over another game's save", async () => {
  const { home, run, saves } = atHome();
  await run("rogue --seed 21", "S\ny\n");
  const { child, output, exited } = spawnCli(["rogue", "--seed", "22"], { home });
  await until(() => output.stdout).toContain("Level");
  child.kill("SIGHUP");
  expect(await exited).toBe(129);
  expect(await saves()).toMatchObject([{ seed: "22" }, { seed: "21", slot: "rogue.save" }]);
});

test.runIf(existsSync("/dev/full"))("output that cannot be written is explained, and the game is saved", () => {
  const { home, file } = atHome();
  const { status, stderr } = spawnSync(CLI[0] as string, [...CLI.slice(1), "minirogue", "--save", "m.save"], {
    ...{ cwd: home, env: environment(home, {}), encoding: "utf8" },
    stdio: ["ignore", openSync("/dev/full", "w"), "pipe"],
  });
  expect([status, existsSync(file("m.save"))]).toEqual([1, true]);
  expect(stderr).toMatch(/^Saved to m.save\ndelvekit: cannot write the output: .*\n$/);
});

test.each([
  ["SIGTERM", 143],
  ["SIGINT", 0],
] as const)("%s is heard in the middle of a long input", async (signal, status) => {
  const { home, saves } = atHome();
  const { child, output, exited } = spawnCli(["cc3k", "--seed", "1", "--set", "freezeStops=movesAndAttacks"], { home });
  child.stdin.end(`s\nf\n${"ea\nwe\n".repeat(10_000)}`);
  await until(() => output.stdout.length).toBeGreaterThan(20_000);
  child.kill(signal);
  expect(await exited).toBe(status);
  expect(output.stdout.split("Race: ").length).toBeLessThan(10_000);
  expect(await saves()).toHaveLength(1);
});

test("closing the terminal saves, and ends with 129", async () => {
  const { home, saves, file } = atHome();
  const watched = `trap : HUP; ${shellWords([...CLI, "minirogue", "--seed", "3"])}; echo $? > status`;
  const pty = startProgram(["sh", "-c", watched], { home });
  await pty.waitFor("Life");
  pty.hangUp();
  await until(() => existsSync(file("status")) && readFileSync(file("status"), "utf8").trim()).toBeTruthy();
  expect([readFileSync(file("status"), "utf8").trim(), (await saves()).length]).toEqual(["129", 1]);
});

test("a suspended game that is killed saves and ends", async () => {
  const { home, saves } = atHome();
  const pty = startProgram(["bash", "--norc", "-ib"], { home, env: { PS1: "ready> " } });
  await pty.waitFor("ready>");
  pty.type(`${shellWords([...CLI, "minirogue", "--seed", "3"])}\r`);
  await pty.waitFor("Life");
  pty.type(KEYS.ctrl("z"));
  await pty.waitFor("Stopped");
  pty.type("kill %1\r");
  await pty.waitFor("Terminated");
  expect(await saves()).toHaveLength(1);
});

test("a save and a recording cannot share a file, by any name", async () => {
  const { run, file, home } = atHome();
  symlinkSync(home, file("here"));
  expect(await run("minirogue --save x --record here/x")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("the same file"),
  });
});

test("a killed game goes on, and a script's runs do not bury it", async () => {
  const { home, run, saves } = atHome();
  const pty = startCli(["minirogue", "--seed", "mine"], { home });
  await pty.waitFor("Life");
  pty.type("wasd");
  await until(async () => (await saves()).length).toBe(1);
  pty.signal("SIGKILL");
  for (let seed = 1; seed <= 5; seed++) await run(`cc3k --seed ${seed}`, "s\nf\n");
  expect(await saves()).toHaveLength(4);
  expect((await run("", "q\n")).stdout).toMatch(/Continue\n a\) +MiniRogue .*seed mine\)\n b\) +CC3K .*seed 5\)\n\n/);
  expect((await run("cc3k --continue")).stdout).toContain("Race: Shade");
});

test("a finished game is watched from its end screen, the scoreboard, the history and the menu", async () => {
  const { home, run } = atHome();
  await run("rogue --seed 21", "hhhbbTwd\nS\ny\n");
  const { stdout } = await run("rogue --continue", `${"l\n".repeat(200)}`);
  expect(stdout).toMatch(/killed|rest in peace/i);
  expect((await run("history")).stdout).toMatch(/rogue +auto-\d+ .*died, seed 21/);
  const watched = await run("scores rogue watch 1");
  expect(watched.stdout).toMatch(/Step 0\/\d\d/);
  expect((await run("", "x\n")).stdout).toContain(watched.stdout);
  expect((await run("rogue --continue")).status).toBe(1);

  const pty = startCli(["minirogue", "--seed", "3"], { home });
  await pty.waitFor("Life");
  pty.type("dqy");
  await pty.waitFor("Press v for the replay");
  pty.type("v");
  await pty.waitFor("Step 1/1 ended");
  pty.type("q");
  await pty.waitFor("Play again?");
  pty.signal("SIGHUP");
  await pty.exited;
  expect((await run("minirogue --continue")).stdout).toContain("You give up this run");
});
