import {
  Attack,
  addExperience,
  attackByBump,
  attackByCommand,
  attackPlayer,
  attacks,
  Blows,
  Damage,
  Experience,
  experience,
  firstOf,
  Hit,
  LevelledUp,
  MissChance,
  Missed,
  resolveAttack,
  strike,
  wander,
  when,
} from "@delvekit/combat";
import { createRng, decides, eventsOf, Health, Move, modify, Refused, startGame, trait, Wait } from "@delvekit/core";
import { arrange, rigRolls } from "@delvekit/core/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { draw, tiny } from "../../core/test/tiny";

const flat = attacks({ fighter: () => null, formula: () => ({ hit: true, damage: { of: 7, per: 2, round: "up" } }) });
const start = (picture, rules, rat = {}, more = {}) =>
  startGame(tiny(picture, { rules: [flat, rules], creatures: { rat: { glyph: "r", hp: 8, ...rat } }, ...more }), {
    seed: 1,
  });

test("a plain attack changes nothing, and never leaves less than 0", () => {
  const formula = (a, b, rng) => ({ hit: rng.chance(a.skill), damage: a.power - b.armor });
  const [knight, rat] = [
    { hp: 9, skill: 100, power: 5, armor: 9 },
    { hp: 3, skill: 0, power: 1, armor: 0 },
  ];
  expect(resolveAttack(knight, rat, formula, createRng(1))).toEqual({ hit: true, critical: false, damage: 5, hp: 0 });
  expect(resolveAttack(rat, knight, formula, createRng(1))).toMatchObject({ hit: false, hp: 9 });
  expect([resolveAttack(knight, knight, formula, createRng(1)).damage, rat.hp]).toEqual([0, 3]);
});

test("a formula that returns a bare number is an error, not a miss", () => {
  expect(() => resolveAttack({ hp: 1 }, { hp: 1 }, () => 3, createRng(1))).toThrow("a formula must return");
});

test("traits change the blows, the miss chance and the damage, which is rounded once", () => {
  const flurry = trait("flurry", [
    modify(Blows, "attacker", { add: 3 }),
    modify(Damage, "attacker", { scale: 2 }),
    modify(MissChance, "attacker", { set: 50 }),
  ]);
  const game = start(["@r"], [flurry, attackByCommand()], {}, { hero: { traits: ["flurry"] } });
  rigRolls(game, [49, 50, 99]);
  const events = game.step(Attack({ direction: "e" }));
  // The fourth blow is never struck: the rat is down.
  expect([eventsOf(events, Missed).length, eventsOf(events, Hit).map(({ damage, hp }) => [damage, hp])]).toEqual([
    1,
    [
      [7, 1],
      [7, 0],
    ],
  ]);
  expect(draw(game)).toEqual(["@."]);
});

test("strike says whether it hit", () => {
  arrange(start(["@r"], []), (world) =>
    expect([strike(world, 1, 2), strike(world, 1, 2), strike(world, 1, 2)]).toEqual([true, true, false]),
  );
});

test("attacking nobody is refused for free, and is not offered", () => {
  const game = start(["@r"], attackByCommand());
  expect(game.inputs().filter((input) => input.do === "attack")).toEqual([Attack({ direction: "e" })]);
  expect([eventsOf(game.step(Attack({ direction: "s" })), Refused)[0].why, game.world.turn]).toEqual(["noTarget", 1]);
});

test.each([
  [true, 4],
  [false, 8],
])("a bump around a corner, with cutCorners %s, leaves %i HP", (cutCorners, hp) => {
  const game = start(["@#", ".r"], attackByBump({ cutCorners }));
  game.step(Move({ direction: "se" }));
  expect(game.world.need(2, Health).hp).toBe(hp);
});

test("behaviours compose: a monster wanders where it may until it can attack", () => {
  const mind = firstOf(
    when((world) => world.turn > 1, attackPlayer()),
    wander({ where: (_world, cell) => cell.x < 3 }),
  );
  const game = start(["@.r.."], trait("mind", [decides(mind)]), { traits: ["mind"] });
  game.step(Wait());
  game.step(Wait());
  expect([draw(game), game.world.need(1, Health).hp]).toEqual([["@r..."], 6]);
});

describe("experience", () => {
  test("gives the same level in one gain as in many, on either kind of curve", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(500)), fc.boolean(), (gains, total) => {
        const curve = { total, need: (level) => (level < 9 ? 100 * level : undefined) };
        const sum = gains.reduce((a, b) => a + b, 0);
        const bitByBit = gains.reduce((progress, gain) => addExperience(progress, gain, curve), { level: 1, xp: 0 });
        expect(addExperience({ level: 1, xp: 0 }, sum, curve)).toEqual(bitByBit);
      }),
      { seed: 1 },
    );
  });

  test("comes from kills, with an event for each level", () => {
    const game = start(["@r"], [attackByBump(), experience({ need: (level) => 10 * level, worth: () => 35 })], {
      hp: 1,
    });
    arrange(game, (world) => world.set(1, Experience, { level: 1, xp: 0 }));
    expect(eventsOf(game.step(Move({ direction: "e" })), LevelledUp).map(({ level }) => level)).toEqual([2, 3]);
    expect(game.world.need(1, Experience)).toEqual({ level: 3, xp: 5 });
  });
});
