import { readFileSync } from "node:fs";
import { createRng, DelvekitError, hashData } from "@delvekit/core";
import {
  arena,
  bsp,
  caves,
  digger,
  findGenerator,
  generate,
  gridRooms,
  listGenerators,
  maze,
  placeStairs,
  pruneDeadEnds,
  rooms,
  Tile,
  toLevelMap,
  toRows,
  uniform,
} from "@delvekit/dungeon";
import fc from "fast-check";
import RNG from "rot-js/lib/rng.js";
import * as v from "valibot";
import { afterEach, describe, expect, test, vi } from "vitest";
import { faultsOf } from "./sound-level";

afterEach(() => vi.restoreAllMocks());

const count = (level, ...tiles) => level.tiles.reduce((sum, tile) => sum + tiles.includes(tile), 0);

function anyValue(field) {
  if (field.type === "boolean") return fc.boolean();
  if (field.type === "choice") return fc.constantFrom(...field.choices);
  if (field.type === "integer") return fc.integer({ min: field.min, max: Math.min(field.max, 12) });
  return fc.double({ min: field.min, max: field.max, noNaN: true });
}

describe.each(listGenerators())("$id", (entry) => {
  const generator = entry.create();

  test("is walled in and connected at the usual sizes, in silence", () => {
    const spies = ["log", "warn", "error"].map((method) => vi.spyOn(console, method));
    const sizes = [entry.smallest, { width: 10, height: 10 }, { width: 42, height: 16 }, { width: 80, height: 25 }];
    for (const size of sizes)
      for (let seed = 0; seed < 25; seed++) expect(faultsOf(generate(generator, { seed, ...size }))).toEqual([]);
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  });

  const { openEdge: _, ...fields } = entry.fields;
  const anyGenerator = fc
    .record(Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, anyValue(field)])))
    .map((options) => {
      for (const name of Object.keys(options).filter((key) => key.startsWith("min"))) {
        const partner = name.replace("min", "max");
        options[partner] = Math.max(options[partner], options[name]);
      }
      return entry.create(options);
    });

  test("is sound for any options that it accepts, from their smallest size up", () => {
    fc.assert(
      fc.property(anyGenerator, fc.nat(), fc.nat(50), fc.nat(20), (custom, seed, wider, taller) => {
        const { width, height } = custom.smallest;
        expect(faultsOf(generate(custom, { seed, width: width + wider, height: height + taller }))).toEqual([]);
      }),
      { seed: 7, numRuns: 60 },
    );
  });

  test("leaves room for stairs at the smallest sizes, for any options", () => {
    fc.assert(
      fc.property(anyGenerator, fc.nat(), fc.nat(5), fc.nat(5), (custom, seed, wider, taller) => {
        const size = { seed, width: custom.smallest.width + wider, height: custom.smallest.height + taller };
        fc.pre(size.width * size.height > 9);
        expect(count(generate(custom, size), Tile.floor, Tile.corridor)).toBeGreaterThanOrEqual(2);
        const level = generate(custom, { ...size, passes: [placeStairs()] });
        expect([count(level, Tile.stairsUp), count(level, Tile.stairsDown), faultsOf(level)]).toEqual([1, 1, []]);
      }),
      { seed: 7, numRuns: 100 },
    );
  });

  test("gives one level for a seed, however slow the machine", () => {
    const level = generate(generator, { seed: "slow" });
    let now = 0;
    vi.spyOn(Date, "now").mockImplementation(() => (now += 60_000));
    expect(generate(generator, { seed: "slow" })).toEqual(level);
    if (entry.id !== "arena") expect(generate(generator, { seed: "other" }).tiles).not.toEqual(level.tiles);
  });

  test("refuses sizes outside its limits, naming the limit", () => {
    const { smallest, largest } = entry;
    const sized = (width, height) => () => generate(generator, { seed: 1, width, height });
    expect(sized(smallest.width - 1, 25)).toThrow(`the smallest that works is ${smallest.width} x ${smallest.height}`);
    expect(sized(80, largest.height + 1)).toThrow(`the largest is ${largest.width} x ${largest.height}`);
    expect(sized(20.5, Number.NaN)).toThrow(DelvekitError);
    expect(Math.min(largest.width, largest.height)).toBeGreaterThanOrEqual(512);
    expect(faultsOf(sized(230, 110)())).toEqual([]);
  });
});

test("levels that came to one tile, or to secrets alone, take stairs", () => {
  const tiny = { minRoomWidth: 1, maxRoomWidth: 1, minRoomHeight: 1, maxRoomHeight: 1 };
  const stairsOf = (generator, seed, width, height, ...passes) => {
    const level = generate(generator, { seed, width, height, passes: [...passes, placeStairs()] });
    expect(faultsOf(level)).toEqual([]);
    return count(level, Tile.stairsUp, Tile.stairsDown);
  };
  expect(count(generate(caves(), { seed: 21, width: 10, height: 10 }), Tile.floor)).toBe(9);
  for (let seed = 0; seed < 300; seed++) expect(stairsOf(caves(), seed, 10, 10)).toBe(2);
  expect(stairsOf(bsp(tiny), 1, 5, 5)).toBe(2);
  expect(stairsOf(rooms({ ...tiny, minRooms: 1, maxRooms: 1 }), 1, 30, 30)).toBe(2);
  expect(stairsOf(gridRooms({ dark: 1, mazes: 1, secretCorridors: 1 }), 1, 30, 20)).toBe(2);
  expect(stairsOf(maze(), 1, 11, 11, pruneDeadEnds())).toBe(2);
  expect(stairsOf(arena(), 1, 3, 4)).toBe(2);
  expect(() => stairsOf(arena(), 1, 3, 3)).toThrow("3 x 3 is too small: the smallest that works is 4 x 3");
});

test("seeds keep their levels", () => {
  const hashes = listGenerators().map(({ id, create }) => `${id} ${hashData(toRows(generate(create(), { seed: 1 })))}`);
  expect(hashes).toMatchInlineSnapshot(`
    [
      "digger ec20d31dfa48afd3",
      "uniform 009f6f191c918212",
      "grid-rooms c6c884fdef261f51",
      "rooms 67e9ebdb8ce03e97",
      "caves 0c27679d5cf9609a",
      "bsp 31524526ef761bf0",
      "drunkard ac5f87b6b9cee9d1",
      "maze cf8444a744c0fb3c",
      "arena 06247691195af2fa",
      "overworld ecd288546738fa9f",
    ]
  `);
});

test("bad options and ids are refused by name", () => {
  expect(() => caves({ smothing: 2 })).toThrow('caves.smothing: is not a known field (did you mean "smoothing"?)');
  expect(() => maze({ algorithm: "eller" })).toThrow("maze.algorithm: is not a known field (known: method, loops)");
  expect(() => caves({ open: 0 })).toThrow("caves.open: must be at least 0.3");
  expect(() => digger({ minRoomWidth: 12 })).toThrow("digger.maxRoomWidth: must be at least minRoomWidth");
  expect(() => generate(gridRooms({ columns: 20 }), { seed: 1 })).toThrow("the smallest that works is 121 x 7");
  expect(() => generate(caves(), {})).toThrow("needs a seed");
  expect(() => findGenerator("cave")).toThrow('did you mean "caves"?');
  expect(v.parse(findGenerator("maze").schema, {})).toEqual({ method: "depth-first", loops: 0 });
});

test("the global generator of rot-js is neither read nor disturbed", () => {
  const before = RNG.getState();
  for (const generator of [digger(), uniform(), maze({ method: "eller" })]) {
    const level = generate(generator, { seed: 3 });
    const state = RNG.setSeed(99).getState();
    expect(generate(generator, { seed: 3 })).toEqual(level);
    expect(RNG.getState()).toEqual(state);
  }
  RNG.setState(before);
});

test("a generator of your own is walled in and connected for you", () => {
  const noise = {
    ...arena(),
    finished: false,
    carve: ({ tiles }, rng) => tiles.set(tiles.map(() => (rng.chance(30) ? Tile.floor : rng.below(3)))),
  };
  for (let seed = 0; seed < 200; seed++)
    expect(faultsOf(generate(noise, { seed, width: 3 + (seed % 20), height: 3 + (seed % 7) }))).toEqual([]);
});

test.each(["depth-first", "eller", "division"])("a %s maze is perfect, and loops remove its dead ends", (method) => {
  for (let seed = 0; seed < 40; seed++) {
    const [across, down] = [2 + (seed % 19), 2 + (seed % 11)];
    const size = { seed, width: 2 * across + 1, height: 2 * down + 1 };
    const level = generate(maze({ method }), size);
    expect(faultsOf(level)).toEqual([]);
    expect(count(level, Tile.floor)).toBe(2 * across * down - 1);
    toRows(level).forEach((row, y) => {
      expect(row).toMatch(y % 2 ? /^(.\.)+#$/ : /^(#.)+#$/);
    });
    const { tiles, width } = generate(maze({ method, loops: 1 }), size);
    const exits = (i) => [1, -1, width, -width].filter((side) => tiles[i + side] === Tile.floor).length;
    expect([...tiles.keys()].filter((i) => tiles[i] === Tile.floor && exits(i) < 2)).toEqual([]);
  }
});

test("rooms keep their count, sides, margin and gap", () => {
  const sides = { minRoomWidth: 5, maxRoomWidth: 10, minRoomHeight: 4, maxRoomHeight: 8 };
  const generator = rooms({ ...sides, minRooms: 3, maxRooms: 8, gap: 4, margin: 3, linkTo: "random" });
  const levels = Array.from({ length: 200 }, (_, seed) => generate(generator, { seed, width: 50, height: 20 }).rooms);
  const span = (values) => [Math.min(...values), Math.max(...values)];
  const all = levels.flat();
  expect(span(levels.map((list) => list.length))[0]).toBe(3);
  expect([span(all.map((room) => room.width)), span(all.map((room) => room.height))]).toEqual([
    [5, 10],
    [4, 8],
  ]);
  expect(span(all.flatMap((room) => [room.x, room.x + room.width - 1]))).toEqual([3, 46]);
  expect(span(all.flatMap((room) => [room.y, room.y + room.height - 1]))).toEqual([3, 16]);
  const gap = (a, b) => Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
  expect(span(levels.flatMap((list) => list.flatMap((a, i) => list.slice(0, i).map((b) => gap(a, b)))))[0]).toBe(4);
});

test("toLevelMap gives each tile its terrain, falling back on wall and floor", () => {
  const level = generate(gridRooms({ secretDoors: 0.5 }), { seed: 2 });
  const ids = { wall: "W", floor: "F", door: "D", secretDoor: "S" };
  const map = toLevelMap(level, ids);
  expect(map.palette).toEqual(["W", "F", "D", "S"]);
  expect([...map.tiles].map((tile) => map.palette[tile]).join("")).toBe(toRows(level, ids).join(""));
  expect(map.regions).toEqual(level.rooms.map(({ box: _, ...region }) => region));
  expect(toLevelMap(level, ids, "box").regions).toMatchObject(level.rooms.map((room) => room.box));
});

describe.runIf(process.env.DELVEKIT_SAMPLES)("grid-rooms at 80 x 24", () => {
  test("matches the measured distributions of the original within 4 standard errors", () => {
    const { depths } = JSON.parse(readFileSync(`${process.env.DELVEKIT_SAMPLES}/rogue-distributions.json`, "utf8"));
    const samples = 5000;
    for (const [depth, measured] of Object.entries(depths)) {
      const q = Math.min(depth - 1, 10) / 10;
      const generator = gridRooms({
        dark: q,
        mazes: 1 / 15,
        secretDoors: q / 5,
        secretCorridors: q / 40,
        openEdge: true,
      });
      const rng = createRng("distributions", depth);
      const sums = {};
      for (let i = 0; i < samples; i++) {
        const level = generate(generator, { rng, width: 80, height: 24 });
        const tiles = new Int32Array(16);
        for (let cell = 0; cell < level.tiles.length; cell++) tiles[level.tiles[cell]]++;
        const figures = {
          realRooms: level.rooms.length,
          darkRooms: level.rooms.filter((room) => room.kind === "dark-room").length,
          mazeRooms: level.rooms.filter((room) => room.kind === "maze").length,
          doors: level.doors.length,
          secretDoors: level.doors.filter((door) => door.secret).length,
          passageCells: tiles[Tile.corridor] + tiles[Tile.secretCorridor],
          secretPassageCells: tiles[Tile.secretCorridor],
        };
        for (const name in figures) sums[name] = (sums[name] ?? 0) + figures[name];
      }
      for (const name in sums) {
        const { mean, sd } = measured[name];
        const error = sd * Math.sqrt(1 / samples + 1 / measured.levels);
        expect(Math.abs(sums[name] / samples - mean), `${name} at depth ${depth}`).toBeLessThanOrEqual(4 * error);
      }
    }
  });
});
