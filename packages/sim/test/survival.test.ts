import {
  action,
  Bumped,
  component,
  createRng,
  damage,
  decides,
  defineRuleset,
  done,
  Health,
  Holding,
  heal,
  integer,
  kinds,
  Move,
  movement,
  on,
  perform,
  rounds,
  startGame,
  terrain,
  trait,
  Vision,
  Wait,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { directionTo, distance, findPath, pointAt } from "@delvekit/grid";
import { defineBot, experiment, goTo, outrun, rest, untilChanged } from "@delvekit/sim/bots";
import { expect, test } from "vitest";

const ground = terrain({ rows: { floor: { glyph: "." }, wall: { glyph: "#", solid: true } } });
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 10 } } });
const beasts = kinds("beasts", {
  category: "monster",
  rows: { wolf: { glyph: "w", hp: 99, traits: ["hunts"] }, bear: { glyph: "b", hp: 99 } },
});
const flasks = kinds("flasks", { category: "item", rows: { flask: { glyph: "!" } } });
const Doses = component("doses", integer());
const Nap = action("nap");

const hunts = trait("hunts", [
  decides((world, wolf) => {
    const here = world.positionOf(wolf);
    const { path } = findPath(world.walkable, here, world.positionOf(world.player), { corners: "avoid" });
    return Move({ direction: directionTo(here, path[0]) });
  }),
]);

/** Plays a drawn level, on which `>` is a haven. The hero carries a flask, and with `sight` sees only so far. */
function play(rows, tactics, { steps = 40, hp = 10, sight = undefined, ...bot } = {}) {
  const [cells, size] = [[...rows.join("")], { width: rows[0].length, height: rows.length }];
  const cellsOf = (glyph) => cells.flatMap((other, i) => (other === glyph ? [pointAt(size, i)] : []));
  const ruleset = defineRuleset({
    id: "drawn",
    version: 1,
    clock: rounds(),
    content: [ground, heroes, beasts, flasks],
    rules: [
      [movement({ cutCorners: false }), hunts, Doses],
      perform(Nap, (world, hero) => void heal(world, hero, 1) ?? done()),
      on(Bumped, (world, { actor, target }) => void (target && damage(world, target, 1, { source: actor }))),
    ],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        world.setMap({
          ...size,
          tiles: Uint8Array.from(cells, (glyph) => Number(glyph === "#")),
          palette: ["floor", "wall"],
        });
        world.place(world.player, cellsOf("@")[0]);
        for (const { id, row } of world.rows(beasts)) for (const at of cellsOf(row.glyph)) world.spawn(beasts, id, at);
        const flask = world.spawn(flasks, "flask");
        world.set(flask, Doses, 3);
        world.set(world.player, Holding, [flask]);
        world.need(world.player, Health).hp = hp;
      },
    },
  });
  const game = startGame(ruleset, { seed: 1 });
  const choose = defineBot({ about: "", ...bot, tactics: () => [...tactics(() => cellsOf(">")), () => Wait()] }).play(
    game,
    createRng(1),
  );
  const inputs = [];
  for (let events = []; inputs.length < steps && !game.ending; events = game.step(inputs.at(-1))) {
    const near = (_, i) =>
      Number(inputs.length === 0 || distance(pointAt(size, i), game.world.positionOf(game.world.player)) <= sight);
    const none = () => new Uint16Array(cells.length);
    if (sight)
      arrange(game, (world) =>
        world.setSlice(Vision, { visible: Uint8Array.from(cells, near), ground: none(), things: none(), palette: [] }),
      );
    inputs.push(choose(events));
  }
  const { world } = game;
  return {
    hp: world.need(world.player, Health).hp,
    at: world.positionOf(world.player),
    verbs: inputs.map((it) => it.do),
    world,
  };
}

test("outrun circles a pillar for ever, past a longer dead end, and takes no blow", () => {
  const rows = ["##############", "#w@..........#", "####.#.#######", "####...#######", "##############"];
  const { hp, verbs } = play(rows, () => [outrun()], { steps: 100 });
  expect([hp, new Set(verbs)]).toEqual([10, new Set(["move"])]);
});

test("outrun makes for the haven that it reaches first, and passes there or when it is cut off", () => {
  const run = (row, options) =>
    play(["#".repeat(row.length), row, "#".repeat(row.length)], (havens) => [outrun({ havens, ...options })], {
      steps: 5,
    });
  expect(run("#>w@....>..#")).toMatchObject({ hp: 10, at: { x: 8 } });
  expect(run("#w@>.......#").verbs).toEqual(["move", "wait", "wait", "wait", "wait"]);
  expect(run("#>w@.......#").verbs).not.toContain("move");
  expect(run("#>w@.......#", { otherwise: ["far"] })).toMatchObject({ hp: 10, at: { x: 8 } });
});

test("rest begins below its share, on a haven within reach, and goes on until the hero is whole", () => {
  const verbs = (hp, within) =>
    play(["@.>"], (havens) => [rest({ command: Nap(), below: 0.8, havens, within })], { hp, steps: 6 }).verbs.join(" ");
  expect(verbs(7)).toBe("move move nap nap nap wait");
  expect(verbs(7, 1)).toBe("nap nap nap wait wait wait");
  expect(verbs(8)).not.toMatch(/move|nap/);
});

test("experiment waits for full health, solitude and a haven", () => {
  const first = (row, hp, anywhere = true) =>
    play([row], (havens) => [experiment({ use: () => Nap(), havens: anywhere ? undefined : havens })], { hp, steps: 1 })
      .verbs[0];
  expect([first("@.>", 10), first("@.>", 9), first("@.b", 10), first("@.>", 10, false)]).toEqual([
    "nap",
    "wait",
    "wait",
    "wait",
  ]);
});

test("untilChanged asks a tactic that passed again only when its key changes", () => {
  const asked = [];
  play(
    ["@"],
    () => [
      untilChanged(
        ({ step }) => step >> 2,
        ({ step }) => (asked.push(step) === 1 ? Nap() : undefined),
      ),
    ],
    { steps: 9 },
  );
  expect(asked).toEqual([0, 1, 4, 8]);
});

test("with sleepers, a bot does not walk into a creature that lies on its goal in the dark", () => {
  const bearHp = (sleepers) => {
    const { world } = play(["@....b"], () => [goTo({ targets: () => [{ x: 5, y: 0 }] })], {
      sight: 1,
      sleepers,
      steps: 8,
    });
    return world.need(world.things(beasts)[0], Health).hp;
  };
  expect([bearHp(false), bearHp(true)]).toEqual([95, 99]);
});

test("a bot reads a component of a thing only if it is shown", () => {
  const doses = [];
  const reading = () => [({ pack, read }) => void doses.push(read(pack()[0].entity, Doses), read(999, Doses))];
  play(["@"], reading, { shown: [Doses], steps: 1 });
  expect(doses).toEqual([3, undefined]);
  expect(() => play(["@"], reading)).toThrow('list it under "shown"');
});
