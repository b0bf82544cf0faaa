import { BoltFlew, Dormant, Experience, gainExperience } from "@delvekit/combat";
import { eventsOf, startGame } from "@delvekit/core";
import { Hidden, isLit, Run } from "@delvekit/dungeon";
import { Eat, PutOn, Quaff, Read, Remove, StepOver, TakeOff, Wear, Wield } from "@delvekit/game-rogue";
import {
  Call,
  Charges,
  Cursed,
  carried,
  countOf,
  Drop,
  enchantmentOf,
  equipped,
  Identified,
  letterOf,
  loreOf,
  Nourishment,
  PickUp,
  stow,
  Throw,
  Zap,
} from "@delvekit/items";
import { describe, expect, test } from "vitest";
import {
  cell,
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

const belly = (s: Scene) => s.world.need(s.hero, Nourishment);
const feed = (s: Scene, food: number) => s.set((world) => world.set(s.hero, Nourishment, { food, stage: null }));
const curse = (s: Scene, item: number) => s.set((world) => world.set(item, Cursed, true));
const kit = (s: Scene) => s.pack as [number, number, number, number, number];
const plus = (s: Scene, item: number, name: string) => enchantmentOf(s.world, item, name);

describe("the body", () => {
  test("R78: levels come at 10, 20, 40 and so on, each with 1d10 HP", () => {
    const s = scene().rig(HIGH);
    const gain = (amount: number) =>
      s.set((world) => gainExperience(world, s.hero, amount)) ?? s.world.need(s.hero, Experience).level;
    expect([9, 1, 1289, 1, 7_998_699, 1, 1e8].map(gain)).toEqual([1, 2, 8, 9, 20, 21, 21]);
    expect(s.health).toEqual({ hp: 212, max: 212 });
  });

  test("R80, R81, E8: rest heals on turns 19, 38 and 57, every 7 at level 7, faster from 8, and a blow starts it again", () => {
    const healsOn = (s: Scene, turns: number) =>
      Array.from({ length: turns }, (_, i) => (count(s.wait(), "healed") ? i + 1 : [])).flat();
    expect(healsOn(scene().hp(1, 1, 99), 60)).toEqual([19, 38, 57]);
    expect(healsOn(scene().hp(1, 1, 99).level(7), 15)).toEqual([7, 14]);
    const strong = scene().hp(1, 1, 99).level(10).rig(HIGH);
    expect([healsOn(strong, 6), strong.health.hp]).toEqual([[3, 6], 7]);
    const s = hall(".@I").hp(1, 1, 99).rig(LOW);
    s.wait(10);
    s.move("e");
    expect(healsOn(s, 30)).toEqual([]);
  });

  test("R82, R11, E8: unfed, the hero is hungry on turn 1001, weak on 1151, faints from 1301 and starves on 2152", () => {
    const s = scene();
    const story: [number, string][] = [];
    while (!s.game.ending) {
      const { turn } = s.world;
      if (turn === 1301) s.rig([0]);
      const events = s.game.step(s.game.awaiting === "continue" ? { do: "continue" } : { do: "wait" });
      if (count(events, "grewHungry"))
        story.push([turn, `${belly(s).stage} ${belly(s).food} ${s.has("alert")} ${count(events, "interrupted")}`]);
    }
    expect(story).toEqual([
      [1001, "hungry 299 false 1"],
      [1151, "weak 149 false 1"],
      [1301, "faint -1 false 1"],
    ]);
    expect([s.world.turn, s.game.ending?.cause]).toEqual([2152, "starvation"]);
  });

  test("R24, R82: hunger stops a run, and the Amulet stops hunger", () => {
    const s = scene();
    feed(s, 302);
    expect(s.cost(Run({ direction: "e" }))).toBe(3);
    s.give("relics.amulet");
    expect(s.wait(5) && belly(s).food).toBe(299);
  });

  test("R83: a meal gives 1100 to 1499 up to 2000, and a bad ration 1 experience", () => {
    const eat = (key: string, food: number, rolls: number[]) => {
      const s = scene();
      feed(s, food);
      const item = s.give(key);
      return [...felt(s.rig(rolls).do(Eat({ item }))), belly(s).food + 1, s.world.need(s.hero, Experience).xp];
    };
    expect(eat("foods.ration", -300, [0, 28])).toEqual(["foul", 1100, 1]);
    expect(eat("foods.ration", 100, [399, 29])).toEqual(["tasty", 1599, 0]);
    expect(eat("foods.fruit", 1000, [0, 0])).toEqual(["fruit", 2000, 0]);
  });
});

describe("the pack", () => {
  test("R84, R95, R97, R98, R100, R101, R103: each table's odds add up to 100", () => {
    const { world } = scene();
    const tables = ["shapes", "potions", "scrolls", "weapons", "armors", "rings", "sticks"].map((name) =>
      world.rows(table(name)),
    );
    expect(tables.map((rows) => rows.length)).toEqual([7, 14, 18, 9, 8, 14, 14]);
    for (const rows of tables) expect(rows.reduce((sum, { row }) => sum + Number(row.weight), 0)).toBe(100);
  });

  test("R98, R100, R101, R103: generated things have their curses, bonuses, batches and charges", () => {
    const seen: Record<string, Set<string>> = {};
    const s = scene();
    s.set((world) => {
      for (let i = 0; i < 1500; i++) {
        world.enterLevel(1);
        for (const item of world.things()) {
          const { table: name, id, row } = world.kindOf(item);
          const note = (key: string, value: unknown) => {
            seen[key] = (seen[key] ?? new Set()).add(`${value}${world.has(item, Cursed) ? "c" : ""}`);
          };
          if (name === "weapons") note(name, plus(s, item, "hit") + 10 * plus(s, item, "damage"));
          if (name === "armors") note(name, plus(s, item, "armor"));
          if (name === "rings")
            note("bonus" in row ? name : "cursed" in row ? "bad rings" : "plain rings", plus(s, item, "ring"));
          if (name === "sticks" && id !== "light") note(name, world.get(item, Charges));
          if (id === "dagger" && !world.has(item, Cursed)) note(id, countOf(world, item));
        }
      }
    });
    expect(
      Object.fromEntries(Object.entries(seen).map(([key, values]) => [key, [...values].sort().join(" ")])),
    ).toEqual({
      weapons: "-1c -2c -3c 0 1 2 3",
      armors: "-1c -2c -3c 0 1 2 3",
      rings: "-1c 1 2",
      "bad rings": "0c",
      "plain rings": "0",
      sticks: "3 4 5 6 7",
      dagger: "2 3 4 5",
    });
  });

  test("R85: it has 26 slots, one for each potion and one for a stack of arrows", () => {
    const s = scene();
    for (let i = 0; i < 21; i++) s.give("potions.poison");
    s.put("potions.poison", 3, 2);
    s.put("gold.gold", 4, 2);
    expect([types(s.move("e")), types(s.move("e"))]).toEqual([
      ["moved", "noRoom"],
      ["moved", "collected", "used"],
    ]);
  });

  test("R86: kinds stack, weapons only by batch, letters are kept, and categories stay together", () => {
    const s = scene();
    for (const [i, key] of ["potions.poison", "weapons.arrow", "potions.healing", "potions.poison"].entries())
      s.put(key, 3 + i, 2);
    s.do(Drop({ item: kit(s)[0] }));
    for (let i = 0; i < 4; i++) s.move("e");
    expect(s.pack.map((it) => `${letterOf(s.world, it)} ${s.world.kindOf(it).id}`)).toEqual([
      "b ring-mail",
      "c mace",
      "d short-bow",
      "e arrow",
      "f arrow",
      "a poison",
      "g healing",
    ]);
    const arrows = s.pack[3] as number;
    const had = countOf(s.world, arrows);
    s.rig(LOW).do(Throw({ item: arrows, direction: "e" }));
    s.goto(...(s.where(s.world.things(table("weapons"))[0]) as [number, number])).do(PickUp());
    expect(countOf(s.world, arrows)).toBe(had);
  });

  test("R86: nothing is picked up with m, or while levitating", () => {
    const s = scene();
    s.put("potions.poison", 3, 2);
    s.put("gold.gold", 4, 2);
    expect(felt(s.do(StepOver({ direction: "e" })))).toEqual(["steppedOver"]);
    expect([types(s.afflict("levitating").move("e")), why(s.do(PickUp())), s.pack.length]).toEqual([
      ["moved"],
      "floating",
      5,
    ]);
  });

  test("R87, R88: one scroll or a whole stack of weapons drops on bare ground, and a scare monster scroll then crumbles", () => {
    const s = scene();
    s.put("scrolls.scare-monster", 3, 2);
    s.put("scrolls.scare-monster", 4, 2);
    s.move("e");
    s.move("e");
    const scrolls = s.pack[5] as number;
    s.do(Drop({ item: scrolls }));
    expect([countOf(s.world, scrolls), s.cost(Drop({ item: scrolls }))]).toEqual([1, 0]);
    expect([felt(s.do(PickUp())), countOf(s.world, scrolls), s.world.things(table("scrolls"))]).toEqual([
      ["dust"],
      1,
      [],
    ]);
    s.do(Drop({ item: kit(s)[4] }));
    expect(s.pack).toHaveLength(5);
  });

  test("R14, R89: a cursed thing in use stays, at the cost of a turn", () => {
    const s = scene();
    const [, armor, mace, bow] = kit(s);
    for (const item of [armor, mace, s.ring("adornment")]) curse(s, item);
    const tries = [
      Wield({ item: bow }),
      TakeOff(),
      Remove(),
      Drop({ item: mace }),
      Throw({ item: armor, direction: "e" }),
    ];
    expect(tries.map((input) => s.cost(input))).toEqual([1, 1, 1, 1, 1]);
    expect(["weapon", "armor", "left"].map((slot) => equipped(s.world, s.hero, slot))).toEqual([
      mace,
      armor,
      s.pack[5],
    ]);
  });

  test("R14: some refusals take a turn, and others are free", () => {
    const s = scene();
    const [food, armor, mace] = kit(s);
    const empty = s.give("sticks.light");
    s.set((world) => world.set(empty, Charges, 0));
    const costly = [
      Quaff({ item: food }),
      Read({ item: food }),
      Eat({ item: mace }),
      PutOn({ item: food }),
      Remove(),
      PickUp(),
      Zap({ item: empty, direction: "e" }),
    ];
    expect(costly.map((input) => s.cost(input))).toEqual(costly.map(() => 1));
    const free = [
      Zap({ item: food, direction: "e" }),
      Wield({ item: armor }),
      Wield({ item: mace }),
      Wear({ item: armor }),
    ];
    expect(free.map((input) => s.cost(input))).toEqual(free.map(() => 0));
    const ring = s.ring("adornment");
    expect([
      why(s.do(PutOn({ item: ring }))),
      s.ring("stealth") && s.cost(PutOn({ item: s.give("rings.searching") })),
    ]).toEqual(["inUse", 1]);
    s.do(TakeOff());
    expect([s.cost(TakeOff()), s.cost(Wear({ item: food }))]).toEqual([0, 1]);
  });

  test("R90: each kind has a look of its own, which differs from game to game", () => {
    const looks = (seed: number, name: string) => {
      const { world } = startGame(ruleset, { seed });
      return world.rows(table(name)).map((kind) => loreOf(world, kind)?.look as string);
    };
    const forms = {
      potions: /^[a-z]+$/,
      scrolls: /^(?=.{1,40}$)[a-z]+( [a-z]+){1,3}$/,
      rings: /^[a-z]+$/,
      sticks: /^[a-z]+ (wand|staff)$/,
    };
    for (const [name, form] of Object.entries(forms)) {
      for (let seed = 0; seed < 10; seed++)
        expect(new Set(looks(seed, name).filter((look) => form.test(look))).size).toBe(name === "scrolls" ? 18 : 14);
      expect(looks(1, name)).not.toEqual(looks(2, name));
    }
  });

  test("R91, R93: an unknown kind is named after use, learning discards the name, and food takes none", () => {
    const s = scene();
    const called = (key: string) => loreOf(s.world, { key })?.called;
    s.game.step(Quaff({ item: s.give("potions.restore-strength") }));
    expect(JSON.stringify(s.game.prompt)).not.toContain("restore");
    s.answer("warm");
    s.game.step(Quaff({ item: s.give("potions.restore-strength") }));
    expect([called("potions.restore-strength"), s.game.prompt]).toEqual(["warm", undefined]);
    expect(s.cost(Call({ item: s.give("potions.healing"), name: "good?" }))).toBe(0);
    s.quaff("healing");
    expect([called("potions.healing"), why(s.do(Call({ item: s.pack[5] as number, name: "x" })))]).toEqual([
      undefined,
      "alreadyKnown",
    ]);
    expect(why(s.do(Call({ item: kit(s)[0], name: "x" })))).toBe("cannot-call");
    expect([s.world.has(s.ring("protection", 1), Identified), s.knows("rings.protection")]).toEqual([false, false]);
  });

  test("R91, R98: changing armour gives monsters two rounds, the first against the old armour, and shows its worth", () => {
    const s = hall(".@H").tough().wake();
    const food = belly(s).food;
    expect(types(s.rig((n) => (n === 20 ? 6 : 0)).do(TakeOff())).filter((type) => /hit|miss|equip/.test(type))).toEqual(
      ["missed", "unequipped", "hit"],
    );
    const plate = s.give("armors.plate-mail");
    s.do(Wear({ item: plate }));
    expect([food - belly(s).food, s.world.has(plate, Identified)]).toEqual([4, true]);
  });

  test("R99: leather never rusts, studded does, and a ring of maintain armor resists", () => {
    const splash = (id: string, ring?: string) => {
      const s = scene();
      s.do(TakeOff());
      s.do(Wear({ item: s.give(`armors.${id}`) }));
      if (ring) s.ring(ring);
      s.put("traps.rust", 3, 2);
      return felt(s.move("e"))[1];
    };
    expect([splash("leather-armor"), splash("studded-leather-armor"), splash("plate-mail", "maintain-armor")]).toEqual([
      undefined,
      "rusted",
      "rustResisted",
    ]);
  });
});

describe("R97: a potion of", () => {
  test.each([
    ["confusion", "confused", 19, 20, true],
    ["hallucination", "hallucinating", 808, 892, true],
    ["see-invisible", "seesInvisible", 808, 892, false],
    ["blindness", "blind", 808, 892, true],
    ["levitation", "levitating", 29, 31, true],
  ])("%s leaves the hero %s for %i to %i turns, which a second dose adds to", (id, name, least, most, learned) => {
    const s = scene();
    expect(felt(s.rig(LOW).quaff(id))).toHaveLength(1);
    expect([s.left(name), s.knows(`potions.${id}`)]).toEqual([least - 1, learned]);
    s.rig(HIGH).quaff(id);
    expect(s.left(name)).toBe(least + most - 2);
  });

  test("confusion is not learned while hallucinating, and see invisible cures blindness", () => {
    const s = scene().afflict("hallucinating").afflict("blind");
    s.quaff("confusion");
    s.quaff("see-invisible");
    expect([s.knows("potions.confusion"), s.left("blind")]).toEqual([false, 0]);
  });

  test("poison takes up to 3 strength and ends hallucination, unless strength is sustained", () => {
    const s = scene().afflict("hallucinating").rig(HIGH);
    s.ring("sustain-strength");
    expect(s.quaff("poison") && [s.strength, s.left("hallucinating")]).toEqual([16, Infinity]);
    s.do(Remove());
    expect(s.quaff("poison") && [s.strength, s.left("hallucinating")]).toEqual([13, 0]);
  });

  test("R79, R101: gain strength raises the best, a ring does not, and restore strength returns to it", () => {
    const s = scene().rig(HIGH);
    const strength = () => [s.strength, s.world.get(s.hero, part("bestStrength"))];
    expect(s.ring("add-strength", 2) && strength()).toEqual([18, 16]);
    expect(s.quaff("gain-strength") && strength()).toEqual([19, 17]);
    expect(s.quaff("poison") && strength()).toEqual([16, 17]);
    expect(s.quaff("restore-strength") && strength()).toEqual([19, 17]);
    expect(s.do(Remove()) && strength()).toEqual([17, 17]);
    expect([s.knows("potions.gain-strength"), s.knows("potions.restore-strength")]).toEqual([true, false]);
  });

  test.each([
    ["healing", 2, 10, 12],
    ["healing", 4, 12, 12],
    ["healing", 5, 13, 13],
    ["extra-healing", 1, 14, 14],
    ["extra-healing", 12, 14, 14],
  ])("%s at level 2 takes %i of 12 HP to %i of %i, and cures blindness", (id, hp, after, max) => {
    const s = scene().level(2).hp(1, hp, 12).afflict("blind").afflict("hallucinating").rig(HIGH);
    s.quaff(id);
    expect([s.health, s.left("blind"), s.left("hallucinating") > 0]).toEqual([{ hp: after, max }, 0, id === "healing"]);
  });

  test("extra healing adds only 1 to the maximum for a small excess", () => {
    const s = scene().hp(1, 6, 12).rig(HIGH);
    expect(s.quaff("extra-healing") && s.health).toEqual({ hp: 13, max: 13 });
  });

  test("monster detection lasts 20 turns, is not extended, and feels odd if it shows nothing new", () => {
    const s = scene(TWO_ROOMS);
    const far = s.put("monsters.ice-monster", 12, 2);
    expect([
      felt(s.quaff("monster-detection")),
      s.world.perceives(far),
      felt(s.quaff("monster-detection")),
      s.left("detecting"),
    ]).toEqual([[], true, ["odd"], 18]);
    expect(felt(hall(".@..I").quaff("monster-detection"))).toEqual(["odd"]);
  });

  test("R94: magic detection marks magic and its holders, and is learned only then", () => {
    const s = scene(TWO_ROOMS);
    s.put("foods.ration", 11, 1);
    s.put("weapons.mace", 12, 1);
    expect([felt(s.quaff("magic-detection")), s.knows("potions.magic-detection")]).toEqual([["odd"], false]);
    s.put("rings.stealth", 13, 1);
    const [nymph, loot] = [s.put("monsters.nymph", 13, 3), s.put("potions.poison")];
    s.set((world) => stow(world, nymph, loot));
    s.quaff("magic-detection");
    expect([s.game.prompt?.about, s.knows("potions.magic-detection")]).toEqual([
      { what: "magic", cells: [cell(13, 1), cell(13, 3)] },
      true,
    ]);
  });

  test("raise level gives the next threshold and 1, and nothing at level 21", () => {
    const after = (s: Scene) => s.quaff("raise-level") && s.world.need(s.hero, Experience);
    expect([after(scene().level(3, 25)), after(scene().level(21, 8e6))]).toEqual([
      { level: 4, xp: 41 },
      { level: 21, xp: 8e6 },
    ]);
  });

  test("R9, R12: haste self is free and gives two actions from the next turn; a second knocks the hero out", () => {
    const s = scene().rig(LOW);
    s.quaff("haste-self");
    expect(Array.from({ length: 9 }, () => s.cost({ do: "wait" }))).toEqual([1, 0, 1, 0, 1, 0, 1, 1, 1]);
    s.rig(HIGH).quaff("haste-self");
    expect([felt(s.quaff("haste-self")), s.left("hasted"), s.left("paralysed")]).toEqual([["exhausted"], 0, 7]);
  });
});

describe("R95: a scroll of", () => {
  test("magic mapping shows walls, ways, stairs and traps, secret or not, but no floor or items", () => {
    const s = scene(TWO_ROOMS.with(2, "|.@.$##~##+...|"));
    const trap = s.put("traps.bear", 11, 1);
    s.set((world) => world.set(trap, Hidden, true));
    s.put("stairs.staircase", 13, 3);
    s.put("potions.poison", 12, 2);
    s.read("magic-mapping");
    expect(s.picture()).toEqual([
      "-----     -----",
      "|...|     |^  |",
      "|.@.+#####+   |",
      "|...|     |  %|",
      "-----     -----",
    ]);
    expect(s.knows("scrolls.magic-mapping")).toBe(true);
  });

  test("R56: hold monster holds the awake within 2 until they are roused", () => {
    const s = hall(".@H..E").tough().rig(LOW);
    s.wake(s.monster("H")).wake(s.monster("E"));
    expect([
      felt(s.read("hold-monster")),
      s.world.get(s.monster("E"), Dormant),
      s.knows("scrolls.hold-monster"),
    ]).toEqual([["oneHeld"], undefined, true]);
    expect(s.wait(5) && s.world.get(s.monster("H"), Dormant)).toBe("held");
    expect(s.move("e") && s.world.get(s.monster("H"), Dormant)).toBe(undefined);
    const alone = hall(".@I");
    expect([felt(alone.read("hold-monster")), alone.knows("scrolls.hold-monster")]).toEqual([["loss"], false]);
  });

  test("sleep takes 4 to 8 actions, and can be read blind", () => {
    const lost = (s: Scene) => s.afflict("blind").read("sleep") && s.left("paralysed");
    expect([lost(scene().rig(LOW)), lost(scene().rig(HIGH))]).toEqual([4, 8]);
  });

  test("enchant armor and enchant weapon add 1 and lift a curse; without one, the first is silent", () => {
    const s = scene();
    const [food, armor, mace] = kit(s);
    for (const item of [armor, mace]) curse(s, item);
    s.read("enchant-armor");
    s.rig(HIGH).read("enchant-weapon");
    s.rig(LOW).read("enchant-weapon");
    expect([plus(s, armor, "armor"), plus(s, mace, "hit"), plus(s, mace, "damage"), s.world.having(Cursed)]).toEqual([
      2,
      2,
      2,
      [],
    ]);
    s.do(TakeOff());
    s.do(Wield({ item: food }));
    expect(["enchant-armor", "enchant-weapon", "protect-armor"].map((id) => felt(s.read(id)))).toEqual([
      [],
      ["loss"],
      ["loss"],
    ]);
  });

  test.each([
    ["potion", "potions.poison"],
    ["scroll", "scrolls.sleep"],
    ["weapon", "weapons.spear"],
    ["armor", "armors.plate-mail"],
    ["ring-or-stick", "rings.stealth"],
    ["ring-or-stick", "sticks.cold"],
  ])("R96: identify %s reveals %s, and takes nothing else", (id, key) => {
    const s = scene();
    const item = s.give(key);
    s.read(`identify-${id}`);
    expect([s.game.prompt?.cancellable, types(s.answer(kit(s)[0]))]).toEqual([false, ["rejected"]]);
    s.answer(item);
    expect([s.world.has(item, Identified), s.knows(key) ?? true, s.knows(`scrolls.identify-${id}`)]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test("R96: identify is used up without asking if there is nothing for it", () => {
    const s = scene();
    expect([felt(s.read("identify-scroll")), s.game.prompt, s.pack.length]).toEqual([
      ["identifyScroll", "nothingToIdentify"],
      undefined,
      5,
    ]);
  });

  test("scare monster only laughs, and food detection shows food or tingles", () => {
    const s = scene(TWO_ROOMS);
    expect([felt(s.read("scare-monster")), felt(s.read("food-detection")), s.knows("scrolls.food-detection")]).toEqual([
      ["laughter"],
      ["noseTingles"],
      false,
    ]);
    s.put("foods.fruit", 12, 1);
    s.read("food-detection");
    expect([s.game.prompt?.about, s.knows("scrolls.food-detection")]).toEqual([
      { what: "food", cells: [cell(12, 1)] },
      true,
    ]);
  });

  test("teleportation is learned only if the region changes", () => {
    const s = scene(TWO_ROOMS);
    expect([LOW, HIGH].map((rolls) => s.rig(rolls).read("teleportation") && s.knows("scrolls.teleportation"))).toEqual([
      false,
      true,
    ]);
  });

  test("create monster makes a neighbour, or a cry if there is no room", () => {
    const s = scene(["#@"]).rig(HIGH);
    expect([felt(s.read("create-monster")), s.where(s.monster()), s.world.get(s.monster(), Dormant)]).toEqual([
      [],
      [0, 0],
      "asleep",
    ]);
    expect(felt(s.read("create-monster"))).toEqual(["cry"]);
  });

  test("R89: remove curse frees only what is in use, and leaves the penalty", () => {
    const s = scene();
    const [ring, spare] = [s.ring("protection", -1), s.give("weapons.spear")];
    for (const item of [ring, spare]) curse(s, item);
    s.read("remove-curse");
    expect([s.world.having(Cursed), plus(s, ring, "ring")]).toEqual([[spare], -1]);
  });

  test("aggravate monsters rouses all, and protect armor stops rust", () => {
    const s = hall(".@......IC");
    expect([felt(s.read("aggravate-monsters")), s.world.having(Dormant)]).toEqual([["hum"], []]);
    s.read("protect-armor");
    s.put("traps.rust", 1, 2);
    expect(felt(s.move("w"))).toEqual(["splash", "rustResisted"]);
  });
});

describe("R101: a ring of", () => {
  test.each([
    ["protection", 1, 1],
    ["add-strength", 1, 1],
    ["sustain-strength", 1, 1],
    ["searching", 1, 3],
    ["see-invisible", 1, 5],
    ["adornment", 0, 1],
    ["aggravate-monster", 0, 1],
    ["dexterity", 1, 3],
    ["increase-damage", 1, 3],
    ["regeneration", 2, 1],
    ["slow-digestion", -1, 2],
    ["teleportation", 0, 1],
    ["stealth", 1, 1],
    ["maintain-armor", 1, 1],
  ])("%s takes %i food on one turn in %i", (id, food, odds) => {
    const s = scene();
    s.ring(id);
    const eaten = (draw: number) => {
      feed(s, 1000);
      s.rig((n) => (n === odds ? draw : 1)).wait();
      return 999 - belly(s).food;
    };
    expect([eaten(0), eaten(odds - 1)]).toEqual([food, odds === 1 ? food : 0]);
  });

  test("R9: searching searches each turn, and teleportation strikes one turn in 50", () => {
    const s = scene(TWO_ROOMS.with(2, "|..@$#####+...|")).rig(HIGH);
    s.ring("searching");
    expect(count(s.rig(LOW).wait(), "found")).toBe(1);
    s.rig(HIGH).ring("teleportation");
    expect(s.rig((n) => (n === 50 ? 0 : n - 1)).wait() && s.where()).toEqual([13, 3]);
  });

  test("R81: regeneration gives 1 HP a turn, and two give 2; one that is wielded does nothing", () => {
    const s = scene().hp(1, 1, 99);
    s.do(Wield({ item: s.give("rings.regeneration") }));
    expect([s.health.hp, s.ring("regeneration") && s.health.hp, s.ring("regeneration") && s.health.hp]).toEqual([
      1, 2, 4,
    ]);
  });

  test("aggravate monster rouses all, and each new one", () => {
    const s = hall(".@.......C");
    s.ring("aggravate-monster");
    s.put("monsters.yeti", 9, 1);
    expect(s.world.having(Dormant)).toEqual([]);
    s.set((world) => world.enterLevel(2));
    expect([s.monster() !== undefined, s.world.having(Dormant)]).toEqual([true, []]);
  });
});

describe("R103: a stick of", () => {
  const path = (events: ReturnType<Scene["wait"]>) => eventsOf(events, BoltFlew)[0]?.path.map(({ x }) => x);

  test("nothing only spends a charge", () => {
    const s = hall(".@.I").rig(LOW);
    expect([types(s.zap("nothing")), s.world.get(s.pack[5] as number, Charges), s.knows("sticks.nothing")]).toEqual([
      ["zapped"],
      2,
      false,
    ]);
  });

  test("light lights a room for good, and only glows in a passage", () => {
    const s = scene(TWO_ROOMS, { kind: "dark-room" });
    expect([felt(s.zap("light")), s.picture()[0], s.knows("sticks.light")]).toEqual([["roomLit"], "-----", true]);
    expect([felt(s.goto(7, 2).zap("light")), isLit(s.world, cell(2, 2)), isLit(s.world, cell(12, 2))]).toEqual([
      ["briefGlow"],
      true,
      false,
    ]);
  });

  test("R104: haste and slow monster go through doors, undo each other and rouse", () => {
    const s = scene(TWO_ROOMS);
    const far = s.put("monsters.venus-flytrap", 13, 2);
    const speed = (id: string) => s.zap(id) && [s.left("hasted", far), s.left("slowed", far)];
    expect(["haste-monster", "slow-monster", "slow-monster", "haste-monster"].map(speed)).toEqual([
      [Infinity, 0],
      [0, 0],
      [0, Infinity],
      [0, 0],
    ]);
    expect(s.world.has(far, Dormant)).toBe(false);
  });

  test("invisibility hides, and cancellation shows again, a phantom too", () => {
    const s = hall(".@.P");
    expect(
      ["cancellation", "invisibility", "cancellation"].map((id) => s.zap(id) && s.world.perceives(s.monster())),
    ).toEqual([true, false, true]);
  });

  test("polymorph makes a new sleeper that keeps the old one's items", () => {
    const s = hall(".@..N");
    const loot = s.put("potions.poison");
    s.set((world) => stow(world, s.monster(), loot));
    s.wake().zap("polymorph", "e", HIGH);
    expect([
      s.picture()[2],
      carried(s.world, s.monster()),
      s.world.get(s.monster(), Dormant),
      s.knows("sticks.polymorph"),
    ]).toEqual(["|.@..Z.....|", [loot], "asleep", true]);
  });

  test("R107: magic missile does 1d4 + 1 + strength + the weapon's bonus, or fades without rousing", () => {
    const s = hall(".@......F");
    const foe = s.monster();
    expect([felt(s.hp(foe, 50).zap("magic-missile", "e", HIGH)), s.world.has(foe, Dormant)]).toEqual([
      ["missileFades"],
      true,
    ]);
    expect(s.zap("magic-missile", "e", LOW) && s.hpOf(foe)).toBe(46);
  });

  test("teleport away and teleport to move a monster and wake it, unless it is held", () => {
    const s = hall(".@......F");
    const foe = s.monster();
    s.set((world) => world.set(foe, Dormant, "held"));
    expect(s.zap("teleport-to") && [s.where(foe), s.world.get(foe, Dormant)]).toEqual([[3, 2], "held"]);
    s.set((world) => world.set(foe, Dormant, "asleep"));
    expect(s.zap("teleport-away", "e", HIGH) && [s.where(foe), s.world.get(foe, Dormant)]).toEqual([
      [10, 3],
      undefined,
    ]);
  });

  test.each(["lightning", "fire", "cold"])(
    "R107: %s does 6d6 and the strength bonus, and earns the experience",
    (id) => {
      const s = hall(".@..F");
      expect(s.hp(s.monster(), 10).zap(id, "e", LOW) && [s.hpOf(s.monster()), s.knows(`sticks.${id}`)]).toEqual([
        3,
        true,
      ]);
      expect(s.zap(id) && s.world.need(s.hero, Experience).xp).toBe(84);
    },
  );

  test("R107: fire does a dragon no harm, and a bolt that is dodged flies on and rouses", () => {
    const s = hall(".@.D").tough();
    expect([felt(s.hp(s.monster(), 50).zap("fire", "e", LOW)), s.hpOf(s.monster())]).toEqual([["boltHarmless"], 50]);
    const dodged = hall(".@.F.I");
    expect([path(dodged.zap("cold", "e", HIGH)), dodged.world.having(Dormant)]).toEqual([
      [3, 4, 5, 6, 7, 8],
      [dodged.monster("I")],
    ]);
  });

  test("R105, R114, E11: a bolt comes back off a wall, or a door, to the one who fired it", () => {
    const rows = ["--------------", "|.........@..|", "--------------"];
    expect(path(scene(rows).zap("cold", "e", HIGH))).toEqual([11, 12, 12, 11, 10, 9]);
    const s = scene(rows).hp(1, 6);
    expect([path(s.zap("cold", "e", LOW)), s.game.ending?.cause]).toEqual([[11, 12, 12, 11, 10], "bolt"]);
    expect(path(scene(TWO_ROOMS).zap("cold", "e", HIGH))).toEqual([3, 3, 2, 1, 1, 2]);
  });

  test("R106: drain life halves HP and shares that among the region's monsters, and those behind the door", () => {
    const drained = (x: number) => {
      const s = scene(TWO_ROOMS).hp(1, 25).goto(x, 2).rig(HIGH);
      const foes = [
        [1, 1],
        [8, 2],
        [10, 2],
        [13, 2],
      ].map(([x, y]) => s.put("monsters.venus-flytrap", x, y));
      s.zap("drain-life");
      return [s.health.hp, ...foes.map((foe) => 64 - s.hpOf(foe))];
    };
    expect([drained(3), drained(4), drained(6)]).toEqual([
      [12, 12, 0, 0, 0],
      [12, 6, 6, 0, 0],
      [12, 0, 6, 6, 0],
    ]);
    const s = scene().rig(LOW);
    expect([felt(s.zap("drain-life")), s.health.hp]).toEqual([["tingle"], 12]);
    expect([why(s.hp(1, 1).zap("drain-life")), s.world.get(s.pack[6] as number, Charges)]).toEqual(["tooWeak", 3]);
  });
});
