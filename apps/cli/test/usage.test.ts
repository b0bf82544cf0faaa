import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HALL, homeWithHall, runCli, spawnCli, tempFolder } from "./support";

const IDS = ["cc3k", "minirogue", "swingy", "mazerunner", "rogue", "emberdeep"];

test("--version, --help and list print to standard output", async () => {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  expect(await runCli(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n`, stderr: "" });
  expect(await runCli(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/rogue.*generate.*replay/s),
  });
  expect((await runCli(["cc3k", "--help"])).stdout).toMatch(/--seed.*-dlc.*merchantAnger=chamber/s);
  expect((await runCli(["list"])).stdout.match(/^\w+/gm)).toEqual(IDS);
});

test.each([
  ["rouge", 'did you mean "rogue"'],
  ["constructor", 'no game or command "constructor"'],
  ["--hlep", "--help"],
  ["cc3k --sede 1", 'did you mean "--seed"'],
  ["cc3k -dcl", 'did you mean "-dlc"'],
  ["cc3k --set dragonRech=hoard", 'did you mean "dragonReach"'],
  ["cc3k --set dragonReach=horde", "expected one of hoard, hoardOrDragon"],
  ["cc3k --set race=sheep", "comes with the DLC"],
  ["cc3k --seed", "missing"],
  ["minirogue extra", 'takes no argument "extra"'],
  ["generate cavse", 'did you mean "caves"'],
  ["generate caves --width 2", "too small"],
  ["generate cc3k --count 0", "whole number"],
  ["scores cc3k exprot", 'did you mean "export"'],
])("`%s` is bad usage", async (line, message) => {
  expect(await runCli(line.split(" "))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a bad file gets its name and the cause, with status 1 and no stack", async () => {
  const home = tempFolder();
  mkdirSync(join(home, "dir"));
  execFileSync("mkfifo", [join(home, "fifo")]);
  const contents = {
    blank: "",
    blob: Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)),
    huge: "",
    odd: HALL.replace("6", "\x1b"),
    "bad.ts": "export {",
  };
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(home, name), content);
  truncateSync(join(home, "huge"), 2 ** 26);
  const cases: [string, RegExp][] = [
    ["cc3k absent", /no such file/],
    ["cc3k dir", /folder/],
    ["cc3k fifo", /pipe|not a (plain|regular) file/],
    ["cc3k blank", /empty/],
    ["cc3k blob", /binary/],
    ["cc3k huge", /limit|large/],
    ["cc3k odd", /line 2, column 3/],
    ["cc3k --load odd", /not a .*save/],
    ["cc3k --save absent/game", /no folder/],
    ["replay odd", /not a /],
    ["scores cc3k import odd", /not an exported scoreboard/],
    ["bad.ts", /cannot be loaded/],
  ];
  for (const [line, cause] of cases) {
    const { status, stdout, stderr } = await runCli(line.split(" "), { home });
    expect({ line, status, stdout }).toEqual({ line, status: 1, stdout: "" });
    expect(stderr).toMatch(cause);
    expect(stderr).toContain(line.split(" ").at(-1));
    expect(stderr).not.toMatch(/\n\s+at /);
    expect(stderr).not.toContain("\x1b");
  }
});

test("a layout that Windows saved as UTF-16 reads as a clean one does", async () => {
  const home = homeWithHall();
  writeFileSync(join(home, "windows.txt"), `\ufeff${HALL.repeat(5).replaceAll("\n", "\r\n")}`, "utf16le");
  const { status, stdout } = await runCli(["generate", "cc3k", "--layout", "windows.txt"], { home });
  expect({ status, stdout }).toEqual({ status: 0, stdout: HALL.replace("6", "G") });
});

test.each([...IDS, "caves"])("generate %s --json gives each level from its own seed", async (source) => {
  const lines = (
    await runCli(["generate", source, "--seed", "7", "--count", "2", "--depth", "1", "--json"])
  ).stdout.split("\n");
  const level = JSON.parse(lines[1] as string);
  expect(lines).toHaveLength(3);
  expect(level).toMatchObject({ seed: "8", depth: 1, regions: expect.any(Array) });
  expect(level.rows.map((row: string) => row.length)).toEqual(Array(level.height).fill(level.width));
  expect(level.things.filter(({ category }: { category: string }) => category === "player")).toHaveLength(
    source === "caves" ? 0 : 1,
  );
  expect((await runCli(["generate", source, "--seed", "8"])).stdout).toBe(`${level.rows.join("\n")}\n`);
});

test("a generator takes a size and its own options", async () => {
  const draw = async (...more: string[]) =>
    (await runCli(["generate", "maze", "--seed", "1", "--width", "21", "--height", "11", ...more])).stdout;
  const perfect = await draw();
  expect(perfect).toMatch(/^#{21}\n(#[#.]{19}#\n){9}#{21}\n$/);
  expect((await draw("--set", "loops=1")).split(".").length).toBeGreaterThan(perfect.split(".").length);
});

test.each(["generate caves --count 100000000 --json", "cc3k"])("`%s` ends cleanly on a closed pipe", async (line) => {
  const { child, output, exited } = spawnCli(line.split(" "));
  child.stdout.once("data", () => {
    child.stdout.destroy();
    child.stdin.write("x\n".repeat(1000));
  });
  expect([await exited, output.stderr]).toEqual([0, ""]);
});

test("piped input picks from the menu and plays on; an overlong line is refused", async () => {
  const { status, stdout, stderr } = await runCli([], { input: `\ufeff1\r\ns\r\nno\r\nso\r\n${"x".repeat(20_000)}` });
  expect(stdout).toMatch(/MiniRogue.*Race: Shade/s);
  expect(stdout).not.toContain("\x1b");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Saved.*longer than 10,000/s)]);
});

test("a layout is held to the limit that the manual states, and to no lower one", async () => {
  const home = homeWithHall();
  const generate = (blanks) => {
    writeFileSync(join(home, "long.txt"), HALL.repeat(5) + " ".repeat(blanks));
    return runCli(["generate", "cc3k", "--layout", "long.txt"], { home });
  };
  expect(await generate(3_900_000)).toMatchObject({ status: 0, stdout: HALL.replace("6", "G") });
  expect(await generate(4_000_000)).toMatchObject({ status: 1, stderr: expect.stringContaining("characters") });
});
