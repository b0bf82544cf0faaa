import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { homeWithHall, KEYS, runCli, spawnCli, startCli, tempFolder } from "./support";

const FICKLE = fileURLToPath(new URL("fixtures/fickle.ts", import.meta.url));
const SHORT = ["sim", "cc3k", "--max-steps", "25"];
const jsonLines = (text: string) => text.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];

test("the report does not depend on --jobs, and each format holds it", async () => {
  const args = [...SHORT, "--games", "12", "--by", "race=troll,goblin"];
  const one = await runCli([...args, "--jobs", "1", "--json"]);
  const three = await runCli([...args, "--jobs", "3", ...["r.json", "r.csv", "r.html"].flatMap((f) => ["--out", f])]);
  const written = (name: string) => readFileSync(join(three.home, name), "utf8");
  expect(written("r.json")).toBe(one.stdout);
  const { games, outcomes, groups } = JSON.parse(one.stdout);
  expect(games).toBe(12);
  expect((outcomes.unfinished ?? 0) + (outcomes.died ?? 0)).toBe(12);
  expect(groups).toMatchObject([
    { name: "troll", games: 6 },
    { name: "goblin", games: 6 },
  ]);
  expect(one.stderr).toMatch(/^12 games in [\d.]+ s, [\d.,]+ a second$/m);
  expect(three.stdout).toContain("By race");
  expect(written("r.csv")).toContain("goblin");
  expect(written("r.html")).toContain("<svg");
});

test("a variant is compared on the same seeds, and its mod reaches the workers", async () => {
  const home = homeWithHall();
  writeFileSync(join(home, "rich.yaml"), "content: { piles: { normal: { amount: 100 }, small: { amount: 100 } } }");
  const args = ["sim", "cc3k", "--layout", "hall.txt", "--games", "12", "--jobs", "1", "--json"];
  const { stdout } = await runCli([...args, "--vs-mod", "rich.yaml"], { home });
  expect(JSON.parse(stdout)).toMatchObject({
    pairs: 12,
    a: { run: { mod: null } },
    b: { run: { label: "rich.yaml" } },
    differences: { score: { higher: 12, lower: 0, beyondNoise: true } },
  });
});

test("--each lists games in order, and any one of them exports as a recording that verifies", async () => {
  const args = [...SHORT, "--bot", "random", "--set", "race=drow", "--seed", "abc"];
  const { stdout, home } = await runCli([...args, "--games", "5", "--each"]);
  const games = jsonLines(stdout);
  expect(games.map(({ seed }) => seed)).toEqual(["abc-0", "abc-1", "abc-2", "abc-3", "abc-4"]);
  const exported = await runCli([...args, "--export", "3"]);
  expect(exported.stdout).toMatch(/"abc-3".*"drow"/s);
  writeFileSync(join(home, "3.recording"), exported.stdout);
  const verified = await runCli(["replay", "3.recording", "--verify"], { home });
  expect(verified).toMatchObject({ status: 0, stdout: expect.stringContaining(`${games[3].steps} steps`) });
});

test("a module's game that throws is counted with its seed, and what it logs stays out of the report", async () => {
  const { status, stdout, stderr } = await runCli(["sim", FICKLE, "--games=6", "--max-steps=9", "--jobs=1", "--json"]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    games: 6,
    outcomes: { crashed: 1 },
    crashes: [{ index: 3, seed: "1-3", error: "the floor gave way" }],
  });
  expect(stderr).toContain("a word from the game");
  expect(stderr).toContain("--export 3");
});

test("a game that ends its thread fails the run, and the games before it are reported", async () => {
  const { status, stdout, stderr } = await runCli([
    "sim",
    FICKLE,
    "--seed=exit",
    "--games=4",
    "--max-steps=9",
    "--jobs=1",
  ]);
  expect(status).toBe(1);
  expect(stderr).toContain("game 1: it exited with status 3");
  expect(stdout).toMatch(/^Fickle: 1 game/);
});

test("a terminal shows a bar, and Ctrl-C gives the report of the games so far", async () => {
  const args = [...SHORT, "--jobs", "2"];
  const pty = startCli([...args, "--games", "1000000", "--out", "part.json"], { columns: 100, rows: 60 });
  await pty.waitFor(/\[-+\] [1-9][\d,]* of 1,000,000 games, .* left/);
  pty.type(KEYS.ctrl("c"));
  await pty.waitFor(/Stopped early[\s\S]*Outcomes/);
  await pty.exited;
  const part = readFileSync(join(pty.home, "part.json"), "utf8");
  expect((await runCli([...args, "--games", String(JSON.parse(part).games), "--json"])).stdout).toBe(part);
});

test("a signal ends a run with 128 plus its number", async () => {
  const { child, exited } = spawnCli([...SHORT, "--games", "1000000", "--jobs", "1", "--each"]);
  child.stdout.once("data", () => child.kill("SIGINT"));
  expect(await exited).toBe(130);
});

test("shards merge into exactly the unsharded output, and into nothing else", async () => {
  const home = tempFolder();
  const args = [...SHORT, "--games=7", "--jobs=1", "--by=race=troll,drow", "--vs-bot=random"];
  const put = (name: string, text: string) => writeFileSync(join(home, name), text);
  for (const shard of [1, 2]) put(`${shard}`, (await runCli([...args, `--shard=${shard}/2`])).stdout);
  put("other", (await runCli([...args, "--shard=2/2", "--seed=other"])).stdout);
  const second = readFileSync(join(home, "2"), "utf8");
  put("windows", `\uFEFF${second.replace("\n", "\r\n")}`);
  put("cut", second.slice(0, 300));
  put("edited", second.replace(/"sum":"/, '"sum":"1'));

  const merged = await runCli(["merge", "windows", "1", "--json"], { home });
  expect(JSON.parse(merged.stdout).pairs).toBe(7);
  expect(merged.stdout).toBe((await runCli([...args, "--json"])).stdout);
  for (const [files, message] of [
    ["1", "missing shard 2/2"],
    ["1 2 windows", "2 and windows are both shard 2/2"],
    ["1 other", '1 and other: these results are not parts of one run: they differ in "seed"'],
    ["1 cut", "cut: this is not a shard, or it is cut short"],
    ["1 edited", "edited: this shard was changed"],
  ] as const) {
    const refused = await runCli(["merge", ...files.split(" ")], { home });
    expect(refused).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
  }
});

test.each([
  ["--bot randm", 2, 'did you mean "random"'],
  ["--by race=troll,elf", 2, '"elf"'],
  ["--by race --set race=troll", 2, "both set and split"],
  ["--by race --sweep race", 2, "cannot be used with"],
  ["--shard 0/8", 2, "shards count from 1"],
  ["--out report.pdf", 2, "must end in"],
  ["--mod m.json --out m.json", 2, "would replace a file"],
  ["--out nowhere/report.html", 1, "there is no folder"],
])("sim cc3k %s is refused before any game is played", async (flags, status, message) => {
  const refused = await runCli(["sim", "cc3k", ...flags.split(" ")]);
  expect(refused).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test("a game that loops for ever is reported with its seed, by sim and by check", async () => {
  const error = "no answer for 2 s: a rule or the bot may loop for ever";
  const both = [FICKLE, "--seed=loop", "--timeout=2", "--json"];
  const [sim, check] = await Promise.all([
    runCli(["sim", ...both, "--games=3", "--max-steps=9", "--jobs=1"]),
    runCli(["check", ...both, "--inputs=20", "--keys=0"]),
  ]);
  expect(JSON.parse(sim.stdout)).toMatchObject({ games: 3, crashes: [{ seed: "loop-0", error }] });
  expect(JSON.parse(check.stdout).failures).toMatchObject([{ message: error, start: { seed: "loop-0" } }]);
  expect([sim.status, check.status]).toEqual([0, 1]);
});

test("--sweep gives each value the report that it would have alone", async () => {
  const report = async (flag: string) => JSON.parse((await runCli([...SHORT, "--games=4", "--json", flag])).stdout);
  const [swept, { run: _run, groups: _groups, crashes: _crashes, ...drow }] = await Promise.all([
    report("--sweep=race=troll,drow,goblin"),
    report("--set=race=drow"),
  ]);
  expect(swept).toMatchObject({
    games: 12,
    groups: [{ name: "troll" }, { name: "drow", ...drow }, { name: "goblin" }],
  });
});
