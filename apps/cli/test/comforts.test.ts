import { glimpse } from "@delvekit/core";
import cc3k from "@delvekit/game-cc3k";
import mazerunner from "@delvekit/game-mazerunner";
import minirogue from "@delvekit/game-minirogue";
import rogue from "@delvekit/game-rogue";
import swingy from "@delvekit/game-swingy";
import { distance, pointAt } from "@delvekit/grid";
import { kit } from "@delvekit/kit";
import { createHost } from "@delvekit/play";
import { checkGame } from "@delvekit/sim";
import { describe, expect, test } from "vitest";

/** A game in play, past whatever comes before. */
async function begin({ presentation, ...game }, options = {}) {
  const host = createHost(
    { ...game, presentation: { ...presentation, opening: undefined } },
    { seed: 3, timer: null, ...options },
  );
  await host.ready;
  const run = (label) => host.send({ type: "command", id: host.view().commands.find((it) => it.label === label).id });
  return { host, run, world: host.game.world };
}

describe.each([cc3k, minirogue, swingy, mazerunner, rogue])("$title", (game) => {
  test("has look, by a command and by a hover, and a legend", async () => {
    const { host, run, world } = await begin(game);
    await host.send({ type: "point", cell: { ...world.positionOf(world.player) } });
    expect(host.view().tip.lines.at(-1)).toMatch(/^You are here/);
    await run("Look");
    expect(host.view().map.cursor).toBeDefined();
    await host.send({ type: "key", key: "Escape" });
    await run("Legend");
    expect(host.view().dialog.choices[0].label).toBe("you");
    expect(host.view().steps).toBe(0);
  });
});

test.each([cc3k, minirogue, swingy, rogue])("$title travels to a click", async (game) => {
  const { host, world } = await begin(game);
  const home = world.positionOf(world.player);
  let goal = home;
  for (const index of world.level.tiles.keys()) {
    const cell = pointAt(world.level, index);
    if (distance(cell, home) !== 2 || glimpse(world, cell).thing) continue;
    await host.send({ type: "point", cell });
    const path = host.view().map.highlights?.[0]?.cells ?? [];
    if (path.length === 2 && distance(path[1], cell) === 0) goal = cell;
  }
  await host.send({ type: "cell", ...goal });
  expect([host.view().steps, { ...world.positionOf(world.player) }]).toEqual([2, goal]);
});

test("Rogue's keys explore only with the option `comforts`", async () => {
  const plain = await begin(rogue);
  await plain.host.send({ type: "key", key: "x" });
  expect(plain.host.view().log.messages.at(-1).text).toBe("'x' is not a command (? for help)");
  const { host } = await begin(rogue, { settings: rogue.commandLine.parse([], { ROGUEOPTS: "comforts" }).settings });
  await host.send({ type: "line", text: "x".repeat(12) });
  expect(host.view().steps).toBeGreaterThan(24);
});

// Between them they list nearly every classic module, in turns and in real time.
test.each([cc3k, minirogue, swingy, mazerunner, rogue])(
  "the kit can present and play the rules of $title",
  async (game) => {
    const { failures } = await checkGame(kit(game.ruleset, { exits: false }), { inputs: 900, keys: 400 });
    // Only a game's own events have no words.
    expect(failures.filter(({ check }) => check !== "messages").map(({ message }) => message)).toEqual([]);
  },
);
