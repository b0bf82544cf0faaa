import { component, extendRuleset, type Game, integer, startGame } from "@delvekit/core";
import { arrange, rigRolls } from "@delvekit/core/testing";
import { heroOf, swingy } from "@delvekit/game-swingy";
import { distance, distanceField } from "@delvekit/grid";
import { describe, expect, it } from "vitest";
import { facing, field, hp, move, put, statsOf, where } from "./support";

const map = (depth: number, seed: number) => startGame(swingy.ruleset, { seed, depth });
const maps = (depth: number, count: number) => Array.from({ length: count }, (_, seed) => map(depth, seed));
const extremes = (numbers: number[]) => [Math.min(...numbers), Math.max(...numbers)];
const obstacles = ({ world }: Game) =>
  [...world.level.tiles].map((tile) => world.level.palette[tile]).filter((id) => id !== "grass");

const RARITIES = { 100: "legendary", 99: "epic", 50: "rare", 10: "common" } as Record<number, string>;

function census(game: Game) {
  const { world } = game;
  return world
    .things()
    .slice(1)
    .map((monster) => ({
      id: world.kindOf(monster).id,
      level: world.need(monster, component("level", integer())),
      rarity: RARITIES[world.need(monster, component("dropChance", integer()))],
      distance: distance(where(game, monster), where(game)),
    }));
}

describe("maps", () => {
  it.each([
    [1, 9, 4, 1000, [1, 1], [0, 0]],
    [2, 15, 7, 2450, [11, 15], [4, 9]],
    [3, 19, 9, 4800, [18, 25], [7, 14]],
    [4, 25, 12, 8050, [31, 43], [12, 25]],
    [5, 29, 14, 12200, [42, 58], [16, 33]],
    [6, 35, 17, 17250, [61, 85], [24, 49]],
    [7, 39, 19, 23200, [76, 106], [30, 60]],
  ])("E1 (W10, W17, W19, W22, W34): level %i", (level, side, start, need, monsters, blocked) => {
    const games = maps(level, 25 * level);
    expect([games[0]!.world.level.width, games[0]!.world.level.height, where(games[0]!)]).toEqual([
      side,
      side,
      { x: start, y: start },
    ]);
    expect(extremes(games.map(({ world }) => world.things().length - 1))).toEqual(monsters);
    expect(extremes(games.map((game) => obstacles(game).length))).toEqual(blocked);
    for (const short of [0, 1].filter((by) => need - by >= 1000 * level)) {
      const game = field("brawler", level, { xp: need - 1000 * level - short });
      for (let steps = 0; steps < start; steps++) move(game, "w");
      expect(heroOf(game.world)).toMatchObject(short ? { level, xp: need - 1 } : { level: level + 1, xp: 0 });
    }
  });

  it("W17, W22, W23: a cell holds one thing, all face south at full HP, and the border can be reached", () => {
    const games = maps(2, 500);
    const faulty = games.filter((game) => {
      const { world } = game;
      const crowded = world
        .things()
        .some((it) => world.at(where(game, it)).length > 1 || world.terrainAt(where(game, it))?.id !== "grass");
      const fresh = world
        .things()
        .every((it) => facing(game, it) === "s" && statsOf(game, it).startsWith(`${hp(game, it)}/`));
      const reach = distanceField(world.walkable, where(game), { ways: 4 }).points();
      return crowded || !fresh || !reach.some(({ x, y }) => x % 14 === 0 || y % 14 === 0);
    });
    expect(faulty.map(({ world }) => world.seed)).toEqual([]);
    const all = games.flatMap(obstacles);
    expect(all.filter((id) => id === "tree").length / all.length).toBeCloseTo(0.5, 1);
  });

  it("W22: obstacles that shut the hero in are placed anew", () => {
    const { levels } = swingy.ruleset.definition;
    const game = map(2, 1);
    arrange(game, (world) => {
      // The first four obstacles are made to land around the hero.
      const ring = [7, 6, 7, 8, 6, 7, 8, 7];
      let placing = false;
      rigRolls(game, (n) => {
        placing ||= n === 6;
        return placing && n === 15 ? ring.shift() : undefined;
      });
      levels.build(world, 2);
      expect(ring).toEqual([]);
    });
    expect(obstacles(game).length).toBeGreaterThan(3);
    expect(distanceField(game.world.walkable, where(game), { ways: 4 }).points().length).toBeGreaterThan(200);
  });

  it.each([
    [5, 50, { epic: [2, 8, 10, 9], rare: [12, 7, 8, 6], common: [36, 5, 5, 3] }],
    [11, 200, { legendary: [1, 14, 14, 28], epic: [10, 14, 16, 9], rare: [50, 13, 14, 6], common: [139, 11, 11, 3] }],
  ])("E7 (W34, W37): level %i with %i monsters", (level, count, expected) => {
    const all = maps(level, 200).map(census);
    const exact = all.find((monsters) => monsters.length === count)!;
    expect([...new Set(exact.map(({ rarity }) => rarity))]).toEqual(Object.keys(expected));
    for (const [rarity, figures] of Object.entries(expected)) {
      const own = all.flat().filter((monster) => monster.rarity === rarity);
      const least = (numbers: number[]) => numbers.reduce((a, b) => Math.min(a, b));
      const levels = extremes([...new Set(own.map(({ level }) => level))]);
      expect([
        exact.filter((monster) => monster.rarity === rarity).length,
        ...levels,
        least(own.map(({ distance }) => distance)),
      ]).toEqual(figures);
    }
  });

  it.each([
    [4, "common: goblin imp mossling reefCrab; epic: duneJackal; rare: ashHound bogTroll kobold thornback"],
    [
      5,
      "common: ashHound bogTroll duneJackal kobold thornback; epic: clayGolem fireFiend oakGiant wyrmling; rare: centaur harpy",
    ],
    [
      9,
      "common: ashHound bogTroll duneJackal kobold thornback; epic: clayGolem fireFiend oakGiant wyrmling; rare: centaur harpy",
    ],
    [
      10,
      "common: ashHound bogTroll centaur harpy thornback; epic: elderWyrm; rare: clayGolem fireFiend oakGiant wyvern",
    ],
  ])("W33: the kinds at level %i", (level, expected) => {
    const all = maps(level, 15).flatMap(census);
    const kinds = (rarity: unknown) =>
      [...new Set(all.filter((it) => it.rarity === rarity).map(({ id }) => id))].sort().join(" ");
    expect(
      [...new Set(all.map(({ rarity }) => rarity))]
        .sort()
        .map((rarity) => `${rarity}: ${kinds(rarity)}`)
        .join("; "),
    ).toBe(expected);
  });

  it("W32, W33: each kind's glyph, mood and stats at level 10", () => {
    const game = field("brawler", 2);
    const kinds = [...swingy.ruleset.kinds.values()].filter(({ table }) => table === "monsters");
    const described = kinds.map(
      ({ id, row }) => `${row.glyph} ${statsOf(game, put(game, id, 10, 1, 1))} ${row.traits ?? "still"}`,
    );
    // biome-ignore format: a table
    expect(described).toEqual([
      "m 40/15/15/11 roams", "c 30/15/25/11 roams", "i 30/25/15/11 hunts", "g 30/15/15/21 roams", "y 30/25/15/11 roams",
      "t 42/16/26/11 roams", "b 42/16/26/11 roams", "h 42/26/16/11 hunts", "k 42/16/16/21 roams", "j 32/26/16/21 roams",
      "v 42/26/16/11 roams", "H 34/27/17/32 roams", "C 34/17/27/32 roams", "O 54/17/27/12 roams", "G 44/17/37/12 roams",
      "F 44/37/17/12 hunts", "E 46/38/28/12 hunts", "S 50/30/30/33 still", "L 50/40/30/23 still",
    ]);
  });

  it("W37: the legendary is the Barrow Lord, and from level 15 the Pale Stag one time in three", () => {
    const stags = (level: number, count: number) =>
      maps(level, count).filter((game) => census(game)[0]?.id === "paleStag").length;
    expect(new Set(maps(14, 20).map((game) => census(game)[0]?.id))).toEqual(new Set(["barrowLord"]));
    expect(Math.abs(stags(15, 150) - 50)).toBeLessThan(15);
  });

  it("a mod's monster appears in its band", () => {
    const growth = { hp: 1, attack: 1, defense: 1, agility: 1 };
    const newt = { glyph: "n", tier: "weak", growth, traits: ["flees"], low: "common", weight: 1000 };
    const game = startGame(extendRuleset(swingy.ruleset, { content: { monsters: { newt } } }), { seed: 1, depth: 2 });
    expect(census(game).filter(({ id }) => id === "newt").length).toBeGreaterThan(5);
  });
});
