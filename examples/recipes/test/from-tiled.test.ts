import { Health, startGame } from "@delvekit/core";
import { planRun, playGame } from "@delvekit/sim";
import { expect, test } from "vitest";
import game from "../from-tiled";

test("the level is the one that was drawn", () => {
  const { world } = startGame(game.ruleset, { seed: 1 });
  const terrain = (x, y) => world.terrainAt({ x, y }).id;
  expect([terrain(0, 0), terrain(1, 1), terrain(6, 3), terrain(2, 7)]).toEqual(["wall", "floor", "door", "pool"]);
  expect(world.positionOf(world.player)).toMatchObject({ x: 2, y: 2 });
  expect(world.at({ x: 22, y: 9 }).map((thing) => world.kindOf(thing).key)).toEqual(["staircases.down"]);
});

test("an object's property makes one skeleton tougher than the other", () => {
  const { world } = startGame(game.ruleset, { seed: 1 });
  const skeletons = world.actors().filter((actor) => world.kindOf(actor).id === "skeleton");
  expect(skeletons.map((skeleton) => world.need(skeleton, Health).hp)).toEqual([9, 14]);
});

test("the kit's bot finds its way through the doors, and wins", () => {
  const run = planRun(game, { maxSteps: 1000 });
  expect([0, 1, 2, 3].map((i) => playGame(game, run, i).outcome)).toContain("won");
});
