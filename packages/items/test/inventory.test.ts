import { damage, eventsOf, Holding, Move, modify, overrule, restoreGame, type WorldView } from "@delvekit/core";
import { findUnsavable, rigRolls } from "@delvekit/core/testing";
import {
  CanDrop,
  CanPickUp,
  Capacity,
  Count,
  carried,
  countOf,
  Drop,
  drop,
  dropping,
  equipment,
  give,
  inventory,
  NoRoom,
  PickedUp,
  PickUp,
  pickUpByCommand,
  pickUpOnStep,
  spillOnDeath,
  stow,
  takeOut,
} from "@delvekit/items";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellar, doing, EAST, gear, HERE, listing, lying, make, potions, refusal, rings } from "./cellar";

const stacks = (world: WorldView, a: number, b: number) =>
  world.kindOf(a) === world.kindOf(b) && !!world.rowOf(a, potions);
const packs = (capacity: number) =>
  inventory({ capacity, stacks, bulk: (_world, _item, count) => count, grouped: true });

test("items stack, keep their letters, and are grouped by table with equal kinds together", () => {
  const game = cellar(packs(9));
  doing(game, (world, hero) => {
    for (const id of ["club", "cure", "maul", "bane", "cure", "club"]) stow(world, hero, make(world, id));
  });
  expect(listing(game)).toEqual(["a) 1 club", "e) 1 club", "c) 1 maul", "b) 2 cure", "d) 1 bane"]);
});

test("one unit splits off a stack, and the last takes the entry with it", () => {
  const game = cellar(packs(9));
  doing(game, (world, hero) => {
    const cures = make(world, "cure");
    world.set(cures, Count, 2);
    stow(world, hero, cures);
    expect(drop(world, hero, cures, 1)).not.toBe(cures);
    expect(listing(game)).toEqual(["a) 1 cure"]);
    expect(takeOut(world, hero, cures, 1)).toBe(cures);
  });
  expect([listing(game), lying(game)]).toEqual([[], ["cure"]]);
});

test("the command takes the newest item, or says why not", () => {
  const game = cellar(packs(1), pickUpByCommand());
  expect(refusal(game.step(PickUp()))).toBe("nothingHere");
  doing(game, (world) => ["club", "maul", "few"].map((id) => make(world, id, HERE)));
  game.step(PickUp());
  expect([refusal(game.step(PickUp())), listing(game), lying(game)]).toEqual([
    "packFull",
    ["a) 1 maul"],
    ["club", "few"],
  ]);
  expect(game.world.turn).toBe(2);
});

test("stepping picks up what fits and what the rules allow", () => {
  const noRings = overrule(CanPickUp, (world, { item }) => (world.rowOf(item, rings) ? false : undefined));
  const game = cellar(packs(1), modify(Capacity, { add: 1 }), pickUpOnStep(), noRings);
  doing(game, (world) => ["club", "cure", "cure", "band"].map((id) => make(world, id, EAST)));
  const events = game.step(Move({ direction: "e" }));
  const [stack] = carried(game.world, game.world.player);
  expect(eventsOf(events, PickedUp)).toMatchObject([
    { item: stack, count: 1 },
    { item: stack, count: 1 },
  ]);
  expect([eventsOf(events, NoRoom).length, lying(game, EAST)]).toEqual([1, ["club", "band"]]);
});

test("only a carried item can be dropped, and rules can forbid it", () => {
  const game = cellar(
    packs(9),
    dropping(),
    overrule(CanDrop, (world, { item }) => !world.rowOf(item, rings)),
  );
  const [club = 0, band = 0] = doing(game, (world, hero) =>
    ["club", "band"].map((id) => stow(world, hero, make(world, id))),
  );
  const refusals = [band, club, club, 999].map((item) => refusal(game.step(Drop({ item }))));
  expect(refusals).toEqual(["cannotDrop", undefined, "notCarried", "notCarried"]);
});

test("a monster is given what fits, and spills it by chance when it dies", () => {
  const game = cellar(packs(2), spillOnDeath({ chance: 50 }));
  rigRolls(game, [50, 49]);
  doing(game, (world, hero) => {
    const rat = make(world, "rat", EAST);
    for (const id of ["club", "maul", "band"]) give(world, hero, rat, stow(world, hero, make(world, id)) as number);
    damage(world, rat, 1);
  });
  expect([listing(game), lying(game, EAST)]).toEqual([["a) 1 band"], ["maul"]]);
});

test.each(["stays", "leaves"] as const)(
  "random play loses and copies nothing, and saves, when equipment %s",
  (pack) => {
    const slots = { hand: gear, left: rings, right: rings };
    fc.assert(
      fc.property(fc.array(fc.nat(), { minLength: 60, maxLength: 60 }), (choices) => {
        const game = cellar(packs(4), pickUpByCommand({ wholePile: true }), dropping(), equipment({ slots, pack }));
        const ids = ["club", "cure", "band", "maul", "band", "cure", "band"];
        doing(game, (world) => ids.map((id) => make(world, id, HERE)));
        const { world } = game;
        for (const choice of choices) {
          const inputs = game.inputs().filter((input) => input.do !== "move" && input.do !== "wait");
          game.step(inputs[choice % inputs.length] as (typeof inputs)[0]);
          const items = [
            ...world.at(HERE).filter((thing) => thing !== world.player),
            ...(world.get(world.player, Holding) ?? []),
          ];
          expect(items.flatMap((item) => Array(countOf(world, item)).fill(world.kindOf(item).id)).sort()).toEqual(
            ids.toSorted(),
          );
          expect(carried(world, world.player).reduce((sum, item) => sum + countOf(world, item), 0)).toBeLessThanOrEqual(
            4,
          );
        }
        expect(findUnsavable(game)).toBeUndefined();
        expect(restoreGame(game.ruleset, game.snapshot()).hash()).toBe(game.hash());
      }),
      { seed: 1, numRuns: 30 },
    );
  },
);
