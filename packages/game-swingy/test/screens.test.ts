import { DelvekitError, extendRuleset, startGame } from "@delvekit/core";
import { rigRolls } from "@delvekit/core/testing";
import { heroOf, rosterTables, swingy } from "@delvekit/game-swingy";
import { createHost, type HostOptions, type Panel } from "@delvekit/play";
import { memoryStore, type Store } from "@delvekit/save";
import { describe, expect, it } from "vitest";
import { clear, plant, put, where } from "./support";

const card = (panel: Panel | undefined) => panel?.rows.flat().map(({ label, text }) => `${label} ${text}`);

async function open(store: Store = memoryStore(), more: HostOptions = {}) {
  const host = createHost(swingy, { seed: 1, timer: null, store, ...more });
  await host.ready;
  return {
    host,
    dialog: () => host.view().dialog!,
    error: () => host.view().dialog?.fields?.find(({ error }) => error)?.error,
    log: () => host.view().log.messages.map(({ text }) => text),
    saved: async () =>
      (await store.listProfiles(rosterTables)).map(({ fields, children }) => ({ ...fields, ...children })),
    async type(...lines: string[]) {
      for (const text of lines) await host.send({ type: "line", text });
    },
  };
}

const ASH = {
  name: "Ash",
  class: "mender",
  level: 2,
  xp: 0,
  hp: 20,
  artifacts: [] as { name: string; level: number }[],
};

async function storeWith(...heroes: Partial<typeof ASH>[]) {
  const store = memoryStore();
  for (const hero of heroes) {
    const { artifacts, ...fields } = { ...ASH, ...hero };
    await store.writeProfile(rosterTables, { fields, children: { artifacts } });
  }
  return store;
}

/** The first hero of a store, loaded onto an empty map. */
async function playing(store: Store) {
  const session = await open(store);
  await session.type("1", "go");
  return { ...session, game: clear(session.host.game!) };
}

describe("launching (W1)", () => {
  const parse = (...args: string[]) => swingy.commandLine!.parse(args, {});

  it("takes console, gui or neither", () => {
    expect([parse("console").ui, parse("gui").ui, parse().ui]).toEqual(["console", "gui", "both"]);
  });

  it.each([["tty"], ["gui gui"], ["console gui"]])("refuses %s", (line) => {
    expect(() => parse(...line.split(" "))).toThrow(DelvekitError);
  });
});

describe("the roster", () => {
  it("W3, W8, W50: opens on Create with Load unavailable, and saves the new hero at once", async () => {
    const { dialog, type, error, saved } = await open();
    expect([dialog().title, dialog().choices[0]]).toMatchObject(["Create a hero", { key: "0", disabled: true }]);
    await type("0");
    expect(error()).toBe('"0" is refused: give a whole number from 1 to 4.');
    await type("2", "", "3");
    expect(card(dialog().preview)?.slice(0, 3)).toEqual(["Level 1 Duelist", "XP 0/1000", "HP 33/33"]);
    await type("Ash");
    expect(await saved()).toEqual([{ name: "Ash", class: "duelist", level: 1, xp: 0, hp: 33, artifacts: [] }]);
  });

  it("W3, W4, W50: opens on Load, labels repeats, and swaps with 0", async () => {
    const { host, dialog, type } = await open(await storeWith({}, { name: "Bo" }, {}, { level: 3 }));
    expect(dialog().fields?.[0]?.choices?.map(({ label }) => label)).toEqual(["Ash", "Bo", "Ash (2)", "Ash (3)"]);
    await type("0");
    expect(dialog().title).toBe("Create a hero");
    await type("0", "2", "", "4", "anything");
    expect(heroOf(host.game!.world)).toEqual({ ...ASH, level: 3 });
  });

  it("E11 (W4, W5), W47: the page's form takes good names and explains bad ones", async () => {
    const submit = async (name: string) => {
      const { host, dialog, error } = await open();
      await host.send({ type: "form", dialog: dialog().id, values: { class: "brawler", name }, submit: true });
      return error() ?? heroOf(host.game!.world).name;
    };
    for (const name of ["A", "Sir Ash 2", "a".repeat(20)]) expect(await submit(name)).toBe(name);
    for (const name of ["", "a".repeat(21), " Ash", "Ash ", "Sir  Ash", "Ash-2", "Zoë"])
      expect(await submit(name)).toContain(`"${name}" is refused: a name`);
  });

  it("W47: each class has its description, and the card follows the selection", async () => {
    const { host, dialog } = await open();
    expect(dialog().fields?.[0]?.choices?.map(({ detail }) => detail?.split(" ")[0])).toEqual([
      "Gains",
      "Heals",
      "Flees",
      "Walks",
    ]);
    await host.send({ type: "form", dialog: dialog().id, values: { class: "brawler", name: "Bo" }, submit: false });
    expect(dialog().preview).toMatchObject({ title: "Bo", portrait: { glyph: "B" } });
  });

  it.each([
    [{ name: "A  b" }, "name: a name may have only single spaces"],
    [{ level: 0 }, "level: must be at least 1"],
    [{ level: 2e9 }, "level: must be at most"],
    [{ xp: -1 }, "xp: must be at least 0"],
    [{ hp: 0 }, "hp: must be at least 1"],
    [{ hp: 41 }, "hp: must be at most 40"],
    [{ class: "constructor" }, 'no class "constructor"'],
    [{ artifacts: [{ name: "spoon", level: 1 }] }, 'no artifact "spoon"'],
    [{ artifacts: [{ name: "cudgel", level: 0 }] }, "level: must be at least 1"],
    [{ artifacts: ["sunCrown", "ironHelm"].map((name) => ({ name, level: 1 })) }, "helm slot is already filled"],
  ])("W6: the record %j is refused, and the others load", async (fault, reason) => {
    const helmed = { hp: 43, artifacts: [{ name: "ironHelm", level: 1 }] };
    const { host, type, error } = await open(await storeWith(fault, helmed));
    await type("1");
    expect(error()).toContain(reason);
    await type("2", "go");
    expect(heroOf(host.game!.world)).toMatchObject(helmed);
    expect(() => startGame(swingy.ruleset, { seed: 1, options: { hero: { ...ASH, ...fault } } })).toThrow(
      /^options\.hero/,
    );
  });

  it("W7, W8: each change goes to the hero's own row, and a loaded hero starts a fresh map with that HP", async () => {
    const store = await storeWith({}, { name: "Bo" });
    const { host, game, type, saved } = await playing(store);
    put(game, "imp", 1, 1, 0, 100);
    rigRolls(game, () => 0);
    await type("4", "1");
    expect((await saved())[0]).toMatchObject({ xp: 140 });
    await type("1", "0");
    await host.closed;
    const after = { ...ASH, xp: 140, hp: 25, artifacts: [{ name: "runeblade", level: 1 }] };
    expect([await saved(), await store.listSaves()]).toEqual([[after, { ...ASH, name: "Bo" }], []]);
    const again = await playing(store);
    expect([heroOf(again.game.world), where(again.game)]).toEqual([after, { x: 7, y: 7 }]);
  });

  it("keeps a modded game's heroes apart", async () => {
    const store = await storeWith({});
    const ruleset = extendRuleset(swingy.ruleset, { content: { classes: { mender: { name: "Healer" } } } });
    const host = createHost({ ...swingy, ruleset }, { seed: 1, timer: null, store });
    for (const text of ["2", "Bo"]) await host.send({ type: "line", text });
    const names = async (game: string) =>
      (await store.listProfiles({ ...rosterTables, game })).map(({ fields }) => fields.name);
    expect([await names("swingy"), await names("swingy-modded")]).toEqual([["Ash"], ["Bo"]]);
  });

  it("W7: two games with one hero lose nothing", async () => {
    const store = await storeWith({});
    const [first, second] = [await playing(store), await playing(store)];
    put(first.game, "barrowLord", 1, 1, 0);
    rigRolls(first.game, () => 0);
    await first.type("4", "1");
    await second.type(..."1".repeat(7));
    expect(await first.saved()).toMatchObject([{ xp: 1500 }, { xp: 2000 }]);
    expect(second.log().at(-1)).toContain("kept as a new hero");
  });

  it("W8: an older game of a hero who has played on gives way to the roster, which stays as it is", async () => {
    const store = await storeWith({});
    const older = await open(store);
    await older.type("1", "go");
    await older.host.close("hangup");
    const [row] = await store.listProfiles(rosterTables);
    await store.writeProfile(rosterTables, { ...row, fields: { ...row.fields, xp: 900 } }, row);
    const { dialog, type, saved, host } = await open(store, { resume: { slot: older.host.slot } });
    expect(dialog().lines[0]).toContain("now level 2 with 900 XP");
    await type("", "1", "go");
    expect([heroOf(host.game.world).xp, await saved(), await store.listSaves()]).toMatchObject([
      900,
      [{ xp: 900 }],
      [],
    ]);
  });

  it("a hero can be deleted, after a question", async () => {
    const { type, saved, dialog } = await open(await storeWith({}, { name: "Bo" }));
    await type("d", "1", "n");
    expect(await saved()).toHaveLength(2);
    await type("d", "1", "y");
    expect([await saved(), dialog().title]).toMatchObject([[{ name: "Bo" }], "Load a hero"]);
  });

  it("W7: a failing store is reported before leaving, and tried again", async () => {
    const store = memoryStore();
    let broken = true;
    const writeProfile: Store["writeProfile"] = (...args) =>
      broken ? Promise.reject(new DelvekitError("the disk is full")) : store.writeProfile(...args);
    const { host, type, dialog, saved } = await open({ ...store, writeProfile });
    await type("1", "Ash", "0");
    expect([dialog().lines, host.view().notice]).toEqual([
      ["The hero could not be saved."],
      expect.stringContaining("disk is full"),
    ]);
    broken = false;
    await type("1", "0");
    expect([host.view().closed, (await saved()).length]).toEqual([true, 1]);
  });
});

describe("the game screen", () => {
  it("W46, W48, W49: the card is on the left and up to date, and the map shows facing", async () => {
    const { host } = await playing(await storeWith({ artifacts: [{ name: "longsword", level: 3 }] }));
    await host.send({ type: "key", key: "ArrowLeft" });
    const { panels, log, map, game, commands } = host.view({ width: 5, height: 5 });
    expect(card(panels[0])).toEqual([
      ...["Level 2 Mender", "XP 0/2450", "HP 20/40", "Attack 29", "Defense 24", "Agility 9", "At (6, 7)"],
      ...["Weapon Longsword +5", "Armor empty", "Helm empty"],
    ]);
    expect(panels[0]).toMatchObject({ side: "left", title: "Ash", portrait: { sprite: "monk-face" } });
    expect([panels[0]?.rows[2]?.[0]?.meter, panels[0]?.rows[7]?.[0]?.sprite]).toEqual([
      { value: 20, max: 40 },
      "broadsword",
    ]);
    expect([log.side, game.theme]).toMatchObject(["right", { style: "meadow", tiles: true }]);
    expect([map?.x, map?.y, map?.palette[map.cells[12]!]]).toMatchObject([
      4,
      5,
      { thing: { facing: "w" }, ground: { glyph: "." } },
    ]);
    expect(commands.filter(({ primary }) => primary).map(({ label, direction }) => direction ?? label)).toEqual([
      "n",
      "e",
      "s",
      "w",
      "Save and exit",
    ]);
  });

  it("W5, W51: numbers move, and anything else is refused with its value at no cost", async () => {
    const { game, type, log, dialog } = await playing(await storeWith({}));
    const path = [];
    for (const line of "1324") path.push(await type(line).then(() => Object.values(where(game)).join("")));
    expect(path).toEqual(["76", "66", "67", "77"]);
    const before = game.hash();
    for (const line of ["5", "-1", "1.5", "1 1", "north"]) {
      await type(line);
      expect(log().at(-1)).toBe(`"${line}" is refused: give a whole number from 0 to 4.`);
    }
    expect(game.hash()).toBe(before);
    put(game, "imp", 2, 1, 0);
    await type("4", "3");
    expect(dialog()).toMatchObject({
      lines: [expect.stringContaining("level 2 Imp")],
      choices: [
        { key: "1", label: "Fight" },
        { key: "2", label: "Flee" },
      ],
      error: '"3" is refused: give a whole number from 1 to 2.',
    });
  });

  it("W2: the console echoes an answer from the page, and a late one is ignored", async () => {
    const { host, game, type, log, dialog } = await playing(await storeWith({}));
    put(game, "barrowLord", 1, 1, 0);
    rigRolls(game, [0]);
    await type("4");
    const flee = { type: "choose", dialog: dialog().id, choice: dialog().choices[1]!.id } as const;
    await host.send(flee);
    expect(log().slice(-2)).toEqual([expect.stringContaining("Flee"), "You flee from the Barrow Lord."]);
    await type("4");
    const before = game.hash();
    await host.send(flee);
    expect(game.hash()).toBe(before);
  });

  it("W27, W31, W52: the log tells the whole story", async () => {
    const { host, game, type, log, dialog, saved } = await playing(await storeWith({ xp: 2400, hp: 9 }));
    plant(game, "tree", 0, -1);
    await type("1");
    put(game, "imp", 2, 1, 0, 100);
    rigRolls(game, [50, 0, 0, 0, 0, 0]);
    await type("4", "1", "1");
    put(game, "elderWyrm", 40, 0, 2);
    rigRolls(game, () => 0);
    await type("2");
    expect(log()).toEqual([
      "A new map, 15 x 15. Reach its edge.",
      "A tree blocks the way.",
      "You meet a level 2 Imp.",
      "The Imp has 14 HP, 9 Attack, 7 Defense, 3 Agility.",
      "You hit for 11 (3 HP left).",
      "You dodge (9 HP left).",
      "A critical!",
      "You hit for 22 (0 HP left).",
      "You defeat the Imp.",
      "You gain 180 XP.",
      "You reach level 3: +5 HP, +2 Attack, +2 Defense, +2 Agility.",
      "You find a superb level 2 Runeblade (+7 Attack).",
      "You equip the Runeblade.",
      "A level 40 Elder Wyrm ambushes you!",
      "The Elder Wyrm has 136 HP, 128 Attack, 88 Defense, 42 Agility.",
      "A critical!",
      "The Elder Wyrm hits for 180 (0 HP left).",
      "You die.",
    ]);
    expect(dialog().choices.map(({ label }) => label)).toEqual(["Retry", "Save and exit"]);
    await type("2");
    await host.closed;
    expect(await saved()).toMatchObject([{ level: 3, xp: 130, hp: 45 }]);
  });
});
