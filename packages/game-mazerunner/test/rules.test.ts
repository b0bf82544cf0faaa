import { Fired, Hit } from "@delvekit/combat";
import { eventsOf, Health, Moved, Rejected } from "@delvekit/core";
import { arrange, rigRolls } from "@delvekit/core/testing";
import { Haul } from "@delvekit/game-mazerunner";
import { goldOf } from "@delvekit/items";
import { describe, expect, test } from "vitest";
import { ruleset, scene } from "./support";

describe("time", () => {
  test("Z12: ticks last 50 ms and count from 1, and the same inputs give the same game", () => {
    const play = (keys: Record<number, string>) => {
      const { game, world, through } = scene({ johnny: [1, 1], things: [["Z", 5, 5]] });
      expect(world.turn).toBe(1);
      through(100, keys);
      return game.hash();
    };
    expect(ruleset.definition.clock.tickMs).toBe(50);
    expect(play({ 3: "d→" })).toBe(play({ 3: "d→" }));
    expect(play({ 3: "d→" })).not.toBe(play({ 4: "d→" }));
  });

  test("Z13: the step, then old bullets, then the shot, then zombies", () => {
    const { through } = scene({
      johnny: [3, 5],
      things: [
        ["Z", 5, 5],
        ["Z", 7, 1],
      ],
    });
    through(19, { 16: "→" });
    const order = through(20, { 20: "→a" }).filter(({ type }) => [Moved.name, Hit.name, Fired.name].includes(type));
    expect(order.map(({ type }) => type)).toEqual(["moved", "hit", "fired", "moved", "moved"]);
    const [, first, second] = eventsOf(order, Moved);
    expect(first!.actor).toBeLessThan(second!.actor);
  });

  test("Z14: only the latest step and the latest shot of a tick count", () => {
    const { through, where, cells } = scene({ johnny: [3, 5] });
    through(2, { 1: "d→a←" });
    expect([where(), cells("bullet")]).toEqual([[2, 5], [[1, 5]]]);
  });
});

describe("steps", () => {
  test("Z20 Z21: he walks onto his own bullet unhurt, and not into a wall", () => {
    const { through, where, hp, cells } = scene({ johnny: [3, 5] });
    through(3, { 1: "→", 2: "d", 3: "w" });
    expect([where(), hp(), cells("bullet")]).toEqual([[4, 5], 100, [[4, 5]]]);
    through(5, { 4: "d" });
    expect([where(), hp(), cells("bullet")]).toEqual([[5, 5], 100, [[5, 5]]]);
  });

  test("ZE5 Z22 Z25: bumping a zombie hurts, at most every ten ticks", () => {
    const { through, where, hp, zombieHp } = scene({ johnny: [3, 5], things: [["Z", 4, 5]] });
    const after = [1, 5, 10, 11].map((tick) => through(tick, { [tick]: "d" }) && hp());
    expect([after, where(), zombieHp()]).toEqual([[82, 82, 82, 64], [3, 5], [5]]);
  });

  test("Z23: pickups are used up, health even at full HP", () => {
    const { world, through, hp } = scene({
      johnny: [1, 5],
      things: [
        ["+", 2, 5],
        ["@", 3, 5],
        ["$", 4, 5],
      ],
    });
    through(3, { 1: "d", 2: "d", 3: "d" });
    expect([hp(), world.get(world.player, Haul)?.found, goldOf(world, world.player)]).toEqual([100, 1, 5]);
    expect(world.things()).toEqual([world.player]);
  });
});

describe("shooting", () => {
  const keys = { 1: "→", 3: "→", 5: "→" };

  test("ZE3 Z29 Z30 Z31 Z33: two bullets kill a zombie, or one with attack 6", () => {
    const { world, through, cells, zombieHp } = scene({ johnny: [3, 5], things: [["Z", 5, 5]] });
    const at = (tick: number) => through(tick, keys) && [cells("bullet"), zombieHp()];
    expect([1, 4, 5, 8, 9].map(at)).toEqual([
      [[[4, 5]], [5]],
      [[[4, 5]], [5]],
      [[[4, 5]], [1]],
      [[[4, 5]], [1]],
      [[], []],
    ]);
    expect([world.things(), goldOf(world, world.player)]).toEqual([[world.player], 0]);
    const strong = scene({ johnny: [3, 5], things: [["Z", 5, 5]], stats: { attack: 6 } });
    strong.through(5, keys);
    expect(strong.zombieHp()).toEqual([]);
  });

  test.each([
    [2, 5],
    [3, 1],
  ])("ZE4 Z30 Z32: with vision %i a zombie three tiles off has %i HP", (vision, left) => {
    const { through, cells, zombieHp } = scene({
      johnny: [3, 5],
      things: [
        ["Z", 6, 5],
        ["$", 4, 5],
      ],
      stats: { vision },
    });
    through(8, { 1: "→" });
    expect(cells("bullet")).toEqual([[5, 5]]);
    through(9);
    expect([cells("bullet"), zombieHp(), cells("coins")]).toEqual([[], [left], [[4, 5]]]);
  });

  test("Z29 Z31: a shot into a wall or the exit is lost, and still takes its time", () => {
    const { through, cells } = scene({ johnny: [7, 5] });
    through(8, { 1: "↑", 4: "←", 5: "→", 8: "←" });
    expect(cells("bullet")).toEqual([]);
    through(9, { 9: "←" });
    expect(cells("bullet")).toEqual([[6, 5]]);
  });

  test("Z31: a neighbour is hit at once, and so is a zombie that steps onto a bullet", () => {
    const close = scene({ johnny: [3, 5], things: [["Z", 4, 5]] });
    close.through(1, { 1: "→" });
    expect([close.zombieHp(), close.cells("bullet")]).toEqual([[1], []]);
    const walker = scene({ johnny: [7, 3], things: [["Z", 7, 1]] });
    walker.through(20, { 19: "↑" });
    expect([walker.zombieHp(), walker.cells("zombie"), walker.cells("bullet")]).toEqual([[1], [[7, 2]], []]);
  });
});

describe("zombies", () => {
  test("Z34 Z35: unseen ones step every twentieth tick, each open way alike, over pickups", () => {
    const ends = [0, 1, 2].map((roll) => {
      const { game, through, cells } = scene({
        johnny: [1, 1],
        things: [
          ["Z", 5, 3],
          ["$", 5, 2],
        ],
      });
      through(19);
      expect(cells("zombie")).toEqual([[5, 3]]);
      rigRolls(game, (ways) => (ways === 3 ? roll : 99));
      through(39);
      expect(cells("coins")).toEqual([[5, 2]]);
      return cells("zombie")[0];
    });
    expect(ends).toEqual([
      [5, 2],
      [6, 3],
      [4, 3],
    ]);
  });

  test("Z34: one between the exit and another zombie stays", () => {
    const { through, cells } = scene({
      johnny: [1, 1],
      things: [
        ["Z", 7, 5],
        ["Z", 6, 5],
      ],
    });
    through(20);
    expect(cells("zombie")).toEqual([
      [7, 5],
      [5, 5],
    ]);
  });

  test.each([3, 1])("ZE6 Z26 Z34 Z35 Z41: bitten to death with %i lives", (lives) => {
    const { game, world, through, hp, where, stat } = scene({
      johnny: [7, 2],
      things: [["Z", 7, 1]],
      stats: { lives },
      gold: 15,
    });
    expect([20, 240, 259].map((tick) => through(tick) && hp())).toEqual([92, 4, 4]);
    through(260);
    expect(stat("lives")).toBe(lives - 1);
    if (lives === 1) expect(game.ending).toEqual({ outcome: "died", cause: "monsters.zombie" });
    else expect([game.ending, where(), hp(), goldOf(world, world.player)]).toEqual([null, [1, 1], 100, 15]);
  });

  test("Z26: a zombie on the spawn point goes, and he is safe for forty ticks", () => {
    const { game, world, through, hp, cells } = scene({
      johnny: [3, 1],
      hp: 1,
      things: [
        ["Z", 1, 1],
        ["Z", 2, 1],
      ],
    });
    const pinned = world.things()[2]!;
    through(1, { 1: "a" });
    expect(cells("zombie")).toEqual([[2, 1]]);
    const bump = (tick: number) => {
      through(tick - 1);
      arrange(game, (changing) => changing.place(pinned, { x: 2, y: 1 }));
      return through(tick, { [tick]: "d" }) && hp();
    };
    expect([12, 40, 41].map(bump)).toEqual([100, 100, 82]);
  });

  test("Z26: losing a life drops the exit question", () => {
    const { game, through, where } = scene({
      johnny: [7, 5],
      hp: 1,
      things: [
        ["Z", 6, 5],
        ["Z", 5, 5],
      ],
    });
    through(20, { 20: "d" });
    expect([game.awaiting, where()]).toEqual(["tick", [1, 1]]);
  });
});

describe("upgrades", () => {
  test("ZE7 Z15 Z23 Z36 Z38: the shop opens at 40 gold, stops time, and must be used", () => {
    const { game, world, through, hp, answer } = scene({
      johnny: [1, 5],
      hp: 97,
      gold: 35,
      things: [
        ["+", 2, 5],
        ["$", 3, 5],
      ],
    });
    through(9, { 1: "d", 2: "d" });
    expect([hp(), goldOf(world, world.player), world.turn, game.prompt?.cancellable]).toEqual([100, 40, 2, false]);
    expect(eventsOf(game.step({ do: "tick" }), Rejected)).toHaveLength(1);
    answer("hp");
    expect([goldOf(world, world.player), world.get(world.player, Health)]).toEqual([0, { hp: 120, max: 120 }]);
    expect([game.awaiting, world.turn]).toEqual(["tick", 3]);
  });

  test("Z37 Z38: each upgrade stops at its cap, and then the shop stays shut", () => {
    const { game, world, through, answer, stat } = scene({ johnny: [1, 5], gold: 1000 });
    for (const [upgrade, times] of Object.entries({ hp: 5, armor: 3, vision: 3, attack: 5 })) {
      for (let i = 0; i < times; i++) expect(eventsOf(through(99) && answer(upgrade), Rejected)).toEqual([]);
      expect(eventsOf(through(99) && answer(upgrade), Rejected)).toHaveLength(1);
    }
    expect([world.get(world.player, Health)?.max, ...["armor", "vision", "attack"].map(stat)]).toEqual([200, 5, 5, 10]);
    expect([game.awaiting, world.turn, goldOf(world, world.player)]).toEqual(["tick", 100, 360]);
  });

  test("Z38: armor 5 makes bumps 15 and bites 5", () => {
    const { through, hp } = scene({ johnny: [7, 2], things: [["Z", 7, 1]], stats: { armor: 5 } });
    expect([1, 20].map((tick) => through(tick, { 1: "w" }) && hp())).toEqual([85, 80]);
  });
});

describe("the exit", () => {
  test("ZE8 Z24 Z40: with an item missing he is asked", () => {
    const { game, through, answer, where } = scene({ johnny: [7, 5], found: 27 });
    through(1, { 1: "d" });
    answer("no");
    through(5);
    expect([where(), game.awaiting]).toEqual([[7, 5], "tick"]);
    through(6, { 6: "d" });
    answer("yes");
    expect(game.ending?.outcome).toBe("disgraced");
  });

  test("ZE8 Z13 Z39: with all of them he wins at once, before any zombie bites", () => {
    const { game, through } = scene({
      johnny: [7, 5],
      found: 28,
      hp: 1,
      stats: { lives: 1 },
      things: [
        ["Z", 6, 5],
        ["Z", 5, 5],
      ],
    });
    through(20, { 20: "d" });
    expect(game.ending?.outcome).toBe("won");
  });
});
