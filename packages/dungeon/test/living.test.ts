import {
  Affixes,
  applyEffects,
  Bearing,
  createRng,
  Damaged,
  Died,
  decides,
  energy,
  eventsOf,
  glimpse,
  Health,
  Holding,
  kinds,
  Move,
  Noise,
  notices,
  on,
  restoreGame,
  stepToward,
  table,
  trait,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import * as dungeon from "@delvekit/dungeon";
import { createGrid } from "@delvekit/grid";
import { describe, expect, test } from "vitest";
import { all, here, picture, play, rulesetOf, wait, walk } from "./scene";

const { fire, flameAt, gasAt, gases, ground, groundFields, hasLight, levelPlan, light, lightFields } = dungeon;

const GROUND = {
  wall: { glyph: "#", solid: true, digsTo: "floor" },
  mud: { glyph: ",", cost: 3 },
  water: { glyph: "~", cost: { swim: 1, fly: 1 }, freezesTo: "ice", wet: true },
  ice: { glyph: "_", meltsTo: "water" },
  lava: { glyph: "=", does: [{ damage: 5 }], light: { radius: 1, color: "#ff0000" } },
  reeds: { glyph: "&", opaque: true, treadsTo: "grass" },
  grass: { glyph: '"', burnsTo: "ash", burnsFor: 2, catches: 100 },
  hedge: { glyph: "H", solid: true, burnsTo: "ash", burnsFor: 2, catches: 100 },
  ash: { glyph: ":" },
};
const chaser = (glyph, ...traits) => ({ glyph, hp: 9, traits: ["chases", ...traits] });
const monsters = kinds("monsters", {
  category: "monster",
  rows: {
    dog: chaser("d"),
    bat: chaser("b", "flies"),
    eel: chaser("e", "aquatic"),
    post: { glyph: "p", hp: 3 },
    owl: { glyph: "o", hp: 3, stats: { darkSight: 8 } },
    wisp: { glyph: "w", hp: 3, traits: ["glows"] },
  },
});
const items = kinds("items", {
  category: "item",
  fields: lightFields,
  rows: { torch: { glyph: "/", light: { radius: 2, fuel: 4 } }, sword: { glyph: "|" } },
});
const affixes = table("affixes", { fields: lightFields, rows: { shining: { light: { radius: 3 } } } });
const snares = kinds("snares", {
  category: "trap",
  fields: { ...dungeon.trapFields, ...dungeon.ventFields },
  rows: {
    dart: { glyph: "^", does: [{ damage: 2 }] },
    mine: { glyph: "*", does: [{ damage: 4 }], springsOn: "anyone", once: true },
    vent: { glyph: "v", emits: { gas: "smoke", amount: 30 } },
  },
});
const legend = Object.fromEntries(
  [monsters, snares].flatMap(({ rows }) => Object.entries(rows).map(([id, { glyph }]) => [glyph, id])),
);
const chases = trait("chases", [
  decides((world, actor) => {
    const direction = stepToward(world, actor, world.player);
    return direction && Move({ direction });
  }),
]);
const GASES = { poison: { does: [{ damage: 1 }] }, smoke: { opaque: true }, marsh: { burns: 3 } };

function scene(map, { ambient = "#ffffff", rules = [], gas = {}, ...more } = {}) {
  return play(levelPlan({ depth: 1, map, legend: { ...legend, e: { terrain: "water", thing: "eel" } }, ambient }), {
    ground: GROUND,
    groundFields,
    content: [monsters, items, affixes, snares],
    rules: [
      [dungeon.sight({ shape: dungeon.shadowcasting(12) }), dungeon.traps(), chases, Affixes, rules],
      [ground(), light(), fire({ damage: 2 }), gases({ ...GASES, ...gas })],
    ],
    ...more,
  });
}

const does = (game, effects, on = game.world.player) =>
  arrange(game, (world) => {
    applyEffects(world, effects, on, { user: world.player, cause: "items.sword" });
    dungeon.look(world);
  });
const terrain = (game) =>
  picture(game, (cell) => (flameAt(game.world, cell) ? "!" : game.world.terrainAt(cell).row.glyph));
const seen = (game) => picture(game, (cell) => (game.world.sees(cell) ? "o" : "-"));
const hp = ({ world }, who = world.player) => world.get(who, Health).hp;
const cellOf = (game, id) => game.world.positionOf(all(game, id)[0]);
const give = (game, ...ids) =>
  arrange(game, (world) => {
    world.set(
      world.player,
      Holding,
      ids.map((id) => world.spawn(items, id)),
    );
    dungeon.look(world);
  });

/** The terrain that a creature stands on, turn by turn. */
function trail(game, id, turns) {
  return Array.from({ length: turns }, () => wait(game) && game.world.terrainAt(cellOf(game, id)).row.glyph).join("");
}

describe("ground", () => {
  test.each([
    ["rounds", {}],
    ["energy", { clock: energy() }],
  ])("takes its cost in turns under %s, from the player and monsters alike", (_name, clock) => {
    const game = scene(["@,."], clock);
    walk(game, "e e");
    expect([here(game).x, game.world.turn]).toEqual([2, 5]);
    expect(trail(scene(["@..,d"], clock), "dog", 4)).toBe(",,,.");
    expect(trail(scene(["@..,b"], clock), "bat", 2)).toBe(",.");
  });

  test("lets in only those who can walk, swim or fly there", () => {
    const game = scene(["@~."]);
    walk(game, "e");
    expect(here(game).x).toBe(0);
    expect([trail(scene(["@.~d"]), "dog", 2), trail(scene(["@.~b"]), "bat", 2)]).toEqual(["..", "~."]);
    const pond = scene(["@..~e"]);
    arrange(pond, (world) => [0, 1].map(() => world.act(all(pond, "eel")[0], Move({ direction: "w" }))));
    expect(cellOf(pond, "eel").x).toBe(3);
  });

  test("hurts whoever stands in it, and is walked round by all but fliers", () => {
    const game = scene(["@="]);
    const [harm] = eventsOf([...walk(game, "e"), ...wait(game)], Damaged);
    expect([hp(game), harm.cause]).toEqual([40, "terrain.lava"]);
    expect(trail(scene(["@.=d", "..=.", "..=.", "...."]), "dog", 6)).toBe("......");
    const flight = scene(["@.=b", "..=.", "..=.", "...."]);
    expect([trail(flight, "bat", 2), hp(flight, all(flight, "bat")[0])]).toEqual(["=.", 9]);
  });

  test("stops a run", () => {
    const game = scene(["@...=."], { rules: dungeon.running() });
    game.step(dungeon.Run({ direction: "e" }));
    while (game.awaiting === "continue") game.step({ do: "continue" });
    expect(here(game).x).toBe(3);
  });

  test("turns into other ground when trodden, frozen, melted or dug", () => {
    const game = scene(["########", "@&~#####", "########"]);
    walk(game, "e");
    does(game, ["freeze"], { x: 2, y: 1 });
    expect(terrain(game)[1]).toBe('."_#####');
    does(game, [{ ignite: 3 }], { x: 2, y: 1 });
    does(game, [{ ignite: 3 }], { x: 2, y: 1 });
    does(game, [{ dig: 2 }], { x: 3, y: 1 });
    expect(terrain(game)[1]).toBe('."~..###');
    does(game, [{ dig: 9 }], { x: 5, y: 1 });
    expect(terrain(game)[1]).toBe('."~....#');
  });

  test("is mapped by the effect reveal, but for solid rock", () => {
    const game = scene(["@####."]);
    does(game, ["reveal"]);
    expect(picture(game, (cell) => glimpse(game.world, cell).ground?.row.glyph ?? " ")).toEqual([".#  #."]);
  });

  test("that needs a rule is refused without it", () => {
    const levels = levelPlan({ depth: 1, map: ["@"] });
    expect(() => rulesetOf(levels, { ground: { grass: GROUND.grass, ash: GROUND.ash }, groundFields })).toThrow(
      "terrain.grass.burnsTo: needs fire(): add it to `rules`",
    );
  });
});

test("a trap does what its row says, to monsters too if it says so, and never to a flier", () => {
  const game = scene(["@^..^*d", "#######"]);
  walk(game, "e");
  wait(game, 2);
  expect([hp(game), hp(game, all(game, "dog")[0]), all(game, "mine").length]).toEqual([48, 5, 0]);
  const flight = scene(["@.*b"]);
  wait(flight, 2);
  expect(all(flight, "mine").length).toBe(1);
});

describe("light", () => {
  const dark = (map) => scene(map, { ambient: "#101018" });

  test("shows the player only what is lit or at hand", () => {
    expect(seen(dark(["@....=......."]))).toEqual(["oo--ooo------"]);
    expect(seen(dark(["@........w..."]))).toEqual(["oo----ooooooo"]);
    expect(seen(scene(["@...."]))).toEqual(["ooooo"]);
    expect(dungeon.lightOn(dark(["@="]).world)({ x: 1, y: 0 })).toEqual([255, 16, 24]);
  });

  test("gives its bearer away to monsters, some of which need none", () => {
    const game = dark(["@....po"]);
    const noticed = () => ["post", "owl"].map((id) => notices(game.world, all(game, id)[0], game.world.player));
    expect(noticed()).toEqual([false, true]);
    give(game, "torch");
    expect(noticed()).toEqual([true, true]);
  });

  test("comes from one torch at a time, until the last is burnt out", () => {
    const game = dark(["@...."]);
    give(game, "torch", "torch");
    expect(eventsOf(wait(game, 7), dungeon.BurntOut).length).toBe(1);
    expect(seen(game)).toEqual(["ooo--"]);
    expect(eventsOf(wait(game), dungeon.BurntOut)).toMatchObject([{ bearer: 1 }]);
    expect(seen(game)).toEqual(["oo---"]);
  });

  test("comes from an affix of what is equipped", () => {
    const game = dark(["@....."]);
    give(game, "sword");
    const [sword] = game.world.get(1, Holding);
    arrange(game, (world) => world.set(sword, Affixes, ["affixes.shining"]));
    expect(hasLight(game.world, { x: 3, y: 0 })).toBe(false);
    arrange(game, (world) => world.set(1, Bearing, [sword]));
    expect(hasLight(game.world, { x: 3, y: 0 })).toBe(true);
  });

  test("comes for some turns from the effect, on a creature or a cell", () => {
    const game = dark(["@........."]);
    does(game, [{ light: 2, turns: 2 }]);
    does(game, [{ light: 0, turns: 3 }], { x: 8, y: 0 });
    walk(game, "e");
    expect(seen(game)).toEqual(["oooo----o-"]);
    wait(game, 2);
    expect(seen(game)).toEqual(["ooo-------"]);
  });

  test("passes where a wall was dug away", () => {
    const game = dark(["#######", "@..#w.#", "#######"]);
    expect(hasLight(game.world, { x: 2, y: 1 })).toBe(false);
    does(game, ["dig"], { x: 3, y: 1 });
    expect(hasLight(game.world, { x: 2, y: 1 })).toBe(true);
  });
});

describe("fire", () => {
  test("spreads over what burns, shines, crackles, and leaves ash", () => {
    const heard = [];
    const game = scene(['@....""H"."'], { ambient: "#000000", rules: on(Noise, (_world, { at }) => heard.push(at.x)) });
    expect(eventsOf(does(game, ["ignite"], { x: 5, y: 0 }), dungeon.FireStarted).length).toBe(1);
    expect(game.world.sees({ x: 5, y: 0 })).toBe(true);
    const turns = Array.from({ length: 5 }, () => wait(game) && terrain(game)[0].slice(5));
    expect(turns).toEqual(['!!H"."', ':!!"."', '::!!."', ':::!."', '::::."']);
    expect([heard[0], game.world.sees({ x: 5, y: 0 })]).toEqual([5, false]);
  });

  test("credits whoever lit it, however far it has spread", () => {
    const game = scene(['@."""p']);
    arrange(game, (world) => world.setTerrain({ x: 5, y: 0 }, "grass"));
    does(game, ["ignite"], { x: 2, y: 0 });
    expect(eventsOf(wait(game, 6), Died)).toMatchObject([{ source: 1, kind: "fire", cause: "flames.fire" }]);
  });

  test("is walked round, and put out by frost", () => {
    const game = scene(["@...d", ".....", "....."]);
    for (const y of [0, 1]) does(game, [{ ignite: 9 }], { x: 2, y });
    wait(game, 4);
    expect([hp(game, all(game, "dog")[0]), cellOf(game, "dog").x]).toEqual([9, 1]);
    does(game, ["freeze"], { x: 2, y: 0 });
    expect(terrain(game).slice(0, 2)).toEqual([".....", "..!.."]);
  });

  test("runs in a loop of one's own", () => {
    const burning = { 0: { turns: 1 } };
    const tinder = { width: 3, height: 1, catches: ({ x }) => (x === 1 ? 100 : 0), burnsFor: () => 2 };
    expect(dungeon.spreadFire(burning, tinder, createRng(1))).toEqual({
      lit: [{ x: 1, y: 0 }],
      spent: [{ x: 0, y: 0 }],
    });
    expect(burning).toEqual({ 1: { turns: 2 } });
  });
});

describe("gas", () => {
  const gassed = (game) => picture(game, (cell) => gasAt(game.world, cell)[0]?.kind.id[0] ?? "-");

  test("fills what is open, hurts, and is gone in the end", () => {
    const game = scene(["@......p.#."]);
    does(game, [{ gas: "poison", amount: 200 }], { x: 8, y: 0 });
    const events = wait(game, 4);
    expect(gassed(game)).toEqual(["------ppp--"]);
    expect(eventsOf(events, Died)).toMatchObject([{ source: 1 }]);
    wait(game, 30);
    expect(game.snapshot().slices.clouds).toEqual([]);
  });

  test("hides the player and a monster from each other alike", () => {
    const rng = createRng("smoke");
    const hidden = Array.from({ length: 40 }, () => {
      const game = scene(["@......", ...new Array(4).fill(".......")]);
      const cell = () => ({ x: rng.range(1, 6), y: rng.below(5) });
      arrange(game, (world) => world.spawn(monsters, "post", cell()));
      for (let i = 0; i < 5; i++) does(game, [{ gas: "smoke" }], cell());
      const [post] = all(game, "post");
      expect(notices(game.world, post, 1)).toBe(game.world.perceives(post));
      return game.world.perceives(post);
    });
    expect(new Set(hidden).size).toBe(2);
  });

  test("that harms is walked round", () => {
    const game = scene(["@.......d", ".#######.", "........."]);
    does(game, [{ gas: "poison", amount: 150 }], { x: 5, y: 0 });
    wait(game, 5);
    expect([cellOf(game, "dog").y, hp(game, all(game, "dog")[0])]).toEqual([2, 9]);
  });

  test("that burns goes up all at once", () => {
    const game = scene(["@.....p...."]);
    does(game, [{ gas: "marsh" }], { x: 7, y: 0 });
    wait(game, 2);
    const events = does(game, [{ ignite: 1 }], { x: 8, y: 0 });
    expect([terrain(game)[0], gassed(game)[0]]).toEqual([".....!!!!!.", "-----------"]);
    expect(eventsOf(events, Damaged)).toMatchObject([{ amount: 3, source: 1, kind: "fire", cause: "gases.marsh" }]);
  });

  test("that trickles into a fire does not keep it alive", () => {
    const game = scene(["@...v"], { gas: { smoke: { burns: 1 } } });
    wait(game);
    const events = [...does(game, [{ ignite: 1 }], { x: 4, y: 0 }), ...wait(game, 6)];
    expect([eventsOf(events, dungeon.GasExploded).length, terrain(game)]).toEqual([1, ["....."]]);
  });

  test("comes from vents, and from fire", () => {
    const game = scene(["@.v#."], { gas: { soot: { fromFire: 40 } } });
    does(game, [{ ignite: 5 }], { x: 4, y: 0 });
    wait(game);
    expect([2, 4].map((x) => gasAt(game.world, { x, y: 0 })[0].kind.id)).toEqual(["smoke", "soot"]);
  });

  test("diffuses in a loop of one's own, and never round the edge of the map", () => {
    expect(dungeon.diffuse({ 2: 100 }, createGrid(3, 2, 1), 20)).toEqual({ 1: 19, 2: 57, 5: 19 });
  });
});

test("a game that is loaded at every turn goes as one that is not", () => {
  const map = ['@.""""&&=.', '.""HH""~_.', 'w"""d"""v.', '..""""""b.'];
  const game = scene(map, { ambient: "#000000", gas: { soot: { fromFire: 30, opaque: true } } });
  give(game, "torch", "torch");
  does(game, ["ignite", { gas: "marsh", around: 1 }], { x: 7, y: 3 });
  const rng = createRng("steps");
  let loaded = game.fork();
  for (let i = 0; i < 40 && !game.ending; i++) {
    const input = rng.pick(game.inputs());
    loaded = restoreGame(game.ruleset, loaded.snapshot());
    expect([loaded.step(input), loaded.hash()]).toEqual([game.step(input), game.hash()]);
    const lit = (it) => picture(it, (cell) => dungeon.lightOn(it.world)(cell).join());
    expect(lit(game)).toEqual(lit(game.fork()));
  }
});
