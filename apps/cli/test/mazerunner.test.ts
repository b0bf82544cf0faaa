import { join } from "node:path";
import { startGame } from "@delvekit/core";
import { mazerunner } from "@delvekit/game-mazerunner";
import { directionTo, distanceField, neighbours, type Point, pointAt } from "@delvekit/grid";
import { expect, test } from "vitest";
import { KEYS, runCli, startCli } from "./support";

const STEP_KEYS: Record<string, string> = { n: "w", e: "d", s: "s", w: "a" };

/** A seed whose exit lies a few steps from the start, where no zombie could walk in the way for a good while. */
function shortWayOut() {
  for (let seed = 1; ; seed++) {
    const { world } = startGame(mazerunner.ruleset, { seed, options: { width: 21 } });
    const exit = pointAt(world.level, world.level.tiles.indexOf(world.level.palette.indexOf("exit")));
    const field = distanceField(
      world.walkable,
      neighbours(exit, 4).filter((cell) => world.terrainAt(cell)?.id === "path"),
      { ways: 4 },
    );
    const start = world.positionOf(world.player);
    if (field.at(start) > 3 || world.actors().some((zombie) => field.at(world.positionOf(zombie)) < 16)) continue;
    const cells = [start, ...field.pathFrom(start), exit];
    const keys = cells.slice(1).map((cell, i) => STEP_KEYS[directionTo(cells[i] as Point, cell) as string] as string);
    if (keys.length > 2) return { seed: String(seed), keys };
  }
}

const { seed, keys } = shortWayOut();

test("Z1 Z5 Z6 Z18 Z40 Z42: from the size screen to disgrace in real time at 80 x 24, and its recording replays", async () => {
  const pty = startCli(["mazerunner", "--seed", seed, "--record", "game.rec"]);
  await pty.waitFor("MAZE SIZE");
  pty.type(`${KEYS.backspace.repeat(2)}19${KEYS.enter}`);
  await pty.waitFor("at least 20");
  pty.type(`${KEYS.backspace.repeat(2)}21${KEYS.enter}`);
  await pty.waitFor(/# .*Lives 3/);
  expect(pty.screen()).toMatch(/ J [\s\S]*pause|pause[\s\S]* J /);
  pty.type("P");
  await pty.waitFor("PAUSED");
  pty.type("p");
  const maze = (screen: string) => screen.replace(/^(.{0,50}).*$/gm, "$1");
  for (const key of keys) {
    const before = maze(await pty.waitFor((screen) => !screen.includes("PAUSED") && screen.includes("Lives")));
    pty.type(key);
    await pty.waitFor((screen) => maze(screen) !== before);
  }
  await pty.waitFor("Leave anyway?");
  pty.type("y");
  await pty.waitFor("DISGRACE");
  pty.type("q");
  expect([await pty.exited, pty.restored()]).toEqual([0, true]);
  expect(await runCli(["replay", join(pty.home, "game.rec"), "--verify"])).toMatchObject({ status: 0 });
});

test("Z14: each piped line is one tick's keys", async () => {
  const input = `\n${keys.join("\n\n")}\ny\nq\n`;
  const { status, stdout } = await runCli(["mazerunner", "--seed", seed, "--set", "width=21", "--set", "height=20"], {
    input,
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/still missing[\s\S]*DISGRACE/);
});
