import { Damaged, eventsOf, type Game, Holding, Leads, levelKey, Move, notices, startGame, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { Ascend, Descend, findCells, flameAt, GasExploded, gasAt, hasLight, look } from "@delvekit/dungeon";
import { distance, lineOfSight } from "@delvekit/grid";
import { Drop, Use } from "@delvekit/items";
import { planRun, playGame } from "@delvekit/sim";
import { expect, test } from "vitest";
import branches from "../branches";
import gas from "../gas";
import overworld from "../overworld";
import torchlight from "../torchlight";
import wildfire from "../wildfire";

/** A game with nobody in it but the player. */
function alone({ ruleset }, seed = 1) {
  const game = startGame(ruleset, { seed });
  arrange(game, (world) => world.actors().map((actor) => world.destroy(actor)));
  return game;
}

const here = ({ world }: Game) => world.positionOf(world.player);
const named = ({ world }: Game, among, id) => among.find((thing) => world.kindOf(thing).id === id);
const carried = (game: Game, id) => named(game, game.world.get(game.world.player, Holding), id);
const lying = (game: Game, id) => named(game, game.world.things(), id);
const count = ({ world }: Game, where) => findCells(world, { where: (_, cell) => !!where(cell) }).length;
const wait = (game: Game, turns) => Array.from({ length: turns }).flatMap(() => game.step(Wait()));
const goTo = (game: Game, cell) =>
  arrange(game, (world) => {
    world.place(world.player, cell);
    look(world);
  });

/** A free cell that has a clear line to another, some steps away. */
const across = ({ world }: Game, from, steps) =>
  findCells(world).find((cell) => distance(cell, from, 4) === steps && lineOfSight(world.transparent, from, cell));

function summon(game: Game, id, cell) {
  arrange(game, (world) => world.spawn(game.ruleset.tables.get("monsters"), id, cell));
  return game.world.occupant(cell);
}

test("torchlight: an orc sees the player only by the torch, and a ghoul without it", () => {
  const game = alone(torchlight);
  const { world } = game;
  const noticed = (id) => {
    const monster = summon(game, id, across(game, here(game), 3));
    const notes = notices(world, monster, world.player);
    arrange(game, (world) => world.destroy(monster));
    return notes;
  };
  expect(noticed("orc")).toBe(true);
  game.step(Drop({ item: carried(game, "torch") }));
  const dark = findCells(world).find((cell) => !hasLight(world, cell) && across(game, cell, 3));
  goTo(game, dark);
  expect([noticed("orc"), noticed("ghoul")]).toEqual([false, true]);
});

test("wildfire: one flask burns off a field, and leaves the water", () => {
  const game = alone(wildfire);
  const { world } = game;
  const cells = (id) => count(game, (cell) => world.terrainAt(cell).id === id);
  const water = cells("water");
  const field = findCells(world).filter((cell) => world.terrainAt(cell).id === "grass");
  const cell = field[field.length >> 1];
  goTo(game, across(game, cell, 4));
  game.step(Use({ item: carried(game, "oil"), cell }));
  expect(flameAt(world, cell)).toBeDefined();
  arrange(game, (world) =>
    world.place(
      world.player,
      findCells(world).find((at) => world.terrainAt(at).id === "floor"),
    ),
  );
  wait(game, 40);
  expect(cells("ash")).toBeGreaterThan(40);
  expect(cells("water")).toBe(water);
});

test("gas: smoke hides the player, and a firecracker sets off a vent's cloud", () => {
  const game = alone(gas);
  const { world } = game;
  wait(game, 10);
  const vent = world.positionOf(lying(game, "vent"));
  expect(count(game, (cell) => distance(cell, vent) < 3 && gasAt(world, cell).length)).toBeGreaterThan(4);
  goTo(game, across(game, vent, 4));
  summon(game, "orc", vent);
  const events = game.step(Use({ item: carried(game, "spark"), cell: vent }));
  expect([eventsOf(events, GasExploded).length, eventsOf(events, Damaged)[0].cause]).toEqual([1, "gases.marsh"]);

  const other = alone(gas);
  other.step(Use({ item: carried(other, "smoke") }));
  wait(other, 2);
  const orc = summon(other, "orc", across(other, here(other), 3));
  expect([notices(other.world, orc, other.world.player), other.world.perceives(orc)]).toEqual([false, false]);
});

test("branches: the scroll leads from the mine to the town and back", () => {
  const game = alone(branches);
  const { world } = game;
  for (let i = 0; i < 2; i++) game.step(Move({ direction: "e" }));
  const take = (id, command) => {
    goTo(game, world.positionOf(lying(game, id)));
    game.step(command());
    return levelKey(world.level);
  };
  expect([take("down", Descend), take("entrance", Descend)]).toEqual(["1", "mine 2"]);
  game.step(Use({ item: carried(game, "home") }));
  expect([take("portal", Descend), take("portal", Descend), take("up", Ascend), take("up", Ascend)]).toEqual([
    "0",
    "mine 2",
    "1",
    "0",
  ]);
});

test("overworld: both dungeons lie under ruins, and serpents keep to the water", () => {
  const { world } = startGame(overworld.ruleset, { seed: 1 });
  const under = (thing) => world.terrainAt(world.positionOf(thing)).id;
  expect(world.having(Leads).map((way) => [world.need(way, Leads).to.place, under(way)])).toEqual([
    ["den", "town"],
    ["barrow", "town"],
  ]);
  expect(
    world
      .actors()
      .filter((it) => world.kindOf(it).id === "serpent")
      .map(under),
  ).toEqual(["water", "water", "water"]);
});

test.each(Object.entries({ torchlight, wildfire, gas, branches, overworld }))("the kit's bot can win %s", (_, game) => {
  const run = planRun(game, { maxSteps: 4000 });
  expect([0, 1, 2, 3].some((i) => playGame(game, run, i).outcome === "won")).toBe(true);
});
