import { Hit } from "@delvekit/combat";
import { addStatus, createRng, Damaged, damage, during, Move, startGame, status, Upkeep } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { carried, slotOf, stow } from "@delvekit/items";
import * as parts from "@delvekit/kit";
import { basicsPart, englishWords, kitFrom, stairsPart } from "@delvekit/kit";
import { bind, phrase, tell } from "@delvekit/play";
import { describe, expect, test } from "vitest";
import { cellar, monsters, play, potions } from "./cellar";

const room = (row) => ["#".repeat(row.length + 2), `#${row}#`, "#".repeat(row.length + 2)];

describe("words", () => {
  test("agree with their subject, and repeats are folded", async () => {
    const { keys, host } = await play(cellar(room("@r>")));
    expect((await keys("."))[0]).toMatch(/^The rat hits you for \d\.$/);
    expect((await keys("l"))[0]).toMatch(/^You hit the rat for \d\.$/);
    expect(await keys("<<<")).toEqual(["You have not found such stairs here. (x3)"]);
    expect(host.view().log.messages.filter(({ text }) => text.includes("stairs"))).toHaveLength(1);
  });

  test("nothing is said of what is not perceived", async () => {
    const rots = during(Upkeep, (world) => {
      for (const idol of world.things(monsters)) damage(world, idol, 90, { cause: "rot" });
    });
    expect(await (await play(cellar(room("@#I"), {}, [rots]))).keys(".")).toEqual([]);
    expect(await (await play(cellar(room("@.I"), {}, [rots]))).keys(".")).toEqual([
      "The idol takes 90 damage.",
      "The idol dies.",
    ]);
  });

  test("a game's tellers are heard beside the kit's, or in their place", async () => {
    const messages = [tell(Hit, "Thwack.")];
    expect(await (await play(cellar(room("@I"), { messages }))).keys("l")).toHaveLength(2);
    expect(await (await play(cellar(room("@I"), { messages, mute: [Damaged] }))).keys("l")).toEqual(["Thwack."]);
  });

  test("a template chooses by person and number, and leaves braces in a name as text", () => {
    const said = phrase("test.it", "{count} {count#coin|coins of {owner}}");
    expect([said({}, { count: 1 }), said({}, { count: 2, owner: "{count}" })]).toEqual([
      "1 coin",
      "2 coins of {count}",
    ]);
  });

  test("choices nest", () => {
    const said = phrase("test.it", "{a#one|{b#two {c}|{c#three|four}}}!");
    const slots = [{ a: 1 }, { b: 1, c: 7 }, { c: 1 }, {}];
    expect(slots.map((given) => said({}, given))).toEqual(["one!", "two 7!", "three!", "four!"]);
  });

  test("with the whole table replaced, no English of the engine's is left on any screen", async () => {
    const words = Object.fromEntries(Object.keys(englishWords()).map((key) => [key, "§"]));
    const { keys, host } = await play(cellar(room("@!)r+>"), { words }));
    const texts = [];
    const presses = [
      "l",
      "l",
      "i",
      "a",
      "Escape",
      "Escape",
      "e",
      "b",
      "E",
      "Escape",
      "l",
      "l",
      ";",
      "Escape",
      "_",
      "Escape",
    ];
    for (const key of [
      ...presses,
      "?",
      "Enter",
      "Enter",
      "@",
      "Enter",
      "M",
      "Enter",
      "/",
      "Enter",
      "=",
      "Escape",
      "Q",
      "n",
      "%",
      "c",
      "%",
    ]) {
      await keys(key);
      const { log, dialog, panels, commands } = host.view();
      const items = panels.flatMap(({ title, rows }) => [{ text: title }, ...rows.flat()]);
      texts.push(
        ...[log.messages, items, commands, dialog?.choices ?? []].flat().flatMap(({ text, label }) => [text, label]),
      );
      texts.push(dialog?.title, ...(dialog?.lines ?? []));
    }
    // Names of rows are content, and names of keys are the keyboard's.
    const names = /hero|rat|elixir|axe|wall|floor|door|Up|Down|Left|Right|Page|Home|End|Space|Tab|hjklyubn/gi;
    expect([
      ...new Set(
        texts
          .join(" ")
          .replace(names, "")
          .match(/[a-z]{3,}/gi),
      ),
    ]).toEqual([]);
  });

  test("a slip in a key is refused, with the mend", () => {
    expect(() => cellar(room("@"), { words: { "pack.pickedup": "" } })).toThrow(/pack\.pickedup.*pack\.pickedUp/);
  });
});

describe("screens", () => {
  test("the side panel has health, statuses and what is in sight", async () => {
    const Dazed = status("dazed");
    const { host, panels, keys } = await play(cellar(room("!.@.I#r"), {}, [Dazed]));
    arrange(host.game, (world) => addStatus(world, world.player, Dazed, 4));
    await keys(".");
    expect(panels().filter(Boolean).slice(0, 5)).toEqual([
      "Health 20/20",
      "Depth 1",
      "Dazed (3)",
      "I Idol",
      "! Elixir",
    ]);
    expect(panels().join()).not.toMatch(/Rat/);
  });

  test("the pack lists stacks, and each item's screen has what can be done with it", async () => {
    const { keys, labels, dialog, host } = await play(cellar(room("@!!)")));
    await keys("llli");
    expect([dialog().title, labels()]).toEqual(["Pack (2 of 5)", ["2 elixirs", "axe"]]);
    await keys("b");
    expect([dialog().lines, labels()]).toEqual([["+3 power."], ["Equip", "Drop"]]);
    expect(await keys("e")).toEqual(["You equip the axe."]);
    await keys("E");
    expect(labels()).toEqual(["Hand: axe"]);
    await keys("Escape", "@");
    expect(dialog().lines.join()).toContain("Power: 9 = 6 base + 3");
    await keys("Enter", "aa");
    expect(carried(host.game.world, host.game.world.player)).toHaveLength(2);
    await keys("i");
    expect(labels()[0]).toBe("elixir");
  });

  test("the summary tells what happened, also after a save", async () => {
    const game = cellar(room("@r.~~~~~~"));
    const before = await play(game);
    await before.keys("ll");
    const { keys, dialog } = await play(game, { resume: { save: before.host.save() } });
    await keys("lllllllll");
    expect(dialog().title).toBe("You died");
    expect(dialog().lines).toEqual(expect.arrayContaining(["Killed by coals on depth 1.", "You slew a rat."]));
  });
});

test("giving up asks first, and leads to the summary", async () => {
  const { keys, dialog } = await play(cellar(room("@.")));
  await keys("lQn");
  expect(dialog()).toBeNull();
  await keys("Qy");
  expect(dialog().title).toBe("You gave up");
});

describe("parts", () => {
  const labelsOf = (game) => game.presentation.controls.bindings.map(({ label }) => label);

  test("a game gets only those for its modules, and `kitFrom` only those that it lists", () => {
    const game = cellar(room("@"));
    expect(labelsOf(game)).toContain("Close door");
    expect(labelsOf(game)).not.toContain("Throw");
    expect(labelsOf(kitFrom([basicsPart, stairsPart], game.ruleset))).not.toContain("Close door");
  });

  test("a game's own key wins, and no key of the kit's is lost to another part", () => {
    const { bindings } = cellar(room("@"), { bindings: () => [bind("Pray", "x", () => {})] }).presentation.controls;
    expect(bindings.filter(({ keys }) => keys.includes("x")).map(({ label }) => label)).toEqual(["Pray"]);
    const all = Object.entries(parts).flatMap(([name, part]) =>
      /^basics$|Part$/.test(name) ? [{ ...part, modules: undefined }] : [],
    );
    const { ruleset } = cellar(room("@"));
    const everything = { has: () => true };
    const lost = kitFrom(all, {
      ...ruleset,
      modules: everything,
      actions: everything,
    }).presentation.controls.bindings.filter(({ keys, hidden }) => keys.length === 0 && !hidden);
    // A game has one way to shoot.
    expect(lost.map(({ label }) => label).filter((label) => label !== "Shoot")).toEqual([]);
  });
});

test("the bot gets free of two habits that undo each other", () => {
  const habits = () => ({ fight: ({ position }) => (position.x === 2 ? Move({ direction: "w" }) : undefined) });
  const game = cellar(room("@...........>"), { habits });
  const run = startGame(game.ruleset, { seed: 1 });
  const choose = game.bots.kit.play(run, createRng(1));
  for (let left = 200; !run.ending && left > 0; left--) run.step(choose([]));
  expect(run.ending?.outcome).toBe("won");
});

test("the bot equips, heals, fights, spares a neutral, keeps off coals, finds a secret and wins", () => {
  const game = cellar(["###########", "#m.~~.#...#", "#@)!..S.r>#", "#.~~~.#...#", "###########"]);
  const run = startGame(game.ruleset, { seed: 1 });
  arrange(run, (world) => {
    damage(world, world.player, 14);
    stow(world, world.player, world.spawn(potions, "elixir"));
  });
  const choose = game.bots.kit.play(run, createRng(1));
  const all = [];
  for (let events = [], left = 3000; !run.ending && left > 0; left--) {
    events = run.step(choose(events));
    all.push(...events);
  }
  const { world } = run;
  expect(run.ending?.outcome).toBe("won");
  expect(carried(world, world.player).some((item) => slotOf(world, world.player, item))).toBe(true);
  const types = all.map(({ type }) => type);
  expect(["used", "died", "found"].filter((type) => !types.includes(type))).toEqual([]);
  expect(all.filter(({ data, seen }) => data.cause === "coals" || seen.target === "monsters.monk")).toEqual([]);
});
