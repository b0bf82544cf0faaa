import {
  addStatus,
  appears,
  Bearing,
  boost,
  component,
  decides,
  defineRuleset,
  kinds,
  Move,
  Moved,
  movement,
  rounds,
  startGame,
  stat,
  status,
  terrain,
  trait,
  Wait,
} from "@delvekit/core";
import { shadowcasting, sight } from "@delvekit/dungeon";
import { ARROWS, bindDirections, createHost, defineGame, lookOf, tell } from "@delvekit/play";
import { checkGame } from "@delvekit/sim";
import { defineBot } from "@delvekit/sim/bots";
import * as v from "valibot";
import { describe, expect, test } from "vitest";

const ground = terrain({
  rows: {
    floor: { glyph: "." },
    wall: { glyph: "#", solid: true },
    secret: { glyph: "+", solid: true, looksLike: "wall" },
  },
});
const folk = kinds("folk", {
  category: "monster",
  rows: {
    hero: { glyph: "@", hp: 9, stats: { might: 3 } },
    ghost: { glyph: "g", traits: ["paces"] },
    mimic: { glyph: "m" },
  },
});
const goods = kinds("goods", {
  category: "item",
  rows: { chest: { glyph: "=" }, ring: { glyph: "o" }, ringOfMight: { glyph: "o", grants: ["mighty"] } },
});
const Might = stat("might");
const Mighty = trait("mighty", [boost(Might, 2)]);
const Dazed = status("dazed");
const Doom = component("doom", v.number(), { known: () => undefined });
const GUISES = { mimic: "goods.chest", ringOfMight: "goods.ring" };

/** A corridor with a chest that is a mimic, a secret door, and as many ghosts as are wanted far out of sight. */
function corridor(presentation = {}, ghosts = 1) {
  const ruleset = defineRuleset({
    id: "corridor",
    version: 1,
    clock: rounds(),
    content: [ground, folk, goods],
    rules: [
      [movement({ ways: 4 }), sight({ shape: shadowcasting(3) }), Might, Mighty, Dazed, Doom],
      trait("paces", [decides((world) => Move({ direction: world.turn % 2 ? "e" : "w" }))]),
      appears((world, thing) => GUISES[world.kindOf(thing).id]),
    ],
    player: (world) => world.spawn(folk, "hero"),
    levels: {
      build(world) {
        const tiles = new Uint8Array(60).map((_, i) => (i === 2 ? 2 : +(i < 20 || i >= 40 || i === 28)));
        world.setMap({ width: 20, height: 3, tiles, palette: ["floor", "wall", "secret"] });
        world.place(world.player, { x: 2, y: 1 });
        for (let i = 0; i < ghosts; i++) world.spawn(folk, "ghost", { x: 12 + 3 * i, y: 1 });
        world.spawn(folk, "mimic", { x: 0, y: 1 });
        world.spawn(goods, "ring", { x: 3, y: 1 });
        world.set(world.player, Bearing, [world.spawn(goods, "ringOfMight")]);
        world.set(world.player, Doom, 7);
        addStatus(world, world.player, Dazed, 50);
      },
    },
  });
  const bindings = [bindDirections("Walk", ARROWS, (direction) => Move({ direction }))];
  return defineGame({
    title: "Corridor",
    about: "A test.",
    ruleset,
    exits: false,
    presentation: { controls: { bindings }, messages: [], panels: () => [], ...presentation },
  });
}

async function afterStep(definition) {
  const host = createHost(definition, { seed: 1, timer: null });
  await host.ready;
  const before = host.view();
  await host.send({ type: "key", key: "ArrowRight" });
  return { host, before, view: host.view() };
}

describe("a view", () => {
  test("is the same whatever happens out of sight, ids, events and sounds included", async () => {
    const [few, many] = await Promise.all([0, 2].map((ghosts) => afterStep(corridor({}, ghosts))));
    expect(many.view).toEqual(few.view);
  });

  test("lists a pile from the bottom up, under ids that last, with the step's events", async () => {
    const { before, view } = await afterStep(corridor());
    const names = ({ map }) => map.things.map(({ id, look, x }) => `${id} ${look.name} ${x}`);
    expect(names(before).map((name) => name.slice(2))).toEqual(["chest 0", "hero 2", "ring 3"]);
    const [chest, hero, ring] = before.map.things.map(({ id }) => id);
    expect(names(view)).toEqual([`${chest} chest 0`, `${ring} ring 3`, `${hero} hero 3`]);
    expect(view.events).toMatchObject([
      { type: "moved", roles: { actor: { id: hero } }, data: { from: { x: 2 }, to: { x: 3 } } },
    ]);
  });

  test("leaves out of a pile what `map.cell` hides", async () => {
    const cell = (_, __, { ground }, { thing }) => (thing?.id === "ring" ? { ground } : undefined);
    const { view } = await afterStep(corridor({ map: { cell } }));
    expect(view.map.things.map(({ look }) => look.name)).toEqual(["chest", "hero"]);
  });

  test("and each of its fields is the same object until it changes, for each room", async () => {
    const { host, before, view } = await afterStep(corridor());
    const small = host.view({ width: 3, height: 3 });
    await host.send({ type: "point", cell: null });
    expect([host.view() === view, host.view({ width: 3, height: 3 }) === small]).toEqual([true, true]);
    expect([view.map === before.map, view.commands === before.commands]).toEqual([false, true]);
  });
});

describe("the check for leaks", () => {
  const leaksOf = async (presentation) =>
    (await checkGame(corridor(presentation), { inputs: 30, keys: 0 })).failures.map(
      ({ check, message }) => `${check}: ${message}`,
    );
  const trueTerrain = ({ world }, cell, drawn) => ({ ...drawn, ground: lookOf(world.terrainAt(cell)) });
  const trueKind = ({ world }, _, drawn, { entity }) => entity && { ...drawn, thing: lookOf(world.kindOf(entity)) };
  const radar = ({ world }) => [{ kind: "area", cells: world.actors().map((it) => world.positionOf(it)) }];

  test.each([
    ["secret terrain", { map: { cell: trueTerrain } }, "map.cell at 2, 0"],
    ["a disguise", { map: { cell: trueKind } }, "map.cell at 0, 1"],
    ["unseen monsters", { map: { highlights: radar } }, "map.highlights"],
    [
      "an unseen flash",
      { messages: [tell(Moved, ({ to }, t) => t.effect({ kind: "hit", at: to }))] },
      "shows a hit at 1",
    ],
    ["an unseen place", { messages: [tell(Moved, ({ to }, t) => t.reveal({ to }))] }, "reveals 1"],
  ])("finds %s", async (_, presentation, words) => {
    expect(await leaksOf(presentation)).toEqual([expect.stringMatching(`^leaks: .*${words}`)]);
  });

  test("passes an honest game, and one that reveals on purpose", async () => {
    expect(await leaksOf({ map: { light: () => () => [9, 9, 9] } })).toEqual([]);
    expect(await leaksOf({ map: { cell: trueTerrain, reveals: () => true } })).toEqual([]);
  });
});

test("a bot is not told of its own hidden state, unless the screen shows it", () => {
  const game = startGame(corridor().ruleset, { seed: 1 });
  const told = (shown) => {
    const facts = [];
    const note = ({ stat, has, own }) => {
      facts.push(stat(Might), has(Mighty), has(Dazed), own(Doom));
      return Wait();
    };
    defineBot({ about: "Notes", shown, tactics: () => [note] }).play(game, undefined)([]);
    return facts;
  };
  expect(game.world.stat(game.world.player, Might)).toBe(5);
  expect(told([])).toEqual([3, false, true, undefined]);
  expect(told([Doom])).toEqual([3, false, true, 7]);
});
