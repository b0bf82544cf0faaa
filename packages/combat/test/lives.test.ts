import { LifeLost, Lives, lives, mercy, strike } from "@delvekit/combat";
import { damage, eventsOf, Move, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { expect, test } from "vitest";
import { range } from "./range";

test("a spare life brings the player back whole to where they arrived, and the last one ends the game", () => {
  const { game, hero, dummy, hp, picture } = range("@.d", [lives()]);
  game.step(Move({ direction: "e" }));
  const fall = () => arrange(game, (world) => damage(world, hero, 99, { cause: "lava" }));
  arrange(game, (world) => world.place(dummy, { x: 0, y: 0 }));
  expect(eventsOf(fall(), LifeLost)).toEqual([{ actor: hero, left: 1, cause: "lava" }]);
  expect([picture(), hp(), game.ending]).toEqual(["@..", 9, null]);
  expect(eventsOf(fall(), LifeLost)).toEqual([]);
  expect([game.ending, game.world.stat(hero, Lives)]).toEqual([{ outcome: "died", cause: "lava" }, 0]);
});

test("mercy and grace each keep attacks off for their turns", () => {
  const { game, hero, dummy, hp } = range("@d", [mercy(2), lives({ grace: 3 })]);
  const trail = Array.from({ length: 8 }, () => {
    arrange(game, (world) => void strike(world, dummy, hero));
    game.step(Wait());
    return hp();
  });
  expect(trail).toEqual([6, 6, 3, 3, 9, 9, 9, 6]);
});
