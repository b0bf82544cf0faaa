import { Move, startGame } from "@delvekit/core";
import { Cheat, minirogue } from "@delvekit/game-minirogue";
import { directionTo, findPath } from "@delvekit/grid";
import { expect, test } from "vitest";
import { runCli, startCli } from "./support";

const SEED = "7";
const KEYS: Record<string, string> = { n: "w", e: "d", s: "s", w: "a" };

/** The keys that win with the cheat, found by playing the same seed without a terminal. */
function winningKeys(): string[] {
  const game = startGame(minirogue.ruleset, { seed: SEED });
  const { world } = game;
  const keys = ["c"];
  game.step(Cheat());
  while (!game.ending && keys.length < 2000) {
    const here = world.positionOf(world.player);
    const stairs = world.things().find((thing) => world.kindOf(thing).category === "stairs") as number;
    const way = findPath(world.walkable, here, world.positionOf(stairs), { ways: 4 });
    const cell = way.found ? way.path[0] : undefined;
    const direction = cell && directionTo(here, cell);
    if (game.awaiting === "continue" || !direction) {
      keys.push("p");
      game.step({ do: "pickUp" });
    } else if (world.occupant(cell) === undefined) {
      keys.push(KEYS[direction] as string);
      game.step(Move({ direction }));
    } else {
      keys.push("f", KEYS[direction] as string, "f");
      game.step({ do: "attackAt", cell });
    }
  }
  expect(game.ending?.outcome).toBe("won");
  return keys;
}

test("M12 M20 M33 M40 M42: live keys lead from the first screen to the idol, at 80 x 24", async () => {
  const pty = startCli(["minirogue", "--seed", SEED]);
  await pty.waitFor("The golden idol waits");
  expect(pty.lines().filter((line) => /^#.{48}#/.test(line))).toHaveLength(20);
  expect(pty.screen()).toMatch(/Depth 1 {2}Lv 1 {2}Exp 0 {2}Sword.*\nLife 200\/200/);

  pty.type("f\r");
  await pty.waitFor((screen) => screen.includes("f strike") && screen.includes("|"));
  pty.type("qi4");
  await pty.waitFor("Slot 4 is empty.");
  pty.type(`q${winningKeys().join("")}`);
  await pty.waitFor("You leave the dungeon with the golden idol");
  pty.type("y");
  await pty.waitFor("Life 200/200");
  pty.type("q\ry\r");
  await pty.waitFor("You give up this run.");
  pty.type("n");
  expect(await pty.exited).toBe(0);
  expect(pty.restored()).toBe(true);
});

test("M12: the same commands win as piped lines", async () => {
  const { status, stdout } = await runCli(["minirogue", "--seed", SEED], {
    input: [...winningKeys(), "n", ""].join("\r\n"),
  });
  expect(status).toBe(0);
  expect(stdout).toContain("You leave the dungeon with the golden idol");
});
