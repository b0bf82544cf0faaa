import { readFileSync } from "node:fs";
import { guardOf, Hit, Missed } from "@delvekit/combat";
import { DelvekitError, eventsOf, type Game, startGame } from "@delvekit/core";
import { cc3k } from "@delvekit/game-cc3k";
import { distance } from "@delvekit/grid";
import { Amount } from "@delvekit/items";
import { describe, expect, it } from "vitest";
import { all, chamberOf, framed, gold, ids, move, picture, read, scene, start, where } from "./support";

const sizes = (game: Game) => game.world.level.regions.map(({ tiles }) => tiles);
const roamers = (game: Game) => all(game, "enemies").filter((enemy) => game.world.kindOf(enemy).id !== "dragon");
const counts = (game: Game) => [all(game, "potions").length, all(game, "piles").length, roamers(game).length];
const guards = (game: Game) => all(game, "piles.hoard").map((hoard) => guardOf(game.world, hoard));
const guardCells = (game: Game) => guards(game).map((dragon) => dragon && Object.values(where(game, dragon)));
const open = (width: number, height: number) => new Array<string>(height).fill(".".repeat(width));
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

describe("random floors", () => {
  it("C1, C2, C3: every floor is the standard board", () => {
    const floors = [1, 2, 3, 4, 5].map((depth) => startGame(cc3k.ruleset, { seed: depth, depth }));
    for (const game of floors) {
      expect(game.world.level).toMatchObject({ width: 79, height: 25 });
      expect(sizes(game)).toEqual([104, 201, 36, 147, 150]);
      expect(picture(game)).toEqual(picture(floors[0]!));
    }
    expect(read(picture(floors[0]!).join("\n")).warnings).toEqual([]);
    expect(() => startGame(cc3k.ruleset, { seed: 1, depth: 6 })).toThrow(/only 5 floors/);
  });

  it("C44, C45, C46, C47, X15: counts and odds hold over 3,000 floors", () => {
    const FLOORS = 3000;
    const mean: Record<string, number> = {};
    const count = (key: string, by = 1) => {
      mean[key] = (mean[key] ?? 0) + by / FLOORS;
    };
    const faults: string[] = [];
    for (let seed = 0; seed < FLOORS; seed++) {
      const game = startGame(cc3k.ruleset, { seed, depth: 1 + (seed % 5) });
      const { world } = game;
      const [stairs, ...more] = all(game, "stairs") as [number];
      const sound =
        `${counts(game)}` === "10,10,20" &&
        more.length === 0 &&
        chamberOf(game, stairs) !== chamberOf(game, world.player) &&
        world
          .things()
          .every((it) => world.at(where(game, it)).length === 1 && world.terrainAt(where(game, it))?.id === "floor") &&
        all(game, "piles.hoard").every(
          (hoard) => distance(where(game, hoard), where(game, guardOf(world, hoard))) === 1,
        );
      if (!sound) faults.push(`seed ${seed}`);
      for (const thing of world.things()) count(world.kindOf(thing).id);
      for (const pile of all(game, "piles")) count("gold", world.need(pile, Amount));
      for (const enemy of roamers(game)) count(`chamber ${chamberOf(game, enemy)}`);
      count(`start ${chamberOf(game, world.player)}`);
    }
    expect(faults).toEqual([]);
    const each = (keys: string[], value: number) => Object.fromEntries(keys.map((key) => [key, value]));
    const expected: Record<string, number> = {
      ...each(["shade", "stairway"], 1),
      ...each(["RH", "BA", "BD", "PH", "WA", "WD"], 10 / 6),
      ...{ normal: 6.25, small: 2.5, hoard: 1.25, dragon: 1.25, gold: 22.5 },
      ...{ human: 80 / 18, dwarf: 60 / 18, halfling: 100 / 18, ...each(["elf", "orc", "merchant"], 40 / 18) },
      ...each(
        [0, 1, 2, 3, 4].map((index) => `chamber ${index}`),
        4,
      ),
      ...each(
        [0, 1, 2, 3, 4].map((index) => `start ${index}`),
        0.2,
      ),
    };
    expect(Object.keys(mean).sort()).toEqual(Object.keys(expected).sort());
    // Four standard errors, where no count varies more than its mean.
    for (const [key, value] of Object.entries(expected))
      expect(Math.abs(mean[key]! - value), key).toBeLessThan(4 * Math.sqrt(value / FLOORS));
  });

  it("C45: placing stops when every chamber is full", () => {
    const game = scene(["....+...."]);
    expect([game.world.things().length, ...counts(game)]).toEqual([8, 6, 0, 0]);
  });

  it("C47: a hoard goes where a dragon fits, or becomes a normal pile", () => {
    const cells = ".+".repeat(30);
    const lonely = SEEDS.flatMap((seed) => ids(scene([cells], {}, seed), "piles"));
    expect(new Set(lonely)).toEqual(new Set(["normal", "small"]));
    const hoards = SEEDS.map((seed) => scene([`${cells}${".".repeat(30)}`], {}, seed)).flatMap(guardCells);
    expect(hoards.length).toBeGreaterThan(30);
    expect(hoards.filter((cell) => !cell || cell[0]! <= 60)).toEqual([]);
  });

  it("one seed and its inputs give one hash, with games interleaved", () => {
    const games = [7, 8, 7].map((seed) => startGame(cc3k.ruleset, { seed }));
    for (let turn = 0; turn < 200; turn++)
      for (const game of games) if (!game.ending) game.step(game.inputs()[(turn * turn + turn) % 7]!);
    expect(games[0]!.hash()).toBe(games[2]!.hash());
    expect(games[0]!.hash()).not.toBe(games[1]!.hash());
  });
});

describe("layout files", () => {
  const small = framed("@.", ".\\");

  it("C53, C54: letters and digits stand on floor tiles", () => {
    const game = scene(["@HWEOMLD\\", "012345G|9", "678||||||"]);
    expect(ids(game, "enemies")).toEqual(["human", "dwarf", "elf", "orc", "merchant", "halfling", "dragon"]);
    expect(ids(game, "potions")).toEqual(["RH", "BA", "BD", "PH", "WA", "WD"]);
    expect(ids(game, "piles")).toEqual(["normal", "hoard", "normal", "small", "merchant"]);
    expect(picture(game)[1]).toBe("|.........|");
    expect(new Set(SEEDS.flatMap((seed) => ids(scene(["@P\\"], {}, seed), "potions"))).size).toBe(6);
  });

  it("C55: line ends, a byte-order mark, tabs and trailing spaces change nothing", () => {
    const clean = framed("@. ", ".\\ ");
    for (const text of [
      clean.replaceAll("\n", "\r\n"),
      clean.trimEnd(),
      `\uFEFF${clean}`,
      clean.replaceAll(" ", "\t"),
      clean.replaceAll("\n", " \t \r\n"),
    ])
      expect(read(text)).toEqual(read(clean));
  });

  it("C56: floors may share a frame line, and surplus lines are ignored", () => {
    expect(read(`\n--\n|-|\n${small}\n\n----\n${small}||\n\n`)).toEqual(read(small + small));
    expect(read(`${small}|@\\|\n----`).options.layout).toEqual([small.trimEnd(), "----\n|@\\|\n----"]);
  });

  it("C57: short lines are padded, and passages may lead nowhere", () => {
    const game = start("-\n@\\+##\n.\n--");
    expect(picture(game)).toEqual(["-    ", "..+##", ".    ", "--   "]);
    move(game, "w");
    expect(where(game)).toEqual({ x: 0, y: 1 });
  });

  it("C58: a floor with both is played as drawn, and any stairway leads down", () => {
    for (const way of ["w", "e"] as const) {
      const game = scene(["\\@\\", ...open(3, 20)]);
      expect(game.world.things()).toHaveLength(3);
      move(game, way);
      expect(game.world.level.depth).toBe(2);
    }
  });

  it("C59: any other floor is topped up, and nothing is removed", () => {
    const game = scene(["@000000000000", "HH66D........", ...open(13, 8)]);
    expect([...counts(game), all(game, "stairs").length]).toEqual([12, 10, 20, 1]);
    expect(where(game)).toEqual({ x: 1, y: 1 });
  });

  it("C59: the player and the stairways are kept apart where they can be", () => {
    for (const seed of SEEDS) {
      expect(where(scene(["\\....+.+..\\"], {}, seed)).x).toBe(7);
      const game = scene(["@....+."], {}, seed);
      expect(where(game, all(game, "stairs")[0]).x).toBe(7);
    }
    expect(where(scene(["\\.+H"])).x).toBe(2);
  });

  it("C60: as many pairs as possible, and the earliest dragon among equals", () => {
    expect(guardCells(scene(["@.\\..", "..D..", "D9.9."]))).toEqual([
      [1, 3],
      [3, 2],
    ]);
    expect(guardCells(scene(["@.\\", "D9D"]))).toEqual([[1, 2]]);
    expect(guardCells(scene(["@\\+9D9"]))).toEqual([[5, 1], undefined]);
  });

  it("C60: a hoard left over gets a dragon, or else lies unguarded", () => {
    expect(guardCells(scene(["\\@9."]))).toEqual([[4, 1]]);
    const game = scene(["\\@9"]);
    move(game, "e");
    expect(gold(game)).toBe(6);
  });

  it("C60: a new dragon leaves room for the player and the stairway", () => {
    expect(scene([".9."]).world.things()).toHaveLength(3);
  });

  it("C60: a dragon left over stays still and attacks its neighbour", () => {
    const game = scene(["\\@..D."]);
    const blows = (events: ReturnType<typeof move>) => eventsOf(events, Hit).length + eventsOf(events, Missed).length;
    expect([blows(move(game, "e")), blows(move(game, "e"))]).toEqual([0, 1]);
    expect(where(game, all(game, "enemies")[0]).x).toBe(5);
  });

  it.each([
    ["", /holds no map/],
    ["---\n\n|-|\n", /holds no map/],
    [small + framed("@?", "T\\"), /^line 6, column 3: unknown character "\?"$/],
    [framed("@.N"), /line 2, column 4: unknown character "N"; .*another CC3K variant/],
    ["---\n|.\u001b\n---", /line 2, column 3: unknown character U\+001B/],
    ["|@\\|\n----", /line 1: expected a frame line .* above/],
    ["----\n|@\\|\n\n|..|\n----", /line 2: expected a frame line .* below/],
    [small + framed("@.", ".@"), /line 7, column 3: a second @/],
    [framed(".H"), /line 1: .*too few free tiles/],
    [framed("@H"), /too few free tiles/],
    [framed("#+"), /too few free tiles/],
    [framed("@\\+# #+."), /line 2, column 9: .*not connected/],
    [small.repeat(6) + framed("@@"), /line 26, column 3: a second @/],
    [framed(".".repeat(999)), /1001 x 3 cells, and may be at most 1000 x 1000/],
    [framed("@\\", ...new Array(70).fill("9D".repeat(35))), /too many hoards and dragons/],
    [framed(...new Array(101).fill("6".repeat(500))), /line 102, column 2: .*at most 50000 things/],
  ])("C61: refuses file %#", (text, reason) => {
    expect(() => read(text)).toThrow(reason);
    expect(() => read(text)).toThrow(DelvekitError);
  });

  it("C61: drawings given straight as an option are checked too", () => {
    const given = (layout: unknown) => () => startGame(cc3k.ruleset, { seed: 1, options: { layout } });
    expect(given([small, framed("@@")])).toThrow(/options.layout\[1\]: line 2, column 3/);
    expect(given([small + small])).toThrow(/expected one floor/);
    expect(given([5])).toThrow(DelvekitError);
  });

  it("C62: missing floors reuse the last terrain, and surplus ones are not played", () => {
    const text = small + framed("@D\\.......", ...open(10, 9));
    expect(start(text, {}, 1, 2).world.things()).toHaveLength(3);
    for (const depth of [3, 5]) {
      const game = start(text, {}, 1, depth);
      expect([sizes(game), counts(game)]).toEqual([[100], [10, 10, 20]]);
      expect(all(game, "enemies.dragon")).toHaveLength(all(game, "piles.hoard").length);
    }
    expect(read(small.repeat(5)).warnings).toEqual([]);
    expect(read(small.repeat(7))).toEqual({ ...read(small.repeat(5)), warnings: [expect.stringMatching(/7 floors/)] });
  });
});

describe.runIf(process.env.DELVEKIT_SAMPLES)("other people's layout files", () => {
  const sample = (name: string) => readFileSync(`${process.env.DELVEKIT_SAMPLES}/cc3k-layouts/${name}`, "utf8");
  const floor = (name: string, depth: number) => start(sample(name), {}, 1, depth);
  const STANDARD = [104, 201, 36, 147, 150];
  const tally = (game: Game, table: string, order: string) =>
    order.split(" ").map((id) => all(game, `${table}.${id}`).length);
  const census = (game: Game) => ({
    cells: [where(game), where(game, all(game, "stairs")[0])].flatMap(({ x, y }) => [x, y]),
    enemies: tally(game, "enemies", "human dwarf elf orc merchant dragon halfling"),
    potions: tally(game, "potions", "RH BA BD PH WA WD"),
    piles: tally(game, "piles", "normal small merchant hoard"),
    pairs: new Set(guards(game).filter(Boolean)).size,
  });

  it("C2: the standard board is the one that they draw", () => {
    expect(picture(startGame(cc3k.ruleset, { seed: 1 }))).toEqual(sample("empty-standard.txt").trimEnd().split("\n"));
  });

  it.each([
    ["empty-standard.txt", 1, 79, 25, STANDARD],
    ["crlf-five-empty.txt", 5, 79, 25, STANDARD],
    ["ragged-71x40.data", 1, 71, 40, [100, 117, 115, 90, 173]],
  ])("%s is topped up", (name, floors, width, height, chambers) => {
    expect(read(sample(name)).options.layout).toHaveLength(floors);
    for (const depth of [1, 2, 3, 4, 5]) {
      const game = floor(name, depth);
      expect(game.world.level).toMatchObject({ width, height });
      expect([sizes(game), counts(game)]).toEqual([chambers, [10, 10, 20]]);
    }
  });

  it("sample-five-floors.txt is exact", () => {
    for (const depth of [1, 2, 3, 4, 5]) {
      expect(census(floor("sample-five-floors.txt", depth))).toEqual({
        cells: [10, 3, 9, 15],
        enemies: [2, 2, 1, 2, 1, 2, 2],
        potions: [1, 4, 2, 2, 1, 1],
        piles: [1, 3, 0, 2],
        pairs: 2,
      });
    }
  });

  it("four-floors-screen-glyphs.txt has four exact floors and a random fifth", () => {
    const [one, two, three, four, five] = [1, 2, 3, 4, 5].map((depth) => floor("four-floors-screen-glyphs.txt", depth));
    const usual = { potions: [0, 1, 3, 3, 2, 1], piles: [3, 3, 3, 1], pairs: 1 };
    expect(census(one!)).toEqual({ ...usual, cells: [7, 19, 9, 19], enemies: [2, 6, 5, 6, 1, 2, 1] });
    expect(census(two!)).toEqual({ ...usual, cells: [10, 15, 7, 15], enemies: [1, 6, 5, 6, 1, 2, 1] });
    expect(census(three!)).toEqual({
      ...usual,
      cells: [57, 20, 57, 19],
      enemies: [1, 5, 6, 6, 1, 2, 1],
      potions: [0, 1, 3, 4, 2, 1],
    });
    expect(census(four!)).toMatchObject({
      cells: [67, 11, 8, 4],
      enemies: [2, 6, 3, 3, 2, 3, 4],
      piles: [10, 0, 0, 0],
      pairs: 0,
    });
    expect(all(four!, "potions")).toHaveLength(10);
    expect([counts(five!), picture(five!)]).toEqual([[10, 10, 20], picture(four!)]);
  });

  it("other-variant-refused.txt is refused whole", () => {
    expect(() => read(sample("other-variant-refused.txt"))).toThrow(
      /line 5, column 47: unknown character "X"; .*variant/,
    );
  });
});
