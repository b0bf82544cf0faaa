import { DelvekitError, extendRuleset, type Game, glimpse, Health, startGame } from "@delvekit/core";
import { Haul } from "@delvekit/game-mazerunner";
import { distanceField, type Point, pointAt } from "@delvekit/grid";
import { goldOf } from "@delvekit/items";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ruleset, scene, statNamed } from "./support";

const cellsOf = ({ world }: Game) => Array.from(world.level.tiles, (_, i) => pointAt(world.level, i));
const exitsOf = (game: Game) => cellsOf(game).filter((cell) => game.world.terrainAt(cell)?.id === "exit");
const census = ({ world }: Game, ...ids: string[]) =>
  ids.map((id) => world.things().filter((thing) => world.kindOf(thing).id === id).length);

test.each([
  [{}, [41, 41, 799, 56, 56, 28, 84]],
  [{ width: 30 }, [61, 41, 1199, 83, 83, 42, 125]],
  [{ width: 100, height: 100 }, [201, 201, 19999, 1346, 1347, 673, 2020]],
])("ZE1 Z6 Z7 Z8 Z10: the maze of %o", (options, figures) => {
  const game = startGame(ruleset, { seed: 3, options });
  const { level, walkable, player } = game.world;
  const path = walkable.cells.filter(Boolean).length;
  expect([level.width, level.height, path, ...census(game, "zombie", "health", "lost", "coins")]).toEqual(figures);
  expect(game.world.get(player, Haul)).toEqual({ found: 0, total: figures[5] });
});

test.each([19, 101, 20.5, "20"])("Z6: a size of %o is refused", (size) => {
  for (const side of ["width", "height"])
    expect(() => startGame(ruleset, { seed: 1, options: { [side]: size } })).toThrow(DelvekitError);
});

test("Z7 Z8 Z9 Z11: every maze is perfect, has one exit, and starts safely", () => {
  const side = fc.integer({ min: 20, max: 26 });
  const property = fc.property(fc.nat(), side, side, (seed, width, height) => {
    const game = startGame(ruleset, { seed, options: { width, height } });
    const { world } = game;
    const walk = distanceField(world.walkable, world.positionOf(world.player), { ways: 4 });
    const open = (cell: Point) => walk.at(cell) < Infinity;
    const onBorder = ({ x, y }: Point) => x % (2 * width) === 0 || y % (2 * height) === 0;
    expect(walk.count).toBe(2 * width * height - 1);
    expect(cellsOf(game).filter((cell) => cell.x % 2 === cell.y % 2 && open(cell) !== (cell.x % 2 === 1))).toEqual([]);
    expect(walk.points().filter(onBorder)).toEqual([]);
    expect(exitsOf(game).map((exit) => [onBorder(exit), (exit.x + exit.y) % 2])).toEqual([[true, 1]]);
    const places = world.things().map((thing) => world.positionOf(thing));
    expect(places.every((cell) => open(cell) && world.at(cell).length === 1)).toBe(true);
    expect(Math.min(...world.actors().map((zombie) => walk.at(world.positionOf(zombie))))).toBeGreaterThan(4);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("Z9: the side of the exit is even, however long the sides are", () => {
  const sides = [0, 0, 0, 0];
  for (let seed = 0; seed < 160; seed++) {
    const [{ x, y }] = exitsOf(startGame(ruleset, { seed, options: { width: 60 } })) as [Point];
    sides[y === 0 ? 0 : y === 40 ? 1 : x === 0 ? 2 : 3]!++;
  }
  expect(Math.min(...sides)).toBeGreaterThan(26);
});

test("Z10: a mod's monster is scattered too, and one that overfills the maze does no harm", () => {
  const ghoul = { glyph: "G", hp: 9, traits: ["wanders", "bites"], share: 10 };
  const modded = (share: number) =>
    startGame(extendRuleset(ruleset, { content: { monsters: { ghoul: { ...ghoul, share } } } }), { seed: 1 });
  expect(census(modded(10), "zombie", "ghoul")).toEqual([56, 28]);
  expect(modded(300).world.things()).toHaveLength(799);
});

test("Z19: Johnny's start, and no healing by itself", () => {
  const { world } = startGame(ruleset, { seed: 1 });
  const stats = ["lives", "attack", "armor", "vision"].map((name) => world.stat(world.player, statNamed(name)));
  expect([stats, world.get(world.player, Health), goldOf(world, world.player)]).toEqual([
    [3, 5, 2, 2],
    { hp: 100, max: 100 },
    0,
  ]);
  const idle = scene({ johnny: [1, 1], hp: 50 });
  idle.through(500);
  expect(idle.hp()).toBe(50);
});

test("ZE2 Z28: four rays and their flanks, which zombies and pickups do not block", () => {
  const sees = (vision: number, wanted: (cell: Point) => boolean, count: number) => {
    const { game, world } = scene({
      johnny: [1, 1],
      stats: { vision },
      things: [
        ["Z", 2, 1],
        ["$", 1, 2],
      ],
    });
    const seen = cellsOf(game).filter((cell) => world.sees(cell));
    expect(seen).toEqual(cellsOf(game).filter(wanted));
    expect(seen).toHaveLength(count);
  };
  sees(2, ({ x, y }) => x <= 3 && y <= 3 && x + y < 6, 15);
  sees(5, ({ x, y }) => (y <= 2 ? x <= 6 : x <= 2), 33);
});

test("Z27: nothing is remembered", () => {
  const { world, through } = scene({ johnny: [1, 1], things: [["$", 3, 1]] });
  expect(glimpse(world, { x: 3, y: 1 }).thing?.id).toBe("coins");
  through(2, { 1: "s", 2: "s" });
  expect(glimpse(world, { x: 3, y: 1 })).toEqual({ seen: false });
});
