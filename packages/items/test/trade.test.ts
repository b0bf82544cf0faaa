import { damage, eventsOf, Health, isHostile, Move, modify, restoreGame } from "@delvekit/core";
import * as items from "@delvekit/items";
import fc from "fast-check";
import { expect, test } from "vitest";
import { doing, EAST, listing, refusal } from "./cellar";
import { grant, market, names, spawn } from "./market";

function town(key = "beasts.smith", options = {}) {
  const game = market({ ...options, build: (world) => spawn(world, key, EAST) });
  doing(game, (world, hero) => items.addGold(world, hero, 55));
  const { world } = game;
  return { game, world, host: world.occupant(EAST), gold: () => items.goldOf(world, world.player) };
}

test("a step into a merchant greets it, and takes no time", () => {
  const { game, world, host } = town();
  expect(eventsOf(game.step(Move({ direction: "e" })), items.Visited)).toEqual([{ actor: world.player, target: host }]);
  expect(world.turn).toBe(1);
});

test("stock runs out, and what is sold can be bought back", () => {
  const { game, world, host: merchant, gold } = town();
  const [sword, salve] = items.carried(world, merchant);
  game.step(items.Buy({ merchant, item: sword }));
  expect(refusal(game.step(items.Buy({ merchant, item: sword })))).toBe("notForSale");
  expect(refusal(game.step(items.Buy({ merchant, item: salve, count: 2 })))).toBe("tooDear");
  game.step(items.Buy({ merchant, item: salve }));
  expect([gold(), listing(game), listing(game, merchant)]).toEqual([5, ["a) 1 sword", "b) 1 salve"], ["b) 2 salve"]]);
  expect(refusal(game.step(items.Sell({ merchant, item: items.carried(world, world.player)[1] })))).toBe("notWanted");
  game.step(items.Sell({ merchant, item: sword }));
  expect([gold(), items.dealsOf(world, merchant).buy[1]]).toEqual([
    15,
    { item: sword, price: 40, objection: "tooDear" },
  ]);
  game.step(Move({ direction: "w" }));
  expect(refusal(game.step(items.Buy({ merchant, item: salve })))).toBe("noMerchant");
});

test("each deal costs what is shown, and no round trip makes gold, whatever changes the prices", () => {
  const percent = fc.integer({ min: 10, max: 900 });
  fc.assert(
    fc.property(percent, percent, (buying, selling) => {
      const rules = [
        modify(items.BuyingPrice, { scale: buying / 100 }),
        modify(items.SellingPrice, { scale: selling / 100 }),
      ];
      const { game, world, host: merchant, gold } = town("beasts.smith", { rules });
      doing(game, (world, hero) => items.addGold(world, hero, 945));
      const { item, price } = items.dealsOf(world, merchant).buy[0];
      game.step(items.Buy({ merchant, item }));
      const paid = items.dealsOf(world, merchant).sell[0].price;
      game.step(items.Sell({ merchant, item }));
      expect(gold()).toBe(1000 - price + paid);
      expect(paid).toBeLessThanOrEqual(price);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("a full pack buys nothing, and a full bag or a cursed weapon is not sold", () => {
  const { game, world, host: merchant, gold } = town();
  const [bag, dull] = doing(game, (world) =>
    ["bags.bag", { oneOf: ["weapons.sword"], affixes: ["dull"] }, ...Array(4).fill("weapons.bow")].map((it) =>
      grant(world, it),
    ),
  );
  doing(game, (world) => grant(world, "arrows.arrow", bag));
  game.step(items.Equip({ item: dull }));
  const tries = [
    items.Buy({ merchant, item: items.carried(world, merchant)[0] }),
    ...[bag, dull].map((item) => items.Sell({ merchant, item })),
  ];
  expect([tries.map((input) => refusal(game.step(input))), gold()]).toEqual([
    ["packFull", "notEmpty", "cannotDrop"],
    55,
  ]);
});

test("a service is paid for only if it does something, and has its limit", () => {
  const { game, world, host: merchant, gold } = town();
  const mend = items.BuyService({ merchant, service: "mend" });
  expect(refusal(game.step(mend))).toBe("unhurt");
  const onto = doing(
    game,
    (world, hero) => damage(world, hero, 30) ?? grant(world, { oneOf: ["weapons.sword"], rarity: "rare" }),
  );
  expect([1, 2, 3].map(() => refusal(game.step(mend)))).toEqual([undefined, undefined, "soldOut"]);
  expect(items.dealsOf(world, merchant).services[1].aims).toEqual([{ onto }]);
  game.step(items.BuyService({ merchant, service: "appraise", onto }));
  expect([world.need(world.player, Health).hp, gold(), items.hidesAffixes(world, onto)]).toEqual([30, 42, false]);
});

test("a merchant is neutral until it is harmed, and then will not trade until it is appeased", () => {
  const { game, world, host: merchant } = town();
  const buy = items.Buy({ merchant, item: items.carried(world, merchant)[0] });
  expect(isHostile(world, merchant, world.player)).toBe(false);
  doing(game, (world, source) => damage(world, merchant, 1, { source }));
  const loaded = restoreGame(world.ruleset, game.snapshot());
  expect([isHostile(loaded.world, merchant, world.player), refusal(loaded.step(buy))]).toEqual([true, "willNotTrade"]);
  doing(game, (world) => items.appease(world, merchant));
  expect(refusal(game.step(buy))).toBeUndefined();
});

test("a merchant has new stock after the player has been deeper, and keeps what it bought", () => {
  const { game, world, host: merchant } = town("beasts.smith", { keep: true });
  const [item] = items.carried(world, merchant);
  game.step(items.Buy({ merchant, item }));
  game.step(items.Sell({ merchant, item }));
  doing(game, (world) => void [world.enterLevel(2), world.enterLevel(1)]);
  expect(listing(game, merchant)).toEqual(["a) 1 sword", "b) 1 sword", "c) 3 salve"]);
  expect(items.carried(world, merchant)[0]).toBe(item);
});

test("a chest gives its things and gold, and a bag holds only so much, and no bag", () => {
  const { game, world, host: container, gold } = town("chests.chest");
  for (const item of items.contentsOf(world, container)) game.step(items.RetrieveItem({ container, item }));
  expect([listing(game), gold()]).toEqual([["a) 1 sword"], 62]);
  const [bag, other, ...rest] = doing(game, (world) =>
    ["bags.bag", "bags.bag", "weapons.bow", "weapons.maul", "arrows.arrow"].map((it) => grant(world, it)),
  );
  const tries = [bag, other, ...rest].map((item) => refusal(game.step(items.StoreItem({ container: bag, item }))));
  expect(tries).toEqual(["cannotStore", "cannotStore", undefined, undefined, "containerFull"]);
  game.step(items.StoreItem({ container, item: bag }));
  expect(names(world, items.contentsOf(world, container))).toEqual(["bag"]);
  expect(refusal(game.step(items.RetrieveItem({ container: bag, item: rest[0] })))).toBe("nothingThere");
});

test("a stash outlasts its level and a save, and is filled only once", () => {
  const { game, world, host: container } = town("chests.stash");
  const item = doing(game, (world) => grant(world, { oneOf: ["arrows.arrow"], count: 9 }));
  game.step(items.StoreItem({ container, item, count: 4 }));
  doing(game, (world) => world.enterLevel(2));
  const loaded = restoreGame(world.ruleset, game.snapshot()).world;
  const kept = items.contentsOf(loaded, loaded.occupant(EAST));
  expect([names(loaded, kept), items.countOf(loaded, kept[1]), listing(game)]).toEqual([
    ["salve", "arrow"],
    4,
    ["a) 5 arrow"],
  ]);
});

test("a negative price is refused", () => {
  const { game, gold } = town();
  expect(doing(game, (world, hero) => [-5, Number.NaN].map((price) => items.spendGold(world, hero, price)))).toEqual([
    false,
    false,
  ]);
  expect(gold()).toBe(55);
});

test("trade and chests in a loop of one's own", () => {
  const [smith, hero, chest] = [{ gold: Infinity, pack: [] }, { gold: 25, pack: [], rules: { capacity: 1 } }, []];
  const axes = items.addItem(smith.pack, "axe", {}, 3);
  const price = items.priceFrom([{ price: 4 }, { price: 1, pricePercent: 200 }]);
  expect([3, 1, 1].map((count) => items.tradeItem(smith, hero, axes, price, count))).toEqual([
    "tooDear",
    undefined,
    "packFull",
  ]);
  expect(items.moveItem(hero.pack, chest, hero.pack[0], { capacity: 0 })).toBeUndefined();
  items.moveItem(hero.pack, chest, hero.pack[0]);
  expect([hero.gold, hero.pack, chest, axes.count]).toEqual([15, [], [{ item: "axe", count: 1, letter: "a" }], 2]);
});

test("a pack that is kept between additions is the one that a fresh reading gives", () => {
  const keys = ["arrows.arrow", "arrows.barb", "weapons.sword", "shields.buckler"];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(6), fc.nat(9)), { maxLength: 25, size: "max" }), (moves) => {
      const kept = market();
      let fresh = restoreGame(kept.world.ruleset, kept.snapshot());
      for (const [move, n] of moves) {
        fresh = restoreGame(kept.world.ruleset, fresh.snapshot());
        for (const game of [kept, fresh])
          doing(game, (world, hero) => {
            const item = items.carried(world, hero)[n % 4];
            if (move < 4 || !item) grant(world, keys[n % 4]);
            else if (move === 4) world.destroy(item);
            else if (move === 5) items.drop(world, hero, item, 1);
            else items.equip(world, hero, "hand", item);
          });
      }
      expect(kept.hash()).toBe(fresh.hash());
    }),
    { seed: 1, numRuns: 20 },
  );
});
