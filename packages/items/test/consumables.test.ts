import { eventsOf, type Game, Health, modify, overrule, type Part, statusLeft, Traits } from "@delvekit/core";
import {
  Affects,
  consume,
  effect,
  inventory,
  Potency,
  stow,
  Use,
  Used,
  UseNearby,
  useFromPack,
  useNearby,
} from "@delvekit/items";
import { expect, test } from "vitest";
import { cellar, doing, EAST, Giddy, Luck, listing, lying, Might, make, potions, refusal } from "./cellar";

function drink(ids: string[], ...rules: Part[]) {
  const game = cellar(rules);
  for (const id of ids) doing(game, (world, hero) => consume(world, hero, make(world, id)));
  return game;
}

const life = ({ world }: Game) => world.need(world.player, Health).hp;
const might = ({ world }: Game) => world.stat(world.player, Might);

test("a row heals, harms, changes a stat or gives a status", () => {
  expect([["cure"], ["elixir"], ["bane"]].map((ids) => life(drink(ids)))).toEqual([60, 65, 25]);
  expect(drink(["bane", "bane"]).ending).toEqual({ outcome: "died", cause: "potions.bane" });
  expect(might(drink(["weakness", "weakness", "weakness"]))).toBe(0);
  const { world } = drink(["wine", "clover"]);
  expect([statusLeft(world, world.player, Giddy), world.stat(world.player, Luck)]).toEqual([4, 8]);
});

test("potency scales good and bad alike, and drops the fraction", () => {
  const game = drink(["weakness", "bane"], modify(Potency, { scale: 1.5 }));
  expect([might(game), life(game)]).toEqual([10 - 7, 50 - 37]);
});

test.each([true, false])("an item is used up whether or not its user is affected: %s", (affected) => {
  const users: number[] = [];
  const own = effect("own", (_world, actor) => void users.push(actor));
  const game = cellar(
    useNearby({ tables: [potions] }),
    own,
    overrule(Affects, () => affected),
  );
  doing(game, (world) => world.set(make(world, "bane", EAST), Traits, ["own"]));
  expect(eventsOf(game.step(UseNearby({ direction: "e" })), Used)).toMatchObject([{ affected }]);
  expect([life(game), users.length, lying(game, EAST)]).toEqual(affected ? [25, 1, []] : [50, 0, []]);
});

test("using from the pack takes one unit of a usable item", () => {
  const game = cellar(
    inventory({ stacks: (world, a, b) => world.kindOf(a) === world.kindOf(b) }),
    useFromPack(potions),
  );
  const [item = 0, , club = 0] = doing(game, (world, hero) =>
    ["cure", "cure", "club"].map((id) => stow(world, hero, make(world, id))),
  );
  expect(game.inputs().filter((input) => input.do === "use")).toEqual([Use({ item })]);
  game.step(Use({ item }));
  expect(listing(game)).toEqual(["a) 1 cure", "b) 1 club"]);
  expect([club, item, item].map((item) => refusal(game.step(Use({ item }))))).toEqual([
    "cannotUse",
    undefined,
    "notCarried",
  ]);
});

test("using nearby keeps to its tables and its ways", () => {
  const game = cellar(useNearby({ tables: [potions], ways: 4 }));
  doing(game, (world) => [
    make(world, "club", EAST),
    make(world, "cure", { x: 2, y: 2 }),
    make(world, "cure", { x: 1, y: 2 }),
  ]);
  expect(game.inputs().filter((input) => input.do === "useNearby")).toEqual([UseNearby({ direction: "s" })]);
  for (const direction of ["e", "se"] as const)
    expect(refusal(game.step(UseNearby({ direction })))).toBe("nothingThere");
});
