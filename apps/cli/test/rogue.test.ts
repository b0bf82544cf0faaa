import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Game } from "@delvekit/core";
import { rogue } from "@delvekit/game-rogue";
import { directionTo, findPath } from "@delvekit/grid";
import { createHost } from "@delvekit/play";
import { expect, test } from "vitest";
import { runCli, startCli } from "./support";

const SCREEN = { columns: 80, rows: 24 };
const STEPS = { w: "h", s: "j", n: "k", e: "l", nw: "y", ne: "u", sw: "b", se: "n" };

/** A seed, and keys that pick up gold and then wait to be killed, found by playing without a terminal. */
async function doomedGame() {
  for (let seed = 1; ; seed++) {
    const host = createHost(rogue, { seed, timer: null });
    await host.ready;
    const game = host.game as Game;
    const { world } = game;
    let keys = "";
    while (!game.ending && keys.length < 40) {
      const here = world.positionOf(world.player);
      const gold = world.things().find((thing) => world.kindOf(thing).category === "gold" && world.perceives(thing));
      const way =
        gold === undefined ? undefined : findPath(world.walkable, here, world.positionOf(gold), { corners: "avoid" });
      const direction = way?.found && way.path[0] ? directionTo(here, way.path[0]) : undefined;
      const key = host.view({ width: 1, height: 1 }).dialog ? " " : direction ? STEPS[direction] : "s";
      keys += key;
      await host.send({ type: "key", key });
    }
    await host.close();
    if (game.ending && game.score > 0) return { seed: String(seed), keys, score: game.score };
  }
}

test("R116, R118: an ordinary game dies and reaches the scoreboard", async () => {
  const { seed, keys, score } = await doomedGame();
  const pty = startCli(["rogue", "--seed", seed], { ...SCREEN, env: { ROGUEOPTS: "name=Ada" } });
  await pty.waitFor("Hp: 12(12)");
  expect([pty.lines()[0], pty.lines()[23]]).toEqual([
    expect.stringContaining("Ada"),
    expect.stringContaining("Level: 1"),
  ]);
  // The spaces dismiss the last messages.
  pty.type(`${keys}    `);
  await pty.waitFor("HERE LIES");
  pty.type("\r");
  await pty.waitFor(new RegExp(`${score} +Ada: killed on level 1`));
  pty.type("\r");
  await pty.exited;
  expect((await runCli(["rogue", "-s"], { home: pty.home })).stdout).toMatch(new RegExp(`${score}.*Ada`));
});

test("R119, R120: a hang-up saves, and restoring uses the save up", async () => {
  const pty = startCli(["rogue", "--seed", "3"], SCREEN);
  await pty.waitFor("Hp: 12(12)");
  pty.type("T");
  await pty.waitFor("Arm: 0");
  pty.signal("SIGHUP");
  await pty.exited;
  const file = join(pty.home, "rogue.save");
  expect(existsSync(file)).toBe(true);
  const again = startCli(["rogue", file], { ...SCREEN, home: pty.home });
  await again.waitFor("Arm: 0");
  expect(existsSync(file)).toBe(false);
  again.type("Sy");
  await again.exited;
  expect(existsSync(file)).toBe(true);
});

test("generate reports regions and things, with the Amulet on level 26", async () => {
  const { stdout } = await runCli(["generate", "rogue", "--depth", "26", "--seed", "1", "--json"]);
  const { width, height, rows, regions, things } = JSON.parse(stdout);
  expect([width, height, rows.length]).toEqual([80, 24, 24]);
  expect(regions[0]).toMatchObject({ kind: expect.stringMatching(/^(dark-room|maze)$/), tiles: expect.any(Number) });
  expect(things).toContainEqual(expect.objectContaining({ category: "item", kind: "amulet", glyph: "," }));
  expect(things).toContainEqual(expect.objectContaining({ category: "gold", amount: expect.any(Number) }));
});
