import {
  component,
  createRng,
  decides,
  defineRuleset,
  energy,
  Health,
  Move,
  rounds,
  slice,
  startGame,
  Wait,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { defineBot, type Senses } from "@delvekit/sim/bots";
import * as v from "valibot";
import { expect, test } from "vitest";
import { tiny } from "./tiny";

const Plot = slice("plot", v.number(), () => 0);
const Mood = component("mood", v.string());
const ROWS = ["#+#....", ".@r....", ".^.#..>"];

/** The senses of a bot at the start of a game, after a change to it. */
function sensesOf({ rows = ROWS, seed = 1, sight = 1, clock = rounds(), shown = [], change = () => {} } = {}) {
  const { definition } = tiny({ rows, sight, rules: [Plot, Mood, decides(() => Move({ direction: "w" }))] }).ruleset;
  const game = startGame(defineRuleset({ ...definition, clock }), { seed });
  arrange(game, change);
  let senses: Senses | undefined;
  const note = (given) => {
    senses = given;
    return Wait();
  };
  defineBot({ about: "", shown, tactics: () => [note] }).play(game, createRng("bot"))([]);
  return { game, ...senses };
}

const rat = (world) => world.occupant({ x: 2, y: 1 });
const SECRETS = {
  "the seed": { seed: 2 },
  "the chance to come": { change: (world) => void world.rng.range(0, 9) },
  "terrain out of sight": { rows: ["#+#.##.", ".@r..#.", ".^....>"] },
  "a secret door": { rows: ROWS.with(0, "###....") },
  "things out of sight": { rows: ROWS.with(2, ".^.#r*>") },
  "a monster's health": { change: (world) => world.set(rat(world), Health, { hp: 1, max: 2 }) },
  "a component of the game's own": { change: (world) => world.set(rat(world), Mood, "sly") },
  "a slice": { change: (world) => world.setSlice(Plot, 7) },
};

test.each(Object.entries(SECRETS))("the fork holds no trace of %s", (_, secret) => {
  const [plain, other] = [sensesOf(), sensesOf(secret)];
  expect(other.game.hash()).not.toBe(plain.game.hash());
  expect(other.imagine().snapshot()).toEqual(plain.imagine().snapshot());
});

test("it holds what is known, and what is shown", () => {
  const change = (world) => {
    world.setSlice(Plot, 7);
    world.set(rat(world), Health, { hp: 1, max: 2 });
    world.set(world.player, Health, { hp: 6, max: 10 });
  };
  const { imagine, game } = sensesOf({ shown: [Plot, Health], change });
  const fork = imagine();
  const { world } = fork;
  expect([world.slice(Plot), world.need(world.player, Health).hp, rat(world)]).toEqual([7, 6, rat(game.world)]);
  expect(world.walkable.cells.join("")).toBe("0000000" + "1110000" + "1110000");
  fork.step(Move({ direction: "e" }));
  expect(rat(world)).toBeUndefined();
});

test.each([rounds, energy])("where nothing is hidden or left to chance, it plays as the game does, by %o", (clock) => {
  const { imagine, game } = sensesOf({ rows: ["@.....r", "*......"], sight: 9, clock: clock() });
  const play = (it) => [..."eees"].map((direction) => [it.step(Move({ direction })), it.world.turn]);
  expect(play(imagine())).toEqual(play(game));
  expect(game.world.turn).toBeGreaterThan(2);
});

test("each fork rolls its own dice, and none touches the game", () => {
  const { imagine, game } = sensesOf();
  const before = game.hash();
  const fates = Array.from({ length: 200 }, () => {
    const fork = imagine();
    fork.step(Move({ direction: "s" }));
    return fork.world.need(fork.world.player, Health).hp;
  });
  expect(new Set(fates).size).toBe(10);
  expect(game.hash()).toBe(before);
});
