import { Health, Move, startGame, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { Ascend } from "@delvekit/dungeon";
import { stow, Use } from "@delvekit/items";
import { checkGame } from "@delvekit/sim";
import { expect, test } from "vitest";
import lamplight from "./game";
import { FULL, Oil } from "./lamp";
import { ruleset, supplies } from "./rules";

test("a seed always gives the same game", () => {
  const [one, two] = [startGame(ruleset, { seed: 7 }), startGame(ruleset, { seed: 7 })];
  for (const game of [one, two]) game.step(Move({ direction: "e" }));
  expect(one.hash()).toBe(two.hash());
});

test("the lamp burns down, and oil fills it again", () => {
  const game = startGame(ruleset, { seed: 1 });
  let flask = 0;
  arrange(game, (world) => {
    flask = world.spawn(supplies, "oil");
    stow(world, world.player, flask);
    world.set(world.player, Health, { hp: 999, max: 999 });
  });
  for (let i = 0; i < 10; i++) game.step(Wait());
  expect(game.world.slice(Oil)).toBe(FULL - 10);
  game.step(Use({ item: flask }));
  expect(game.world.slice(Oil)).toBe(FULL - 1);
});

test("there is no way out without the sunstone", () => {
  const game = startGame(ruleset, { seed: 1 });
  game.step(Ascend());
  expect(game.ending).toBeNull();
});

test("it saves, replays, words its events, and survives random play", { timeout: 60_000 }, async () => {
  expect((await checkGame(lamplight, { inputs: 2000, keys: 500 })).failures).toEqual([]);
});
