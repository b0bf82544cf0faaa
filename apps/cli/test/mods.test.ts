import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { homeWithHall, runCli, tempFolder } from "./support";

const PAGE = readFileSync(new URL("../../../docs/mods.md", import.meta.url), "utf8");

test.each(["emberdeep", "cc3k", "minirogue", "swingy", "mazerunner", "rogue"])(
  "the content that %s prints is a mod that changes nothing",
  async (game) => {
    const { stdout, home } = await runCli(["content", game]);
    expect(stdout).toMatch(/^content:\n {2}\w+:$/m);
    writeFileSync(join(home, "all.yaml"), stdout);
    expect(await runCli(["content", game, "--mod", "all.yaml"], { home })).toMatchObject({ status: 0, stdout });
  },
);

test("--schema describes a game's tables and traits", async () => {
  const { properties } = JSON.parse((await runCli(["content", "cc3k", "--schema"])).stdout);
  expect(properties.content.properties.enemies.additionalProperties.properties.traits.items.enum).toContain("bully");
});

test("the manual's mod adds a monster and reweights a table, and a later mod lies over it", async () => {
  const home = tempFolder();
  const mod = /```yaml\n(.*?)```/s.exec(PAGE)?.[1] ?? "";
  writeFileSync(join(home, "ogres.yaml"), Buffer.from(`\uFEFF${mod.replaceAll("\n", "\r\n")}`, "utf16le"));
  writeFileSync(join(home, "glyph.json"), '// Greek\n{ "content": { "enemies": { "ogre": { "glyph": "Ω" } } } }');
  const args = ["generate", "cc3k", "--seed=1", "--count=3", "--json", "--mod=ogres.yaml", "--mod=glyph.json"];
  const { stdout } = await runCli(args, { home });
  expect(stdout).toContain('"kind":"ogre","glyph":"Ω"');
  expect(stdout).not.toContain("halfling");
});

test.each([["cc3k"], ["generate", "cc3k"], ["sim", "cc3k"], ["check", "cc3k"]])(
  "%s reports all of a mod's mistakes, each with its place",
  async (...args) => {
    const home = tempFolder();
    writeFileSync(join(home, "bad.yaml"), "options:\n  rase: troll\ncontent:\n  enemies:\n    orc: { hp: lots }\n");
    const { status, stdout, stderr } = await runCli([...args, "--mod", "bad.yaml"], { home });
    expect(stderr).toContain('bad.yaml:2:3: options.rase: no such option (did you mean "race"?)');
    expect(stderr).toContain("bad.yaml:5:12: content.enemies.orc.hp");
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  },
);

test("a save and a recording carry their mod", async () => {
  const home = homeWithHall();
  writeFileSync(join(home, "tough.yaml"), "content: { races: { shade: { hp: 777 } } }");
  const files = ["--save", "a.save", "--record", "a.recording"];
  await runCli(["cc3k", "hall.txt", "--mod", "tough.yaml", ...files], { home, input: "s\nea\n" });
  writeFileSync(join(home, "tough.yaml"), "content: { races: { shade: { hp: 5 } } }");
  const loaded = await runCli(["cc3k", "--load", "a.save", "--mod", "tough.yaml"], { home });
  expect(loaded.stdout).toContain("777");
  expect(loaded.stderr).toContain("not under --mod");
  expect(await runCli(["replay", "a.recording"], { home })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("777"),
  });
});

test("a modded game stays off the scoreboard, which the same game without the mod reaches", async () => {
  const { stdout, home } = await runCli(["generate", "rogue", "--seed=1", "--count=60", "--json"]);
  const { seed } = (stdout.match(/.+/g) ?? [])
    .map((line) => JSON.parse(line))
    .find(({ rows }) => /@\*/.test(rows.join()));
  writeFileSync(join(home, "bats.yaml"), "content: { monsters: { bat: { xp: 99 } } }");
  const rowsAfter = async (...flags: string[]) => {
    const played = await runCli(["rogue", "--seed", seed, ...flags], { home, input: "l\nQ\ny\n\n\n" });
    expect(played.stdout).toMatch(/Gold: [1-9]/);
    return (await runCli(["scores", "rogue"], { home })).stdout.match(/quit/g)?.length ?? 0;
  };
  expect(await rowsAfter("--mod", "bats.yaml")).toBe(0);
  expect(await rowsAfter()).toBe(1);
});
