import * as combat from "@delvekit/combat";
import * as core from "@delvekit/core";
import { CanOpen, doorFields, doors, running } from "@delvekit/dungeon";
import { useNearby } from "@delvekit/items";
import { defineGame } from "@delvekit/play";
import { checkGame } from "@delvekit/sim";
import { describe, expect, test } from "vitest";

const { CanEnter, Move, Wait, movement, overrule } = core;
const TILES = { ".": "floor", "#": "wall", "~": "lava", _: "chasm", "+": "shut" };
const ground = core.terrain({
  fields: doorFields,
  rows: {
    floor: { glyph: "." },
    wall: { glyph: "#", solid: true },
    lava: { glyph: "~" },
    chasm: { glyph: "_", solid: true, opaque: false },
    shut: { glyph: "+", solid: true, opensTo: "ajar" },
    ajar: { glyph: "'", closesTo: "shut" },
  },
});
const heroes = core.kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 99 } } });
const beasts = core.kinds("beasts", { category: "monster", rows: { beast: { glyph: "m", hp: 99, traits: ["mind"] } } });
const flasks = core.kinds("flasks", { category: "item", rows: { flask: { glyph: "!" } } });
const flights = core.kinds("flights", { category: "stairs", rows: { down: { glyph: ">" } } });
const THINGS = { m: [beasts, "beast"], "!": [flasks, "flask"], ">": [flights, "down"] };
const blows = combat.attacks({ fighter: () => 1, formula: (damage) => ({ hit: true, damage }) });

/** A drawn level, with the rules in the order given. */
function rulesetOf(rows, rules, behaviour = () => undefined) {
  const [width, glyphs] = [rows[0].length, [...rows.join("")]];
  return core.defineRuleset({
    id: "drawn",
    version: 1,
    clock: core.rounds(),
    content: [ground, heroes, beasts, flasks, flights],
    rules: [rules, blows, core.trait("mind", [core.decides(behaviour)])],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        const tiles = Uint8Array.from(glyphs, (glyph) => Math.max(0, Object.keys(TILES).indexOf(glyph)));
        world.setMap({ width, height: rows.length, tiles, palette: Object.values(TILES) });
        glyphs.forEach((glyph, i) => {
          const cell = { x: i % width, y: Math.floor(i / width) };
          if (glyph === "@") world.place(world.player, cell);
          else if (THINGS[glyph]) world.spawn(...THINGS[glyph], cell);
        });
      },
    },
  });
}
const begin = (...parts) => core.startGame(rulesetOf(...parts), { seed: 1 });
const hurt = ({ world }) => world.get(world.player, core.Health).hp < 99;
const onTerrain = (id, ruling) =>
  overrule(CanEnter, (world, { to }) => (world.terrainAt(to)?.id === id ? ruling : undefined));

describe("a chaser plans by the rule that movement applies", () => {
  const chase = combat.firstOf(combat.attackPlayer({ clearLine: true }), combat.chaseBySmell({ range: 20 }));
  const corner = ["m....#", "####.#", "####.#", "####@#"];
  const moat = (glyph) => [`m.${glyph}.@`, ".###.", "....."];
  const locked = overrule(CanOpen, () => false);

  test.each([
    ["round a corner that it may cut", corner, [movement()], 6],
    ["round a corner that it may not cut", corner, [movement({ cutCorners: false })], 7],
    ["round a corner in four ways", corner, [movement({ ways: 4 })], 7],
    ["round lava", moat("~"), [movement({ ways: 4 }), onTerrain("lava", false)], 8],
    ["over a chasm, if it flies", moat("_"), [movement({ ways: 4 }), onTerrain("chasm", true)], 4],
    ["round a chasm, if not", moat("_"), [movement({ ways: 4 })], 8],
    ["through a door, which takes a turn", moat("+"), [movement({ ways: 4 }), doors()], 5],
    ["round a locked door", moat("+"), [doors(), movement({ ways: 4 }), locked], 8],
  ])("%s", (_, rows, rules, turns) => {
    const game = begin(rows, rules, chase);
    let waited = 0;
    for (; !hurt(game) && waited < 30; waited++) game.step(Wait());
    expect(waited).toBe(turns);
  });
});

describe.each([
  ["before", (walking) => [doors(), walking]],
  ["after", (walking) => [walking, doors()]],
])("doors listed %s movement", (_, listed) => {
  test.each([
    [{ ways: 4 }, "shut"],
    [{ cutCorners: false }, "shut"],
    [{}, "ajar"],
  ])("with %j, a diagonal step leaves a door %s", (gait, state) => {
    const game = begin(["@#", ".+"], listed(movement(gait)));
    game.step(Move({ direction: "se" }));
    expect(game.world.terrainAt({ x: 1, y: 1 }).id).toBe(state);
  });
});

test.each([
  [["m#.@"], {}, { range: 3 }, true],
  [["m#.@"], {}, { range: 3, clearLine: true }, false],
  [["m_.@"], {}, { range: 3, clearLine: true }, true],
  [["m#", ".@"], { cutCorners: false }, { clearLine: true }, false],
  [["m#", ".@"], {}, { clearLine: true }, true],
])("on %j with movement(%j), attackPlayer(%j) strikes: %s", (rows, gait, reach, strikes) => {
  const game = begin(rows, [movement(gait)], combat.attackPlayer(reach));
  game.step(Wait());
  expect(hurt(game)).toBe(strikes);
});

describe.each([4, 8])("movement({ ways: %d }) is the default of", (ways) => {
  const darts = core.kinds("darts", { category: "projectile", rows: { dart: { glyph: "-" } } });
  const flying = (rule) => [rule, darts, combat.ProjectilesFly];

  test.each([
    ["attackByCommand", "attack", combat.attackByCommand()],
    ["attackAtRange", "attackAt", combat.attackAtRange({ range: 1 })],
    ["fighting", "fight", combat.fighting()],
    ["shooting", "shoot", flying(combat.shooting({ table: darts, ammunition: () => "dart", range: 3 }))],
    ["running", "run", running()],
    ["useNearby", "useNearby", useNearby({ tables: [flasks] })],
  ])("%s", (_, verb, module) => {
    const game = begin(["!..", ".@.", "..m"], [module, movement({ ways })]);
    const offered = game.inputs().filter((input) => input.do === verb && input.direction?.length !== 1);
    expect(offered.length > 0).toBe(ways === 8);
  });

  test.each([
    ["attackPlayer", combat.attackPlayer()],
    ["guard", combat.guard()],
    ["pursue", combat.pursue()],
  ])("%s", (_, behaviour) => {
    const game = begin(["@.", ".m"], [movement({ ways })], behaviour);
    game.step(Wait());
    expect(hurt(game)).toBe(ways === 8);
  });

  test.each([
    ["wander", combat.wander()],
    ["chaseBySmell", combat.chaseBySmell({ range: 9 })],
  ])("%s", (_, behaviour) => {
    const game = begin(["m###", "#..@"], [movement({ ways })], behaviour);
    expect(core.eventsOf(game.step(Wait()), core.Moved)).toHaveLength(ways === 8 ? 1 : 0);
  });

  test("checkGame's search for exits, even while no step is on offer", async () => {
    const Stunned = core.status("stunned", [], { losesTurns: true });
    const stun = core.on(core.LevelEntered, (world) => core.addStatus(world, world.player, Stunned, 2));
    const ruleset = rulesetOf(["@#", "#>"], [movement({ ways }), Stunned, stun]);
    const presentation = { controls: { bindings: [] }, panels: () => [], messages: [] };
    const { failures } = await checkGame(defineGame({ title: "", about: "", ruleset, presentation }), {
      inputs: 5,
      keys: 0,
    });
    expect(failures.map(({ check }) => check)).toEqual(ways === 8 ? [] : ["exits"]);
  });
});

test("a module's own ways come before the game's", () => {
  const game = begin(["@.", ".m"], [movement({ ways: 4 })], combat.attackPlayer({ ways: 8 }));
  game.step(Wait());
  expect(hurt(game)).toBe(true);
});
