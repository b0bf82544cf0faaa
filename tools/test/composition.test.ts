import { attacks, Damage, Dormant, hasten, sleeping, slow, speeds, strike } from "@delvekit/combat";
import * as core from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { Run, running, shadowcasting, sight } from "@delvekit/dungeon";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { draw, find, tiny } from "../../packages/core/test/tiny";

const { Move, Wait, rule, on } = core;
const blows = attacks({ fighter: () => 3, formula: (damage) => ({ hit: true, damage }) });
const creatures = { orc: { glyph: "o", hp: 100 } };
const begin = (picture, options) => core.startGame(tiny(picture, { creatures, ...options }), { seed: 1 });
const hpOf = (game, entity) => game.world.get(entity, core.Health).hp;
const minded = (behaviour) => ({
  mind: core.trait("mind", [core.decides(behaviour)]),
  creatures: { orc: { ...creatures.orc, traits: ["mind"] } },
});

describe("a game's token with the name of one of the engine's", () => {
  test("a stat is its own", () => {
    const own = core.stat("damage");
    const game = begin(["@o"], { rules: [blows, own, core.modify(own, { add: 2 }), core.modify(Damage, { add: 10 })] });
    arrange(game, (world) => strike(world, world.player, find(game, "orc")));
    expect([hpOf(game, find(game, "orc")), game.world.stat(game.world.player, own)]).toEqual([87, 2]);
  });

  test("so is a check, and a silent event", () => {
    const heard = [];
    const Stepped = core.event("acted", [], { silent: true });
    const rules = [core.overrule(core.check("canEnter", []), () => false), on(Stepped, () => heard.push("own"))];
    const game = begin(["@."], { rules });
    game.step(Move({ direction: "e" }));
    expect([draw(game), heard]).toEqual([[".@"], []]);
  });

  test.each([
    ["event", "moved", on(core.event("moved"), () => {})],
    ["component", "health", core.component("health", v.number())],
    ["slice", "vision", core.slice("vision", v.number(), () => 0)],
  ])("the %s %s, which saves and front ends know by name, is refused", (type, name, part) => {
    expect(() => tiny(["@"], { rules: [part] })).toThrow(
      `another ${type} is already named "${name}": one is the engine's`,
    );
  });
});

describe("a rule's place", () => {
  const Bell = core.event("bell");
  function order(...places) {
    const heard = [];
    const rules = places.map(([name, ...after]) => rule(name, [on(Bell, () => heard.push(name))], { after }));
    arrange(begin(["@"], { rules }), (world) => world.emit(Bell, {}));
    return heard.join("");
  }

  test("it moves to just after those that it names, and no further", () => {
    expect(order(["a", "c"], ["b"], ["c"], ["d"])).toBe("bcad");
    expect(order(["a", "b"], ["b", "c"], ["c"])).toBe("cba");
    expect(order(["a"], ["b", "a"], ["c"])).toBe("abc");
    expect(order(["a", "absent"], ["b"])).toBe("ab");
  });

  test("a ring is refused", () => {
    expect(() => order(["a", "b"], ["b", "a"])).toThrow("rules.a: cannot come after b");
  });

  const Mana = core.stat("mana");
  const Dusk = core.phase("dusk");
  const Cast = core.action("cast");
  test.each([
    ["a token", { magic: Mana }, [], { rules: [Mana] }, "needs magic(): add it to `rules`"],
    ["an action", { casting: Cast }, [Cast], { rules: [core.perform(Cast, () => core.done())] }, "needs casting()"],
    [
      "a phase",
      { Dusk },
      [core.during(Dusk, () => {})],
      { clock: core.rounds([core.PlayerTurn, Dusk]) },
      "needs the phase Dusk",
    ],
  ])("a rule that needs %s is refused without it", (_, needs, notEnough, { rules = [], ...enough }, message) => {
    const needy = rule("needy", [], { needs });
    expect(() => tiny(["@"], { rules: [needy, notEnough] })).toThrow(`rules.needy: ${message}`);
    expect(tiny(["@"], { rules: [needy, rules], ...enough }).id).toBe("tiny");
  });

  test("so is a behaviour", () => {
    const { mind } = minded(core.needing({ magic: Mana }, () => undefined));
    expect(() => tiny(["@"], { rules: [mind] })).toThrow("traits.mind: needs magic()");
  });
});

test("sight follows a change of terrain while the player stands still", () => {
  const game = begin(["@.#.."], { rules: [sight({ shape: shadowcasting() })] });
  const seen = [];
  arrange(game, (world) => {
    for (const id of ["floor", "wall"]) {
      seen.push(world.sees({ x: 4, y: 0 }));
      world.setTerrain({ x: 2, y: 0 }, id);
    }
    seen.push(world.sees({ x: 4, y: 0 }));
  });
  expect(seen).toEqual([false, true, false]);
});

describe("damage", () => {
  test.each([-5, -Infinity])("of %d does nothing", (amount) => {
    const game = begin(["@o"]);
    const events = arrange(game, (world) => core.damage(world, find(game, "orc"), amount));
    expect([hpOf(game, find(game, "orc")), events]).toEqual([100, []]);
  });

  test("that modifiers take below 0 does not heal, and one that is no number is refused", () => {
    const game = begin(["@o"], { rules: [core.modify(core.DamageTaken, { add: -9 })] });
    arrange(game, (world) => core.damage(world, find(game, "orc"), 2));
    expect(hpOf(game, find(game, "orc"))).toBe(100);
    expect(() => arrange(game, (world) => core.damage(world, world.player, Number.NaN))).toThrow("not a number");
  });

  test.each([
    [1, "asleep", undefined],
    [0, "asleep", "asleep"],
    [1, "held", "held"],
  ])("of %d leaves a monster that was %s as %s", (amount, before, after) => {
    const game = begin(["@o"], { rules: [sleeping()] });
    const orc = find(game, "orc");
    arrange(game, (world) => {
      world.set(orc, Dormant, before);
      core.damage(world, orc, amount);
    });
    expect(game.world.get(orc, Dormant)).toBe(after);
  });
});

test("an action's defaults apply to the player, to monsters, and through world.act and instead", () => {
  const Shout = core.action("shout", { volume: v.optional(v.number(), 7) });
  const Whisper = core.action("whisper");
  const heard = [];
  const { mind, creatures } = minded(() => Shout());
  const shouting = core.perform(Shout, (_world, _actor, { volume }) => heard.push(volume) && core.done());
  const game = begin(["@o"], {
    creatures,
    rules: [mind, shouting, core.perform(Whisper, () => core.instead(Shout()))],
  });
  for (const command of [Shout(), Shout({ volume: 1 }), Whisper()]) game.step(command);
  arrange(game, (world) => world.act(find(game, "orc"), Shout()));
  expect(heard).toEqual([7, 7, 1, 7, 7, 7, 7]);
});

describe("under ticks, an activity", () => {
  const clock = core.ticks(50, [core.playerDoes(Move, Run, Wait)]);
  function run(...later) {
    const game = begin(["@....#"], { clock, rules: [running()] });
    for (const actions of [[Run({ direction: "e" })], ...later]) game.step({ do: "tick", actions });
    return [draw(game)[0], game.world.activity ?? null];
  }

  test("fills each empty tick, until it is blocked", () => {
    expect(run([], [])).toEqual(["...@.#", "running"]);
    expect(run([], [], [], [], [])).toEqual(["....@#", null]);
  });

  test("ends at any other action", () => {
    expect(run([], [Wait()], [])).toEqual(["..@..#", null]);
  });
});

describe.each([
  ["rounds", core.rounds()],
  ["energy", core.energy()],
])("under %s, in 12 actions of the player", (_, clock) => {
  test.each([
    ["a plain monster acts 12 times", () => {}, 12],
    ["a hasted monster acts 24 times", (world, orc) => hasten(world, orc), 24],
    ["a slowed monster acts 6 times", (world, orc) => slow(world, orc), 6],
    ["a monster acts 6 times if the player is hasted", (world) => hasten(world, world.player), 6],
    ["a monster acts 24 times if the player is slowed", (world) => slow(world, world.player), 24],
  ])("%s", (_, change, expected) => {
    let acts = 0;
    const { mind, creatures } = minded(() => ++acts && Wait());
    const game = begin(["@o"], { clock, creatures, rules: [speeds(), mind] });
    arrange(game, (world) => change(world, find(game, "orc")));
    // The turn in progress was dealt out before the change.
    for (let i = 0; i < 3; i++) game.step(Wait());
    acts = 0;
    for (let i = 0; i < 12; i++) game.step(Wait());
    expect(acts).toBe(expected);
  });
});
