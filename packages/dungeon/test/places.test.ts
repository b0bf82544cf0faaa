import {
  decides,
  eventsOf,
  glimpse,
  kinds,
  LevelEntered,
  Move,
  Moved,
  on,
  overrule,
  Refused,
  startGame,
  trait,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import {
  Ascend,
  CanTakeStairs,
  Descend,
  findCells,
  pickCell,
  remember,
  sight,
  stairFields,
  stairs,
} from "@delvekit/dungeon";
import { neighbours } from "@delvekit/grid";
import { describe, expect, test } from "vitest";
import { tiny } from "../../core/test/tiny";

const fixtures = kinds("fixtures", {
  category: "stairs",
  fields: stairFields,
  rows: { down: { glyph: ">" }, up: { glyph: "<", leads: "up" } },
});
const furnish = on(LevelEntered, (world, { fresh }) => {
  if (!fresh) return;
  world.spawn(fixtures, "up", { x: 0, y: 0 });
  world.spawn(fixtures, "down", { x: 1, y: 0 });
});
const start = (rules, more = {}) =>
  startGame(
    tiny(["@....", "..r.."], {
      content: [fixtures],
      creatures: { rat: { glyph: "r", traits: ["paces"] } },
      rules: [trait("paces", [decides(() => Move({ direction: "e" }))]), furnish, rules],
      ...more,
    }),
    { seed: 1 },
  );
const east = Move({ direction: "e" });
const why = (events) => eventsOf(events, Refused)[0]?.why;

describe("stairs", () => {
  test("taken by a step end the turn on both levels, and win at the bottom", () => {
    const game = start(stairs({ onStep: true, bottom: 2 }));
    expect([eventsOf(game.step(east), Moved).length, game.world.level.depth]).toEqual([1, 2]);
    game.step(east);
    expect(game.ending.outcome).toBe("won");
  });

  test("taken by command lead only their own way, and back to where a kept level was left", () => {
    const game = start(stairs({ free: true }), { keep: true });
    expect(why(game.step(Descend()))).toBe("noStairs");
    for (const input of [east, Descend(), Ascend()]) game.step(input);
    expect([game.world.level.depth, game.world.positionOf(1), game.world.turn]).toEqual([1, { x: 1, y: 0 }, 2]);
  });

  test("can be barred", () => {
    expect(why(start([stairs(), overrule(CanTakeStairs, () => false)]).step(Ascend()))).toBe("stairsBarred");
  });
});

describe("sight", () => {
  const shape = (world, viewer, see) =>
    [world.positionOf(viewer), ...neighbours(world.positionOf(viewer))].forEach(see);
  const known = ({ world }) =>
    [0, 1].map((y) =>
      [0, 1, 2, 3, 4]
        .map((x) => (glimpse(world, { x, y }).thing ?? glimpse(world, { x, y }).ground)?.row.glyph ?? " ")
        .join(""),
    );
  const walk = (memory) => {
    const game = start(sight({ shape, memory }));
    for (let i = 0; i < 4; i++) game.step(east);
    for (let i = 0; i < 2; i++) game.step(Move({ direction: "w" }));
    return known(game);
  };

  test("remembers ground and things, but not creatures", () => {
    expect(walk(true)).toEqual(["<>@..", "....."]);
    expect(walk(false)).toEqual([" >@. ", " ... "]);
    expect(walk((_world, cell) => cell.y === 1)).toEqual(["<>@. ", "....."]);
  });

  test("can map a cell from afar", () => {
    const game = start(sight({ shape }));
    arrange(game, (world) =>
      [
        { x: 4, y: 0 },
        { x: 2, y: 1 },
      ].map((cell) => remember(world, cell)),
    );
    expect(known(game)).toEqual(["@>  .", "...  "]);
  });
});

test("placement finds the last free cell, and then none", () => {
  arrange(start([]), (world) => {
    const free = findCells(world);
    const picked = free.map(() => world.positionOf(world.spawn(fixtures, "down", pickCell(world))));
    expect([free.length, pickCell(world)]).toEqual([7, undefined]);
    expect(picked).toEqual(expect.arrayContaining(free));
  });
});
