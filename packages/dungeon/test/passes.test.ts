import {
  addChasms,
  addDoors,
  addLakes,
  addPatches,
  arena,
  bsp,
  caves,
  connectRegions,
  generate,
  gridRooms,
  listGenerators,
  maze,
  placeStairs,
  placeThings,
  pruneDeadEnds,
  rooms,
  stampVault,
  Tile,
  toRows,
  walkableGrid,
} from "@delvekit/dungeon";
import { distance, distanceField, indexOf, inRect } from "@delvekit/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { faultsOf } from "./sound-level";

const shrine = { rows: ["#####", "#$..#", "#...#", "###+#"], legend: { $: "gold" } };

/** A level from a picture, with `,` for corridor and the given floors as rooms. */
function drawn(rows, floors, ...passes) {
  const carve = (draft) => {
    draft.tiles.set([...rows.join("")].map((mark) => ({ "#": Tile.rock, ".": Tile.floor, ",": Tile.corridor })[mark]));
    draft.rooms = floors.map(([x, y, width, height]) => ({ kind: "room", x, y, width, height }));
  };
  return generate({ ...arena(), carve }, { seed: 1, width: rows[0].length, height: rows.length, passes });
}

test("any passes in any order leave a sound level", () => {
  const passes = [
    addDoors({ chance: 0.8, secret: 0.3 }),
    pruneDeadEnds({ steps: 3 }),
    stampVault(shrine),
    placeStairs(),
    placeThings({ table: { rat: 1 }, count: [0, 5] }),
    connectRegions(),
    addLakes({ share: 0.5 }),
    addChasms({ count: 5 }),
    addPatches(),
  ];
  const lists = fc.array(fc.constantFrom(...passes), { maxLength: 7 });
  fc.assert(
    fc.property(fc.constantFrom(...listGenerators()), lists, fc.nat(), (entry, list, seed) => {
      const level = generate(entry.create(), { seed, width: 50, height: 22, passes: list });
      expect(faultsOf(level)).toEqual([]);
      const places = [...level.things, level.start, level.exit].filter(Boolean).map((cell) => indexOf(level, cell));
      expect(new Set(places).size).toBe(places.length);
      expect(places.filter((index) => level.tiles[index] < Tile.floor)).toEqual([]);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test("connectRegions digs the short way", () => {
  const level = drawn(["########", "#..###.#", "#.####.#", "########"], [], connectRegions());
  expect(toRows(level, { corridor: "," })).toEqual(["########", "#..,,,.#", "#.####.#", "########"]);
});

test("doors go in narrow doorways, dead ends go with their doors, and the graph follows the corridors", () => {
  const rows = [
    "##############",
    "#..,,,..,..,,#",
    "#..###..#..###",
    "#,############",
    "#,,,,,########",
    "##############",
  ];
  const floors = [1, 6, 9].map((x) => [x, 1, 2, 2]);
  expect(toRows(drawn(rows, floors, addDoors())).slice(1, 4)).toEqual(["#..+.+..+..+.#", rows[2], "#+############"]);
  const pruned = drawn(rows, floors, addDoors(), pruneDeadEnds());
  expect(toRows(pruned).slice(1, 5)).toEqual(["#..+.+..+..###", rows[2], rows[0], rows[0]]);
  expect(pruned.doors.map((door) => door.room)).toEqual([0, 1, 1]);
  expect(pruned.links).toEqual([
    { a: 0, b: 1 },
    { a: 1, b: 2 },
  ]);
  expect(toRows(drawn(rows, floors, pruneDeadEnds({ steps: 2 })))[4]).toBe("#...##########");
  expect(generate(rooms(), { seed: 1, passes: [addDoors({ chance: 0 })] }).doors).toEqual([]);
});

test("pruning a perfect maze leaves just the way between its stairs", () => {
  const level = generate(maze(), { seed: 4, passes: [placeStairs(), pruneDeadEnds()] });
  const field = distanceField(walkableGrid(level), level.start, { ways: 4 });
  expect(field.count).toBe(field.at(level.exit) + 1);
});

test("no floor is farther from the start than the exit", () => {
  for (let seed = 0; seed < 30; seed++) {
    const level = generate(seed % 2 ? caves() : gridRooms(), { seed, passes: [placeStairs()] });
    const field = distanceField(walkableGrid(level), level.start, { ways: 4 });
    const floors = field.points().filter((cell) => level.tiles[indexOf(level, cell)] === Tile.floor);
    expect(field.at(level.exit)).toBeGreaterThanOrEqual(Math.max(...floors.map((cell) => field.at(cell))));
    expect(toRows(level)[level.exit.y][level.exit.x]).toBe(">");
  }
});

test("a vault appears whole in all eight poses, or in one if it may not rotate", () => {
  const poses = (vault) =>
    new Set(
      Array.from({ length: 80 }, (_, seed) => {
        const level = generate(caves(), { seed, width: 30, height: 16, passes: [stampVault(vault)] });
        const { x, y, width, height } = level.rooms[0].box;
        const rows = toRows(level).map((row) => [...row]);
        rows[level.things[0].y][level.things[0].x] = "$";
        return rows
          .slice(y, y + height)
          .map((row) => row.slice(x, x + width).join(""))
          .join("/");
      }),
    );
  expect(poses(shrine).size).toBe(8);
  const saved = shrine.rows.map((row, i) => `${i === 0 ? "\uFEFF" : ""}${row} \r`).concat("");
  expect([...poses({ ...shrine, rows: saved, rotate: false })]).toEqual([shrine.rows.join("/")]);
});

test("a bad vault is refused with its place", () => {
  expect(() => stampVault({ rows: shrine.rows })).toThrow('rows[1]: "$" in column 2 is not in the legend');
  expect(() => stampVault({ rows: ["###", "#.#", "###"] })).toThrow("rows[1]: part of this row cannot be reached");
  expect(() => stampVault({ rows: [] })).toThrow("each side must be 3 to 200");
  const small = { seed: 1, width: 8, height: 8, passes: [stampVault(shrine)] };
  expect(() => generate(arena(), small)).toThrow("the smallest that works is 9 x 8");
});

test("things obey their table and constraints", () => {
  const where = (cell) => cell.x > 10;
  const pass = placeThings({
    table: { rat: 3, bat: 1, cat: 0 },
    count: 8,
    in: "rooms",
    fromStart: 12,
    apart: 4,
    where,
  });
  const kinds = [];
  for (let seed = 0; seed < 50; seed++) {
    const level = generate(bsp(), { seed, passes: [placeStairs(), pass] });
    const field = distanceField(walkableGrid(level), level.start, { ways: 4 });
    expect(level.things).toHaveLength(8);
    for (const thing of level.things) {
      kinds.push(thing.kind);
      expect(field.at(thing)).toBeGreaterThanOrEqual(12);
      expect(where(thing) && level.rooms.some((room) => inRect(room, thing))).toBe(true);
      expect(level.things.filter((other) => distance(thing, other) < 4)).toEqual([thing]);
    }
  }
  expect(new Set(kinds)).toEqual(new Set(["rat", "bat"]));
  expect(kinds.filter((kind) => kind === "rat").length / kinds.length).toBeCloseTo(0.75, 1);
});

test("placeThings fills what room there is, and refuses what cannot work", () => {
  const many = placeThings({ table: { rat: 1 }, count: 100 });
  expect(generate(arena(), { seed: 1, width: 5, height: 4, passes: [many] }).things).toHaveLength(6);
  expect(() => placeThings({ table: { rat: 0 }, count: 1 })).toThrow("placeThings.table: needs a weight above 0");
  expect(() => placeThings({ table: { rat: 1 }, count: [3, 1] })).toThrow("the least must come first");
  const early = placeThings({ table: { rat: 1 }, count: 1, fromStart: 3 });
  expect(() => generate(arena(), { seed: 1, passes: [early] })).toThrow("put placeStairs() before this pass");
});

test("stairs find room after things have filled a level that was pruned to nothing", () => {
  const passes = [pruneDeadEnds(), placeThings({ table: { rat: 1 }, count: 9 }), placeStairs()];
  const { start, exit, things } = generate(maze(), { seed: 1, width: 11, height: 11, passes });
  expect(things.length).toBeGreaterThan(0);
  expect(new Set([start, exit, ...things].map(({ x, y }) => `${x},${y}`)).size).toBe(things.length + 2);
});
