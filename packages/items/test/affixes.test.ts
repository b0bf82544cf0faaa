import { Affixes, createRng, damage, explain, factText, Health, restoreGame } from "@delvekit/core";
import * as items from "@delvekit/items";
import fc from "fast-check";
import { expect, test } from "vitest";
import { doing, EAST, refusal } from "./cellar";
import { Glows, grant, Might, market, names, spawn } from "./market";

const sword = (more) => ({ oneOf: ["weapons.sword"], ...more });
const told = (world, item) => items.describeItem(world, item).facts.map((fact) => factText(fact));

test("a make keeps to its sort, depth, groups and count, in a loop of one's own", () => {
  const affixes = [
    { name: "keen", on: ["blade"], group: "edge", stats: { hit: "1d4" } },
    { name: "dull", on: ["blade"], group: "edge" },
    { name: "{} of ice", on: ["blade"], minDepth: 5 },
    { name: "padded", on: ["coat"] },
    { name: "Doom", on: ["blade"], unique: true },
  ];
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 1, max: 9 }), (seed, depth) => {
      const make = items.rollMake(createRng(seed), { is: ["blade"], affixes, rarities: [{ affixes: 3 }], depth });
      expect(items.affixedName("axe", make.affixes)).toMatch(
        depth < 5 ? /^(keen|dull) axe$/ : /^(keen|dull) axe of ice$/,
      );
      expect(make.affixes).toHaveLength(depth < 5 ? 1 : 2);
      expect([1, 2, 3, 4].includes(make.stats.hit)).toBe(make.affixes.includes(affixes[0]));
    }),
    { seed: 1 },
  );
});

test("each item has its own stats, and gives its name to explain and its traits to its wearer", () => {
  const game = market();
  const { world } = game;
  const rolled = doing(game, (world) => items.spawnLoot(world, [sword({ affixes: ["keen"], times: 40 })]));
  expect(new Set(rolled.map((item) => items.describeItem(world, item).stats.might))).toEqual(new Set([3, 4, 5, 6]));
  const item = doing(game, (world) => grant(world, sword({ affixes: ["ofEmbers"] })));
  game.step(items.Equip({ item }));
  expect(explain(world, world.player, Might).text).toBe("16 = 10 base + 1 sword of embers + 5 sword of embers");
  const loaded = restoreGame(world.ruleset, game.snapshot());
  expect(explain(loaded.world, world.player, Might)).toEqual(explain(world, world.player, Might));
});

test("an unidentified item shows its rarity and nothing more, until it is read or worn", () => {
  const game = market();
  const { world } = game;
  const [read, worn, scroll] = doing(game, (world) =>
    [sword({ rarity: "rare" }), sword({ rarity: "rare" }), { oneOf: ["potions.lore"], count: 2 }].map((it) =>
      grant(world, it),
    ),
  );
  expect(world.appearanceOf(read)).toMatchObject({ name: "strange sword", row: { color: "yellow" } });
  expect(items.describeItem(world, read)).toMatchObject({
    stats: { might: 2 },
    comparison: { changes: { might: 2 }, gains: [] },
  });
  expect(items.priceOf(world, read)).toBe(40);
  game.step(items.Use({ item: scroll, onto: read }));
  expect(refusal(game.step(items.Use({ item: scroll, onto: read })))).toBe("alreadyKnown");
  expect(items.countOf(world, scroll)).toBe(1);
  game.step(items.Equip({ item: worn }));
  for (const item of [read, worn]) expect(names(world, [item])[0]).toMatch(/^(keen|dull) sword of embers$/);
  expect(told(world, read)).toContain("Grants: glows");
});

test("a cursed affix holds until the curse is lifted", () => {
  const game = market();
  const [item, scroll] = doing(game, (world) => [
    grant(world, sword({ affixes: ["dull"] })),
    grant(world, "potions.blessing"),
  ]);
  expect(refusal(game.step(items.Use({ item: scroll })))).toBe("nothingCursed");
  game.step(items.Equip({ item }));
  expect(refusal(game.step(items.Unequip({ slot: "hand" })))).toBe("cannotUnequip");
  game.step(items.Use({ item: scroll }));
  expect(refusal(game.step(items.Unequip({ slot: "hand" })))).toBeUndefined();
});

test("items stack only with those of the same make", () => {
  const game = market();
  doing(game, (world) => {
    for (let i = 0; i < 30; i++) grant(world, { oneOf: ["arrows.arrow"], affixes: i % 3 ? ["keen"] : [] });
  });
  const { world } = game;
  const pack = items.carried(world, world.player);
  expect(pack.map((item) => items.describeItem(world, item).stats.might ?? 0).sort()).toEqual([0, 1, 2, 3, 4]);
  expect(items.countOf(world, pack[0])).toBe(10);
});

test("a unique is made once, on the kind that can have it", () => {
  const game = market();
  const fabled = { oneOf: ["weapons"], rarity: "fabled" };
  const made = doing(game, (world) => items.spawnLoot(world, [fabled], { depth: 5 }));
  expect(names(game.world, made)).toEqual(["Doom"]);
  const loaded = restoreGame(game.world.ruleset, game.snapshot());
  const later = doing(loaded, (world) => items.spawnLoot(world, [{ ...fabled, times: 50 }], { depth: 5 }));
  expect(later).toHaveLength(50);
  expect(names(loaded.world, later)).not.toContain("Doom");
});

test("the same rows make a champion, who leaves its rarity's loot", () => {
  const game = market();
  const { world } = game;
  const orc = doing(game, (world) => spawn(world, "beasts.orc", EAST));
  doing(game, (world) => items.rollAffixes(world, orc, { rarity: "champion", depth: 3 }));
  expect(names(world, [orc])).toEqual(["hulking orc of embers"]);
  expect([world.need(orc, Health), world.stat(orc, Might), world.hasTrait(orc, Glows)]).toEqual([
    { hp: 30, max: 30 },
    14,
    true,
  ]);
  doing(game, (world) => damage(world, orc, 99) ?? world.settle());
  expect(names(world, world.at(EAST))).toEqual(["buckler"]);
});

test("a new level's things are rolled, the same however the game was played, but for those of weight 0", () => {
  const build = (world) => {
    for (let x = 2; x < 22; x++)
      for (const [y, key] of ["beasts.orc", "weapons.sword", "beasts.king"].entries())
        spawn(world, key, { x, y: y + 3 });
  };
  const [a, b] = [0, 7].map((draws) => {
    const game = market({ build });
    doing(game, (world) => void [world.rng.roll(`${draws}d6`), world.enterLevel(2)]);
    return names(game.world, game.world.things());
  });
  expect(a).toEqual(b);
  expect(a).toEqual(expect.arrayContaining(["hulking orc", "orc", "keen sword", "sword"]));
  expect(a.filter((name) => name === "king")).toHaveLength(20);
});

test("a mod adds an affix", () => {
  const game = market({
    mod: {
      content: {
        affixes: { lucky: { on: ["shields"], stats: { life: 2 } } },
        rarities: { magic: { on: ["shields"] } },
      },
    },
  });
  const item = doing(game, (world) => grant(world, { oneOf: ["shields"], rarity: "magic" }));
  expect(game.world.get(item, Affixes)).toEqual(["rarities.magic", "affixes.lucky"]);
  expect(told(game.world, item)).toEqual(["+2 might", "+7 life"]);
});

test.each([
  [{ affixes: { keen: { on: ["wepons"] } } }, /affixes\.keen\.on\[0\].*"weapons"/],
  [{ affixes: { keen: { on: ["weapons.swrod"] } } }, /affixes\.keen\.on\[0\].*"weapons\.sword"/],
  [{ affixes: { keen: { stats: { mihgt: 1 } } } }, /affixes\.keen\.stats.*"might"/],
  [{ affixes: { keen: { stats: { might: "d" } } } }, /affixes\.keen\.stats\.might.*dice like/],
  [{ affixes: { lost: {} } }, /affixes\.lost\.on: is missing/],
  [{ beasts: { orc: { drops: [{ oneOf: ["weapons"], rarity: "rar" }] } } }, /beasts\.orc\.drops\[0\]\.rarity.*"rare"/],
  [{ beasts: { smith: { services: ["mendd"] } } }, /beasts\.smith\.services\[0\].*"mend"/],
  [{ beasts: { smith: { sells: ["potion"] } } }, /beasts\.smith\.sells\[0\].*"potions"/],
  [{ weapons: { bow: { shoots: { ammunition: "arows" } } } }, /weapons\.bow\.shoots\.ammunition.*"arrows"/],
  [{ potions: { lore: { does: ["identfy"] } } }, /potions\.lore\.does\[0\].*"identify"/],
  [{ potions: { salve: { does: ["identify"] } } }, /potions\.salve\.does: "identify" acts on an item.*at: "item"/],
])("a mistake in a mod's row names its path and the mend: %j", (content, message) => {
  expect(() => market({ mod: { content } })).toThrow(message);
});
