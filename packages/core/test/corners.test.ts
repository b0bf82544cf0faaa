import {
  action,
  activity,
  addStatus,
  Bearing,
  Damaged,
  Died,
  damage,
  decides,
  derived,
  done,
  during,
  energy,
  eventsOf,
  Holding,
  LevelEntered,
  Move,
  Moved,
  on,
  perform,
  question,
  restoreGame,
  StatusEnded,
  startGame,
  status,
  statusLeft,
  table,
  trait,
  Upkeep,
  Vision,
  Wait,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { describe, expect, test } from "vitest";
import { draw, find, tiny } from "./tiny";

const creatures = { rat: { glyph: "r", hp: 1 }, coin: { glyph: "$", solid: false } };
const start = (picture, parts) => startGame(tiny(picture, { creatures, ...parts }), { seed: 1 });
const does = (name, work, cost) =>
  perform(action(name), (world) => {
    work(world);
    return done(cost);
  });
const seenOf = (events, type) => events.filter((event) => event.type === type.name).map(({ seen }) => seen.target);

describe("turns", () => {
  test.each([1, 0])("ending a turn at a cost of %i banks nobody's energy", (cost) => {
    const game = start(["@r...."], {
      clock: energy(),
      creatures: { rat: { glyph: "r", traits: ["runs"] } },
      rules: [
        trait("runs", [decides(() => Move({ direction: "e" }))]),
        does("blink", (world) => world.endTurn(), cost),
      ],
    });
    const steps = [{ do: "blink" }, Wait(), Wait()].map((input) => eventsOf(game.step(input), Moved).length);
    expect([steps, game.world.turn]).toEqual([[0, 1, 1], 4]);
  });

  test("cancelling a question ends the activity that raised it", () => {
    const Sure = question("sure", {
      kind: "choice",
      limits: () => ({ choices: ["yes"] }),
      answered() {},
      cancelled: (world) => world.charge(0),
    });
    const Digging = activity("digging", () => ({ do: "dig" }));
    const game = start(["@"], { rules: [Sure, Digging, does("dig", (world) => world.ask(Sure))] });
    arrange(game, (world) => world.begin(Digging, null));
    game.step({ do: "continue" });
    game.step({ do: "cancel", prompt: game.prompt.id });
    expect([game.awaiting, game.world.turn]).toEqual(["action", 1]);
  });

  test("a phase passes over the hooks of an item that an earlier hook destroyed", () => {
    const sources = [];
    const burns = during(Upkeep, (world, _bearer, source) => world.destroy(source));
    const glows = during(Upkeep, (_world, _bearer, source) => sources.push(source));
    const game = start(["@t"], {
      creatures: { torch: { glyph: "t", grants: ["lit"] } },
      rules: [trait("lit", [burns, glows])],
    });
    arrange(game, (world) => world.set(world.player, Bearing, [find(game, "torch")]));
    game.step(Wait());
    expect([sources, draw(game)]).toEqual([[], ["@."]]);
  });
});

describe("a death", () => {
  test.each([false, true])("comes before the level goes (kept: %s)", (keep) => {
    const graves = [];
    const game = start(["@r"], {
      keep,
      rules: [on(Died, (world, { target }) => graves.push([world.level.depth, world.positionOf(target).x]))],
    });
    arrange(game, (world) => {
      damage(world, find(game, "rat"), 1);
      world.enterLevel(2);
    });
    expect(graves).toEqual([[1, 1]]);
  });

  test("happens once, though a reaction to it harms the body and settles", () => {
    const explodes = on(Died, (world, { target }) => {
      damage(world, target, 1);
      world.settle();
    });
    const game = start(["@r"], { rules: [explodes] });
    const events = arrange(game, (world) => damage(world, find(game, "rat"), 1));
    expect(eventsOf(events, Died)).toHaveLength(1);
  });
});

describe("levels", () => {
  test("a kept level does not take back what was fetched from it", () => {
    const game = start(["@r$."], { keep: true });
    const [rat, coin] = [find(game, "rat"), find(game, "coin")];
    arrange(game, (world) => {
      world.enterLevel(2);
      world.place(rat, { x: 3, y: 0 });
      world.set(world.player, Holding, [coin]);
      world.enterLevel(1);
    });
    expect(draw(game)).toEqual(["@..."]);
    arrange(game, (world) => world.enterLevel(2));
    expect(draw(game)).toEqual(["@r$r"]);
  });

  test("a player who is off the map can enter a level, unless there would be no place to return to", () => {
    const vanish = (world) => {
      world.lift(world.player);
      world.enterLevel(2);
    };
    const game = start(["@r"]);
    expect(eventsOf(arrange(game, vanish), LevelEntered)).toMatchObject([{ from: 1, depth: 2 }]);
    expect(game.snapshot().entities).toHaveLength(2);
    expect(() => arrange(start(["@r"], { keep: true }), vanish)).toThrow("must be on the map");
  });

  test("tiles given as a Buffer are shared with no fork", () => {
    const game = start(["@."]);
    arrange(game, (world) => {
      world.setMap({ width: 2, height: 1, tiles: Buffer.alloc(2), palette: ["floor", "wall"] });
      world.place(world.player, { x: 0, y: 0 });
    });
    arrange(game.fork(), (world) => world.setTerrain({ x: 1, y: 0 }, "wall"));
    expect(draw(game)).toEqual(["@."]);
  });

  test("two caches of one name keep their own values", () => {
    const { world } = start(["@."]);
    const caches = [derived("size", ({ level }) => level.width), derived("size", ({ level }) => level.height)];
    expect(caches.map((cache) => world.derive(cache))).toEqual([2, 1]);
  });
});

describe("statuses", () => {
  const [Drunk, Ill] = [status("drunk"), status("ill")];

  test("a dose given as another status expires is not lost", () => {
    const hangover = on(
      StatusEnded,
      (world, { target, status }) => status === "drunk" && addStatus(world, target, Ill, 5),
    );
    const game = start(["@"], { rules: [Drunk, Ill, hangover] });
    arrange(game, (world) => [Drunk, Ill].map((dose) => addStatus(world, world.player, dose, 1)));
    game.step(Wait());
    expect(statusLeft(game.world, game.world.player, Ill)).toBe(5);
  });

  test("part of a turn counts as a whole one, so that the game still loads", () => {
    const game = start(["@"], { rules: [Ill] });
    arrange(game, (world) => addStatus(world, world.player, Ill, 5 / 2));
    const { world } = restoreGame(game.ruleset, game.snapshot());
    expect(statusLeft(world, world.player, Ill)).toBe(3);
  });
});

describe("the player does not perceive", () => {
  test("what happens while a level is built", () => {
    const ruleset = tiny(["@r"], { creatures: { rat: { glyph: "r", hp: 5 } } });
    const { build } = ruleset.definition.levels;
    ruleset.definition.levels.build = (world) => {
      build(world);
      damage(world, world.occupant({ x: 1, y: 0 }), 1);
      damage(world, world.spawn(ruleset.monsters, "rat"), 1);
    };
    const events = [];
    const game = startGame(ruleset, { seed: 1 }, (event) => events.push(event));
    expect([seenOf(events, Damaged), game.world.perceives(find(game, "rat"))]).toEqual([[null, null], true]);
  });

  test("what is on another level, or carried by something unseen", () => {
    const game = start(["@r$"], { keep: true });
    const { world } = game;
    const above = find(game, "rat");
    arrange(game, (world) => world.enterLevel(2));
    const [rat, coin] = [find(game, "rat"), find(game, "coin")];
    arrange(game, (world) => {
      world.lift(coin);
      world.set(rat, Holding, [coin]);
    });
    expect([world.perceives(above), world.perceives(coin)]).toEqual([false, true]);
    const blank = () => new Uint16Array(3);
    const dark = { visible: new Uint8Array(3), ground: blank(), things: blank(), palette: [] };
    arrange(game, (world) => world.setSlice(Vision, dark));
    expect(world.perceives(coin)).toBe(false);
  });
});

describe("a mistake says how to mend it", () => {
  test("a table, a status or an action that the ruleset lacks", () => {
    const doing = (work) => () => arrange(start(["@"]), work);
    const loot = table("loot", { rows: {} });
    expect(doing((world) => world.rows(loot))).toThrow('table "loot" is not listed in tiny: add it to `content`');
    expect(doing((world) => addStatus(world, world.player, status("dazed")))).toThrow("declares it, to `rules`");
    expect(doing((world) => world.act(world.player, { do: "strike" }))).toThrow("add the one that does to `rules`");
    expect(start(["@"]).step({ do: "strike" })[0].data.reason).toContain("missing from `rules`");
  });

  test.each([
    [{ 1: {} }, "migrations.1: must be the version that it leads to"],
    [{ 3: {} }, "migrations.3: must be the version that it leads to"],
    [{ 2: { renamed: { orc: "rat" } } }, 'migrations.2.renamed: expected a key such as "monsters.orc", but got "orc"'],
    [{ 2: { renamed: { "monsters.orc": "monsters.big.rat" } } }, "renamed.monsters.orc: expected a key"],
    [{ 2: { removed: ["orc"] } }, "migrations.2.removed[0]: expected a key"],
  ])("the migration %j", (migrations, message) => {
    expect(() => tiny(["@"], { version: 2, migrations })).toThrow(message);
  });
});
