import {
  addStatus,
  appears,
  Bearing,
  boost,
  CanSee,
  Damaged,
  Died,
  Dying,
  damage,
  done,
  eventsOf,
  Health,
  Holding,
  heal,
  instead,
  intercept,
  kinds,
  Move,
  modify,
  on,
  overrule,
  refuse,
  removeStatus,
  startGame,
  stat,
  status,
  statusLeft,
  trait,
  value,
  Wait,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { describe, expect, test } from "vitest";
import { draw, find, tiny } from "./tiny";

const start = (picture, parts) => startGame(tiny(picture, parts), { seed: 1 });

describe("values", () => {
  const Harm = value("harm", ["attacker", "target"]);
  const read = (rules, base, traits = []) => {
    const game = start(["@r"], { rules, creatures: { rat: { glyph: "r", traits } } });
    return game.world.read(Harm, { attacker: find(game, "rat"), target: game.world.player }, base);
  };

  test("fold by stage, whatever order the rules are in", () => {
    const rules = [
      modify(Harm, { atMost: 25 }),
      modify(Harm, { scale: 3 }),
      modify(Harm, { add: 2 }),
      modify(Harm, { set: 5 }),
    ];
    expect(read(rules.slice(1), 100)).toBe(21);
    expect(read([...rules, modify(Harm, { add: 2 })], 100)).toBe(25);
  });

  test("round once, and exactly", () => {
    expect(read([modify(Harm, { scale: 1.5 })], { of: 3000, per: 115, round: "up" })).toBe(40);
    expect(read([modify(Harm, { scale: 1.1 })], { of: 100, per: 1, round: "up" })).toBe(110);
    expect(read([modify(Harm, { scale: 1.5 })], -5)).toBe(-7);
  });

  test("hear a trait only in the role that it names", () => {
    const rules = [
      trait("fierce", [modify(Harm, "attacker", { add: 1 })]),
      trait("tough", [modify(Harm, "target", { add: 100 })]),
    ];
    expect(read(rules, 1, ["fierce", "tough"])).toBe(2);
  });
});

test("equipment grants traits, each hook getting its own item, until the item is gone", () => {
  const Armor = stat("armor", 1);
  const rings = kinds("rings", { category: "item", rows: { plain: { glyph: "=", grants: ["warding"] } } });
  const game = start(["@"], {
    content: [rings],
    rules: [trait("warding", [boost(Armor, (_world, _data, ring) => ring * 10)])],
  });
  arrange(game, (world) =>
    world.set(world.player, Bearing, [world.spawn(rings, "plain"), world.spawn(rings, "plain")]),
  );
  expect(game.world.stat(game.world.player, Armor)).toBe(1 + 20 + 30);
  arrange(game, (world) => world.destroy(3));
  expect(game.world.stat(game.world.player, Armor)).toBe(1 + 20);
});

describe("statuses", () => {
  const Dizzy = status("dizzy", [intercept(Move, () => instead(Move({ direction: "w" })))]);
  const Asleep = status("asleep", [], { losesTurns: true, maxTurns: 3 });
  const Blessed = status("blessed", [], { stacking: "reset", endsWithLevel: true });
  const parts = { rules: [Dizzy, Asleep, Blessed] };

  test("apply for their turns, counting the one in which they began", () => {
    const game = start(["...@."], parts);
    arrange(game, (world) => addStatus(world, world.player, Dizzy, 2));
    for (let i = 0; i < 3; i++) game.step(Move({ direction: "e" }));
    expect(draw(game)).toEqual(["..@.."]);
  });

  test("can cost turns, each of which takes an input", () => {
    const game = start(["@."], parts);
    arrange(game, (world) => {
      addStatus(world, world.player, Asleep, 2);
      addStatus(world, world.player, Asleep, 2);
    });
    const waits = [];
    for (const input of [{ do: "continue" }, Move({ direction: "e" }), { do: "continue" }]) {
      waits.push(game.awaiting);
      game.step(input);
    }
    expect([...waits, game.awaiting, game.world.turn, ...draw(game)]).toEqual([
      "continue",
      "continue",
      "continue",
      "action",
      4,
      "@.",
    ]);
  });

  test("stack as declared, and end early or with the level", () => {
    arrange(start(["@"], parts), (world) => {
      addStatus(world, world.player, Blessed, 9);
      addStatus(world, world.player, Blessed, 4);
      addStatus(world, world.player, Dizzy);
      expect(statusLeft(world, world.player, Blessed)).toBe(4);
      world.enterLevel(2);
      expect([statusLeft(world, world.player, Blessed), statusLeft(world, world.player, Dizzy)]).toEqual([0, Infinity]);
      expect([removeStatus(world, world.player, Dizzy), world.hasTrait(world.player, Dizzy)]).toEqual([true, false]);
    });
  });
});

test("intercepts run in the ruleset's order, each seeing what the last made of the action", () => {
  const heard = [];
  const rules = [
    intercept(Move, (_world, _actor, { direction }) =>
      direction === "n" ? instead(Move({ direction: "e" })) : undefined,
    ),
    intercept(Move, (_world, _actor, { direction }) => void heard.push(direction)),
    intercept(Move, (_world, _actor, { direction }) => (direction === "s" ? refuse("scared", 1) : undefined)),
  ];
  const game = start(["@."], { rules });
  game.step(Move({ direction: "n" }));
  const [refusal] = game.step(Move({ direction: "s" }));
  expect([heard, draw(game), refusal.data.why, game.world.turn]).toEqual([["e", "s"], [".@"], "scared", 3]);
});

describe("death", () => {
  const creatures = { rat: { glyph: "r", hp: 1 } };
  const mutual = intercept(Wait, (world, actor) => {
    damage(world, actor, 99, { source: 2 });
    damage(world, 2, 99, { source: actor });
    return done();
  });

  test("comes after the action, the player's last, and takes what was carried", () => {
    const ruleset = tiny(["@r"], { creatures, rules: [mutual] });
    const game = startGame(ruleset, { seed: 1 });
    arrange(game, (world) => world.set(2, Holding, [world.spawn(ruleset.monsters, "rat")]));
    expect(eventsOf(game.step(Wait()), Died).map(({ target }) => target)).toEqual([2, 1]);
    expect([game.ending, game.awaiting, game.inputs(), game.world.exists(3)]).toEqual([
      { outcome: "died", cause: "monsters.rat" },
      "nothing",
      [],
      false,
    ]);
  });

  test("can be cheated by a reaction", () => {
    const phoenix = trait("phoenix", [on(Dying, "target", (world, { target }) => heal(world, target, 99))]);
    const game = start(["@r"], { creatures, hero: { traits: ["phoenix"] }, rules: [mutual, phoenix] });
    game.step(Wait());
    expect([game.ending, game.world.get(1, Health)]).toEqual([null, { hp: 10, max: 10 }]);
  });
});

test("events carry what the player perceived, even of something that is gone", () => {
  const rules = [
    trait("unseen", [overrule(CanSee, "target", () => false)]),
    trait("mimic", [appears(() => "monsters.rat")]),
  ];
  const creatures = {
    rat: { glyph: "r" },
    ghost: { glyph: "g", hp: 1, traits: ["unseen"] },
    mimic: { glyph: "m", hp: 1, traits: ["mimic"] },
  };
  const game = start(["@gm"], { rules, creatures });
  const events = arrange(game, (world) => damage(world, 3, 1, { source: 2 }));
  expect(events.find(({ type }) => type === Damaged.name).seen).toEqual({ target: "monsters.rat", source: null });
  expect(game.world.exists(3)).toBe(false);
});

test("reactions that feed each other are reported, and the half-changed game refuses to go on or be saved", () => {
  const game = start(["@"], { rules: [on(Damaged, (world, { target }) => damage(world, target, 0))] });
  expect(() => arrange(game, (world) => damage(world, world.player, 0))).toThrow(
    'reactions to "damaged" keep causing one another',
  );
  expect(() => game.snapshot()).toThrow("a rule threw");
});
