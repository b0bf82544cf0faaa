import { factText, Health } from "@delvekit/core";
import * as items from "@delvekit/items";
import { expect, test } from "vitest";
import { doing, refusal } from "./cellar";
import { grant, market, names, spawn } from "./market";

const packed = (game, ...lines) => doing(game, (world) => lines.map((line) => grant(world, line)));
const worn = ({ world }, who = world.player) =>
  names(
    world,
    ["hand", "arm"].flatMap((slot) => items.equipped(world, who, slot) ?? []),
  );
const strong = { content: { heroes: { hero: { stats: { might: 12 } } } } };
const hp = ({ world }, who = world.player) => world.need(who, Health).hp;

test("a requirement is not met by what the item would replace", () => {
  const game = market();
  const [sword, maul] = packed(game, "weapons.sword", "weapons.maul");
  game.step(items.Equip({ item: sword }));
  expect(refusal(game.step(items.Equip({ item: maul })))).toBe("unmetRequirement");
  expect(items.compareToWorn(game.world, maul).unmet).toEqual({ might: 12 });
});

test("a two-handed weapon and a shield put each other away, unless one is cursed", () => {
  const game = market({ mod: strong });
  const [sword, shield, maul] = packed(game, "weapons.sword", "shields.buckler", "weapons.maul");
  for (const item of [sword, shield]) game.step(items.Equip({ item }));
  const { facts, comparison } = items.describeItem(game.world, maul);
  expect(facts.map((fact) => factText(fact))).toEqual(["+6 might", "Two-handed", "Needs 12 might"]);
  expect(comparison).toMatchObject({
    slot: "hand",
    replaces: [shield, sword],
    changes: { might: 2, life: -5 },
    unmet: {},
  });
  game.step(items.Equip({ item: maul }));
  expect(worn(game)).toEqual(["maul"]);
  game.step(items.Equip({ item: shield }));
  expect(worn(game)).toEqual(["buckler"]);
  doing(game, (world) => world.set(shield, items.Cursed, true));
  expect(refusal(game.step(items.Equip({ item: maul })))).toBe("cannotUnequip");
});

test("gear raises the most hit points while it is worn, and never heals", () => {
  const game = market();
  const [item] = packed(game, "shields.buckler");
  game.step(items.Equip({ item }));
  expect(game.world.need(game.world.player, Health)).toEqual({ hp: 40, max: 45 });
  game.step(items.Unequip({ slot: "arm" }));
  expect(game.world.need(game.world.player, Health)).toEqual({ hp: 40, max: 40 });
});

test("a hero starts with what its row carries, worn, whole and with the gold in its purse", () => {
  const carries = ["weapons.sword", "shields.buckler", "weapons.bow", { oneOf: ["coins.pile"], count: 30 }];
  const game = market({ mod: { content: { heroes: { hero: { carries } } } } });
  const { world } = game;
  expect([worn(game), hp(game), items.goldOf(world, world.player)]).toEqual([["sword", "buckler"], 45, 30]);
  expect(names(world, items.carried(world, world.player))).toEqual(["sword", "buckler", "bow"]);
});

test("a bow spends ammunition, which has its effects or can be fetched; a refusal spends none", () => {
  const game = market();
  const [near, far] = [
    { x: 4, y: 1 },
    { x: 9, y: 1 },
  ];
  const [orc] = doing(game, (world) => [near, far].map((at) => spawn(world, "beasts.orc", at)));
  const [bow] = packed(game, "weapons.bow", "arrows.arrow", "arrows.barb");
  expect(refusal(game.step(items.FireWeapon({ cell: near })))).toBe("noWeapon");
  game.step(items.Equip({ item: bow }));
  expect(game.inputs().filter((input) => input.do === "fire")).toEqual([items.FireWeapon({ cell: near })]);
  expect(refusal(game.step(items.FireWeapon({ cell: far })))).toBe("outOfRange");
  for (const left of [8, 2])
    expect([refusal(game.step(items.FireWeapon({ cell: near }))), hp(game, orc)]).toEqual([undefined, left]);
  expect(refusal(game.step(items.FireWeapon({ cell: near })))).toBe("noAmmunition");
  expect(names(game.world, game.world.at(near))).toEqual(["orc", "arrow"]);
});

test("a potion that would do nothing is kept, and a wand spends charges", () => {
  const game = market();
  const cell = { x: 3, y: 1 };
  const orc = doing(game, (world) => spawn(world, "beasts.orc", cell));
  const [salve, wand] = packed(game, "potions.salve", "potions.wand");
  expect(refusal(game.step(items.Use({ item: salve })))).toBe("unhurt");
  expect(refusal(game.step(items.Use({ item: wand })))).toBe("noTarget");
  const tries = [1, 2, 3].map(() => refusal(game.step(items.Use({ item: wand, cell }))));
  expect([tries, hp(game, orc)]).toEqual([[undefined, undefined, "noCharges"], 4]);
  expect(items.carried(game.world, game.world.player)).toEqual([salve, wand]);
});

test("an unknown potion is neither described nor refused, and is known once drunk", () => {
  const game = market({ rules: items.identification({ unknownAs: () => "bags.bag" }) });
  const { world } = game;
  doing(game, (world) => items.shuffleLooks(world, world.ruleset.tables.get("potions"), [..."abcd"]));
  const [item] = packed(game, { oneOf: ["potions.salve"], count: 2 });
  const text = () => items.describeItem(world, item).facts.map((fact) => factText(fact));
  expect(text()).not.toContain("heals 8");
  expect(refusal(game.step(items.Use({ item })))).toBeUndefined();
  expect(text()).toEqual(["heals 8"]);
});

test("a monster fetches a bow and arrows, wields it, shoots, and drinks when it is hurt", () => {
  const game = market();
  const { world } = game;
  const imp = doing(game, (world) => {
    for (const [i, key] of ["weapons.bow", "arrows.arrow", "potions.salve"].entries())
      spawn(world, key, { x: 18 + i, y: 3 });
    return spawn(world, "beasts.imp", { x: 16, y: 2 });
  });
  for (let turns = 0; turns < 8; turns++) game.step({ do: "wait" });
  expect([worn(game, imp), items.carried(world, imp).length]).toEqual([["bow"], 3]);
  doing(game, (world) => {
    world.need(imp, Health).hp = 5;
    world.place(imp, { x: 4, y: 1 });
  });
  for (let turns = 0; turns < 3; turns++) game.step({ do: "wait" });
  expect([hp(game, imp), hp(game)]).toEqual([13, 38]);
});

test("the plain functions of gear", () => {
  expect(items.unmetRequirements({ might: 12, wit: 3 }, { might: 12 })).toEqual({ wit: 3 });
  expect(items.compareStats({ hit: 3, luck: 1 }, [{ hit: 1 }, { luck: 1, guard: 2 }])).toEqual({ hit: 2, guard: -2 });
  const rules = { hands: ["left", "right"], twoHanded: (item) => item === "pike" };
  expect(items.slotsCleared({ left: "shield", head: "cap" }, "right", "pike", rules)).toEqual(["left"]);
  expect(items.slotsCleared({ left: "shield" }, "right", "axe", rules)).toEqual([]);
});
