import { existsSync, linkSync, readFileSync, symlinkSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeRecording, encodeRecording } from "@delvekit/save";
import { expect, test } from "vitest";
import { BRITTLE, homeWithHall, runCli } from "./support";

function atHome() {
  const home = homeWithHall();
  const run = (line: string, input = "") =>
    runCli(
      line.split(" ").map((word) => (word === "BRITTLE" ? BRITTLE : word)),
      { home, input },
    );
  return { run, file: (name: string) => join(home, name) };
}
const lastFrame = ({ stdout }: { stdout: string }) => stdout.trimEnd().split("\n\n").at(-1);

test("--save at the end of input and --load equal never having stopped", async () => {
  const { run } = atHome();
  const unbroken = await run("cc3k --seed 3", "t\nno\nea\nso\nwe\n");
  await run("cc3k --seed 3 --save half", "t\nno\nea\n");
  expect(lastFrame(unbroken)).toContain("Race: Troll");
  expect(lastFrame(await run("cc3k --load half", "so\nwe\n"))).toBe(lastFrame(unbroken));
  expect(await run("minirogue --load half")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/half: .*cc3k/),
  });
});

test("an autosave can be listed, exported, removed, imported and continued", async () => {
  const { run } = atHome();
  const left = await run("cc3k hall.txt", "d\nea\n");
  const [{ slot }] = JSON.parse((await run("saves --json")).stdout);
  await run(`saves export cc3k ${slot} kept.json`);
  await run(`saves remove cc3k ${slot}`);
  expect((await run("saves")).stdout).toBe("No saved games.\n");
  expect((await run("saves import kept.json")).status).toBe(0);
  expect(await run("saves import kept.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect((await run("saves cc3k")).stdout).toMatch(/cc3k +kept .*Drow/);
  expect(lastFrame(await run("cc3k --continue"))).toBe(lastFrame(left));
});

test("a win on a layout file is not scored, and says so", async () => {
  const { run } = atHome();
  expect((await run("cc3k hall.txt", `s\n${"ea\n".repeat(30)}`)).stdout).toMatch(/You win.*not kept: .*layout/s);
  expect((await run("scores cc3k")).stdout).toContain("no scores");
});

test("a score can be listed, exported, removed and imported, and a name stays text", async () => {
  const { run, file } = atHome();
  await run("rogue --seed 21 --set name=Ash", `hhhbbTwd\n${"l\n".repeat(200)}`);
  expect((await run("scores rogue")).stdout).toMatch(/\n1 +\d+ +Ash +killed/);
  await run("scores rogue export board");
  await run("scores rogue remove 1");
  expect((await run("scores rogue")).stdout).toContain("no scores");
  const board = JSON.parse(readFileSync(file("board"), "utf8"));
  const scores = [...board.scores, ...board.scores, { ...board.scores[0], score: 999, name: "\x1b[2J\nx" }];
  writeFileSync(file("board"), JSON.stringify({ ...board, scores }));
  expect((await run("scores rogue import board")).stderr).toBe("Added 2 of 3 scores.\n");
  expect((await run("scores rogue")).stdout).toMatch(/\n1 +999 +\ufffd\[2J x .*\n2 +\d+ +Ash /);
});

test("a store that cannot be opened gives a message while play goes on, and the game is rescued", async () => {
  const home = homeWithHall();
  const env = { DELVEKIT_HOME: join(home, "hall.txt", "data"), TMPDIR: home };
  const { status, stdout, stderr } = await runCli(["cc3k", "hall.txt"], { home, env, input: "s\nea\n" });
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringContaining("Gold: 2"),
    expect.stringMatching(/could not be saved.*\nIt is in \S+cc3k.save instead/),
  ]);
});

test("a recording is shown and verified, and --verify names a checkpoint that differs", async () => {
  const { run, file } = atHome();
  await run("cc3k hall.txt --record run", "s\nea\nea\nea\n");
  expect(lastFrame(await run("replay run"))).toMatch(/\|\.\.\.@.*Step 3\/3/s);
  expect(await run("replay run --verify")).toMatchObject({ status: 0, stdout: expect.stringContaining("match") });
  const recording = decodeRecording(readFileSync(file("run")));
  const inputs = recording.inputs.with(2, { ...recording.inputs[2], do: "move", direction: "w" });
  writeFileSync(file("run"), encodeRecording({ ...recording, inputs }));
  expect(await run("replay run --verify")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("step 3 differs"),
  });
});

test("a crash in a rule of a TypeScript module leaves a recording that reproduces it", async () => {
  const { run } = atHome();
  const { status, stderr } = await run("BRITTLE hall.txt", `s\n${"ea\n".repeat(5)}`);
  expect([status, stderr]).toEqual([1, expect.stringContaining("the floor gave way")]);
  const name = /rescued\/\S+/.exec(stderr)?.[0];
  expect((await run(`replay ${name} --verify`)).stderr).toContain("--game");
  expect((await run(`replay ${name} --verify --game BRITTLE`)).stderr).toContain(
    "as it did when recorded: the floor gave way",
  );
});

test("R120: a save that is used up by loading is refused while it is linked", async () => {
  const { run, file } = atHome();
  await run("BRITTLE hall.txt --save game", "s\n");
  for (const link of [symlinkSync, linkSync]) {
    link(file("game"), file("link"));
    expect(await run("BRITTLE --load link")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/link: .*linked/),
    });
    unlinkSync(file("link"));
  }
  expect(await run("BRITTLE --load game")).toMatchObject({ status: 0, stdout: expect.stringContaining("Race: Shade") });
  expect(existsSync(file("game"))).toBe(false);
});
