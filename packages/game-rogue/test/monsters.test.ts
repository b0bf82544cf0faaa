import { BoltFlew, Dormant, Experience, Goal, Hit, rouse, strike } from "@delvekit/combat";
import { damage, eventsOf, Move, Moved, setStat } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { Remove, Wield } from "@delvekit/game-rogue";
import { Amount, addGold, carried, countOf, enchantmentOf, goldOf, stow, Throw, unequip } from "@delvekit/items";
import { describe, expect, test } from "vitest";
import {
  count,
  felt,
  HIGH,
  hall,
  LOW,
  part,
  ruleset,
  type Scene,
  scene,
  TWO_ROOMS,
  table,
  types,
  why,
} from "./support";

const asleep = (s: Scene, monster = s.monster()) => s.world.has(monster, Dormant);
const xp = (s: Scene) => s.world.need(s.hero, Experience);
const slay = (s: Scene, monster = s.monster()) => s.set((world) => damage(world, monster, 1e6, { source: s.hero }));

/** How many of the 20 rolls hit, and the least and most damage. */
function odds(s: Scene, attacker: number, target: number, how = {}) {
  const blow = (d20: number, high: boolean) => {
    s.hp(target, 1000).rig((n) => (n === 20 ? d20 : high ? n - 1 : 0));
    return eventsOf(
      arrange(s.game, (world) => void strike(world, attacker, target, how)),
      Hit,
    )[0]?.damage;
  };
  const hits = Array.from({ length: 20 }, (_, d20) => blow(d20, false)).filter((it) => it !== undefined).length;
  return [hits, blow(19, false), blow(19, true)];
}

describe("species", () => {
  test("R49: there are 26, one to a letter, in the depth list's order", () => {
    const rows = scene().world.rows(table("monsters"));
    const letters = (some: typeof rows) => some.map(({ row }) => row.glyph).join("");
    expect(letters(rows)).toBe("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    expect(letters(rows.toSorted((a, b) => Number(a.row.order) - Number(b.row.order)))).toBe(
      "KEBSHIROZLCQANYFTWPXUMVGJD",
    );
    expect(letters(rows.filter(({ row }) => !row.wanders))).toBe("DFILNX");
    expect(letters(rows.filter(({ row }) => row.traits?.includes("mean")))).toBe("ADEFGHKMQRSTUVZ");
  });

  test("R51, R52, E5: a dragon at depth 30 has 14d8, AC -5 and haste, and with 63 HP is worth 5240", () => {
    const s = scene(undefined, { depth: 30 }).rig(HIGH);
    const dragon = s.put("monsters.dragon", 9, 1);
    expect([s.hpOf(dragon), s.left("hasted", dragon)]).toEqual([112, Infinity]);
    expect(odds(s.level(10), s.hero, dragon)[0]).toBe(6);
    slay(s.hp(dragon, 63));
    expect(xp(s).xp).toBe(5240);
  });

  test.each([
    ["H", 8, 4],
    ["H", 7, 3],
    ["U", 31, 210],
    ["T", 31, 125],
  ])("R52, E5: %s with %i HP is worth %i", (letter, hp, worth) => {
    const s = hall(`.@..${letter}`);
    slay(s.hp(s.monster(), hp));
    expect(xp(s).xp).toBe(worth);
  });

  test("R53, R54: what it holds falls when it dies; it never heals, and ignores traps", () => {
    const s = hall(".@.....T").wake();
    const [troll, potion] = [s.monster(), s.put("potions.poison")];
    s.set((world) => stow(world, troll, potion));
    s.put("traps.teleport", 7, 2);
    expect(types(s.hp(troll, 5, 40).wait(3))).toEqual(["moved", "moved", "moved"]);
    expect([s.hpOf(troll), s.where(troll)]).toEqual([5, [5, 2]]);
    slay(s);
    expect(Math.abs((s.where(potion)[0] as number) - 5)).toBeLessThanOrEqual(1);
  });

  test("R55: a xeroc passes for a thing, lets missiles by, and the blow that unmasks it is spent", () => {
    const s = hall(".@X").tough();
    const xeroc = s.monster();
    expect(s.picture()[2]?.[3]).toMatch(/[!?=/:)\]%*]/);
    expect(types(s.do(Throw({ item: s.pack.at(-1) as number, direction: "e" })))).toEqual(["thrown"]);
    s.zap("haste-monster");
    const events = s.hp(xeroc, 50).rig(HIGH).move("e");
    expect([felt(events), s.hpOf(xeroc), s.picture()[2]?.[3], s.left("hasted", xeroc)]).toEqual([
      ["unmasked"],
      50,
      "X",
      0,
    ]);
    const blind = hall(".@X").tough().afflict("blind");
    blind.hp(blind.monster(), 50).rig(HIGH).move("e");
    expect([blind.hpOf(blind.monster()), blind.has("disguise", blind.monster())]).toEqual([40, true]);
  });
});

describe("waking", () => {
  function enter(id: string, prepare: (s: Scene) => unknown = () => {}, rolls = LOW) {
    const s = scene(TWO_ROOMS, { kind: "dark-room" }).goto(9, 2);
    s.put(`monsters.${id}`, 13, 1);
    prepare(s);
    s.rig(rolls).move("e");
    return s;
  }

  test("R56, R57: entering wakes a mean monster two times in three, never with stealth or levitation, and no other", () => {
    expect([asleep(enter("hobgoblin", undefined, [1])), asleep(enter("hobgoblin", undefined, [2]))]).toEqual([
      false,
      true,
    ]);
    expect(asleep(enter("hobgoblin", (s) => s.ring("stealth")))).toBe(true);
    expect(asleep(enter("hobgoblin", (s) => s.afflict("levitating")))).toBe(true);
    expect(asleep(enter("centaur"))).toBe(true);
  });

  test("R57: leaving checks again, and a neighbour is checked before every command, free ones too", () => {
    const s = enter("hobgoblin", undefined, HIGH);
    s.rig(LOW).move("w");
    expect(asleep(s)).toBe(false);
    const beside = hall(".@H").goto(2, 1).rig(LOW);
    expect([beside.cost(Move({ direction: "n" })), asleep(beside)]).toEqual([0, false]);
  });

  test("R57, R63: an orc wakes despite stealth, sleeps on the room's gold, and goes for the hero once that is gone", () => {
    let gold = 0;
    const s = enter("orc", (it) => {
      gold = it.put("gold.gold", 13, 3);
      it.set((world) => world.set(gold, part("hoard"), true));
      it.ring("stealth");
    });
    s.wait(3);
    expect([s.where(s.monster()), asleep(s), s.world.isPlaced(gold)]).toEqual([[13, 3], true, true]);
    s.set((world) => world.destroy(gold));
    s.move("w");
    s.wait(2);
    expect(s.where(s.monster())).toEqual([10, 2]);
  });

  test("R58: a carrier roused elsewhere collects its room's items, newest first, but no scare monster scroll", () => {
    const s = scene(TWO_ROOMS);
    const [nymph, older, newer] = [
      s.put("monsters.nymph", 12, 2),
      s.put("potions.poison", 11, 1),
      s.put("foods.ration", 13, 3),
    ];
    s.put("scrolls.scare-monster", 13, 1);
    s.set((world) => rouse(world, nymph));
    expect(s.world.get(nymph, Goal)).toBe(newer);
    s.wait(3);
    expect([carried(s.world, nymph), s.world.has(nymph, Goal)]).toEqual([[newer, older], false]);
  });

  test("R9, R64: a wanderer comes, awake and elsewhere, on a fourth turn after a wait of 67 to 73", () => {
    for (let seed = 0; seed < 8; seed++) {
      const s = scene(TWO_ROOMS, { seed }).rig((n) => (n === 6 ? 0 : undefined));
      s.set((world) => world.setTerrain({ x: 4, y: 3 }, "secret-side-door"));
      while (s.monster() === undefined) s.wait();
      expect(s.world.turn).toBeGreaterThanOrEqual(71);
      expect(s.world.turn).toBeLessThanOrEqual(77);
      expect([asleep(s), (s.where(s.monster())[0] as number) > 10]).toEqual([false, true]);
      expect(s.game.snapshot().slices.wandererClock).toBeGreaterThanOrEqual(71);
    }
  });
});

describe("moving", () => {
  const steps = (s: Scene, turns: number) => Array.from({ length: turns }, () => count(s.wait(), "moved"));

  test("R59: haste doubles, slowness halves, and a flier that is not yet adjacent moves again", () => {
    const far = (letter: string, status?: string) => {
      const s = hall(`@........${letter}`).tough().wake();
      return status ? s.afflict(status, undefined, s.monster()) : s;
    };
    expect(steps(far("H"), 2)).toEqual([1, 1]);
    expect(steps(far("H", "hasted"), 2)).toEqual([2, 2]);
    expect(steps(far("H", "slowed"), 4)).toEqual([1, 0, 1, 0]);
    expect(steps(far("K", "hasted"), 2)).toEqual([4, 4]);
    expect(steps(far("K", "slowed"), 2)).toEqual([1, 1]);
    expect(types(hall("@.K").wake().rig(LOW).wait())).toEqual(["moved"]);
    expect(steps(far("K"), 2)).toEqual([2, 2]);
  });

  test("R9: the newest monster acts first", () => {
    const s = hall("H...@...E");
    s.wake(s.monster("H")).wake(s.monster("E"));
    expect(eventsOf(s.wait(), Moved).map(({ actor }) => actor)).toEqual([s.monster("E"), s.monster("H")]);
  });

  test("R54, R60, R61: it follows from door to door, and gets stuck behind a secret one", () => {
    const s = scene(TWO_ROOMS).tough();
    s.wake(s.put("monsters.hobgoblin", 13, 1)).wait(12);
    expect(s.where(s.monster())).toEqual([3, 2]);
    const shut = scene(TWO_ROOMS.with(2, "|.@.$#####+...|"));
    shut.wake(shut.put("monsters.hobgoblin", 13, 1)).wait(20);
    expect(shut.where(shut.monster())).toEqual([5, 2]);
  });

  test("R61, R95: a hero on a scare monster scroll is safe from melee", () => {
    const s = hall(".@T").wake();
    s.put("scrolls.scare-monster", 2, 2);
    expect(types(s.wait(20)).filter((type) => type !== "moved")).toEqual([]);
  });

  test("R62: bats, phantoms and the confused stagger, confusion wears off by chance, and a flytrap stays put", () => {
    const after = (letter: string, rolls: number[], confused = false) => {
      const s = hall(`@....${letter}`).wake();
      if (confused) s.afflict("confused", undefined, s.monster());
      const [first] = eventsOf(s.rig(rolls).wait(), Moved);
      return [first && first.to.x - first.from.x, s.left("confused", s.monster()) > 0];
    };
    expect(
      [after("B", [49, 1, 2, 1]), after("B", [50]), after("P", [19, 1, 2, 1]), after("P", [20])].map(([dx]) => dx),
    ).toEqual([1, -1, 1, -1]);
    expect([after("H", [3, 1, 2, 1], true), after("H", [3, 0, 2, 1], true), after("H", [4], true)]).toEqual([
      [1, true],
      [1, false],
      [-1, true],
    ]);
    expect(after("F", [])).toEqual([undefined, false]);
  });
});

describe("combat", () => {
  test("R65, R66, R68, E1: the starting hero hits a hobgoblin 35% of the time for 4 to 10, asleep or not", () => {
    const s = hall(".@H");
    expect(odds(s, s.hero, s.monster())).toEqual([7, 4, 10]);
    expect(types(hall(".@H").rig([12, 0]).move("e"))).toContain("missed");
  });

  test("R11, R68, R69, E2: a hobgoblin hits 55% unalert, 35% alert, and less through a ring of protection", () => {
    const s = hall(".@..H");
    expect(odds(s, s.monster(), s.hero)).toEqual([11, 1, 8]);
    s.set((world) => world.set(s.hero, part("alert"), true));
    expect(odds(s, s.monster(), s.hero)[0]).toBe(7);
    s.ring("protection", 2);
    expect(odds(s, s.monster(), s.hero)[0]).toBe(5);
  });

  test("R65, E3: each of a troll's attacks needs 8, and the round is one hit", () => {
    const s = hall(".@T").tough().wake();
    s.set((world) => world.set(s.hero, part("alert"), true));
    expect(odds(s, s.monster(), s.hero)).toEqual([12, 4, 28]);
    expect(eventsOf(s.rig([7, 8, 4, 8, 0, 0]).wait(), Hit).map(({ damage }) => damage)).toEqual([7]);
  });

  test.each([
    [3, -4, -4],
    [4, -3, -3],
    [5, -2, -2],
    [6, -1, -1],
    [7, 0, 0],
    [15, 0, 0],
    [16, 0, 1],
    [17, 1, 1],
    [18, 1, 2],
    [19, 1, 3],
    [20, 1, 3],
    [21, 2, 4],
    [22, 2, 5],
    [30, 2, 5],
    [31, 3, 6],
  ])("R66, R67: strength %i gives %i to hit and %i damage", (strength, hit, extra) => {
    const s = hall(".@H");
    s.set((world) => setStat(world, s.hero, ruleset.stats.get("strength") as never, strength));
    expect(odds(s, s.hero, s.monster())).toEqual([7 + hit, Math.max(0, 3 + extra), 9 + extra]);
  });

  test("R8, R70: rings help a wielded thing but not fists; a staff does 2d3, a wand 1d1 and food nothing", () => {
    const s = hall(".@.......S");
    const snake = s.monster();
    s.ring("dexterity", 2);
    s.ring("increase-damage", 1);
    expect(odds(s, s.hero, snake)).toEqual([9, 5, 11]);
    s.set((world) => unequip(world, s.hero, "weapon"));
    expect(odds(s, s.hero, snake)).toEqual([6, 2, 5]);
    s.rig([])
      .tough()
      .do(Remove({ hand: "right" }));
    const lore = Object.entries(s.game.snapshot().slices.lore as Record<string, { look: string }>);
    const wielding = (key: string) => s.do(Wield({ item: s.give(key) })) && odds(s, s.hero, snake).slice(1);
    const stick = (form: string) => lore.find(([, { look }]) => look.endsWith(form))?.[0] as string;
    expect([wielding(stick(" staff")), wielding(stick(" wand")), wielding("foods.fruit")]).toEqual([
      [3, 7],
      [2, 2],
      [1, 1],
    ]);
  });

  test("R74, E4: an arrow does 2d3 + 1 at 35% from the bow, and 2 at 30% without", () => {
    const s = hall(".@.......S");
    const how = { weapon: s.pack[4], manner: "thrown" };
    expect(odds(s, s.hero, s.monster(), how)).toEqual([6, 2, 2]);
    s.do(Wield({ item: s.pack[3] as number }));
    expect(odds(s, s.hero, s.monster(), how)).toEqual([7, 3, 7]);
  });

  test("R73, R75: a thrown thing is gone if it hits, and otherwise falls near where it stopped or is lost", () => {
    const s = hall(".@....I");
    const arrows = s.pack[4] as number;
    const [had, fallen] = [countOf(s.world, arrows), () => s.world.things(table("weapons")).map((it) => s.where(it))];
    s.hp(s.monster(), 50)
      .rig(HIGH)
      .do(Throw({ item: arrows, direction: "e" }));
    expect([countOf(s.world, arrows), fallen(), s.hpOf(s.monster())]).toEqual([had - 1, [], 48]);
    s.rig(LOW).do(Throw({ item: arrows, direction: "e" }));
    expect(fallen()).toEqual([[6, 2]]);
    const narrow = scene(["#@"]);
    expect(types(narrow.do(Throw({ item: narrow.pack[2] as number, direction: "e" })))).toEqual([
      "unequipped",
      "thrown",
      "itemLost",
    ]);
    const door = scene(TWO_ROOMS);
    door.rig(HIGH).do(Throw({ item: door.pack[3] as number, direction: "e" }));
    expect(door.world.things(table("weapons")).map((it) => door.where(it))).toEqual([[3, 1]]);
  });

  test("R71, E9: at level 6 with +2 protection, saves need 11 against poison and 12 against magic", () => {
    const saved = (letter: string, d20: number, before: number[]) => {
      const s = hall(`.@${letter}`).tough().level(6).rig(HIGH);
      s.ring("protection", 2);
      return (
        felt(
          s
            .wake()
            .rig([...before, d20 - 1])
            .wait(),
        ).length === 0
      );
    };
    expect([saved("R", 10, [19, 0]), saved("R", 11, [19, 0])]).toEqual([false, true]);
    expect([saved("M", 11, [0, 0, 0]), saved("M", 12, [0, 0, 0])]).toEqual([false, true]);
  });

  test("R72, R95: glowing hands confuse the next thing hit, once", () => {
    const s = hall(".@I").tough();
    s.hp(s.monster(), 50).read("monster-confusion");
    s.rig(LOW).move("e");
    expect(s.left("glowing")).toBe(Infinity);
    s.rig(HIGH).game.step(Move({ direction: "e" }));
    expect([s.left("glowing"), s.left("confused", s.monster())]).toEqual([0, Infinity]);
  });
});

describe("R76: special attacks", () => {
  const facing = (letter: string) => hall(`.@${letter}`).hp(1, 40).wake();
  const armor = (s: Scene) => enchantmentOf(s.world, s.pack[1] as number, "armor");

  test("R99: an aquator rusts once a round, down to AC 9, and not at all once cancelled", () => {
    const s = facing("A").rig(HIGH);
    expect([1, 2, 3, 4].map(() => s.wait() && armor(s))).toEqual([0, -1, -2, -2]);
    const cancelled = facing("A");
    cancelled.zap("cancellation", "e", HIGH);
    expect(armor(cancelled)).toBe(1);
  });

  test("R114: an ice monster freezes, and kills above 50", () => {
    const s = facing("I").rig(HIGH);
    expect([felt(s.wait()), s.left("paralysed")]).toEqual([["frozen"], 3]);
    s.do({ do: "continue" });
    expect([s.game.ending, s.world.turn]).toEqual([{ outcome: "died", cause: "hypothermia" }, 25]);
  });

  test("E9: a rattlesnake weakens on a save below 14, unless strength is sustained", () => {
    const s = facing("R");
    expect([12, 13].map((d20) => s.rig([19, 0, d20]).wait() && s.strength)).toEqual([15, 15]);
    s.rig(LOW).ring("sustain-strength");
    expect([felt(s.rig([19, 0, 0]).wait()), s.strength]).toEqual([["biteResisted"], 15]);
  });

  test("R78, E10: a wraith takes level 5 with 150 to 4 with 81, and the next kill gives it back", () => {
    const s = facing("W").level(5, 150);
    s.rig([19, 0, 15]).wait();
    expect(xp(s).level).toBe(5);
    s.rig([19, 0, 14, 6]).wait();
    expect([xp(s), s.health]).toEqual([
      { level: 4, xp: 81 },
      { hp: 31, max: 33 },
    ]);
    slay(s, s.put("monsters.bat", 9, 1));
    expect([xp(s).level, (s.health.max as number) > 33]).toEqual([5, true]);
    const novice = facing("W").level(1, 5);
    novice.rig([19, 0, 0, 0]).wait();
    expect(xp(novice)).toEqual({ level: 1, xp: 0 });
    novice.rig([19, 0, 0]).wait();
    expect(novice.game.ending?.cause).toBe("monsters.wraith");
  });

  test("a vampire drains, leaves at least 1 HP, and kills at a maximum of 0", () => {
    const s = facing("V").hp(1, 3, 5);
    s.rig([19, 0, 29, 2]).wait();
    expect(s.health).toEqual({ hp: 1, max: 2 });
    s.hp(1, 2).rig([19, 0, 29, 2]).wait();
    expect(s.game.ending?.cause).toBe("monsters.vampire");
  });

  test("R21, R77, E10: a flytrap holds and does 1, 1, 1, 1 and 3; a ray loosens it, and its death resets the grip", () => {
    const s = facing("F");
    const lost = [19, 0, 19, 19, 0].map((d20) => {
      const before = s.health.hp;
      s.rig([d20]).wait();
      return before - s.health.hp;
    });
    expect(lost).toEqual([1, 1, 1, 1, 3]);
    expect([why(s.rig(LOW).move("w")), s.where()]).toEqual(["held", [2, 2]]);
    s.zap("invisibility");
    expect([s.has("gripped"), s.world.get(s.hero, part("grip"))]).toEqual([false, 3]);
    slay(s);
    expect(s.has("grip")).toBe(false);
  });

  test("a leprechaun steals one gold roll or five and vanishes, and drops one or five when killed", () => {
    const left = (save: number) => {
      const s = facing("L");
      s.set((world) => addGold(world, s.hero, 100));
      s.rig([19, save, 0, 0, 0, 0, 0]).wait();
      return [goldOf(s.world, s.hero), s.monster()];
    };
    expect([left(16), left(15)]).toEqual([
      [98, undefined],
      [90, undefined],
    ]);
    const dropped = (save: number) => {
      const s = facing("L").rig((n) => (n === 20 ? save : 0));
      slay(s);
      return s.world.things(table("gold")).map((it) => s.world.get(it, Amount));
    };
    expect([dropped(16), dropped(15)]).toEqual([[10], [2]]);
  });

  test("R94: a nymph takes one unit of magic that is not in use, and stays if there is none", () => {
    const s = facing("N");
    s.rig([19]).wait();
    expect([s.pack.map((it) => s.world.kindOf(it).id), s.monster()]).toEqual([
      ["ration", "ring-mail", "mace", "arrow"],
      undefined,
    ]);
    s.wake(s.put("monsters.nymph", 3, 2))
      .rig(HIGH)
      .wait();
    expect([s.pack.length, s.where(s.monster())]).toEqual([4, [3, 2]]);
  });

  test("a medusa gazes once, and not at the blind", () => {
    const s = facing("M").tough();
    expect([felt(s.rig(LOW).wait(3)), s.left("confused")]).toEqual([["gazed"], 17]);
    expect(felt(facing("M").afflict("blind").rig(LOW).wait())).toEqual([]);
  });

  test("R80, R114: a dragon in line within 6 breathes one time in five", () => {
    const breathes = (row: string, roll: number) => eventsOf(hall(row).wake().rig([roll]).wait(), BoltFlew).length;
    expect([breathes("@.....D", 0), breathes("@.....D", 1), breathes("@......D", 0)]).toEqual([1, 0, 0]);
    const s = hall("@...D").wake().rig([0, 0, 5, 5, 5, 5, 5, 5]);
    s.wait();
    expect(s.game.ending?.cause).toBe("monsters.dragon");
  });
});
