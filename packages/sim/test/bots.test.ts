import { createRng, damage, type GameEvent, Health, startGame, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { collect, defineBot, descend, explore, fight, flee, heal, type Senses, type Tactic } from "@delvekit/sim/bots";
import { expect, test } from "vitest";
import { Pray, type Tiny, tiny } from "./tiny";

function start(setting: Tiny, ...tactics: Tactic[]) {
  const game = startGame(tiny(setting).ruleset, { seed: 1 });
  const choose = defineBot({ about: "", moves: { ways: 4 }, tactics: () => tactics }).play(game, createRng(1));
  let events: readonly GameEvent[] = [];
  /** Plays on, and gives each input as a direction or a name. */
  const play = (most: number) => {
    const taken: string[] = [];
    while (taken.length < most && !game.ending) {
      const input = choose(events) as { do: string; direction?: string };
      taken.push(input.direction ?? input.do);
      events = game.step(input);
    }
    return taken.join(" ");
  };
  return { game, play, choose };
}

test("it explores a level that the game does not remember, and then goes back to the stairs", () => {
  const { game, play } = start({ rows: ["#>#####", "..@...*"], sight: 1 }, collect(), descend(), explore());
  expect(play(9)).toBe("w n");
  expect(game.ending?.outcome).toBe("won");
  const far = start({ rows: ["@....", "####.", ">...."], sight: 1 }, descend(), explore());
  expect(far.play(99)).toBe("e e e e s s w w w w");
});

test("it fetches the nearest thing first, and walks around traps", () => {
  expect(start({ rows: ["*.@^*", "##..."] }, collect()).play(8)).toBe("w w e e s e e n");
});

test("it closes in and fights, or flees", () => {
  const fighter = start({ rows: ["@..r>"] }, fight(), descend());
  expect(fighter.play(9)).toBe("e e e e e e");
  expect(start({ rows: ["....@.r"] }, flee(), () => Wait()).play(4)).toBe("w w w wait");
});

test("it shoots only along an open line", () => {
  const shoots = (...rows: string[]) =>
    start({ rows, pray() {} }, fight({ range: () => 3, inLine: true, chase: 0, attack: () => Pray() }), () =>
      Wait(),
    ).play(1);
  expect([shoots("@..r"), shoots("@...r"), shoots("@#.r"), shoots("@..", "..r")]).toEqual([
    "pray",
    "wait",
    "wait",
    "wait",
  ]);
});

test("it rests when hurt", () => {
  const { game, play } = start({ rows: ["@...>"] }, heal({ below: 0.5, rest: Wait() }), descend());
  expect(play(1)).toBe("e");
  arrange(game, (world) => damage(world, world.player, 6));
  expect(play(1)).toBe("wait");
});

test("its senses hold nothing that is out of sight, and cannot change the game", () => {
  const told: Senses[] = [];
  const { game, choose } = start({ rows: ["@*..r>"], sight: 1 }, (senses) => void told.push(senses));
  const rat = game.world.things().find((thing) => game.world.kindOf(thing).id === "rat")!;
  choose(
    arrange(game, (world) => {
      damage(world, rat, 1);
      damage(world, world.player, 1, { source: rat });
    }),
  );
  const senses = told[0]!;
  expect([senses.seen.map(({ looks }) => looks.id), senses.foes, senses.chart.groundAt({ x: 2, y: 0 })]).toEqual([
    ["gem"],
    [],
    undefined,
  ]);
  expect(senses.events().map(({ data }) => data)).toEqual([
    { target: senses.me, source: null, cause: null, amount: 1, hp: 9 },
  ]);
  const hash = game.hash();
  senses.own(Health)!.hp = 99;
  (senses.position as { x: number }).x = 5;
  expect(game.hash()).toBe(hash);
  const reachable = new Set<unknown>([senses]);
  for (const value of reachable)
    if (typeof value === "object" && value) for (const inner of Object.values(value)) reachable.add(inner);
  expect([game, game.world, game.world.level].filter((secret) => reachable.has(secret))).toEqual([]);
});
