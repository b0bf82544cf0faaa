import { eventsOf, Health, Move, overrule } from "@delvekit/core";
import {
  Amount,
  addGold,
  CanCollect,
  Collected,
  GoldChanged,
  goldOf,
  pickups,
  purse,
  spendGold,
} from "@delvekit/items";
import { expect, test } from "vitest";
import { cellar, coins, doing, EAST, lying, make, potions } from "./cellar";

const east = Move({ direction: "e" });

test("stepping collects gold by its row's amount or its own, and applies effects", () => {
  const game = cellar(purse(), pickups(coins, potions));
  doing(game, (world) => {
    for (const id of ["few", "cure", "club"]) make(world, id, EAST);
    world.set(make(world, "many", EAST), Amount, 40);
  });
  const events = game.step(east);
  expect(eventsOf(events, Collected).map(({ gold }) => gold)).toEqual([40, 0, 2]);
  expect(eventsOf(events, GoldChanged).map(({ gold }) => gold)).toEqual([40, 42]);
  expect([game.world.need(game.world.player, Health).hp, lying(game, EAST)]).toEqual([60, ["club"]]);
});

test("monsters and a guarded pile leave it where it lies", () => {
  const guarded = overrule(CanCollect, (world, { item }) => (world.kindOf(item).id === "many" ? false : undefined));
  const game = cellar(purse(), pickups(coins), guarded);
  doing(game, (world) => {
    make(world, "many", EAST);
    make(world, "few", { x: 1, y: 0 });
    world.act(make(world, "rat", { x: 0, y: 0 }), east);
  });
  game.step(east);
  expect([lying(game, EAST), lying(game, { x: 1, y: 0 }), goldOf(game.world, game.world.player)]).toEqual([
    ["many"],
    ["few"],
    0,
  ]);
});

test("a purse pays only what it holds, and never goes below 0", () => {
  doing(cellar(purse()), (world, hero) => {
    addGold(world, hero, 10);
    expect([
      spendGold(world, hero, 11),
      spendGold(world, hero, 4),
      addGold(world, hero, -99),
      goldOf(world, hero),
    ]).toEqual([false, true, -6, 0]);
  });
});
