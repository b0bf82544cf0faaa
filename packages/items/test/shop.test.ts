import {
  defineRuleset,
  during,
  eventsOf,
  kinds,
  movement,
  overrule,
  Rejected,
  rounds,
  startGame,
  table,
  terrain,
  Upkeep,
  Wait,
} from "@delvekit/core";
import { addGold, Bought, CanBuy, goldOf, purse, shop, wareFields } from "@delvekit/items";
import { expect, test } from "vitest";

const ground = terrain({ rows: { floor: { glyph: "." } } });
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@" } } });
const wares = table("wares", {
  fields: wareFields,
  rows: { bread: { price: 4 }, crown: { price: 99 }, fish: { price: 2 }, gin: { price: 1 } },
});

/** A stall that opens after every turn, is out of fish, and may not sell gin. */
function market(gold: number, compulsory: boolean) {
  const delivered: string[] = [];
  const stall = shop({
    wares,
    compulsory,
    inStock: (_world, _buyer, { price }) => price !== 2,
    deliver: (_world, _buyer, _ware, id) => void delivered.push(id),
  });
  const ruleset = defineRuleset({
    id: "market",
    version: 1,
    clock: rounds(),
    content: [ground, heroes, wares],
    rules: [
      movement(),
      purse(),
      stall,
      during(Upkeep, stall.open),
      overrule(CanBuy, (_world, { ware }) => ware !== "gin"),
    ],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        world.setMap({ width: 1, height: 1, tiles: new Uint8Array(1), palette: ["floor"] });
        world.place(world.player, { x: 0, y: 0 });
        addGold(world, world.player, gold);
      },
    },
  });
  const game = startGame(ruleset, { seed: 1 });
  game.step(Wait());
  return { game, delivered, buy: (value: string) => game.step({ do: "answer", prompt: 1, value }) };
}

test("it sells what is in stock, allowed and affordable, and stays shut when nothing is", () => {
  const { game, delivered, buy } = market(7, true);
  expect(game.prompt).toMatchObject({ question: "wares", disabled: ["crown", "fish", "gin"], cancellable: false });
  expect(eventsOf(buy("crown"), Rejected)).toHaveLength(1);
  expect(eventsOf(buy("bread"), Bought)).toMatchObject([{ ware: "bread", price: 4 }]);
  game.step(Wait());
  expect([delivered, goldOf(game.world, game.world.player), game.prompt]).toEqual([["bread"], 3, undefined]);
});

test("one that is not compulsory can be left", () => {
  const { game, delivered } = market(7, false);
  game.step({ do: "cancel", prompt: 1 });
  expect([delivered, goldOf(game.world, game.world.player), game.awaiting]).toEqual([[], 7, "action"]);
});
