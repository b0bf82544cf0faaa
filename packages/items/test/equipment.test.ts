import { type Game, overrule, type Part, restoreGame, setStat } from "@delvekit/core";
import {
  CanEquip,
  CanUnequip,
  consume,
  Drop,
  dropping,
  Equip,
  type EquipmentOptions,
  equip,
  equipment,
  equipped,
  inventory,
  slotOf,
  stow,
  Unequip,
  unequip,
} from "@delvekit/items";
import { expect, test } from "vitest";
import { cellar, doing, gear, Luck, listing, lying, Might, make, refusal, rings } from "./cellar";

function outfit(ids: string[], options: Partial<EquipmentOptions> = {}, ...rules: Part[]) {
  const slots = { hand: gear, left: rings, right: rings };
  const game = cellar(
    inventory({ capacity: 3 }),
    dropping(),
    equipment({ slots, bonuses: [Might, Luck], ...options }),
    rules,
  );
  const [a = 0, b = 0, c = 0] = doing(game, (world, hero) => ids.map((id) => stow(world, hero, make(world, id))));
  return { game, a, b, c };
}

const might = ({ world }: Game) => world.stat(world.player, Might);

test("two rings fill both hands and add up, and a third replaces the first", () => {
  const { game, a, b, c } = outfit(["band", "band", "band"]);
  for (const item of [a, b, c]) game.step(Equip({ item }));
  expect([a, b, c].map((item) => slotOf(game.world, game.world.player, item))).toEqual([undefined, "right", "left"]);
  expect([might(game), listing(game).length]).toEqual([12, 3]);
  game.step(Unequip({ slot: "left" }));
  expect(might(game)).toBe(11);
});

test("an item adds the stats that it states, and no others, until it is dropped", () => {
  const { game, a } = outfit(["club"]);
  game.step(Equip({ item: a }));
  expect([might(game), game.world.stat(game.world.player, Luck)]).toEqual([12, 7]);
  doing(game, (world) => setStat(world, a, Might, 4));
  expect(might(game)).toBe(14);
  expect(game.step(Drop({ item: a })).map(({ type }) => type)).toEqual(["unequipped", "dropped"]);
  expect(might(game)).toBe(10);
});

test("an item in a slot where it does not work grants nothing", () => {
  const { game, a } = outfit(["band"], {
    slots: { hand: () => true, left: rings },
    grants: (_world, _item, slot) => slot !== "hand",
  });
  game.step(Equip({ item: a, slot: "hand" }));
  expect(might(game)).toBe(10);
  doing(game, (world, hero) => equip(world, hero, "left", a));
  expect([might(game), equipped(game.world, game.world.player, "hand")]).toEqual([11, undefined]);
});

test("the refusals", () => {
  const noMauls = overrule(CanEquip, (world, { item }) => world.kindOf(item).id !== "maul");
  const { game, a, b, c } = outfit(["club", "maul", "cure"], {}, noMauls);
  const tries = [
    [Equip({ item: 999 }), "notCarried"],
    [Equip({ item: c }), "cannotEquip"],
    [Equip({ item: b }), "cannotEquip"],
    [Equip({ item: a, slot: "left" }), "cannotEquip"],
    [Equip({ item: a, slot: "constructor" }), "cannotEquip"],
    [Unequip({ slot: "hand" }), "slotEmpty"],
    [Equip({ item: a }), undefined],
    [Equip({ item: a }), "inUse"],
    [Unequip({ slot: "__proto__" }), "slotEmpty"],
  ] as const;
  for (const [command, why] of tries) expect(refusal(game.step(command))).toBe(why);
});

test("what may not be unequipped cannot be removed, replaced or dropped", () => {
  const { game, a, b } = outfit(
    ["club", "maul"],
    {},
    overrule(CanUnequip, () => false),
  );
  game.step(Equip({ item: a }));
  const tries = [Unequip({ slot: "hand" }), Equip({ item: b }), Drop({ item: a }), Drop({ item: b })];
  expect(tries.map((command) => refusal(game.step(command)))).toEqual([
    "cannotUnequip",
    "cannotUnequip",
    "cannotDrop",
    undefined,
  ]);
});

test("equipment that leaves the pack trades places, and needs room to come back", () => {
  const { game, a, b } = outfit(["club", "maul", "cure"], { pack: "leaves" });
  game.step(Equip({ item: a }));
  doing(game, (world, hero) => stow(world, hero, make(world, "bane")));
  game.step(Equip({ item: b }));
  expect(listing(game)).toEqual(["b) 1 club", "c) 1 cure", "a) 1 bane"]);
  expect(refusal(game.step(Unequip({ slot: "hand" })))).toBe("packFull");
  doing(game, (world, hero) => unequip(world, hero, "hand"));
  expect(lying(game)).toEqual(["maul"]);
});

test("with no pack, the replaced item is destroyed", () => {
  const game = cellar(equipment({ slots: { hand: gear }, pack: "none", bonuses: [Might] }));
  const items = doing(game, (world, hero) =>
    ["club", "maul"].map((id) => {
      const item = make(world, id);
      equip(world, hero, "hand", item);
      return item;
    }),
  );
  expect([items.map((item) => game.world.exists(item)), might(game), listing(game)]).toEqual([[false, true], 15, []]);
  expect(game.ruleset.actions.has("equip")).toBe(false);
});

test("an equipped item that is used up or destroyed leaves its slot, and the game still loads", () => {
  const { game, a, b } = outfit(["club", "band"], { pack: "leaves" });
  for (const item of [a, b]) game.step(Equip({ item }));
  doing(game, (world, hero) => {
    consume(world, hero, a);
    world.destroy(b);
  });
  expect([might(game), game.inputs().filter((input) => input.do === "unequip")]).toEqual([10, []]);
  expect(restoreGame(game.ruleset, game.snapshot()).hash()).toBe(game.hash());
});
