import { DelvekitError } from "@delvekit/core";
import { Hidden } from "@delvekit/dungeon";
import { rogue } from "@delvekit/game-rogue";
import {
  addGold,
  Charges,
  Cursed,
  countOf,
  enchantmentOf,
  equipped,
  goldOf,
  Identified,
  identify,
  Nourishment,
  takeOut,
} from "@delvekit/items";
import { memoryStore } from "@delvekit/save";
import { describe, expect, test } from "vitest";
import { HALL, HIGH, hosted, LOW, TWO_ROOMS, table } from "./support";

const parse = (args: string[], env = {}) => rogue.commandLine?.parse(args, env);
const withRow = (row: string) => HALL.with(2, row);

describe("the screen", () => {
  test("R4, R5, R6, R8: a message row, 22 rows of map and the status, in at least 80 x 24", async () => {
    const { host, s, statusLine, type, dialog } = await hosted(null);
    expect(host.view()).toMatchObject({
      minimum: { width: 80, height: 24 },
      map: { x: 0, y: 1, width: 80, height: 22 },
      log: { side: "top", rows: 1 },
    });
    expect(statusLine()).toBe("Level: 1  Gold: 0  Hp: 12(12)  Str: 16(16)  Arm: 4  Exp: 1/0");
    await type("i");
    expect(dialog()).toMatch(
      /a\) a ration of food\nb\) a \+1 ring mail \[protection 4\] \(being worn\)\nc\) a \+1,\+1 mace \(in hand\)\nd\) a \+1,\+0 short bow\ne\) (2[5-9]|3\d) \+0,\+0 arrows/,
    );
    await type(" ");
    s.draw(HALL).ring("protection", 2);
    s.set((world) => world.set(s.hero, Nourishment, { food: 300, stage: null }));
    await type(".");
    expect(statusLine()).toMatch(/Arm: 4 {2}Exp: 1\/0 {2}Hungry$/);
  });

  test("R7: a second message waits for space, and a command other than resting clears the line", async () => {
    const { host, s, type, press, message } = await hosted(withRow("|.@H.......|"));
    s.rig(LOW);
    await type("lh");
    expect([message(), host.view().dialog === null, s.where()]).toEqual([
      expect.stringMatching(/^You .* the hobgoblin$/),
      false,
      [2, 2],
    ]);
    await type(" ");
    const reply = message();
    expect(reply).toMatch(/^The hobgoblin .* you$/);
    s.set((world) => world.destroy(s.monster()));
    await type(".");
    expect(message()).toBe(reply);
    await type("h");
    expect(message()).toBe("");
    await press("Ctrl+p");
    expect(message()).toBe(reply);
  });

  test("R17, R27, R46, R76: the unseen go unnamed, the detected are inverse, and fights and ice monsters are quiet", async () => {
    const { s, type, message, shown } = await hosted(withRow("|.@P.......|"), { settings: { terse: true } });
    s.tough()
      .wake()
      .rig((n) => (n === 100 ? 99 : 0));
    await type(".");
    expect([message(), shown(3, 2).thing]).toEqual(["Something misses", undefined]);
    s.afflict("detecting").hp(s.monster(), 25).rig(HIGH);
    expect(shown(3, 2).thing).toMatchObject({ glyph: "P", inverse: true });
    await type("Fl");
    expect(message()).toBe("Defeated the phantom");
    const ice = await hosted(withRow("|.@I.......|"));
    ice.s.wake().rig(LOW);
    await ice.type(" .");
    expect(ice.message()).toBe("");
  });

  test("the view gives away no unseen monster, hidden trap, secret door or unknown kind", async () => {
    const { host, s, type } = await hosted(TWO_ROOMS.with(2, "|.@.$#####+...|"));
    const trap = s.put("traps.bear", 1, 1);
    s.set((world) => world.set(trap, Hidden, true));
    for (const [key, x, y] of [
      ["monsters.phantom", 3, 3],
      ["monsters.xeroc", 1, 3],
      ["monsters.yeti", 12, 2],
      ["potions.blindness", 3, 1],
      ["armors.plate-mail", 2, 1],
    ] as const)
      s.put(key, x, y);
    for (const key of ["rings.stealth", "sticks.polymorph", "scrolls.aggravate-monsters"]) s.give(key);
    for (const keys of ["", "i", " d", "*", " \x1b"]) {
      for (const key of keys) await (key === "\x1b" ? host.send({ type: "key", key: "Escape" }) : type(key));
      expect(JSON.stringify(host.view())).not.toMatch(
        /phantom|ghost|xeroc|mimic|yeti|bear|wolf|secret|blindness|plate mail|stealth|polymorph|aggravate/,
      );
    }
  });
});

describe("commands", () => {
  test("R12, R16: letters, capitals, Ctrl and the arrow pad step and run", async () => {
    const { s, press } = await hosted();
    s.put("potions.poison", 8, 1);
    const after = (key: string) => press(key).then(() => s.where().join());
    const places = [];
    for (const key of [..."ujbkynlh", "End", "PageUp", "ArrowRight", "Ctrl+l", "H", "Shift+ArrowRight", "L"])
      places.push(await after(key));
    expect(places.join(" ")).toBe("3,1 3,2 2,3 2,2 1,1 2,2 3,2 2,2 1,3 2,2 3,2 7,2 1,2 7,2 10,2");
  });

  test("R12: the free commands answer, and take no time", async () => {
    const { s, press, message, dialog } = await hosted();
    s.put("traps.dart", 3, 2);
    const answers: [string[], RegExp][] = [
      [[")"], /mace/],
      [["]"], /ring mail/],
      [["="], /no ring on your left/],
      [[" "], /no ring on your right/],
      [["@"], /Hp: 12\(12\)/],
      [["v"], /dungeon 1/],
      [["I", "d"], /short bow/],
      [["^", "l"], /poison dart trap/],
      [["^", "H"], /no trap/],
      [["/", "Q"], /quagga/],
      [["/", "%"], /staircase/],
      [["?", "z"], /zap/],
      [["X"], /not a command/],
      [[">"], /no staircase/],
      [["+"], /only a wizard/i],
      [["Ctrl+d"], /not a command/],
      [["c", "a"], /needs no name/],
      [["w", "b"], /armor is for wearing/i],
      [["z", "l", "a"], /no wand/],
      [["Q", "n"], /^$/],
      [[" "], /^$/],
      [["Ctrl+r"], /^$/],
    ];
    for (const [keys, expected] of answers) {
      await press(...keys);
      expect(message(), keys.join(" ")).toMatch(expected);
    }
    await press("?", "*");
    expect([dialog().includes("fight to the death"), dialog().split("\n").length < 24, s.world.turn]).toEqual([
      true,
      true,
      1,
    ]);
  });

  test.each([["i", " "], [" "], ["q", "Escape"], ["@"], ["X"], ["Escape"], ["a"]])(
    "R9, R57: the free command %j gives a neighbour a wake check",
    async (...keys) => {
      const { s, press } = await hosted(withRow("|.@H.......|"));
      s.rig(LOW);
      await press(...keys);
      expect([s.has("dormant", s.monster()), s.world.turn]).toEqual([false, 1]);
    },
  );

  test("R13: an item prompt lists what suits, asks again, and is cancelled for free", async () => {
    const { host, s, type, press, dialog, message } = await hosted();
    await type("wx");
    expect(dialog()).toMatch(/no item 'x'/);
    await type("*");
    expect([dialog().includes("d) a +1,+0 short bow"), dialog().includes("ration")]).toEqual([true, false]);
    await press(" ", "Escape", "t", "x");
    expect(dialog()).toMatch(/direction/);
    await press("Escape", "q", "*");
    expect([message(), host.view().dialog, s.world.turn]).toEqual(["You have nothing suitable", null, 1]);
  });

  test("R12, R14: the hand is asked only when either would do; Escape there, or an empty pack, costs the turn", async () => {
    const { s, type, press, message } = await hosted();
    const rings = [s.give("rings.stealth"), s.give("rings.adornment")];
    await press("P", "f", "Escape");
    expect(s.world.turn).toBe(2);
    await type("PfrPg");
    expect(["right", "left"].map((hand) => equipped(s.world, s.hero, hand))).toEqual(rings);
    await type("RrR");
    expect([equipped(s.world, s.hero, "left"), s.world.turn]).toEqual([undefined, 6]);
    s.set((world) => s.pack.map((item) => world.destroy(takeOut(world, s.hero, item))));
    await type("we");
    expect([message(), s.world.turn]).toEqual(["Your pack is empty", 7]);
  });

  test("R15: a count repeats, stops at 255, asks anew for items, is dropped by other commands, and ends at a find", async () => {
    const { s, type, press } = await hosted(TWO_ROOMS.with(2, "|.@.$#####+...|"));
    const turns = async (keys: string) => {
      const before = s.world.turn;
      await type(keys);
      return s.world.turn - before;
    };
    expect([
      await turns("999."),
      await turns("5,"),
      await turns("5X."),
      await turns("2tketke"),
      await turns("1ml"),
    ]).toEqual([255, 1, 1, 2, 1]);
    await press("5", "q", "Escape", "7", "Escape");
    expect(await turns(".")).toBe(1);
    let draws = 0;
    s.rig((n) => (n === 5 ? Number(++draws < 3) : n - 1));
    expect(await turns("20s")).toBe(3);
  });

  test("R12: `a` repeats with the same direction and item, until that runs out", async () => {
    const { s, type, message } = await hosted();
    const arrows = countOf(s.world, s.pack[4] as number);
    await type("tle2a");
    expect(countOf(s.world, s.pack[4] as number)).toBe(arrows - 3);
    await type("tlda");
    expect(message()).toBe("You have run out");
  });

  test("R12, R15: a counted `a` reports once that the item has run out", async () => {
    const { host, type } = await hosted();
    await type("tld5a");
    const told = host.view().log.messages.filter(({ text }) => text === "You have run out");
    expect([told.length, host.view().dialog]).toEqual([1, null]);
  });

  test("R12, R92, R93: descriptions follow what is known, and `D` lists it", async () => {
    const { s, type, press, message, dialog } = await hosted(HALL, { settings: { fruit: "mango" } });
    const items = [
      "potions.healing",
      "potions.healing",
      "scrolls.sleep",
      "rings.dexterity",
      "sticks.cold",
      "armors.plate-mail",
      "foods.fruit",
    ].map((key) => s.give(key, key.startsWith("rings") ? { ring: 2 } : {}));
    const look = (letter: string) => type(`I${letter}`).then(() => message().slice(4));
    const lines = async () =>
      [await look("f"), await look("g"), await look("h"), await look("i"), await look("j"), await look("k")].join("\n");
    expect(await lines()).toMatch(
      /^2 \w+ potions\na scroll titled '[a-z ]+'\nan? \w+ ring\nan? \w+ (wand|staff)\na plate mail\na mango$/,
    );
    await press(..."cfyum", "Enter", ..."cgzzz", "Enter", ..."cjshiny", "Enter");
    s.set((world) => {
      for (const item of items.slice(3, 6)) identify(world, item);
    });
    expect(await lines()).toMatch(
      /^2 potions called yum \(\w+\)\na scroll called zzz\na ring of dexterity \[\+2\] \(\w+\)\na (wand|staff) of cold \[\d charges\] \(\w+\)\na \+0 plate mail \[protection 7\] called shiny\n/,
    );
    await type("D*");
    expect(dialog()).toMatch(
      /a potion called yum \(\w+\)\na scroll called zzz\na ring of dexterity \(\w+\)\na \w+ of cold/,
    );
  });

  test("R19: `!` and Ctrl-Z suspend where that can be done", async () => {
    let suspended = 0;
    await (await hosted(HALL, { suspend: () => ++suspended > 0 })).press("!", "Ctrl+z");
    const page = await hosted();
    await page.type("!");
    expect([suspended, page.message()]).toEqual([2, "Suspending is not available here"]);
  });
});

describe("options", () => {
  test("R17: the screen steps through them, and each takes effect", async () => {
    const { host, s, press, type, message, shown } = await hosted(["#@##", "   #"]);
    await press("o", "t", "-", "f", "Enter", "Enter", "f", "t", "Enter", "s", "Enter", ..."kiwi", "Enter", "Escape");
    await type("L");
    expect(s.where()).toEqual([3, 1]);
    s.draw(HALL, "dark-room").give("foods.fruit");
    expect(shown(3, 2).ground).toBeUndefined();
    await type("i ");
    expect([message(), host.view().dialog?.style]).toEqual(["(f) a kiwi", "line"]);
  });

  test("R17: `flush` drops keys typed ahead of a monster's attack, and `jump` draws a run only at its end", async () => {
    const turnsWith = async (flush: boolean) => {
      const { host, s } = await hosted(withRow("|.@H.......|"), { settings: { flush } });
      s.wake().rig(LOW);
      await Promise.all([..."sss"].map((key) => host.send({ type: "key", key })));
      return s.world.turn - 1;
    };
    expect([await turnsWith(false), await turnsWith(true)]).toEqual([3, 1]);
    expect([true, false].map((jump) => rogue.presentation.pace?.({ settings: { jump } } as never) === 0)).toEqual([
      true,
      false,
    ]);
  });

  test("R18: ROGUEOPTS presets them, and the command line names a save or asks for the scores", () => {
    const ROGUEOPTS = `terse, noseefloor,name=Ada Lovelace,inven=o,bogus,colour=red,nofruit,fruit=${"x".repeat(60)}`;
    expect(parse([], { ROGUEOPTS, USER: "ada" })?.settings).toEqual({
      login: "ada",
      terse: true,
      seefloor: false,
      name: "Ada Lovelace",
      inven: "overwrite",
      fruit: "x".repeat(50),
    });
    expect([parse(["old.save"])?.load, parse(["-s"])?.scores, parse(["--wizard"])?.options]).toEqual([
      "old.save",
      true,
      { wizard: true },
    ]);
    expect(() => parse(["-d"])).toThrow(DelvekitError);
  });
});

describe("the end", () => {
  async function rich(gold: number, options: Parameters<typeof hosted>[1] = {}) {
    const played = await hosted(withRow("|.@T.......|"), {
      ...options,
      settings: { name: "Ada", ...options.settings },
    });
    played.s.set((world) => addGold(world, world.player, gold));
    return played;
  }

  test("R114-R116, R118, E12: dying with 1234 gold scores 1111, on a tombstone and then on the scoreboard", async () => {
    const { host, s, press, dialog } = await rich(1234);
    s.wake().rig(HIGH);
    await press(".", " ");
    expect(dialog()).toMatch(/Ada[\s\S]*1111 gold[\s\S]*killed by[\s\S]*a troll[\s\S]*20\d\d/);
    await press("Enter");
    expect([dialog(), host.view().dialog?.highlight]).toEqual([
      expect.stringMatching(/1 +1111 +Ada: killed on level 1 by a troll/),
      0,
    ]);
    const plain = await rich(10, { settings: { tombstone: false } });
    plain.s.wake().rig(HIGH).give("relics.amulet");
    await plain.press(".", " ");
    expect(plain.dialog()).toMatch(/^Killed by a troll, with 9 gold/);
    await plain.press("Enter");
    expect(plain.dialog()).toContain("killed with the Amulet");
  });

  test("R115, R118, R122: quitting keeps the gold; the best ten above 0 are kept, new below equal, and no wizard's", async () => {
    const store = memoryStore();
    const quit = async (gold: number, name: string, wizard = false) =>
      (await rich(gold, { store, settings: { name }, options: { wizard } })).press(...(wizard ? "+" : ""), "Q", "y");
    for (const [i, gold] of [0, 5, 7, 5, 9, 9, 9, 9, 9, 9, 9, 4].entries()) await quit(gold, `p${i}`);
    await quit(1000, "wizard", true);
    expect(
      (await store.listScores("rogue")).map(({ name, score, outcome }) => `${name} ${score} ${outcome}`).slice(6),
    ).toEqual(["p10 9 quit", "p2 7 quit", "p1 5 quit", "p3 5 quit"]);
  });

  test("R113, R117, E12: winning with 5000 gold, the Amulet, mace, mail and three unknown healing potions scores 6586", async () => {
    const { s, press, dialog } = await rich(5000);
    s.set((world) =>
      [0, 3, 4].map((i) => s.pack[i] as number).map((item) => world.destroy(takeOut(world, s.hero, item))),
    );
    for (const key of ["relics.amulet", "potions.healing", "potions.healing", "potions.healing"]) s.give(key);
    s.put("stairs.staircase", 2, 2);
    await press("<");
    expect(dialog()).toContain("You have won");
    await press("Enter");
    expect(dialog()).toMatch(
      /335 .*ring mail[\s\S]*56 .*mace[\s\S]*1000 .*Amulet[\s\S]*195 .*3 potions of healing[\s\S]*6586/,
    );
    await press("Enter");
    expect(dialog()).toMatch(/6586 +Ada: won on level 1/);
  });

  test("R117: food, rings, sticks and cursed weapons are worth what the table says", async () => {
    const worth = async (key: string, bonuses: Record<string, number>, identified: boolean) => {
      const { s } = await hosted();
      s.set((world) => s.pack.map((item) => world.destroy(takeOut(world, s.hero, item))));
      const item = s.rig(LOW).give(key, bonuses);
      s.set((world) => {
        if (identified) world.set(item, Identified, true);
        world.end("won");
      });
      const look = (s.game.snapshot().slices.lore as Record<string, { look: string }>)[key]?.look;
      return s.game.score - (bonuses.ring === 2 ? Number(s.world.row(table("stones"), look as string).worth) : 0);
    };
    expect([
      await worth("foods.ration", {}, true),
      await worth("weapons.spear", { hit: -2 }, true),
      await worth("weapons.dart", {}, false),
      await worth("rings.protection", { ring: 2 }, true),
      await worth("rings.protection", { ring: -1 }, false),
      await worth("sticks.fire", {}, true),
      await worth("sticks.fire", {}, false),
    ]).toEqual([2, 0, 16, 600, 5, 390, 195]);
  });

  test("R119, R120: `S` offers the save file and asks before overwriting; restoring uses a save up, but not a wizard's", async () => {
    for (const wizard of [false, true]) {
      const disk = new Map([["rogue.save", "old"]]);
      const files = {
        exists: async (name: string) => disk.has(name),
        write: async (name: string, text: string) => void disk.set(name, text),
      };
      const { host, press } = await hosted(HALL, { files, options: { wizard } });
      await press(..."lSynSnmine", "Enter");
      await host.closed;
      expect(disk.get("rogue.save")).toBe("old");
      const again = await hosted(null, {
        resume: { save: disk.get("mine") as string, consume: async () => void disk.delete("mine") },
        files,
      });
      expect([again.host.game?.hash(), disk.has("mine")]).toEqual([host.game?.hash(), wizard]);
      // A hang-up saves without asking, but never over another game's save.
      if (wizard) disk.delete("rogue.save");
      await again.host.close("hangup");
      expect(disk.get("rogue.save")).toMatch(wizard ? /delvekit-save/ : /^old$/);
    }
  });
});

describe("wizard mode", () => {
  const wizard = (rows: string[] | null = HALL) => hosted(rows, { options: { wizard: true } });

  test("R121, R122: `+` turns it and monster detection off and on, and it shows curses", async () => {
    const { s, type, message } = await wizard();
    s.set((world) => world.set(s.pack[2] as number, Cursed, true));
    const state = () => type(")").then(() => [s.left("detecting") > 0, message().includes("cursed")]);
    expect(await state()).toEqual([true, true]);
    await type("+");
    expect(await state()).toEqual([false, false]);
    await type("+");
    expect([message(), await state()]).toEqual([expect.stringContaining("dungeon 1"), [true, true]]);
  });

  test("R123: its commands do what they say, for free", async () => {
    const { s, press, message, dialog, shown, statusLine, host } = await wizard(TWO_ROOMS.with(2, "|.@.+##~##+...|"));
    s.put("potions.poison", 12, 1);
    const stick = s.give("sticks.cold");
    const says = (...keys: string[]) => press(...keys).then(message);
    expect([await says("|"), await says("$"), await says("Ctrl+e"), await says("Ctrl+a")]).toEqual([
      "Row 3, column 2",
      "6 of 26 slots are in use",
      "Food left: 1300",
      "There is no level above this one",
    ]);
    expect(await says("~", "f", "Ctrl+w", "f")).toMatch(/of cold \[10000 charges\]/);
    expect(s.world.get(stick, Charges)).toBe(10_000);
    await press("Ctrl+g");
    expect(dialog()).toContain("potion of poison");
    await press(" ", "*", "=");
    expect(dialog()).toContain("d) maintain armor (5%)");
    await press(" ", "Ctrl+f");
    expect([shown(12, 1).thing?.glyph, shown(7, 2).thing]).toEqual([
      "!",
      expect.objectContaining({ glyph: "#", inverse: true }),
    ]);
    await press(" ", "Ctrl+q");
    expect([shown(12, 1), shown(8, 2).ground?.glyph, shown(7, 2).ground?.inverse]).toEqual([{}, "#", true]);
    s.rig(HIGH);
    await press("Ctrl+t", "Ctrl+x", "Tab");
    while (host.view().dialog) await press(" ");
    expect([s.where(), s.left("detecting"), statusLine()]).toEqual([
      [13, 3],
      0,
      expect.stringMatching(/Arm: 15 {2}Exp: 10\/2601/),
    ]);
    await press("3", "Ctrl+d", "Ctrl+a");
    expect([s.world.level.depth, s.world.turn]).toEqual([3, 1]);
  });

  test("R124: `C` makes items by glyph and number, blessed or cursed, and gold", async () => {
    const { s, type, press, message } = await wizard();
    s.rig(HIGH);
    const made = async (keys: string) => {
      await type(`C${keys}`);
      const item = Math.max(...s.pack);
      return [
        s.world.kindOf(item).id,
        ...["hit", "damage", "armor", "ring"].map((name) => enchantmentOf(s.world, item, name)),
        s.world.has(item, Cursed),
      ].join(" ");
    };
    expect([
      await made("?zh"),
      await made(")1+"),
      await made("]7-"),
      await made("=0n"),
      await made("=1-"),
      await made("=c"),
      await made(","),
    ]).toEqual([
      "protect-armor 0 0 0 0 false",
      "long-sword 3 3 0 0 false",
      "plate-mail 0 0 -3 0 true",
      "protection 0 0 0 2 false",
      "add-strength 0 0 0 -1 true",
      "stealth 0 0 0 0 false",
      "amulet 0 0 0 0 false",
    ]);
    await press(..."C*250", "Enter", "C", "#");
    expect([goldOf(s.world, s.hero), message()]).toEqual([250, "That is not an item"]);
  });
});
