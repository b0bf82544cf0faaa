import { expect, test } from "vitest";
import { draw, press, start } from "./game";

const play = (seed: number, keys: string) => draw([...keys].reduce(press, start(seed)));

test("a seed always gives the same game", () => {
  expect(play(7, "ddssaaww")).toBe(play(7, "ddssaaww"));
  expect(play(7, "")).not.toBe(play(8, ""));
});

test("a step into a rat is a blow, and the rat bites back", () => {
  const game = start(1);
  const { x, y } = game.hero.at;
  game.floor.cells[y * game.floor.width + x + 1] = 1;
  game.rats = [{ at: { x: x + 1, y }, hp: 99, power: 1 }];
  for (let i = 0; i < 8; i++) press(game, "d");
  expect(game.hero.at).toEqual({ x, y });
  expect(game.rats[0]?.hp).toBeLessThan(99);
  expect(game.hero.hp).toBeLessThan(20);
});
