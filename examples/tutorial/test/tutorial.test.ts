import { readdirSync, readFileSync } from "node:fs";
import { moveTo, startGame, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { carried, stow } from "@delvekit/items";
import { createHost } from "@delvekit/play";
import { checkGame, formatCheck, planRun, playGame } from "@delvekit/sim";
import { describe, expect, test } from "vitest";
import cold from "../4-cold";
import camp from "../5-camp";
import king from "../6-king";

const folder = new URL("..", import.meta.url);
const steps = readdirSync(folder).filter((file) => file.endsWith(".ts"));
const sections = readFileSync(new URL("../../docs/tutorial.md", folder), "utf8").split(/^## /m);
const squeeze = (code) => code.replace(/\s+/g, " ").trim();

describe.each(steps)("%s", (file) => {
  test("has the code that the tutorial shows of it", () => {
    const source = squeeze(readFileSync(new URL(file, folder), "utf8"));
    const section = sections.find((text) => text.includes(`/${file})`));
    const shown = [...section.matchAll(/^```ts.*\n([\s\S]*?)^```/gm)].flatMap(([, code]) => code.split(/^\/\/ .*/m));
    expect(shown.length).toBeGreaterThan(0);
    expect(shown.filter((code) => !source.includes(squeeze(code)))).toEqual([]);
  });

  test("passes checkGame", async () => {
    const { default: game } = await import(new URL(file, folder).href);
    const result = await checkGame(game, { inputs: 400, keys: 50 });
    expect(result.ok, formatCheck(result)).toBe(true);
  });
});

const warmthOf = (game) => game.snapshot().slices.warmth;

test("the cold kills a hero who only waits, and a brazier warms one", () => {
  const game = startGame(cold.ruleset, { seed: 1 });
  arrange(game, (world) => world.actors().forEach((monster) => void world.destroy(monster)));
  for (let turn = 0; turn < 100; turn++) game.step(Wait());
  expect(warmthOf(game)).toBe(0);

  const saved = game.fork();
  arrange(saved, (world) => {
    const brazier = world.things().find((thing) => world.kindOf(thing).id === "brazier");
    moveTo(world, world.player, world.positionOf(brazier));
  });
  expect(warmthOf(saved)).toBe(100);

  for (let turn = 0; turn < 1000 && !game.ending; turn++) game.step(Wait());
  expect(game.ending).toEqual({ outcome: "died", cause: "the cold" });
});

test("C burns one log, and is refused without one", async () => {
  const host = createHost(camp, { seed: 1, timer: null });
  const press = async (key) => {
    await host.send({ type: "key", key });
    return host.view().log.messages.map(({ text }) => text);
  };
  await host.ready;
  expect(await press("C")).toContain("You have nothing to burn.");
  const supplies = camp.ruleset.definition.content.find(({ name }) => name === "supplies");
  arrange(host.game, (world) => stow(world, world.player, world.spawn(supplies, "log")));
  expect(await press("C")).toContain("You warm your hands.");
  expect(carried(host.game.world, host.game.world.player)).toEqual([]);
  await host.close();
});

test("the bot gets through the cold and fells the king in some games", () => {
  const run = planRun(king);
  const won = Array.from({ length: 20 }, (_, i) => i).find((i) => playGame(king, run, i).outcome === "won");
  expect(playGame(king, run, won)).toMatchObject({ outcome: "won", depth: 5 });
});
