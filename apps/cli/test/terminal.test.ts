import { expect, test } from "vitest";
import { BRITTLE, CLI, homeWithHall, KEYS, runCli, shellWords, startCli, startProgram } from "./support";

/** CC3K, one step into the hall. */
async function inHall(game = "cc3k") {
  const pty = startCli([game, "hall.txt"], { home: homeWithHall() });
  await pty.waitFor(/shade/i);
  pty.type("s\rea\r");
  await pty.waitFor("Gold: 2");
  return pty;
}

test("Ctrl-C saves and restores the terminal, and the menu continues the game", async () => {
  const pty = await inHall();
  pty.type(KEYS.ctrl("c"));
  expect([await pty.exited, pty.restored()]).toEqual([0, true]);
  expect(pty.screen()).toContain("--continue");

  const menu = startCli([], { home: pty.home });
  await menu.waitFor(/Continue\n a\) +CC3K/);
  menu.type(KEYS.up + KEYS.enter);
  await menu.waitFor("Gold: 2");
  menu.type("q\r");
  expect([await menu.exited, menu.restored()]).toEqual([0, true]);
});

test.each([
  ["SIGTERM", 143],
  ["SIGHUP", 129],
] as const)("%s saves and restores the terminal", async (signal, status) => {
  const pty = await inHall();
  pty.signal(signal);
  expect([await pty.exited, pty.restored()]).toEqual([status, true]);
  expect((await runCli(["cc3k", "--continue"], { home: pty.home })).stdout).toContain("Gold: 2");
});

test("closing the terminal's window saves the game", async () => {
  const pty = await inHall();
  pty.hangUp();
  const saves = async () => (await runCli(["saves"], { home: pty.home })).stdout;
  await expect.poll(saves, { timeout: 60_000, interval: 300 }).toContain("Shade");
});

test("Ctrl-Z gives the terminal to the shell, and fg redraws at the new size", async () => {
  const pty = startProgram(["bash", "--norc", "-i"], { env: { PS1: "shell> ", HISTFILE: "/dev/null" } });
  await pty.waitFor("shell>");
  pty.type(`${shellWords([...CLI, "cc3k", "--seed", "1"])}\r`);
  await pty.waitFor(/shade/i);
  pty.type("s\r");
  await pty.waitFor("HP: 125");
  pty.type(KEYS.ctrl("z"));
  expect(await pty.waitFor(/Stopped.*shell>/s)).not.toContain("HP: 125");
  pty.resize(80, 31);
  pty.type("fg\r");
  await pty.waitFor(() => pty.lines()[26] === "HP: 125");
  pty.type("no");
  await pty.waitFor(() => pty.lines()[30] === "> no");
});

test("CC3K fills 79 x 30, and a smaller window scrolls the map with the player", async () => {
  const pty = startCli(["cc3k", "--seed", "1"], { columns: 79, rows: 30, env: { NO_COLOR: "1" } });
  await pty.waitFor(/shade/i);
  pty.type("s\r");
  await pty.waitFor("Action:");
  expect(pty.lines()[25]).toBe(`${"Race: Shade Gold: 0".padEnd(72)}Floor 1`);
  expect(pty.raw()).not.toMatch(/;(3|9)\dm/);
  pty.resize(40, 14);
  await pty.waitFor(/@.*Gold: 0 +Floor 1\nHP: 125.*Action:/s);
});

test("a crash restores the terminal before it is reported", async () => {
  const pty = await inHall(BRITTLE);
  pty.type("ea\r".repeat(4));
  expect([await pty.exited, pty.restored()]).toEqual([1, true]);
  expect(pty.screen()).toContain("A recording that leads up to it");
});

test("a terminal below a game's minimum is refused", async () => {
  const pty = startCli([BRITTLE], { rows: 19 });
  expect(await pty.exited).toBe(1);
  expect(pty.screen()).toContain("at least 60 x 20, and this one is 80 x 19");
});

test("a replay steps, seeks, changes speed and plays to its end", async () => {
  const home = homeWithHall();
  await runCli(["cc3k", "hall.txt", "--record", "run"], { home, input: `s\n${"ea\n".repeat(20)}` });
  const pty = startCli(["replay", "run", "--paused"], { home });
  await pty.waitFor("Step 0/20 paused");
  pty.type(KEYS.right);
  await pty.waitFor(/Gold: 2.*Step 1\/20/s);
  pty.type(`5${KEYS.left}`);
  await pty.waitFor(/Floor 2.*Step 9\/20/s);
  pty.type("+++ ");
  await pty.waitFor("Step 20/20 ended x8");
  pty.type(KEYS.escape);
  expect([await pty.exited, pty.restored()]).toEqual([0, true]);
});
