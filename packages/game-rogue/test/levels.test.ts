import { readFileSync } from "node:fs";
import { Dormant, Hit, strike } from "@delvekit/combat";
import { eventsOf, extendRuleset, Health, integer, slice, startGame, Traits, type WorldView } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { Ascend, Descend, Hidden, roomAt } from "@delvekit/dungeon";
import { rogue } from "@delvekit/game-rogue";
import { createGrid, labelRegions } from "@delvekit/grid";
import { Amount, carried, Drop } from "@delvekit/items";
import { surveyLevel } from "@delvekit/play";
import { describe, expect, test } from "vitest";
import { hall, part, ruleset, Scene, scene, TWO_ROOMS, table, why } from "./support";

const of = (world: WorldView, category: string) =>
  world.things().filter((it) => world.kindOf(it).category === category);
const level = (seed: number | string, depth: number) => startGame(ruleset, { seed, depth }).world;
const many = (depth: number, n: number) => Array.from({ length: n }, (_, seed) => level(seed, depth));
const counter = (name: string) => slice(name, integer(0), () => 0);
const mean = (values: number[]) => values.reduce((a, b) => a + b, 0) / values.length;

function tilesOf({ level }: WorldView, ...ids: string[]) {
  const wanted = level.palette.map((id) => ids.includes(id));
  let found = 0;
  for (const tile of level.tiles) if (wanted[tile]) found++;
  return found;
}

function expectShare(hits: number, total: number, share: number, label = "") {
  expect(Math.abs(hits / total - share), label).toBeLessThanOrEqual(
    4 * Math.sqrt((share * (1 - share)) / total) + 1e-9,
  );
}

describe("a level", () => {
  const deep = many(12, 150);

  test("R30, R31: has 6 to 9 rooms, each inside its cell of the 3 x 3 grid, and all dark from depth 11", () => {
    for (const { level } of deep) {
      const cells = level.regions.map(({ x, y }) => Math.floor(Math.max(0, x - 1) / 26) + 3 * Math.floor(y / 8));
      expect(cells).toEqual([...new Set(cells)].sort());
      expect(cells.length).toBeGreaterThanOrEqual(6);
      for (const { kind, width, height, y } of level.regions) {
        expect(kind).toMatch(/^(dark-room|maze)$/);
        expect(width >= 4 && width <= 25 && height >= 4 && height <= 7 && y >= 1 && y + height <= 23).toBe(true);
      }
    }
    expect(many(1, 20).flatMap(({ level }) => level.regions.filter(({ kind }) => kind !== "room"))).toEqual([]);
  });

  test("R32: a maze has no walls, and all of its nodes are dug", () => {
    const mazes = deep.flatMap((world) =>
      world.level.regions.filter(({ kind }) => kind === "maze").map((box) => ({ world, box })),
    );
    expect(mazes.length).toBeGreaterThan(20);
    for (const { world, box } of mazes)
      for (let y = 0; y <= 6; y += 2)
        for (let x = 0; x <= 24; x += 2) expect(world.terrainAt({ x: box.x + x, y: box.y + y })?.id).toMatch(/passage/);
  });

  test("R34, R35, R37: is connected once its secrets are found", () => {
    for (const { level } of deep) {
      const open = createGrid(80, 24, (x, y) =>
        /floor|door|passage/.test(level.palette[level.tiles[y * 80 + x] as number] as string) ? 1 : 0,
      );
      expect(labelRegions(open, 4).regions).toHaveLength(1);
    }
  });

  test("R33, R36, R38, R41, R56: holds one thing to a cell, one staircase, sleeping monsters, and a hero on bare ground", () => {
    for (const world of deep) {
      const lying = ["item", "gold", "stairs", "trap"].flatMap((category) => of(world, category));
      expect(new Set(lying.map((it) => JSON.stringify(world.positionOf(it)))).size).toBe(lying.length);
      for (const it of lying) expect(world.terrainAt(world.positionOf(it))?.id).toMatch(/^(floor|passage)$/);
      expect(of(world, "stairs")).toHaveLength(1);
      expect(world.at(world.positionOf(world.player)).filter((it) => !world.has(it, Hidden))).toEqual([world.player]);
    }
    const unseen = deep.flatMap((world) =>
      of(world, "monster")
        .filter((it) => roomAt(world, world.positionOf(it)) !== roomAt(world, world.positionOf(world.player)))
        .map((it) => world.get(it, Dormant)),
    );
    expect(new Set(unseen)).toEqual(new Set(["asleep"]));
  });

  test("R39: a treasure room's monsters are mean, at least four, and from one depth down", () => {
    const guarded = many(3, 400)
      .map((world) => ({ world, guards: world.having(Traits) }))
      .filter(({ guards }) => guards.length > 0);
    expectShare(guarded.length, 400, 1 / 20);
    expect(mean(guarded.map(({ guards }) => guards.length))).toBeGreaterThan(4);
    expect(
      guarded.every(({ world, guards }) =>
        guards.every((it) => world.hasTrait(it, ruleset.traits.get("mean") as never)),
      ),
    ).toBe(true);
    // The orc is 7th in the list, which depth 3 does not reach.
    expect(guarded.some(({ world, guards }) => guards.some((it) => world.kindOf(it).id === "orc"))).toBe(true);
  });

  test("R1, R2, R40, E6, E7: at depth 5, half have one hidden trap, piles are 2 to 101, and K, E, B, S and H lead", () => {
    const worlds = many(5, 600);
    expect(new Set(worlds.map((world) => of(world, "trap").length))).toEqual(new Set([0, 1]));
    expect(worlds.every((world) => of(world, "trap").every((it) => world.has(it, Hidden)))).toBe(true);
    expectShare(worlds.filter((world) => of(world, "trap").length > 0).length, 600, 0.5);
    const piles = worlds.flatMap((world) => of(world, "gold").map((it) => world.need(it, Amount)));
    expect([Math.min(...piles), Math.max(...piles)]).toEqual([2, 101]);
    const rooms = worlds.flatMap(({ level }) => level.regions.map(({ kind }) => kind));
    expectShare(rooms.filter((kind) => kind === "maze").length, rooms.length, 0.4 / 15);
    expectShare(rooms.filter((kind) => kind === "dark-room").length, rooms.length, 0.3733);
    const letters = worlds.flatMap((world) =>
      of(world, "monster")
        .filter((it) => !world.has(it, part("traits")))
        .map((it) => world.kindOf(it).row.glyph),
    );
    for (const letter of "KEBSHIROZ")
      expectShare(letters.filter((it) => it === letter).length, letters.length, "KEBSH".includes(letter) ? 0.12 : 0.1);
  });

  test("R50, E6: the deepest five fill the list from depth 31, and a modded monster takes its place in it", () => {
    expect(
      new Set(many(31, 30).flatMap((world) => of(world, "monster").map((it) => world.kindOf(it).row.glyph))),
    ).toEqual(new Set("MVGJD"));
    const imp = { glyph: "i", order: 0, level: 1, armorClass: 5, xp: 3, attacks: ["1d3"], traits: ["mean", "chases"] };
    const modded = extendRuleset(ruleset, { content: { monsters: { imp } } });
    const ids = Array.from({ length: 10 }, (_, seed) => startGame(modded, { seed }).world).flatMap((world) =>
      of(world, "monster").map((it) => world.kindOf(it).id),
    );
    expect(ids).toContain("imp");
  });

  test("R110: has the Amulet from depth 26, and `generate` reports it as an item", () => {
    expect(level(1, 25).things(table("relics"))).toEqual([]);
    for (const depth of [26, 27]) {
      const { things, regions } = surveyLevel(rogue, { seed: 1, depth });
      expect(things.filter(({ kind }) => kind === "amulet")).toMatchObject([{ category: "item", glyph: "," }]);
      expect(regions.length).toBeGreaterThanOrEqual(6);
    }
  });

  test("R84: the first item after four levels without food is food", () => {
    for (let seed = 0; seed < 20; seed++) {
      const s = new Scene(startGame(ruleset, { seed }));
      s.set((world) => {
        world.setSlice(counter("foodCounter"), 3);
        world.enterLevel(2);
      });
      const [first] = of(s.world, "item");
      if (first !== undefined) expect(s.world.kindOf(first).table).toBe("foods");
      expect(s.game.snapshot().slices.foodCounter).toBe(first === undefined ? 4 : 0);
    }
  });
});

describe("the stairs", () => {
  function onStairs(depth: number) {
    const s = scene(undefined, { depth });
    s.put("stairs.staircase", 2, 2);
    return s;
  }

  test("R111: need the hero on them and on the ground, take no time, and lead up only with the Amulet", () => {
    expect(why(scene().do(Descend()))).toBe("noStairs");
    expect(why(onStairs(3).afflict("levitating").do(Descend()))).toBe("stairsBarred");
    const s = onStairs(3);
    expect(why(s.do(Ascend()))).toBe("stairsBarred");
    const amulet = s.give("relics.amulet");
    s.goto(3, 2).do(Drop({ item: amulet }));
    expect(why(s.goto(2, 2).do(Ascend()))).toBe("stairsBarred");
    expect([s.cost(Descend()), s.world.level.depth]).toEqual([0, 4]);
  });

  test("R29, R53, R112: the way back is new and barren, and its monsters hold nothing", () => {
    const s = onStairs(27);
    s.give("relics.amulet");
    s.do(Ascend());
    const first = s.world.level.tiles;
    let monsters = 0;
    for (let i = 0; i < 10; i++) {
      s.set((world) => world.enterLevel(26));
      expect(s.world.level.tiles).not.toEqual(first);
      expect([
        ...of(s.world, "item"),
        ...of(s.world, "gold"),
        ...of(s.world, "monster").flatMap((it) => carried(s.world, it)),
      ]).toEqual([]);
      monsters += of(s.world, "monster").length;
    }
    expect(monsters).toBeGreaterThan(5);
  });
});

const samples = process.env.DELVEKIT_SAMPLES;

describe.runIf(samples)("against the original's measured distributions", () => {
  const data = samples
    ? JSON.parse(readFileSync(`${samples}/rogue-distributions.json`, "utf8"))
    : { depths: {}, fights: {} };
  const LEVELS = Number(process.env.ROGUE_LEVELS ?? 1500);

  function expectMean(
    values: number[],
    { mean: expected, sd }: { mean: number; sd: number },
    label: string,
    reference: number,
  ) {
    expect(Math.abs(mean(values) - expected), label).toBeLessThanOrEqual(
      4 * sd * Math.sqrt(1 / values.length + 1 / reference),
    );
  }

  test.each(Object.keys(data.depths))("R30-R41, R50-R53, R84: levels at depth %s", (depth) => {
    const expected = data.depths[depth];
    const seen: Record<string, number[]> = {};
    const note = (name: string, ...values: number[]) => {
      seen[name] ??= [];
      seen[name].push(...values);
    };
    const [letters, tables]: [string[], string[]] = [[], []];
    for (let seed = 0; seed < LEVELS; seed++) {
      const world = level(`sample ${seed}`, Number(depth));
      const { regions } = world.level;
      const monsters = of(world, "monster");
      const items = of(world, "item").filter((it) => world.kindOf(it).id !== "amulet");
      const piles = of(world, "gold").map((it) => world.need(it, Amount));
      note("realRooms", regions.length);
      note("darkRooms", regions.filter(({ kind }) => kind === "dark-room").length);
      note("mazeRooms", regions.filter(({ kind }) => kind === "maze").length);
      note("monsters", monsters.length);
      note("items", items.length);
      note("carriedItems", monsters.flatMap((it) => carried(world, it)).length);
      note("amulets", world.things(table("relics")).length);
      note("goldPiles", piles.length);
      note(
        "goldTotal",
        piles.reduce((a, b) => a + b, 0),
      );
      note("goldPerPile", ...piles);
      note("traps", of(world, "trap").length);
      note("doors", tilesOf(world, "door", "secret-door", "secret-side-door"));
      note("secretDoors", tilesOf(world, "secret-door", "secret-side-door"));
      note("passageCells", tilesOf(world, "passage", "secret-passage"));
      note("secretPassageCells", tilesOf(world, "secret-passage"));
      note("monsterHp", ...monsters.map((it) => world.need(it, Health).hp));
      letters.push(...monsters.map((it) => world.kindOf(it).row.glyph));
      tables.push(...items.map((it) => world.kindOf(it).table.slice(0, -1)));
    }
    for (const [name, values] of Object.entries(seen)) expectMean(values, expected[name], name, expected.levels);
    expect(Object.keys(expected.monsterShare)).toEqual(expect.arrayContaining([...new Set(letters)]));
    // A species that only treasure rooms hold comes in batches, so its error is wider than that of single draws.
    for (const [letter, share] of Object.entries<number>(expected.monsterShare))
      if (share > 0.02) expectShare(letters.filter((it) => it === letter).length, letters.length, share, letter);
    for (const [name, share] of Object.entries<number>(expected.itemCategoryShare))
      expectShare(tables.filter((it) => it === name).length, tables.length, share, name);
  });

  test.each(Object.keys(data.depths))("R50, R64: wanderers at depth %s", (depth) => {
    const s = scene(TWO_ROOMS, { depth: Number(depth) });
    const letters: string[] = [];
    s.set((world) => {
      while (letters.length < 3000) {
        world.setSlice(counter("wandererClock"), 1);
        ruleset.definition.clock.phases[0]?.run(world);
        for (const it of world.things(table("monsters"))) {
          letters.push(world.kindOf(it).row.glyph);
          world.destroy(it);
        }
      }
    });
    const shares = data.depths[depth].wandererShare;
    expect([...new Set(letters)].sort()).toEqual(Object.keys(shares));
    for (const letter in shares)
      expectShare(letters.filter((it) => it === letter).length, letters.length, shares[letter], letter);
  });

  test.each(Object.keys(data.fights))("R65-R68: fights with %s", (letter) => {
    const s = hall(`.@${letter}`);
    const monster = s.monster();
    const ROUNDS = 3000;
    s.hp(s.hero, 1e9).hp(monster, 1e9);
    for (const [name, attacker, target] of [
      ["heroVsAwake", s.hero, monster],
      ["monsterVsUnalertHero", monster, s.hero],
      ["monsterVsAlertHero", monster, s.hero],
    ] as const) {
      const events = arrange(s.game, (world) => {
        if (name === "monsterVsAlertHero") world.set(s.hero, part("alert"), true);
        for (let i = 0; i < ROUNDS; i++) strike(world, attacker, target);
      });
      const damages = eventsOf(events, Hit).map(({ damage }) => damage);
      const { hitRate, damagePerRound } = data.fights[letter][name];
      expectShare(damages.length, ROUNDS, hitRate, name);
      expectMean([...damages, ...new Array(ROUNDS - damages.length).fill(0)], damagePerRound, name, 200_000);
    }
  });
});
