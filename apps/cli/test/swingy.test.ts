import { describe, expect, it } from "vitest";
import { KEYS, runCli, startCli } from "./support";

describe("swingy in a terminal", () => {
  it("W7, W50, W51, E5: a hero levels up, exits, and is loaded by a new process", async () => {
    const first = startCli(["swingy", "console", "--seed", "1"]);
    await first.waitFor("Create a hero");
    first.type("1\rSir Ash\r");
    await first.waitFor("At (4, 4)");
    first.type(`1\r1\r${KEYS.up}${KEYS.up}`);
    await first.waitFor("XP 500/2450");
    first.type("0\r");
    expect([await first.exited, first.restored()]).toEqual([0, true]);
    await first.waitFor("Sir Ash is saved in the roster.");

    const second = startCli(["swingy", "console"], { home: first.home });
    await second.waitFor("Load a hero");
    second.type("1\rgo\r");
    const screen = await second.waitFor("At (7, 7)");
    for (const text of ["Sir Ash", "Level 2 Wayfarer", "XP 500/2450", "HP 38/38"]) expect(screen).toContain(text);
    second.type("0\r");
    expect(await second.exited).toBe(0);
  });

  it("W1: both launch options together are bad usage", async () => {
    const { status, stderr } = await runCli(["swingy", "console", "gui"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("only once")]);
  });

  it("W17: the depth of a generated map is the hero's level", async () => {
    const { stdout } = await runCli(["generate", "swingy", "--depth", "5", "--seed", "1", "--json"]);
    const { things, ...level } = JSON.parse(stdout);
    expect(level).toMatchObject({ depth: 5, width: 29, height: 29 });
    expect(things).toContainEqual(expect.objectContaining({ category: "player", x: 14, y: 14 }));
  });
});
