import { Dormant, Fight } from "@delvekit/combat";
import { eventsOf, Move } from "@delvekit/core";
import { Found, Hidden, Run, regionAt, Search } from "@delvekit/dungeon";
import { countOf, enchantmentOf, Throw, Thrown } from "@delvekit/items";
import { describe, expect, test } from "vitest";
import { cell, count, felt, HIGH, hall, LOW, part, scene, TWO_ROOMS, table, types, why } from "./support";

describe("steps", () => {
  test("R20, R21: walls, corners and doors taken diagonally stop a step for free", () => {
    const s = scene(TWO_ROOMS).goto(3, 1);
    expect([s.cost(Move({ direction: "n" })), s.cost(Move({ direction: "se" })), s.where()]).toEqual([0, 0, [3, 1]]);
    expect([s.cost(Move({ direction: "sw" })), s.where()]).toEqual([1, [2, 2]]);
  });

  test("R20: nobody attacks across a corner", () => {
    const s = scene(TWO_ROOMS).goto(4, 2);
    s.wake(s.put("monsters.venus-flytrap", 3, 1));
    expect(why(s.move("nw"))).toBe("blocked");
    expect(types(s.wait(3))).toEqual([]);
  });

  test("R21: a confused step goes anywhere four times in five, and is free if it goes nowhere", () => {
    const s = hall(".@I").afflict("confused");
    s.rig([0, 0, 0]).move("e");
    expect(s.where()).toEqual([1, 1]);
    expect(s.rig([0, 0, 0]).cost(Move({ direction: "e" }))).toBe(0);
    expect(
      s
        .goto(2, 2)
        .rig([0, 2, 1])
        .cost(Move({ direction: "w" })),
    ).toBe(0);
    s.rig([4]).move("w");
    expect(s.where()).toEqual([1, 2]);
  });

  test("R22: one confused aim in five goes astray", () => {
    const s = scene().afflict("confused");
    const lands = (rolls: number[]) =>
      eventsOf(s.rig(rolls).do(Throw({ item: s.pack.at(-1) as number, direction: "e" })), Thrown)[0]?.path[0];
    expect([lands([0, 0]), lands([1])]).toEqual([cell(2, 1), cell(3, 2)]);
  });

  test("R23, R77: teleporting ends a hold, a grip and a bear trap, and picks nothing up", () => {
    const s = scene();
    const potion = s.put("potions.poison", 1, 1);
    s.set((world) => {
      for (const [name, value] of [
        ["gripped", true],
        ["grip", 3],
        ["snared", 3],
      ] as const)
        world.set(s.hero, part(name), value);
    });
    s.rig(LOW).read("teleportation");
    expect([s.where(), s.has("gripped"), s.has("grip"), s.has("snared"), s.world.isPlaced(potion)]).toEqual([
      [1, 1],
      false,
      false,
      false,
      true,
    ]);
  });
});

describe("runs", () => {
  const FORK = ["      #", " #@######", "      #"];
  const run = (s: ReturnType<typeof scene>, options = {}) => {
    s.do(Run({ direction: "e", ...options }));
    return s.where();
  };

  test("R24: end at a wall, on a door, an item or the stairs, or with a blow, but not at the sight of a monster", () => {
    const past = scene();
    past.put("monsters.ice-monster", 5, 1);
    expect(run(past)).toEqual([10, 2]);
    const s = scene(TWO_ROOMS);
    expect([run(s), run(s)]).toEqual([
      [4, 2],
      [10, 2],
    ]);
    for (const key of ["potions.poison", "stairs.staircase", "gold.gold", "traps.mysterious"]) {
      const stopped = scene();
      stopped.put(key, 6, 2);
      expect(run(stopped), key).toEqual([6, 2]);
    }
    const blocked = hall(".@...I").rig(LOW);
    expect(count(blocked.do(Run({ direction: "e" })), "missed")).toBe(2);
  });

  test("R25: a careful run stops beside a thing, a door or a fork, ignores what is behind, and is plain when blind", () => {
    const s = scene();
    s.put("potions.poison", 2, 1);
    s.put("potions.poison", 7, 3);
    expect(run(s, { careful: true })).toEqual([6, 2]);
    expect(run(scene(TWO_ROOMS).goto(5, 2), { careful: true })).toEqual([9, 2]);
    expect(run(scene(FORK), { careful: true })).toEqual([6, 1]);
    expect(run(scene(FORK).afflict("blind"), { careful: true })).toEqual([8, 1]);
  });

  test("R26: with passgo a sighted run follows a bend that has one way on", () => {
    const BEND = ["#@##", "   #", "   ####"];
    expect([run(scene(BEND)), run(scene(BEND), { bends: true })]).toEqual([
      [3, 0],
      [6, 2],
    ]);
    expect(run(scene(BEND).afflict("blind"), { bends: true })).toEqual([3, 0]);
    expect(run(scene(["   #", "#@##", "   #"]), { bends: true })).toEqual([3, 1]);
  });
});

describe("R27: a fight", () => {
  test("needs a monster in sight, and goes on until it dies", () => {
    expect(hall(".@P").cost(Fight({ direction: "e" }))).toBe(0);
    const s = hall(".@H").tough().rig(HIGH);
    s.hp(s.monster(), 35);
    expect([s.cost(Fight({ direction: "e" })), s.monster()]).toEqual([4, undefined]);
  });

  test("stops once the worst round so far could kill, unless it is to the death", () => {
    const fight = (toTheDeath: boolean) => {
      const s = hall(".@H");
      s.hp(s.monster(), 500)
        .hp(s.hero, 30)
        .rig(HIGH)
        .do(Fight({ direction: "e", toTheDeath }));
      return s.health.hp;
    };
    expect([fight(false), fight(true)]).toEqual([6, 0]);
  });

  test("stops when another monster attacks", () => {
    const s = hall("E@H").tough().rig(HIGH);
    s.hp(s.monster("H"), 500).wake(s.monster("E"));
    expect(s.cost(Fight({ direction: "e", toTheDeath: true }))).toBe(1);
  });
});

describe("R28: a search", () => {
  test.each([
    [[], [2, 5, 3]],
    [["blind"], [4, 7, 5]],
    [
      ["blind", "hallucinating"],
      [7, 10, 8],
    ],
  ])("with %j finds a trap, a door and a passage one time in %j", (afflictions, odds) => {
    const s = scene(["", " #@$", "  ~"]);
    const trap = s.put("traps.bear", 1, 0);
    s.set((world) => world.set(trap, Hidden, true));
    for (const name of afflictions) s.afflict(name);
    const draws: number[] = [];
    const events = s.rig((n) => (draws.push(n) ? 0 : 0)).do(Search());
    expect(draws).toEqual([odds[1], odds[2], odds[0]]);
    expect(eventsOf(events, Found).map(({ terrain, thing }) => terrain ?? thing)).toEqual(["door", "passage", trap]);
  });
});

describe("sight", () => {
  test("R42-R45: a lit room shows whole from its door, a passage only close by, and all is remembered", () => {
    const s = scene(TWO_ROOMS);
    s.put("monsters.ice-monster", 1, 1);
    s.put("potions.poison", 13, 3);
    expect(s.picture()).toEqual(["-----", "|I..|", "|.@.+", "|...|", "-----"]);
    for (let i = 0; i < 4; i++) s.move("e");
    expect(s.picture()).toEqual(["-----", "|...|", "|...+#@#", "|...|", "-----"]);
    for (let i = 0; i < 4; i++) s.move("e");
    expect(s.picture()).toEqual([
      "-----     -----",
      "|...|     |...|",
      "|...+#####@...|",
      "|...|     |..!|",
      "-----     -----",
    ]);
    const regions = [2, 4, 5, 9, 10].map((x) => regionAt(s.world, cell(x, 2)));
    expect(regions).toEqual([0, 0, 2, 2, 1]);
  });

  test("R42: a passage is not seen across a solid corner, nor a secret one at all", () => {
    const s = scene(["  ~#", " #@", "  ##"]);
    expect(s.picture(3)).toEqual(["", " #@", "  ##"]);
    expect(s.world.sees(cell(2, 0))).toBe(false);
  });

  test("R45: the floor of a dark room shows only while it is next to the hero", () => {
    const s = scene(undefined, { kind: "dark-room" });
    s.put("potions.poison", 1, 1);
    for (let i = 0; i < 3; i++) s.move("e");
    expect(s.picture()).toEqual(["", " !  ...", "    .@.", "    ...", ""]);
  });

  test("R46, R102: the invisible are seen while any source lasts, and detection shows all", () => {
    const s = hall(".@...P");
    expect(s.picture()[2]).toBe("|.@........|");
    s.afflict("seesInvisible", 2).ring("see-invisible");
    s.wait(3);
    expect([s.left("seesInvisible"), s.picture()[2]]).toEqual([0, "|.@...P....|"]);
    expect(hall(".@...P", { kind: "dark-room" }).afflict("detecting").picture()[2]).toBe(" .@.  P");
  });

  test("R47: the blind see only underfoot, and enter the room anew when sight returns", () => {
    const s = hall(".@..H").afflict("blind", 2);
    expect([s.picture()[2], s.world.sees(cell(2, 2)), s.world.sees(cell(3, 2))]).toEqual(["|.@........|", true, false]);
    s.rig(LOW).wait(2);
    expect([s.picture()[2], s.world.has(s.monster(), Dormant)]).toEqual(["|.@..H.....|", false]);
  });

  test("R3, R48: hallucination redraws things each turn, without the game's chance, but not stairs that were known", () => {
    const s = hall(".@..I");
    s.put("potions.poison", 6, 2);
    s.put("stairs.staircase", 7, 2);
    s.quaff("hallucination");
    s.put("stairs.staircase", 8, 2);
    const before = s.game.snapshot().streams;
    const rows = Array.from({ length: 30 }, () => s.wait() && (s.picture()[2] as string));
    const shown = (x: number) => [...new Set(rows.map((row) => row[x]))].join("");
    expect(shown(5)).toMatch(/^[A-Z]{8,}$/);
    for (const x of [6, 8]) expect(shown(x)).toMatch(/^[!?=/:)\]%*]{5,}$/);
    expect(shown(7)).toBe("%");
    expect(s.game.snapshot().streams).toEqual(before);
  });
});

describe("R108, R109: a trap", () => {
  function trapped(id: string, rows?: string[]) {
    const s = scene(rows);
    const trap = s.put(`traps.${id}`, 3, 2);
    s.set((world) => world.set(trap, Hidden, true));
    return s;
  }

  test("is unseen until it springs, springs every time, and spares a levitating hero", () => {
    const s = trapped("mysterious");
    expect(s.picture()[2]).toBe("|.@........|");
    expect([felt(s.move("e")), s.move("w") && s.picture()[2], felt(s.move("e"))]).toEqual([
      ["mystery"],
      "|.@^.......|",
      ["mystery"],
    ]);
    const afloat = trapped("mysterious").afflict("levitating");
    expect([felt(afloat.move("e")), afloat.move("w") && afloat.picture()[2]]).toEqual([[], "|.@........|"]);
  });

  test("trapdoor: drops a level, unhurt", () => {
    const s = trapped("trapdoor");
    s.move("e");
    expect([s.world.level.depth, s.health.hp]).toEqual([2, 12]);
  });

  test("E9, arrow: hits on 9 or more of 20, and otherwise falls", () => {
    const hit = trapped("arrow").rig([9, 5]);
    hit.move("e");
    expect(hit.health.hp).toBe(6);
    const missed = trapped("arrow").rig([8]);
    missed.move("e");
    expect(
      missed.world.things(table("weapons")).map((it) => [missed.world.kindOf(it).id, countOf(missed.world, it)]),
    ).toEqual([["arrow", 1]]);
  });

  test("E9, dart: hits on 7 or more of 20, and weakens unless the save is 14 or more", () => {
    const after = (rolls: number[]) => {
      const s = trapped("dart").rig(rolls);
      s.move("e");
      return [s.health.hp, s.strength];
    };
    expect([after([6]), after([7, 3, 12]), after([7, 0, 13])]).toEqual([
      [12, 16],
      [8, 15],
      [11, 16],
    ]);
  });

  test("R10, R11, sleeping gas: costs five actions, after which the hero is alert", () => {
    const s = trapped("sleeping-gas");
    expect(s.has("alert")).toBe(false);
    expect([count(s.move("e"), "turnLost"), s.has("alert")]).toEqual([5, true]);
    s.move("w");
    s.game.step(Move({ direction: "e" }));
    expect(s.has("alert")).toBe(false);
  });

  test("bear trap: takes the next three steps, and nothing else counts", () => {
    const s = trapped("bear");
    s.move("e");
    s.wait(5);
    expect([1, 2, 3, 4].map(() => s.cost(Move({ direction: "e" })) && s.where()[0])).toEqual([3, 3, 3, 4]);
  });

  test("teleport: moves the hero, and stays on the map", () => {
    const s = trapped("teleport", TWO_ROOMS).rig(HIGH);
    s.move("e");
    expect([s.where(), s.picture()[2]]).toEqual([[13, 3], "|..^+     +...|"]);
  });

  test("rust: worsens the armour", () => {
    const s = trapped("rust");
    expect(felt(s.move("e"))).toEqual(["splash", "rusted"]);
    expect(enchantmentOf(s.world, s.pack[1] as number, "armor")).toBe(0);
  });
});
