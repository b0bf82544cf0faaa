import {
  attackByBump,
  attacks,
  BoltFlew,
  Dormant,
  Fight,
  fighting,
  fireBolt,
  firstInLine,
  Goal,
  hasten,
  pursue,
  pursuit,
  rouse,
  sleeping,
  slow,
  speeds,
  wake,
} from "@delvekit/combat";
import {
  decides,
  defineRuleset,
  eventsOf,
  type Game,
  Health,
  kinds,
  Move,
  movement,
  rounds,
  startGame,
  terrain,
  trait,
  Wait,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { expect, test } from "vitest";

const ground = terrain({ rows: { floor: { glyph: "." } } });
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 10 } } });
const beasts = kinds("beasts", { category: "monster", rows: { hound: { glyph: "h", hp: 30, traits: ["hunts"] } } });
const bones = kinds("bones", { category: "item", rows: { bone: { glyph: "%" } } });
const HOUND = 2;

/** A corridor of 20 cells, with the hero at its west end. Every blow does 3. */
function begin(houndAt: number): Game {
  const ruleset = defineRuleset({
    id: "kennel",
    version: 1,
    clock: rounds(),
    content: [ground, heroes, beasts, bones],
    rules: [
      [attackByBump(), movement(), attacks({ fighter: () => null, formula: () => ({ hit: true, damage: 3 }) })],
      [sleeping(), speeds(), fighting(), pursuit(), trait("hunts", [decides(pursue())])],
    ],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        world.setMap({ width: 20, height: 1, tiles: new Uint8Array(20), palette: ["floor"] });
        world.place(world.player, { x: 0, y: 0 });
        world.spawn(beasts, "hound", { x: houndAt, y: 0 });
      },
    },
  });
  return startGame(ruleset, { seed: 1 });
}

const trail = (game: Game, turns: number) =>
  Array.from({ length: turns }, () => game.step(Wait()) && game.world.positionOf(HOUND).x);
const hp = ({ world }: Game) => world.need(world.player, Health).hp;

test("a held monster does not wake, but is roused, as by any attack", () => {
  const game = begin(5);
  arrange(game, (world) => {
    world.set(HOUND, Dormant, "held");
    expect(wake(world, HOUND)).toBe(false);
  });
  expect(trail(game, 2)).toEqual([5, 5]);
  arrange(game, (world) => rouse(world, HOUND));
  expect(trail(game, 2)).toEqual([4, 3]);
  const beside = begin(1);
  arrange(beside, (world) => world.set(HOUND, Dormant, "asleep"));
  expect([trail(beside, 1) && hp(beside), beside.step(Move({ direction: "e" })) && hp(beside)]).toEqual([10, 7]);
});

test("haste and slowness undo each other, and a slowed player loses every other round", () => {
  const game = begin(19);
  const after = (change: typeof slow) => arrange(game, (world) => change(world, HOUND)) && trail(game, 2);
  expect([after(hasten), after(slow), after(slow)]).toEqual([
    [17, 15],
    [14, 13],
    [12, 12],
  ]);
  const laggard = begin(19);
  arrange(laggard, (world) => slow(world, world.player));
  expect(trail(laggard, 2)).toEqual([17, 15]);
});

test("a pursuer goes to its goal first, and then for the player", () => {
  const game = begin(5);
  arrange(game, (world) => world.set(HOUND, Goal, world.spawn(bones, "bone", { x: 7, y: 0 })));
  expect(trail(game, 4)).toEqual([6, 7, 6, 5]);
});

test("a fight stops when one more round could kill, unless it is to the death", () => {
  const fight = (toTheDeath: boolean) => {
    const game = begin(1);
    game.step(Fight({ direction: "e", toTheDeath }));
    while (game.awaiting === "continue") game.step({ do: "continue" });
    return hp(game);
  };
  expect([fight(false), fight(true)]).toEqual([1, 0]);
});

test("a ray finds the first creature, and a bolt bounces, stops at one, or gives up when boxed in", () => {
  const game = begin(3);
  const from = { x: 1, y: 0 };
  expect([firstInLine(game.world, from, "e"), firstInLine(game.world, from, "e", () => false)]).toEqual([
    HOUND,
    undefined,
  ]);
  const path = (reflects: boolean) => {
    const bolt = {
      name: "frost",
      from,
      direction: "w",
      length: 9,
      reflects: () => reflects,
      meets: (it: number) => it === HOUND,
    } as const;
    return eventsOf(
      arrange(game, (world) => fireBolt(world, bolt)),
      BoltFlew,
    )[0]?.path.map(({ x }) => x);
  };
  expect([path(false), path(true)]).toEqual([[0, 0, 1, 2, 3], []]);
});
