import { createRng, hashData } from "@delvekit/core";
import {
  addChasms,
  addLakes,
  addPatches,
  arena,
  bsp,
  caves,
  coverAt,
  createNoise,
  generate,
  listGenerators,
  lockDoors,
  nameGenerator,
  overworld,
  placeStairs,
  placeThings,
  setCover,
  stampVault,
  Tile,
  toLevelMap,
  toRows,
  walkableGrid,
} from "@delvekit/dungeon";
import {
  cellAt,
  createGrid,
  distanceField,
  findPath,
  labelRegions,
  neighbours,
  pointAt,
  samePoint,
} from "@delvekit/grid";
import fc from "fast-check";
import RNG from "rot-js/lib/rng.js";
import { describe, expect, test } from "vitest";
import { faultsOf } from "./sound-level";

const covered = (level, ...names) =>
  [...level.tiles.keys()].map((i) => pointAt(level, i)).filter((cell) => names.includes(coverAt(level, cell)));
const gridOf = (level, ...names) =>
  createGrid(level.width, level.height, (x, y) => names.includes(coverAt(level, { x, y })));
const anyGenerator = fc.constantFrom(...listGenerators()).map((entry) => entry.create());

describe("overworld", () => {
  const levels = Array.from({ length: 12 }, (_, seed) => generate(overworld(), { seed, width: 100, height: 60 }));

  test("covers every cell, with about the share of water that was asked for", () => {
    for (const level of levels) {
      expect(covered(level, undefined)).toEqual([]);
      expect(covered(level, "water").length / 6000).toBeCloseTo(0.3, 1);
      for (const cell of covered(level, "water", "river", "mountain"))
        expect(cellAt(walkableGrid(level), cell)).toBe(0);
    }
  });

  test("has rivers that reach water, and roads between all its towns", () => {
    for (const level of levels) {
      const flow = distanceField(gridOf(level, "river", "bridge"), covered(level, "water"), { ways: 4 });
      expect(covered(level, "river").length).toBeGreaterThan(5);
      expect(covered(level, "river").filter((cell) => flow.at(cell) === Infinity)).toEqual([]);
      expect(level.junctions.map((town) => coverAt(level, town))).toEqual(["town", "town", "town", "town"]);
      const roads = distanceField(gridOf(level, "road", "bridge", "town"), level.junctions[0], { ways: 4 });
      expect(level.junctions.filter((town) => roads.at(town) === Infinity)).toEqual([]);
    }
  });
});

describe("covers", () => {
  test("lakes and chasms cross themselves, so that no rock is dug", () => {
    fc.assert(
      fc.property(anyGenerator, fc.nat(), fc.double({ min: 0, max: 0.6, noNaN: true }), (generator, seed, share) => {
        const first = [placeStairs(), placeThings({ table: { rat: 1 }, count: 9 })];
        const bare = generate(generator, { seed, width: 40, height: 20, passes: first });
        const passes = [...first, addLakes({ share }), addChasms({ count: 6 })];
        const level = generate(generator, { seed, width: 40, height: 20, passes });
        expect(faultsOf(level)).toEqual([]);
        expect(level.tiles.some((tile, i) => tile >= Tile.floor && bare.tiles[i] < Tile.floor)).toBe(false);
        for (const cell of [...level.things, level.start, level.exit])
          expect(cellAt(walkableGrid(level), cell)).toBe(1);
      }),
      { seed: 7, numRuns: 150 },
    );
  });

  test("a chasm from wall to wall gets one bridge, and lakes get shores", () => {
    const split = generate(arena(), { seed: 3, width: 21, height: 21, passes: [addChasms({ count: 1, length: 200 })] });
    expect(labelRegions(gridOf(split, "bridge")).regions.length).toBe(1);
    const level = generate(arena(), {
      seed: 1,
      width: 42,
      height: 27,
      passes: [addLakes({ cover: "lava", shore: "ash" })],
    });
    expect(covered(level, "lava").length / 1000).toBeCloseTo(0.15, 1);
    const beside = covered(level, "lava").flatMap((cell) => neighbours(cell, 4));
    expect(beside.filter((cell) => cellAt(walkableGrid(level), cell) && coverAt(level, cell) !== "ash")).toEqual([]);
  });

  test("patches take their share in clumps, and only of the ground that they grow on", () => {
    const passes = [addPatches({ share: 0.3 }), addPatches({ cover: "flowers", on: "grass", share: 0.1, size: 1 })];
    const level = generate(arena(), { seed: 1, width: 42, height: 27, passes });
    expect([covered(level, "grass").length, covered(level, "flowers").length]).toEqual([270, 30]);
    expect(labelRegions(gridOf(level, "grass", "flowers")).regions.length).toBeLessThan(20);
  });

  test("become terrain and glyphs by name, give way to later tiles, and else show the tile beneath", () => {
    const paint = {
      apply(draft) {
        ["water", "constructor", "grass", "grass"].forEach((name, i) => {
          setCover(draft, { x: i + 1, y: 1 }, name, i === 0 ? Tile.rock : Tile.floor);
        });
        draft.tiles[draft.width + 4] = Tile.stairsUp;
      },
    };
    const level = generate(arena(), { seed: 1, width: 6, height: 3, passes: [paint] });
    expect([toRows(level)[1], toRows(level, { covers: { grass: "v" } })[1]]).toEqual(['#~."<#', "#~.v<#"]);
    const { tiles, palette } = toLevelMap(level, { wall: "wall", floor: "mud", covers: { water: "deep" } });
    expect([...tiles.slice(6, 12)].map((tile) => palette[tile])).toEqual(["wall", "deep", "mud", "mud", "mud", "wall"]);
    expect(() => addLakes({ cover: "" })).toThrow("addLakes.cover: must not be empty");
  });
});

describe("lockDoors", () => {
  test("locks only what has no way round, and keys spent in any order open everything", () => {
    const vault = stampVault({ rows: ["#####", "#...#", "#...#", "##+##"] });
    const passes = [
      lockDoors({ count: 3 }),
      placeStairs(),
      lockDoors({ count: 2, cover: "redDoor", key: "redKey" }),
      vault,
      addLakes(),
      lockDoors(),
    ];
    let locked = 0;
    fc.assert(
      fc.property(anyGenerator, fc.nat(), (generator, seed) => {
        const level = generate(generator, { seed, width: 60, height: 24, passes });
        const grid = walkableGrid(level);
        expect(faultsOf(level)).toEqual([]);
        expect(level.things).toEqual(level.locks.map((lock) => lock.key));
        for (const lock of level.locks) {
          expect(coverAt(level, lock)).toBe(lock.cover);
          const sides = neighbours(lock, 4).filter((cell) => cellAt(grid, cell));
          expect(findPath(grid, sides[0], sides[1], { blocked: [lock] }).found).toBe(false);
        }
        const rng = createRng(seed);
        for (let shut = level.locks; shut.length > 0; locked++) {
          const walk = distanceField(grid, level.start, { ways: 4, blocked: shut });
          const reached = (cell) => walk.at(cell) < Infinity;
          const door = rng.pick(shut.filter(reached));
          const alike = level.locks.filter((lock) => lock.cover === door.cover);
          const spent = alike.filter((lock) => !shut.includes(lock)).length;
          expect(alike.filter((lock) => reached(lock.key)).length).toBeGreaterThan(spent);
          shut = shut.filter((lock) => !samePoint(lock, door));
        }
      }),
      { seed: 7, numRuns: 120 },
    );
    expect(locked).toBeGreaterThan(300);
  });

  test("prefers doors, and needs a start", () => {
    const level = generate(bsp(), { seed: 1, passes: [placeStairs(), lockDoors({ count: 2 })] });
    expect(level.locks.map((lock) => level.doors.some((door) => samePoint(door, lock)))).toEqual([true, true]);
    expect(() => generate(caves(), { seed: 1, passes: [lockDoors()] })).toThrow("add placeStairs() to the passes");
  });
});

test("noise is smooth, stays from 0 to 1, and follows its seed alone", () => {
  const before = RNG.getState();
  const sample = (noise) => Array.from({ length: 2000 }, (_, i) => noise(i / 4 - 250, 3));
  const values = sample(createNoise(1));
  expect([
    Math.min(...values) >= 0,
    Math.min(...values) < 0.3,
    Math.max(...values) > 0.7,
    Math.max(...values) <= 1,
  ]).not.toContain(false);
  expect(Math.max(...values.slice(1).map((value, i) => Math.abs(value - values[i])))).toBeLessThan(0.1);
  expect(hashData(values)).toMatchInlineSnapshot(`"0f10eababe9b2c8a"`);
  expect(createNoise(2)(0, 0)).not.toBe(createNoise(1)(0, 0));
  expect(RNG.getState()).toEqual(before);
});

describe("nameGenerator", () => {
  const examples = "Aldric Baldwin Cedric Edmund Godric Harold Leofric Osmund Oswald Roderic Wulfric Alwin Edgar".split(
    " ",
  );
  const draw = (names, seed, count) => {
    const rng = createRng(seed);
    const taken = [];
    while (taken.length < count) taken.push(names.next(rng, taken));
    return taken;
  };

  test("makes new names of the examples' letter pairs and lengths, by the seed", () => {
    const names = draw(nameGenerator(examples), 1, 30);
    expect(new Set([...names, ...examples]).size).toBe(30 + examples.length);
    for (const name of names) {
      expect(name).toMatch(/^[A-Z][a-z]{4,6}$/);
      for (let i = 1; i < name.length; i++) expect(examples.join()).toContain(name.slice(i - 1, i + 1));
    }
    expect(draw(nameGenerator([...examples.map((name) => ` ${name}\r`), ""]), 1, 30)).toEqual(names);
    expect(draw(nameGenerator(examples), 2, 30)).not.toEqual(names);
    expect(draw(nameGenerator(examples, { minLength: 8, maxLength: 9 }), 1, 5).join(" ")).toMatch(
      /^(\w{8,9}( |$)){5}$/,
    );
  });

  test("keeps any letter whole, falls back on its examples, and refuses an empty list", () => {
    expect(draw(nameGenerator(["𐌰𐌱 𐌲", "𐌳𐌱 𐌴"]), 1, 4).sort()).toEqual(["𐌰𐌱 𐌲", "𐌰𐌱 𐌴", "𐌳𐌱 𐌲", "𐌳𐌱 𐌴"]);
    expect(draw(nameGenerator(["Bob"], { maxLength: 3, minLength: 3 }), 1, 2)).toEqual(["Bob", "Bob"]);
    expect(() => nameGenerator([" "])).toThrow("needs at least one example");
    expect(() => nameGenerator(["a", 3])).toThrow("nameGenerator[1]: expected text");
  });
});
