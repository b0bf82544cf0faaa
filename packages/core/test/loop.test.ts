import {
  Acted,
  ActionsPerTurn,
  action,
  activity,
  addStatus,
  canStep,
  createRng,
  damage,
  decides,
  directionSchema,
  done,
  during,
  energy,
  eventsOf,
  Health,
  interrupt,
  Move,
  Moved,
  modify,
  monsterTurns,
  on,
  PlayerTurn,
  perform,
  phase,
  playerDoes,
  question,
  Rejected,
  restoreGame,
  rounds,
  startGame,
  status,
  task,
  ticks,
  trait,
  Wait,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { directions, step } from "@delvekit/grid";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { draw, find, tiny } from "./tiny";

const start = (picture, parts) => startGame(tiny(picture, parts), { seed: 1 });
const marches = (name, direction) => trait(name, [decides(() => Move({ direction }))]);
const doing =
  (work, cost) =>
  (...args) => {
    work(...args);
    return done(cost);
  };
const play = (game, inputs) => {
  for (const input of inputs) game.step(input);
  return game;
};
const reason = (events) => eventsOf(events, Rejected)[0]?.reason;

describe("a prompt in the middle of a turn", () => {
  const Toll = question("toll", {
    kind: "choice",
    limits: () => ({ choices: ["pay", "fight", "bribe"], disabled: ["bribe"] }),
    answered: (world, answer, { troll }) => damage(world, answer === "pay" ? world.player : troll, 3),
  });
  const Demand = action("demand");
  const parts = {
    creatures: { troll: { glyph: "T", hp: 3, traits: ["greedy"] }, rat: { glyph: "r", traits: ["east"] } },
    rules: [
      Toll,
      marches("east", "e"),
      trait("greedy", [decides(() => Demand())]),
      perform(
        Demand,
        doing((world, troll) => world.ask(Toll, { troll })),
        { monstersOnly: true },
      ),
    ],
  };
  const asked = () => {
    const game = start(["r..", "@T.", "r.."], parts);
    game.step(Wait());
    return game;
  };

  test("suspends the round between two monsters, and the answer resumes it", () => {
    const game = asked();
    expect(game.prompt).toMatchObject({ id: 1, question: "toll", kind: "choice", cancellable: false });
    expect(draw(game)).toEqual([".r.", "@T.", "r.."]);
    game.step({ do: "answer", prompt: 1, value: "fight" });
    expect([draw(game), game.awaiting, game.world.turn]).toEqual([[".r.", "@..", ".r."], "action", 2]);
  });

  test("survives a snapshot", () => {
    const game = asked();
    const restored = restoreGame(game.ruleset, structuredClone(game.snapshot()));
    for (const each of [game, restored]) each.step({ do: "answer", prompt: 1, value: "pay" });
    expect([restored.hash(), restored.world.get(1, Health).hp]).toEqual([game.hash(), 7]);
  });

  test("rejects whatever does not answer it, and changes nothing", () => {
    const game = asked();
    game.step({ do: "answer", prompt: 1, value: "pay" });
    expect(reason(game.step(Demand()))).toBe('the player cannot "demand"');
    game.step(Wait());
    const before = game.hash();
    const wrong = [
      { do: "answer", prompt: 1, value: "pay" },
      { do: "answer", prompt: 2, value: "flee" },
      { do: "answer", prompt: 2, value: "bribe" },
      { do: "cancel", prompt: 2 },
      Wait(),
    ];
    expect(wrong.map((input) => reason(game.step(input)))).toEqual([
      "that prompt is not the one that is pending",
      "expected one of pay, fight, bribe",
      "that cannot be chosen now",
      "this question cannot be cancelled",
      'the question "toll" needs an answer first',
    ]);
    expect([game.hash(), game.inputs().map(({ value }) => value)]).toEqual([before, ["pay", "fight"]]);
  });

  test("can give back the turn when it is cancelled", () => {
    const Sure = question("sure", {
      kind: "number",
      limits: () => ({ min: 1, max: 3 }),
      answered() {},
      cancelled: (world) => world.charge(0),
    });
    const game = start(["@"], {
      rules: [
        Sure,
        perform(
          action("pray"),
          doing((world) => world.ask(Sure, undefined)),
        ),
      ],
    });
    for (const input of [{ do: "pray" }, { do: "cancel", prompt: 1 }]) game.step(input);
    expect(game.world.turn).toBe(1);
    for (const input of [{ do: "pray" }, { do: "answer", prompt: 2, value: 3 }]) game.step(input);
    expect(game.world.turn).toBe(2);
  });
});

describe("the agenda", () => {
  test("runs a task's children in order before anything that waits, and endTurn skips only later phases", () => {
    const ran = [];
    const Say = task("say", (world, [word, ...children]) => {
      ran.push(word);
      for (const child of children) world.schedule(Say, child);
      if (word === "stop") world.endTurn();
    });
    const Late = phase("late");
    const speak = (name, words) =>
      perform(
        action(name),
        doing((world) => words.map((word) => world.schedule(Say, word))),
      );
    const rules = [
      Say,
      speak("a", [["1", ["1.1"], ["1.2"]], ["2"]]),
      speak("b", [["stop"], ["3"]]),
      during(Late, () => ran.push("late")),
    ];
    const game = start(["@"], { clock: rounds([PlayerTurn, Late]), rules });
    game.step({ do: "a" });
    game.step({ do: "b" });
    expect([ran, game.world.turn]).toEqual([["1", "1.1", "1.2", "2", "late", "stop", "3"], 3]);
  });

  test.each([
    ["oldest", [2, 3, 4]],
    ["newest", [4, 3, 2]],
    ["reading", [3, 2, 4]],
  ])("fixes the %s order as the phase begins", (order, expected) => {
    const game = start([".r", "r.", "@r", "..", ".."], {
      clock: rounds([PlayerTurn, monsterTurns({ order })]),
      creatures: { rat: { glyph: "r", traits: ["south"] } },
      rules: [marches("south", "s")],
    });
    arrange(game, (world) => {
      world.place(world.player, { x: 0, y: 4 });
      world.place(3, { x: 0, y: 0 });
    });
    expect(eventsOf(game.step(Wait()), Moved).map(({ actor }) => actor)).toEqual(expected);
  });

  test("gives the hasted two actions, and charges nothing for a blocked step", () => {
    const game = start(["#@.."], {
      hero: { traits: ["hasted"] },
      rules: [trait("hasted", [modify(ActionsPerTurn, "actor", { scale: 2 })])],
    });
    const turns = ["w", "e", "e"].map((direction) => play(game, [Move({ direction })]).world.turn);
    expect(turns).toEqual([1, 1, 2]);
  });

  test("reports a clock that never reaches the player", () => {
    expect(() => start(["@"], { clock: rounds([monsterTurns()]) })).toThrow("does its clock give the player a turn?");
  });
});

describe("an activity", () => {
  const Running = activity("running", () => Move({ direction: "e" }));
  const Run = action("run");
  const rules = [
    Running,
    perform(
      Run,
      doing((world) => world.begin(Running, null), 0),
    ),
  ];
  const run = (game) => {
    game.step(Run());
    while (game.awaiting === "continue") game.step({ do: "continue" });
    return draw(game);
  };

  test("goes on one turn a step until it is blocked", () => {
    const game = start(["@...#"], { rules });
    expect([run(game), game.world.turn]).toEqual([["...@#"], 4]);
  });

  test("stops when an event interrupts it", () => {
    expect(
      run(start(["@...#"], { rules: [rules, on(Moved, (world, { to }) => to.x === 2 && interrupt(world))] })),
    ).toEqual(["..@.#"]);
  });
});

describe("the energy clock", () => {
  const idler = (glyph, speed) => ({ glyph, hp: 1, stats: { speed }, traits: ["idle"] });
  const arena = (extra = []) => {
    const order = [];
    const game = start(["@fns"], {
      clock: energy(),
      creatures: { fast: idler("f", 200), normal: idler("n", 100), slow: idler("s", 50) },
      rules: [
        trait("idle", [decides(() => Wait())]),
        on(Acted, (world, { actor }) => order.push(world.kindOf(actor).row.glyph)),
        extra,
      ],
    });
    return { game, order };
  };

  test("gives actions in proportion to speed", () => {
    const { game, order } = arena();
    for (let i = 0; i < 100; i++) game.step(Wait());
    const count = (glyph) => order.slice(0, 450).filter((actor) => actor === glyph).length;
    expect(["@", "f", "n", "s"].map(count)).toEqual([100, 200, 100, 50]);
  });

  test("keeps everyone else's order when an actor is removed in mid-round", () => {
    const plain = arena();
    const deadly = arena(
      on(Acted, (world, { actor }) => world.turn === 2 && actor === world.player && damage(world, 3, 1)),
    );
    for (let i = 0; i < 5; i++) for (const { game } of [plain, deadly]) game.step(Wait());
    const first = plain.order.indexOf("n");
    expect(deadly.order).toEqual(plain.order.filter((glyph, i) => glyph !== "n" || i === first));
  });

  test("passes over a monster that has no actions", () => {
    const { game, order } = arena(modify(ActionsPerTurn, { set: 0 }));
    play(game, [Wait(), Wait()]);
    expect(order).toEqual(["@", "@"]);
  });

  test("makes a costly action take longer", () => {
    const { game } = arena(perform(action("dig"), () => done(3)));
    game.step({ do: "dig" });
    expect(game.world.turn).toBe(4);
  });
});

describe("the tick clock", () => {
  const Shoot = action("shoot", { direction: directionSchema });
  const Flight = phase("flight");
  const range = () => {
    const flies = during(Flight, (world, dart) => {
      if (world.turn % 2 === 1) return;
      const to = step(world.positionOf(dart), "e");
      if (world.occupant(to) === undefined) return world.place(dart, to);
      damage(world, world.occupant(to), 1);
      world.destroy(dart);
    });
    const ruleset = tiny(["@...r", "....."], {
      clock: ticks(50, [playerDoes(Move), Flight, playerDoes(Shoot)]),
      creatures: { rat: { glyph: "r", hp: 1 }, dart: { glyph: "*", solid: false, traits: ["flies"] } },
      rules: [
        trait("flies", [flies]),
        perform(
          Shoot,
          doing((world, actor, { direction }) =>
            world.spawn(ruleset.monsters, "dart", step(world.positionOf(actor), direction)),
          ),
        ),
      ],
    });
    return startGame(ruleset, { seed: 1 });
  };

  test("flies a projectile whether or not keys are pressed", () => {
    const game = range();
    game.step({ do: "tick", actions: [Shoot({ direction: "e" })] });
    const frames = Array.from({ length: 5 }, () => draw(play(game, [{ do: "tick" }]))[0]);
    expect(frames).toEqual(["@.*.r", "@.*.r", "@..*r", "@..*r", "@...."]);
  });

  test("takes the latest of each action, in the clock's order", () => {
    const game = range();
    game.step({ do: "tick", actions: [Shoot({ direction: "e" }), Move({ direction: "e" }), Move({ direction: "s" })] });
    expect(draw(game)).toEqual(["....r", "@*..."]);
    expect(reason(game.step(Move({ direction: "e" })))).toMatch("real time");
  });

  test.each(["before", "after"])("a stun given %s the player's phase costs exactly its ticks", (when) => {
    const Stunned = status("stunned", [], { losesTurns: true });
    const Stun = phase("stun");
    const game = start(["@......"], {
      clock: ticks(50, when === "before" ? [Stun, playerDoes(Move)] : [playerDoes(Move), Stun]),
      rules: [Stunned, during(Stun, (world, player) => world.turn === 1 && addStatus(world, player, Stunned, 2))],
    });
    const walk = { do: "tick", actions: [Move({ direction: "e" })] };
    const columns = Array.from({ length: 5 }, () => draw(play(game, [walk]))[0].indexOf("@"));
    expect(columns).toEqual([1, 1, 1, 2, 3]);
  });
});

describe("levels", () => {
  const creatures = { rat: { glyph: "r" } };
  const thereAndBack = (keep) => {
    const game = start(["@.r"], { creatures, keep });
    arrange(game, (world) => {
      world.place(find(game, "rat"), { x: 1, y: 0 });
      world.enterLevel(2);
    });
    const restored = restoreGame(game.ruleset, game.snapshot());
    arrange(restored, (world) => world.enterLevel(1));
    return [draw(restored)[0], restored.snapshot().entities.length, restored.world.deepest];
  };

  test("are built anew unless they are kept", () => {
    expect(thereAndBack(false)).toEqual(["@.r", 2, 2]);
    expect(thereAndBack(true)).toEqual(["@r.", 3, 2]);
  });
});

describe("determinism", () => {
  const roams = decides((world, actor) => {
    const open = directions(8).filter((direction) => canStep(world, actor, direction));
    return open.length > 0 ? Move({ direction: world.rng.pick(open) }) : undefined;
  });
  const ruleset = tiny(["@...r", ".#r..", "r...#"], {
    creatures: { rat: { glyph: "r", traits: ["roams"] } },
    rules: [trait("roams", [roams])],
  });
  const inputs = fc.array(fc.constantFrom(Wait(), ...directions(8).map((direction) => Move({ direction }))), {
    minLength: 1,
    maxLength: 40,
  });

  test("one seed and one list of inputs give one hash, also with games interleaved, forked or restored", () => {
    fc.assert(
      fc.property(fc.string(), inputs, (seed, list) => {
        let [a, b] = [startGame(ruleset, { seed }), startGame(ruleset, { seed })];
        const other = startGame(ruleset, { seed: `${seed}!` });
        for (const input of list) {
          for (const game of [a, other, b.fork(), b]) game.step(input);
          b = createRng(seed, a.world.turn).chance(50) ? b.fork() : restoreGame(ruleset, b.snapshot());
        }
        expect([a.hash(), b.hash()]).toEqual(Array(2).fill(play(startGame(ruleset, { seed }), list).hash()));
        expect(other.hash()).not.toBe(a.hash());
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("another stream's draws do not disturb the rules'", () => {
    const [a, b] = [1, 1].map((seed) => startGame(ruleset, { seed }));
    arrange(b, (world) => world.stream("weather").below(6));
    for (const game of [a, b]) play(game, Array(10).fill(Wait()));
    expect(draw(a)).toEqual(draw(b));
  });

  test("no malformed input throws or changes anything", () => {
    const game = startGame(ruleset, { seed: 1 });
    const before = game.hash();
    const junk = fc.oneof(
      fc.jsonValue(),
      fc.record({ do: fc.constantFrom("move", "tick", "answer", "continue", "constructor"), direction: fc.integer() }),
    );
    fc.assert(
      fc.property(junk, (input) => void expect(reason(game.step(input))).toBeTypeOf("string")),
      { seed: 1 },
    );
    expect(game.hash()).toBe(before);
  });
});
