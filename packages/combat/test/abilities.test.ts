import {
  abilities,
  abilitiesOf,
  abilityFacts,
  afterResistance,
  damageKinds,
  diceFormula,
  Experience,
  followersOf,
  gainExperience,
  Hit,
  levelling,
  poolOf,
  pools,
  Resistance,
  resolveAttack,
  summoning,
  triggers,
  UseAbility,
} from "@delvekit/combat";
import {
  ailment,
  areaOf,
  createRng,
  Died,
  damage,
  defineEffect,
  eventsOf,
  explain,
  factText,
  integer,
  isAlly,
  Refused,
  restoreGame,
  Wait,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { describe, expect, test } from "vitest";
import { field, ruleset, STILL } from "./field";

const basics = [
  damageKinds("fire", "poison"),
  pools({ mana: { max: 10, regainEvery: 2 } }),
  summoning(),
  triggers(),
  levelling(),
  ailment("poisoned", { damage: 2, kind: "poison" }),
];

/** A hero who knows one spell, among monsters that keep still. */
function caster(map, spell, { monsters = {}, rules = [], ...more } = {}) {
  const letters = [...map.join("").replace(/[^a-z]/g, ""), ...Object.keys(monsters)];
  const rows = Object.fromEntries(letters.map((id) => [id, { ...STILL, ...monsters[id] }]));
  const all = [basics, abilities({ spell }), rules];
  const scene = field(map, { hero: { abilities: ["spell"] }, monsters: rows, rules: all, ...more });
  const cast = (aim = {}) => scene.game.step(UseAbility({ ability: "spell", ...aim }));
  return { ...scene, cast, why: (aim) => eventsOf(cast(aim), Refused)[0]?.why };
}

const zap = [{ damage: 5 }];

describe("targets", () => {
  const map = ["...b....", "@.a.c#d.", "........", "...e...."];
  const cell = { x: 2, y: 1 };

  test.each([
    [{ at: "creature" }, { cell }, "a"],
    [{ at: "direction" }, { direction: "e" }, "a"],
    [{ at: "direction", beam: true }, { direction: "e" }, "ac"],
    [{ at: "cell", burst: 1 }, { cell: { x: 3, y: 1 } }, "abc"],
    [{ at: "cell", burst: 2 }, { cell }, "@abce"],
    [{ at: "cell", burst: 2, affects: "foes" }, { cell }, "abce"],
    [{ at: "direction", cone: 60, range: 4 }, { direction: "e" }, "abc"],
    [{ at: "creature", chain: 2 }, { cell }, "abc"],
    [{ at: "self", burst: 2 }, {}, "a"],
    [{ at: "creature", clear: false }, { cell: { x: 6, y: 1 } }, "d"],
  ])("%j aimed %j hurts %s, as its preview says", (target, aim, hurt) => {
    const { cast, hp, world } = caster(map, { target, does: zap });
    const preview = areaOf(world, world.player, target, aim).creatures.map((it) => world.kindOf(it).row.glyph);
    cast(aim);
    expect([..."@abcde"].filter((id) => hp(id) < 20).join("")).toBe(hurt);
    expect(preview.sort().join("")).toBe(hurt);
  });

  test.each([
    [{ at: "creature", range: 1 }, { cell }, "outOfRange"],
    [{ at: "creature" }, { cell: { x: 1, y: 1 } }, "noTarget"],
    [{ at: "creature" }, { cell: { x: 6, y: 1 } }, "noClearLine"],
    [{ at: "cell" }, { cell: { x: -1, y: 1 } }, "outOfRange"],
    [{ at: "cell" }, {}, "noTarget"],
    [{ at: "direction" }, { cell }, "badDirection"],
    [{ at: "item" }, { onto: 2 }, "noTarget"],
  ])("%j aimed %j is refused as %s, and nothing is spent", (target, aim, reason) => {
    const { why, game } = caster(map, { target, does: zap, cost: { mana: 3 }, cooldown: 5 });
    const before = game.hash();
    expect([why(aim), game.hash()]).toEqual([reason, before]);
  });

  test("a refusal does not give away an invisible creature", () => {
    const { why } = caster(
      ["@a."],
      { target: { at: "creature" }, does: zap },
      { monsters: { a: { traits: ["invisible"] } } },
    );
    expect([why({ cell: { x: 1, y: 0 } }), why({ cell: { x: 2, y: 0 } })]).toEqual(["noTarget", "noTarget"]);
  });

  test("a large creature is hit once by an area", () => {
    const spell = { target: { at: "cell", burst: 2 }, does: zap };
    const { cast, hp } = caster(["@...g.", "......"], spell, { monsters: { g: { size: 2 } } });
    cast({ cell: { x: 4, y: 0 } });
    expect(hp("g")).toBe(15);
  });

  test("the inputs on offer are those that would be accepted", () => {
    const { game } = caster(map, { target: { at: "creature", range: 3 }, does: zap });
    const cells = game
      .inputs()
      .flatMap((input) => (input.do === "useAbility" ? `${input.cell.x},${input.cell.y}` : []));
    expect(cells.sort()).toEqual(["0,1", "2,1", "3,0", "3,3"]);
  });
});

describe("effects", () => {
  const at = (x) => ({ cell: { x, y: 0 } });
  const aimed = (...does) => ({ target: { at: "creature" }, does });

  test("healing refuses at full health, and then nothing is spent", () => {
    const { why, game, hp, world } = caster(["@"], { does: [{ heal: 4 }], cost: { mana: 6 } });
    expect([why(), poolOf(world, world.player, "mana").left]).toEqual(["unhurt", 10]);
    arrange(game, (it) => damage(it, it.player, 9));
    expect([why(), hp("@"), why()]).toEqual([undefined, 15, "cannotPay"]);
  });

  test.each([
    [{ push: 9 }, "@.....a#."],
    [{ push: -9 }, "@a.....#."],
    ["leap", "..@a...#."],
  ])("%j moves as far as there is room", (effect, after) => {
    const { cast, picture } = caster(["@..a...#."], aimed(effect));
    cast(at(3));
    expect(picture()).toEqual([after]);
  });

  test("a teleport lands on open ground within its range", () => {
    for (let seed = 0; seed < 20; seed++) {
      const { cast, at: where } = caster(["@#..#......."], { does: [{ teleport: 5 }] }, { seed });
      cast();
      expect([2, 3, 5]).toContain(where("@").x);
    }
  });

  test("a kill by poison is credited to the poisoner", () => {
    const { cast, wait, world } = caster(["@.a"], aimed({ status: "poisoned", turns: 9 }), {
      monsters: { a: { hp: 5, xp: 3 } },
    });
    cast(at(2));
    expect(eventsOf(wait(2), Died)).toMatchObject([{ source: world.player, cause: "poisoned", kind: "poison" }]);
    expect(world.get(world.player, Experience).xp).toBe(3);
  });

  test("summons serve, are bounded, earn their leader experience, and vanish", () => {
    const spell = { does: [{ summon: "monsters.w", count: 3, most: 2, turns: 6 }] };
    const monsters = { a: { hp: 2, xp: 4 }, w: { behaves: [] } };
    const { cast, why, wait, world } = caster(["..@...a", "......."], spell, { monsters });
    cast();
    expect([followersOf(world, world.player).length, why()]).toEqual([2, "tooManyFollowers"]);
    wait(6);
    expect([followersOf(world, world.player), world.get(world.player, Experience).xp]).toEqual([[], 4]);
  });

  test("a charmed monster turns on its fellows until the charm ends", () => {
    const { cast, wait, hp, world, the } = caster(["@.ab"], aimed({ charm: 3 }), { monsters: { a: { behaves: [] } } });
    cast(at(2));
    expect([hp("b"), isAlly(world, the("a"), world.player)]).toEqual([19, true]);
    wait(2);
    expect(isAlly(world, the("a"), the("b"))).toBe(true);
  });

  test("a game's own effect is listed, checked and described like any other", () => {
    const drawn = [];
    const rules = defineEffect("mark", {
      fields: { mark: integer(1, 9) },
      on: "cell",
      words: "marks it {mark}",
      apply: (_world, { mark }, { cell }) => drawn.push([mark, cell.x]),
    });
    const { cast, world } = caster(
      ["@.."],
      { target: { at: "direction", beam: true }, does: [{ mark: 7 }] },
      { rules },
    );
    cast({ direction: "e" });
    expect(drawn.join(" ")).toBe("7,1 7,2");
    expect(abilityFacts(world.ruleset, abilitiesOf(world, world.player)[0].kind).map((it) => factText(it))).toEqual([
      "A beam of range 8",
      "marks it 7",
    ]);
  });

  test("rows act when their bearer hits, is hit and dies", () => {
    const a = { hp: 2, whenHit: [{ damage: 3 }], onDeath: [{ damage: 7, around: 1 }] };
    const hero = { abilities: ["spell"], onHit: [{ damage: 1, kind: "fire" }] };
    const { cast, hp } = caster(["@ab.c"], aimed({ strike: 100 }), { monsters: { a }, hero });
    cast(at(1));
    expect([hp("@"), hp("a"), hp("b"), hp("c")]).toEqual([10, undefined, 13, 20]);
  });

  test.each([
    [{ does: [{ damge: 3 }] }, 'abilities.spell.does[0]: no effect "damge" (did you mean "damage"?)'],
    [{ does: ["heal"] }, 'abilities.spell.does[0]: "heal" needs its arguments, as in { heal: ... }'],
    [{ does: [{ damage: "3x6" }] }, "abilities.spell.does[0].damage: expected dice"],
    [
      { does: [{ damage: 1, kind: "fier" }] },
      'abilities.spell.does[0].kind: no kind of damage "fier" (did you mean "fire"?)',
    ],
    [
      { does: [{ damage: 1, knd: "fire" }] },
      'abilities.spell.does[0].knd: is not a known field (did you mean "kind"?)',
    ],
    [{ does: [{ summon: "monsters.x" }] }, 'abilities.spell.does[0].summon: no kind "monsters.x"'],
    [{ does: [{ summon: "terrain.wall" }] }, "abilities.spell.does[0].summon: must be a kind of monster"],
    [{ cost: { manna: 1 } }, 'abilities.spell.cost.manna: no pool "manna" (did you mean "mana"?)'],
    [{ target: { at: "self", cone: 90 } }, "abilities.spell.target: a cone, beam or chain must be aimed"],
  ])("a mistake names its path and its mend: %j", (spell, message) => {
    expect(() => ruleset(["@"], { rules: [basics, abilities({ spell })] })).toThrow(message);
  });
});

describe("kinds of damage", () => {
  test.each([
    [50, 15],
    [100, 20],
    [-50, 5],
  ])("a resistance of %d leaves %d of 20 after 10 fire, whatever deals it", (fire, left) => {
    const { game, hp, the } = caster(["@a"], {}, { monsters: { a: { resists: { fire } } } });
    arrange(game, (world) => damage(world, the("a"), 10, { kind: "fire" }));
    expect([hp("a"), 20 - afterResistance(10, fire)]).toEqual([left, left]);
  });

  test("a blow deals its row's kind, reports what was taken, and can be explained", () => {
    const monsters = { a: { behaves: [], damage: "8", deals: "fire" } };
    const { wait, world } = caster(["@a"], {}, { monsters, hero: { resists: { fire: 75 } } });
    expect(eventsOf(wait(), Hit)).toMatchObject([{ damage: 2, hp: 18 }]);
    expect(explain(world, Resistance, { target: world.player, kind: "fire" }, 0).text).toBe("75 = 0 base + 75 hero");
  });

  test("the formula works on plain objects", () => {
    const [knight, rat] = [
      { hp: 9, damage: "4", might: 2, accuracy: 100 },
      { hp: 9, damage: "1" },
    ];
    expect(resolveAttack(knight, rat, diceFormula, createRng(1))).toMatchObject({ damage: 6, hp: 3 });
  });
});

describe("abilities", () => {
  test("a cooldown runs out, a pool comes back, and both survive a save", () => {
    const { why, game, world } = caster(["@"], { does: [{ noise: 1 }], cooldown: 3, cost: { mana: 4 } });
    expect([why(), why()]).toEqual([undefined, "coolingDown"]);
    const loaded = restoreGame(world.ruleset, game.snapshot());
    loaded.step(Wait());
    expect([abilitiesOf(loaded.world, world.player)[0].wait, poolOf(loaded.world, world.player, "mana").left]).toEqual([
      1, 7,
    ]);
  });

  test("a monster aims where it does most harm to foes and none to friends", () => {
    const spell = { target: { at: "cell", burst: 1 }, does: zap };
    const monsters = { a: { abilities: ["spell"], behaves: ["useAbility", "wait"] } };
    const apart = caster(["a...@"], spell, { monsters });
    const close = caster(["a..b@"], spell, { monsters });
    for (const { wait } of [apart, close]) wait();
    expect([apart.hp("@"), close.hp("@"), close.hp("b")]).toEqual([15, 20, 20]);
  });

  test("a healer tends a wounded ally, and not a foe", () => {
    const spell = { target: { at: "creature" }, does: [{ heal: 5 }] };
    const monsters = { a: { abilities: ["spell"], behaves: ["useAbility", "wait"] } };
    const { game, wait, hp, the } = caster(["ab..@"], spell, { monsters });
    arrange(game, (world) => [the("b"), world.player].map((it) => damage(world, it, 7)));
    wait(3);
    expect([hp("b"), hp("@")]).toEqual([18, 13]);
  });

  test("each new level applies its row and offers a choice, while any is left", () => {
    const rows = {
      bolt: { ranks: 2, target: { at: "creature" }, does: [{ damage: [2, 9] }] },
      hardy: { passive: true, level: 3, does: [{ toughen: 10 }] },
    };
    const hero = { abilities: ["bolt"], learns: ["bolt", "hardy"], onLevel: [{ toughen: 1 }] };
    const { game, hp } = field(["@.a"], { hero, monsters: { a: STILL }, rules: [basics, abilities(rows)] });
    arrange(game, (world) => gainExperience(world, world.player, 20 + 40 + 60));
    const choose = (value) => {
      const { choices, id } = game.prompt;
      game.step({ do: "answer", prompt: id, value });
      return choices;
    };
    expect([choose("bolt"), choose("hardy"), game.prompt]).toEqual([["bolt", "hardy"], ["hardy"], undefined]);
    game.step(UseAbility({ ability: "bolt", cell: { x: 2, y: 0 } }));
    expect([hp("@"), hp("a")]).toEqual([33, 11]);
  });
});
