import {
  Allegiance,
  Attack,
  Awareness,
  attack,
  attackByCommand,
  atWar,
  chase,
  Dormant,
  Experience,
  firstOf,
  fleeWhen,
  Hit,
  hearing,
  hurt,
  Invisible,
  levelling,
  Noticed,
  Provoked,
  spreadSound,
} from "@delvekit/combat";
import {
  addStatus,
  damage,
  decides,
  eventsOf,
  gapBetween,
  isAlly,
  isHostile,
  Leader,
  Move,
  Noise,
  trait,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { describe, expect, test } from "vitest";
import { field, ruleset, STILL } from "./field";

const east = Move({ direction: "e" });

describe("sides", () => {
  const options = { sides: { undead: { hates: ["monsters"] }, town: {} } };

  test("hate is mutual, and monsters of two sides fight while a neutral hero looks on", () => {
    const { wait, hp, world, the } = field(["a..b...@"], { options, monsters: { a: { side: "undead" } } });
    wait(4);
    expect([hp("a") < 20, hp("b") < 20, hp("@")]).toEqual([true, true, 20]);
    expect([isHostile(world, the("a"), the("@")), isAlly(world, the("a"), the("@"))]).toEqual([false, false]);
    expect([atWar(options.sides, "monsters", "undead"), atWar(options.sides, "town", "undead")]).toEqual([true, false]);
  });

  test("a bump does not start a fight with a neutral, and an attack angers that one alone", () => {
    const monsters = { s: { side: "town", behaves: ["holdPost"] }, t: { side: "town", behaves: ["holdPost"] } };
    const { game, hp, world, the } = field(["t@s"], { options, monsters, rules: [attackByCommand()] });
    game.step(east);
    expect(hp("s")).toBe(20);
    expect(eventsOf(game.step(Attack({ direction: "e" })), Provoked)).toEqual([{ actor: the("s"), by: the("@") }]);
    expect([hp("s"), hp("@"), isHostile(world, the("t"), the("@"))]).toEqual([19, 19, false]);
  });

  test("a traitor changes sides in play", () => {
    const { game, wait, the, hp } = field(["@a"], { monsters: { a: { side: "heroes", behaves: ["holdPost"] } } });
    wait();
    expect(hp("@")).toBe(20);
    arrange(game, (world) => world.set(the("a"), Allegiance, "monsters"));
    wait();
    expect(hp("@")).toBe(19);
  });

  const withPet = (map, more) => {
    const scene = field(map, more);
    arrange(scene.game, (world) => world.set(scene.the("d"), Leader, world.player));
    return scene;
  };

  test("a pet trades places, follows, and earns its leader experience", () => {
    const monsters = { r: { ...STILL, hp: 2, xp: 7 } };
    const { game, picture, world, the, wait } = withPet(["@d..............r", "................."], {
      monsters,
      rules: [levelling()],
    });
    game.step(east);
    expect(picture()[0]).toBe("d@..............r");
    for (let i = 0; i < 10; i++) game.step(east);
    wait(12);
    expect([the("r"), world.get(world.player, Experience).xp]).toEqual([undefined, 7]);
    expect(gapBetween(world, the("d"), world.player)).toBeLessThanOrEqual(2);
  });

  test.each([false, true])("a pet close by comes along to another level, and back (kept: %s)", (keep) => {
    const { game, all, world } = withPet(["@.d.e"], { keep });
    arrange(game, (it) => it.enterLevel(2));
    expect([all("d").length, all("e").length, gapBetween(world, all("d")[0], world.player)]).toEqual([1, 0, 1]);
    arrange(game, (it) => it.enterLevel(1));
    expect(all("d").filter((it) => world.has(it, Leader))).toHaveLength(1);
  });
});

describe("senses", () => {
  test("a monster does not know of a hero behind a wall", () => {
    const { wait } = field(["@#a.", ".#..", ".#.."]);
    expect(eventsOf(wait(10), Noticed)).toEqual([]);
  });

  test("it goes to where it last saw the hero, searches, and gives up", () => {
    const { game, wait, at, world, the } = field(["@.....a", "#######", "......."]);
    wait();
    arrange(game, (it) => it.place(it.player, { x: 3, y: 2 }));
    wait(5);
    expect([at("a"), world.get(the("a"), Awareness).doing]).toEqual([{ x: 0, y: 0 }, "investigate"]);
    wait(8);
    expect(world.get(the("a"), Awareness)).toMatchObject({ hunting: false, lead: null, doing: "wander" });
  });

  test("stealth shortens the sight of one that is not hunting", () => {
    const noticed = (stealth) =>
      eventsOf(field(["@....a"], { hero: { stats: { stealth } }, monsters: { a: STILL } }).wait(), Noticed).length;
    expect([noticed(3), noticed(4)]).toEqual([1, 0]);
  });

  test("an invisible hero is seen only by those who see the invisible", () => {
    const { game, wait, the } = field(["a..@..b"], {
      monsters: { a: STILL, b: { ...STILL, traits: ["seesInvisible"] } },
    });
    arrange(game, (world) => addStatus(world, world.player, Invisible));
    expect(eventsOf(wait(), Noticed).map(({ actor }) => actor)).toEqual([the("b")]);
  });

  test("only the first blow on a sleeper is a sneak attack", () => {
    const { game, hp } = field(["@a"], { monsters: { a: { sleeps: 100 } }, options: { sneakAttack: 5 } });
    game.step(east);
    game.step(east);
    expect(hp("a")).toBe(14);
  });

  test("steps wake a sleeper, unless they are stealthy", () => {
    const asleep = (stealth) => {
      const options = { hero: { stats: { stealth } }, monsters: { a: { sleeps: 100 } }, rules: [hearing()] };
      const { game, world, the } = field(["@...a"], options);
      game.step(east);
      return world.has(the("a"), Dormant);
    };
    expect([asleep(0), asleep(1)]).toEqual([false, true]);
  });

  test("a noise carries round corners, is muffled by a door, and stops at a wall", () => {
    const sleeper = { sleeps: 100 };
    const map = ["b.+.@..#c", "######.##", "####a..##"];
    const woken = (loudness) => {
      const { game, world, the } = field(map, { monsters: { a: sleeper, b: sleeper, c: sleeper }, rules: [hearing()] });
      arrange(game, (it) => it.emit(Noise, { source: null, at: { x: 4, y: 0 }, loudness }));
      return ["a", "b", "c"].filter((id) => !world.has(the(id), Dormant));
    };
    expect([3, 4, 7, 8, 60].map(woken)).toEqual([[], ["a"], ["a"], ["a", "b"], ["a", "b"]]);
  });

  test("sound spreads without a game", () => {
    const heard = spreadSound({ width: 6, height: 1 }, { x: 0, y: 0 }, 4, ({ x }) => (x === 2 ? 2 : 1));
    expect([0, 1, 2, 3, 4, 9].map((x) => heard({ x, y: 0 }))).toEqual([5, 4, 2, 1, 0, 0]);
  });
});

describe("behaviours", () => {
  const tough = { hp: 1000 };

  test("a pack surrounds its prey", () => {
    const { wait, all, world } = field(["aa.......", "aa....@..", "aa......."], { hero: tough });
    wait(12);
    expect(all("a").map((it) => gapBetween(world, it, world.player))).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test.each([4, 8])("a pack queues through a doorway, with %d ways", (ways) => {
    const map = ["...#.....", "aa.#.....", "aa....@..", "...#.....", "...#....."];
    const monsters = { a: { behaves: ["callForHelp"] } };
    const { wait, all, world } = field(map, { hero: tough, ways, monsters });
    wait(25);
    expect(all("a").map((it) => gapBetween(world, it, world.player, ways))).toEqual([1, 1, 1, 1]);
  });

  test("a fighter squeezes past an archer who holds a corridor", () => {
    const { wait, picture } = field(["ab...@"], { hero: tough, monsters: { b: { behaves: [{ attack: 6 }] } } });
    wait(6);
    expect(picture()).toEqual(["b...a@"]);
  });

  test("a mod makes an archer, who backs off between shots and never shoots through a wall", () => {
    const mod = { content: { monsters: { a: { behaves: [{ keepDistance: 4 }, { attack: 6 }] } } } };
    const { wait, picture } = field(["@a....."], { mod });
    expect(eventsOf(wait(6), Hit).map(({ manner }) => manner)).toEqual(["ranged", "ranged", "ranged"]);
    expect(picture()).toEqual(["@...a.."]);
    expect(eventsOf(field(["@#a"], { mod }).wait(5), Hit)).toEqual([]);
  });

  test("a hurt monster flees, and fights when cornered", () => {
    const rules = [trait("timid", [decides(firstOf(fleeWhen(hurt(50)), attack(), chase()))])];
    const { game, wait, picture, the, hp } = field(["@a.."], { rules, monsters: { a: { traits: ["timid"] } } });
    arrange(game, (world) => damage(world, the("a"), 10));
    wait(2);
    expect([picture(), hp("@")]).toEqual([["@..a"], 20]);
    const cornered = field(["@a"], { monsters: { a: { behaves: [{ fleeWhenHurt: 100 }] } } });
    cornered.wait();
    expect(cornered.hp("@")).toBe(19);
  });

  test("a guard fights near its post, and goes back to it", () => {
    const { game, wait, picture } = field(["a..@........"], {
      hero: tough,
      monsters: { a: { behaves: [{ holdPost: 3 }] } },
    });
    wait(3);
    expect(picture()).toEqual(["..a@........"]);
    arrange(game, (world) => world.place(world.player, { x: 7, y: 0 }));
    wait(4);
    expect(picture()).toEqual(["a......@...."]);
  });

  test("a patrol comes round to where it began", () => {
    const { wait, at } = field(["@#.........", "##....a....", "##........."], {
      monsters: { a: { behaves: [{ patrol: 4 }] } },
    });
    const walked = Array.from({ length: 60 }, () => wait() && `${at("a").x},${at("a").y}`);
    expect(walked.filter((cell) => cell === "6,1").length).toBeGreaterThan(1);
    expect(new Set(walked).size).toBeGreaterThan(3);
  });

  test.each(["callForHelp", "fetchHelp"])("%s brings a sleeping ally who could not see the hero", (name) => {
    const map = ["@..a...", "######.", "b......"];
    const { wait, world, the } = field(map, {
      hero: tough,
      monsters: { a: { behaves: [name], hp: 1 }, b: { sleeps: 100 } },
    });
    wait(12);
    expect([world.has(the("b"), Dormant), world.get(the("b"), Awareness).hunting]).toEqual([false, true]);
  });

  test("a large monster takes the wide way round, and strikes from its edge", () => {
    const map = ["g..#...", "......@", "...#...", "...#...", ".......", "......."];
    const { wait, hp, at } = field(map, { monsters: { g: { size: 2, stats: { patience: 50 } } } });
    const trail = Array.from({ length: 14 }, () => wait() && at("g").y);
    expect([Math.max(...trail), hp("@") < 20]).toEqual([4, true]);
  });

  test.each([
    [{ behaves: ["chse"] }, 'monsters.a.behaves[0]: no behaviour "chse" (did you mean "chase"?)'],
    [{ behaves: [{ attack: 0 }] }, "monsters.a.behaves[0].attack: must be at least 1"],
    [{ side: "heros" }, 'monsters.a.side: no side "heros" (did you mean "heroes"?)'],
    [{ xp: 3 }, "monsters.a.xp: needs levelling(): add it to `rules`"],
    [{ resists: { fire: 5 } }, "monsters.a.resists: needs damageKinds(): add it to `rules`"],
  ])("a mistake in a row names its path and its mend: %j", (row, message) => {
    expect(() => ruleset(["@a"], { monsters: { a: row } })).toThrow(message);
  });
});
