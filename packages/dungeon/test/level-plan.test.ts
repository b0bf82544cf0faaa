import {
  applyEffects,
  effects,
  eventsOf,
  kinds,
  Leads,
  LevelEntered,
  LevelLeft,
  levelKey,
  on,
  restoreGame,
  startGame,
  table,
  usableFields,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import {
  Ascend,
  caves,
  Descend,
  levelPlan,
  regionSight,
  roomAt,
  rooms,
  scatterFields,
  shadowcasting,
  sight,
  stairs,
  stampVault,
} from "@delvekit/dungeon";
import { distance } from "@delvekit/grid";
import { saveGame } from "@delvekit/save";
import { describe, expect, test } from "vitest";
import { all, goTo, here, play, rulesetOf } from "./scene";

const monsters = kinds("monsters", {
  category: "monster",
  fields: scatterFields,
  rows: {
    rat: { glyph: "r", maxDepth: 1 },
    wolf: { glyph: "w", minDepth: 2, pack: 3 },
    king: { glyph: "K", weight: 0 },
  },
});
const small = { width: 40, height: 20 };
const TOWN = ["#######", "#@.K.>#", "#######"];
const PLANS = [
  { depth: 0, name: "Town", map: TOWN, legend: { K: "king" } },
  { depth: [1, 2], generator: rooms(), terrain: { floor: "moss" } },
  { place: "mines", depth: [2, 3], from: 1, generator: caves(), scatter: [{ from: "king", atExit: true }] },
];
const options = (rules = []) => ({ ground: { moss: { glyph: "," } }, content: [monsters], rules: [stairs(), rules] });
const start = (rules, seed) =>
  play(levelPlan(PLANS, { ...small, scatter: [{ from: monsters, count: [4, 2] }] }), options(rules), seed);
const where = (game) => levelKey(game.world.level);
const take = (game, id) => {
  goTo(game, all(game, id)[0]);
  return game.step(id === "up" ? Ascend() : Descend());
};

describe("places", () => {
  test("begin in a town, to which going up from depth 1 leads back", () => {
    const game = start();
    expect([where(game), here(game), all(game, "king").length, all(game, "up")]).toEqual(["0", { x: 1, y: 1 }, 1, []]);
    take(game, "down");
    take(game, "up");
    expect([where(game), here(game), game.ending]).toEqual(["0", { x: 5, y: 1 }, null]);
    expect(game.ruleset.definition.levels.nameOf(game.world.level)).toBe("Town");
  });

  test("have branches whose depths are their own, and report every change", () => {
    const left = [];
    const game = start(on(LevelLeft, (_world, data) => left.push(data)));
    take(game, "down");
    const mouth = game.world.positionOf(all(game, "entrance")[0]);
    expect(eventsOf(take(game, "entrance"), LevelEntered)).toEqual([
      { actor: 1, depth: 2, place: "mines", from: 1, fresh: true },
    ]);
    const mines = game.world.level;
    take(game, "down");
    expect([where(game), all(game, "down")]).toEqual(["mines 3", []]);
    take(game, "up");
    expect(game.world.level).toBe(mines);
    expect(eventsOf(take(game, "up"), LevelEntered)[0]).toMatchObject({ depth: 1, from: 2, fromPlace: "mines" });
    expect(here(game)).toEqual(mouth);
    take(game, "down");
    expect([where(game), left.length, left[1].toPlace, left[4].place]).toEqual(["2", 6, "mines", "mines"]);
    expect(game.world.level.tiles).not.toEqual(mines.tiles);
    take(game, "down");
    expect(game.ending.outcome).toBe("won");
  });

  test("are joined by a portal, which leads back once to where it was opened", () => {
    let game = start();
    for (const id of ["down", "entrance"]) take(game, id);
    arrange(game, (world) => applyEffects(world, [{ portal: 0 }], world.player, { cause: "scroll" }));
    const opened = game.world.positionOf(all(game, "portal")[0]);
    take(game, "portal");
    expect([where(game), game.world.positionOf(all(game, "portal")[0])]).toEqual(["0", here(game)]);
    game = restoreGame(game.ruleset, game.snapshot());
    take(game, "portal");
    expect([where(game), here(game)]).toEqual(["mines 2", opened]);
    expect(game.snapshot().entities.filter(({ kind }) => kind === "ways.portal")).toEqual([]);
    take(game, "up");
    take(game, "up");
    expect([where(game), here(game)]).toEqual(["0", { x: 5, y: 1 }]);
  });

  test("must be there for a portal to lead to them", () => {
    const rows = { rift: { does: [{ portal: 2, place: "mines" }, { portal: 9 }] } };
    const content = [monsters, table("spells", { fields: usableFields, rows })];
    expect(() => rulesetOf(levelPlan(PLANS), { ...options(effects()), content })).toThrow(
      /^spells.rift.does: there is no level 9 for a portal to lead to$/,
    );
  });

  test("that a game does not have are refused in a save", () => {
    const game = start();
    const snapshot = game.snapshot();
    snapshot.level.place = "moon";
    expect(() => restoreGame(game.ruleset, snapshot)).toThrow('level.place: no place "moon"');
  });

  test("take a few kilobytes each in a save, with all that was seen of them", () => {
    const seesAll = ({ level }, _viewer, see) =>
      level.tiles.forEach((_, i) => void see({ x: i % level.width, y: Math.floor(i / level.width) }));
    const plan = levelPlan({ generator: caves(), scatter: [{ from: monsters, count: 4 }] });
    const game = play(plan, options(sight({ shape: seesAll })));
    for (let i = 0; i < 9; i++) take(game, "down");
    expect(saveGame(game).length / 10).toBeLessThan(3000);
  });

  test("need not win by the stairs up from depth 1 of a game that builds its own", () => {
    const { build, parts } = levelPlan([{ depth: [0, 1], map: ["<>"] }]);
    const unled = on(LevelEntered, (world) => world.having(Leads).map((it) => world.remove(it, Leads)));
    const game = play({ build, parts }, { rules: [stairs({ top: null }), unled] });
    game.step(Ascend());
    expect([where(game), game.ending]).toEqual(["0", null]);
  });
});

describe("a plan", () => {
  test.each([1, 2, 3])("scatters by depth, in packs and away from the player (seed %i)", (seed) => {
    const game = start([], seed);
    const gap = (a, b) => distance(game.world.positionOf(a), game.world.positionOf(b));
    take(game, "down");
    expect([all(game, "rat").length, all(game, "wolf"), game.world.terrainAt(here(game)).id]).toEqual([4, [], "moss"]);
    expect(Math.min(...all(game, "rat").map((rat) => gap(rat, 1)))).toBeGreaterThan(5);
    take(game, "entrance");
    expect(gap(all(game, "king")[0], all(game, "down")[0])).toBe(1);
    take(game, "up");
    take(game, "down");
    const wolves = all(game, "wolf");
    expect([wolves.length, all(game, "rat")]).toEqual([6, []]);
    expect(gap(wolves[0], wolves[2])).toBeLessThan(4);
  });

  test("fills vaults, by kind or from a table", () => {
    const vault = stampVault({ rows: ["#####", "#K?.+", "#####"], legend: { K: "monsters.king", "?": "monsters" } });
    const game = play(levelPlan({ generator: caves(), passes: [vault] }), options(sight({ shape: shadowcasting() })));
    expect([all(game, "king").length, all(game, "rat").length]).toEqual([1, 1]);
  });

  test("takes a level from an editor", () => {
    const things = ["king", "player", "down"].map((kind, x) => ({ kind, at: { x, y: 0 }, properties: {} }));
    const map = { map: { width: 3, height: 1, tiles: new Uint8Array(3), palette: ["moss"] }, things };
    const game = play(levelPlan({ depth: 1, map }), options());
    expect([here(game).x, ...["king", "down"].map((id) => game.world.positionOf(all(game, id)[0]).x)]).toEqual([
      1, 0, 2,
    ]);
  });

  test("without end stops at the bottom that the rule of stairs has", () => {
    const game = play(levelPlan({ map: ["<>"] }), { rules: [stairs({ bottom: 2 })] });
    for (const _ of [1, 2]) take(game, "down");
    expect([where(game), game.ending.outcome]).toEqual(["2", "won"]);
  });

  test("gives the same level however it was come to", () => {
    const game = start();
    for (const id of ["down", "entrance", "up", "down"]) take(game, id);
    expect(startGame(game.ruleset, { seed: 1, depth: 2 }).world.level).toEqual(game.world.level);
    expect(() => startGame(game.ruleset, { seed: 1, depth: 9 })).toThrow("there is no depth 9");
  });

  test("is checked with the ruleset", () => {
    const plans = [
      { depth: 0, map: ["@?"] },
      { depth: 1, generator: caves(), terrain: { floor: "mos" }, scatter: [{ from: "wlof", count: "2x", pack: -2 }] },
      { place: "mines", from: 7 },
    ];
    expect(() => rulesetOf(levelPlan(plans), { ...options(), rules: [] })).toThrow(
      [
        'levels[0].map: line 1, column 2: unknown character "?"',
        'levels[1].terrain.floor: no terrain "mos" (did you mean "moss"?)',
        'levels[1].scatter[0].from: no kind "wlof" (did you mean "wolf"?)',
        'levels[1].scatter[0].count: expected dice like 2d6 or 1d8+1, but got "2x"',
        "levels[1].scatter[0].pack: cannot be less than 0",
        "levels[2].from: there is no level 7",
        "levels[2]: needs a generator or a map",
        "levels: needs stairs(): add it to `rules`",
      ].join("\n"),
    );
  });
});

test("under regionSight, a planned room is seen whole, with its walls", () => {
  const rules = [stairs(), regionSight()];
  const ruleset = rulesetOf(levelPlan({ depth: 1, generator: rooms() }), { rules });
  const { world } = startGame(ruleset, { seed: 1 });
  const { x, y, width, height } = world.level.regions[roomAt(world, here({ world }))];
  for (const corner of [
    { x, y },
    { x: x + width - 1, y: y + height - 1 },
  ])
    expect([world.terrainAt(corner).id, world.sees(corner)]).toEqual(["wall", true]);
});
