import { Damaged, DelvekitError, extendRuleset, Move, playerDoes, ticks } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import {
  bind,
  createPlayback,
  createViewer,
  exportRun,
  listRuns,
  recordingOfRun,
  runOfScore,
  tell,
} from "@delvekit/play";
import { decodeRecording, loadGame, memoryStore, openReplay, saveGame } from "@delvekit/save";
import { describe, expect, test } from "vitest";
import { fakeTimer, field, hosted, unreliable } from "./support";

const game = field();
const once = field({ saving: { every: false, deleteOnRestore: () => true, file: () => "usual" } });
const modded = { ...game, ruleset: extendRuleset(game.ruleset, { content: { heroes: { hero: { hp: 3 } } } }) };
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Plays some keys, and is then cut off without a word. */
async function cutOff(definition, options, keys) {
  const host = await hosted(definition, options);
  await host.keys(...keys);
  await settle();
  return host;
}

const again = (definition, store, { run }, options = {}) =>
  hosted(definition, { store, resume: { slot: run.id }, ...options });

describe("a run resumes at the very moment", () => {
  test("of an unread message, with its notes", async () => {
    const note = bind("Note", "n", (ui) => void Object.assign(ui.notes, { map: Uint8Array.of(1, 2) }));
    const read = bind("Read", "m", (ui) => ui.say(String(ui.notes.map)));
    const gated = field({ log: { side: "top", rows: 1, more: true }, bindings: [note, read] });
    const store = memoryStore();
    const next = await again(gated, store, await cutOff(gated, { store }, "dnh "));
    expect([next.said(), next.view().dialog.lines]).toEqual([["Two"], ["--More--"]]);
    await next.keys(" ", "m");
    expect(next.said()).toEqual(["1,2"]);
  });

  test("of its ending, which is not scored again", async () => {
    const store = memoryStore();
    const next = await again(game, store, await cutOff(game, { store }, "dtt"));
    expect([next.view().dialog.title, await store.listScores("field")]).toMatchObject(["You died.", [{ score: 2 }]]);
  });

  test.each([
    ["giving up", "g"],
    ["a restart", "r"],
  ])("of %s, which cannot be undone", async (_, key) => {
    const quitter = field({ bindings: [bind("Give up", "g", (ui) => ui.giveUp())] });
    const store = memoryStore();
    const first = await cutOff(quitter, { store }, "d");
    const { run } = first;
    await first.keys(key);
    const next = await again(quitter, store, { run });
    expect([next.run.ended, next.view().commands, await store.listScores("field")]).toEqual([true, [], []]);
  });

  test("in real time, less at most a second", async () => {
    const [store, timer, ticking] = [memoryStore(), fakeTimer(), field({}, ticks(50, [playerDoes(Move)]))];
    const host = await hosted(ticking, { store, timer });
    for (const ms of [1000, 350, 700]) {
      await timer.pass(ms);
      expect(host.game.steps - (await again(ticking, store, host)).game.steps).toBeLessThanOrEqual(10);
    }
    expect(host.game.steps).toBeGreaterThan(35);
  });

  test("and real time takes a snapshot only while it stands still", async () => {
    const [store, timer, ticking] = [memoryStore(), fakeTimer(), field({}, ticks(5, [playerDoes(Move)]))];
    const host = await hosted(ticking, { store, timer });
    const snapshotTurn = async () =>
      loadGame(ticking.ruleset, (await store.readSave("field", host.slot)).text).world.turn;
    await settle();
    const first = await snapshotTurn();
    await timer.pass(1500);
    expect([await snapshotTurn(), host.game.steps > 200]).toEqual([first, true]);
    await host.send({ type: "pause" });
    await settle();
    expect(await snapshotTurn()).toBe(host.game.world.turn);
  });

  test("and a store without journals is given real time whole, every 200 ticks", async () => {
    const [store, timer] = [{ ...memoryStore() }, fakeTimer()];
    await hosted(field({}, ticks(5, [playerDoes(Move)])), { store, timer });
    await timer.pass(1500);
    expect(await store.listSaves()).toMatchObject([{ header: { summary: { turn: 201 } } }]);
  });

  test("and a store that fails in real time is tried twice a second, not at each tick", async () => {
    const [line, timer] = [unreliable(memoryStore()), fakeTimer()];
    Object.assign(line, { fault: "refuse", fuse: 1000 });
    await hosted(field({}, ticks(50, [playerDoes(Move)])), { store: line.store, timer });
    await timer.pass(2200);
    expect(1000 - line.fuse).toBe(5);
  });

  test("of a death scene whose last page turn the store missed", async () => {
    const gated = field({ log: { side: "top", rows: 1, more: true }, messages: [tell(Damaged, () => ["ow", "oh"])] });
    const store = memoryStore();
    const line = unreliable(store);
    const first = await cutOff(gated, { store: line.store }, "t t");
    await line.kill();
    await first.keys(" ");
    const next = await hosted(gated, { store, resume: { slot: first.run.id, unwritten: first.save() } });
    expect([next.run.ended, next.said()]).toEqual([true, ["Oh"]]);
  });

  test("that a page noted as it went, unless the run has ended meanwhile", async () => {
    const store = memoryStore();
    const line = unreliable(store);
    const first = await cutOff(game, { store: line.store }, "d");
    await line.kill();
    await first.keys("d");
    const resume = { slot: first.run.id, unwritten: first.save() };
    const second = await cutOff(game, { store, resume }, "tt");
    expect(second.game.score).toBe(3);
    expect((await hosted(game, { store, resume })).run.ended).toBe(true);
  });
});

test("a run hands its options and mod to the next game, but not the opening's choices or its seed", async () => {
  const store = memoryStore();
  const first = await cutOff(modded, { store, options: { motto: "Onward" } }, "rd");
  const next = await again(game, store, first);
  await next.keys("r");
  expect(next.run.start).toEqual({ seed: "1-3", options: { motto: "Onward" }, mod: modded.ruleset.mod });
  expect(next.view()).toMatchObject({ game: { title: "Field (modded)" }, notice: "A mod is on, so no score is kept." });

  const chosen = await cutOff(field({ opening: async () => ({ motto: "Mine" }) }), { store }, "d");
  const { run } = await again(game, store, chosen);
  expect([run.start.options, run.given]).toEqual([{ motto: "Mine" }, {}]);
});

describe("a recording", () => {
  test("starts at the first move through slots and files, and is found from the scoreboard", async () => {
    const store = memoryStore();
    const second = await cutOff(game, { store, resume: { slot: (await cutOff(game, { store }, "dd")).slot } }, "s");
    const save = await exportRun(store, game.ruleset, second.slot);
    expect(loadGame(game.ruleset, save).hash()).toBe(second.game.hash());
    const elsewhere = memoryStore();
    await cutOff(game, { store: elsewhere, resume: { save } }, "tt");
    const { slot } = runOfScore(await listRuns(elsewhere), (await elsewhere.listScores("field"))[0]);
    const recording = decodeRecording(await recordingOfRun(elsewhere, "field", slot));
    expect([recording.start.seed, recording.inputs.length]).toEqual(["1", 5]);
    expect(openReplay(game.ruleset, recording).verify().ok).toBe(true);
  });

  test("can be watched from the end screen, which then comes back", async () => {
    const timer = fakeTimer();
    const host = await cutOff(game, { timer }, "ddtt");
    expect(host.view().notice).toBe("Press v for the replay.");
    await host.keys("v");
    await timer.pass(250);
    expect([host.x(), host.view().dialog]).toEqual([2, null]);
    await host.keys("q");
    expect([host.view().closed, host.view().dialog.title]).toEqual([false, "You died."]);
  });

  test("plays at a speed, stops at its end, and begins again", async () => {
    const timer = fakeTimer();
    const playback = createPlayback(createViewer(game, (await cutOff(game, {}, "dddddd")).recording()), {
      timer,
      speed: 2,
    });
    await timer.pass(300);
    expect(playback.position).toBe(3);
    await timer.pass(500);
    expect([playback.position, playback.playing]).toEqual([6, false]);
    await playback.send({ type: "command", id: 0 });
    expect([playback.position, playback.playing]).toEqual([0, true]);
  });
});

describe("history", () => {
  test("keeps the last twenty runs, those on the scoreboard, and every open one", async () => {
    const [store, short] = [memoryStore(), field({ scores: { keep: 1 } })];
    const open = await cutOff(short, { store }, "d");
    const best = await cutOff(short, { store }, "ddddtt");
    await best.close();
    for (let seed = 0; seed < 23; seed++) await (await cutOff(short, { store, seed }, "tt")).close();
    const slots = (await listRuns(store)).map(({ slot }) => slot);
    expect(slots).toEqual(expect.arrayContaining([open.slot, best.run.id]));
    expect(slots.length).toBeLessThanOrEqual(22);
    expect(slots.length).toBeGreaterThanOrEqual(21);
  });

  test("keeps three of a script's open runs, and all of the player's, even those that a script went on with", async () => {
    const store = memoryStore();
    const own = await cutOff(game, { store }, "d");
    for (let run = 0; run < 10; run++) {
      const host = await hosted(game, { store, resume: run === 0 ? { slot: own.slot } : undefined });
      await host.lines("d");
      await host.close();
    }
    expect((await listRuns(store)).map(({ scripted }) => scripted).sort()).toEqual([false, true, true, true]);
  });
});

describe("a run ends once", () => {
  test("and a stale holder is told so", async () => {
    const store = memoryStore();
    const stale = await cutOff(game, { store }, "dt");
    await (await again(game, store, stale)).keys("t");
    await stale.keys("t");
    await expect(stale.closed).rejects.toThrow("already ended elsewhere");
    expect(await store.listScores("field")).toHaveLength(1);
  });

  test("and an earlier save of it plays on unscored", async () => {
    const store = memoryStore();
    const first = await cutOff(game, { store }, "d");
    const save = first.save();
    await first.keys("t", "t");
    const copy = await hosted(game, { store, resume: { save } });
    expect(copy.view().notice).toMatch("a copy of a game that has already ended");
    await copy.keys("d", "t", "t");
    expect(await store.listScores("field")).toMatchObject([{ score: 2 }]);
  });

  test("and of two that have parted, only the first to end scores", async () => {
    const store = memoryStore();
    const first = await cutOff(game, { store }, "d");
    await cutOff(game, { store, resume: { slot: first.slot } }, "dtt".slice(0, 1)).then(async (second) => {
      await first.keys("s");
      await settle();
      await second.keys("t", "t");
    });
    await first.keys("t", "t");
    expect(first.view().notice).toMatch("another copy of this game has been scored");
    expect(await store.listScores("field")).toMatchObject([{ score: 3 }]);
  });

  test.each([1, 2, 3, 4])("and scores once, though its holder dies after %i calls to the store", async (fuse) => {
    const store = memoryStore();
    const line = unreliable(store);
    const host = await cutOff(game, { store: line.store }, "dt");
    line.fuse = fuse;
    await host.keys("t");
    expect((await again(game, store, host)).run.ended).toBe(true);
    expect(await store.listScores("field")).toHaveLength(1);
  });

  test("and a game that deletes on restore has one holder", async () => {
    const store = memoryStore();
    const first = await cutOff(once, { store, keep: "always" }, "d");
    const second = await again(once, store, first);
    await first.keys("s");
    await expect(first.closed).rejects.toThrow("taken up elsewhere");
    await second.keys("d");
    expect([second.x(), (await listRuns(store)).length]).toEqual([3, 1]);
  });
});

describe("the only copy", () => {
  test("is not used up until the store has the run", async () => {
    const line = unreliable(memoryStore());
    line.fault = "refuse";
    let consumed = 0;
    const resume = { save: saveGame((await hosted(once)).game), consume: async () => void consumed++ };
    const host = await cutOff(once, { store: line.store, resume }, "d");
    expect([consumed, host.unsaved.length]).toEqual([0, 1]);
    line.fault = undefined;
    await host.close();
    expect([consumed, host.unsaved.length]).toEqual([1, 0]);
  });

  test("stays where it is if it cannot be used up", async () => {
    const store = memoryStore();
    const resume = { save: (await hosted(once)).save(), consume: () => Promise.reject(new DelvekitError("linked")) };
    await expect((await hosted(once, { store, resume })).closed).rejects.toThrow("linked");
    expect(await listRuns(store)).toEqual([]);
  });

  test("of another game is not overwritten by a hang-up", async () => {
    const [store, disk] = [memoryStore(), new Map()];
    const files = { exists: async (name) => disk.has(name), write: async (name, text) => void disk.set(name, text) };
    for (const seed of ["first", "second"]) await (await cutOff(once, { store, files, seed }, "d")).close("hangup");
    expect(loadGame(game.ruleset, disk.get("usual")).world.seed).toBe("first");
    expect(await listRuns(store)).toMatchObject([{ seed: "second" }]);
  });

  test("of an ending that the store refused is handed over, and scores when it is loaded", async () => {
    const store = memoryStore();
    const line = unreliable(store);
    const host = await cutOff(game, { store: line.store }, "d");
    line.fault = "refuse";
    await host.keys("t", "t", "r");
    await host.close();
    expect(host.unsaved).toMatchObject([{ reason: expect.stringContaining("disk is full") }]);
    await hosted(game, { store, resume: { save: host.unsaved[0].text() } });
    expect([await store.listSaves(), await store.listScores("field")]).toMatchObject([[], [{ score: 2 }]]);
  });
});

describe("a score that is not kept says why", () => {
  const laidOut = { ...game, layout: (motto) => ({ options: { motto }, warnings: [] }) };
  test.each([
    ["a mod is on", modded, {}],
    ["it is played on a layout file", laidOut, { motto: "gold everywhere" }],
    ["it is a practice", field({ scores: { unscored: () => "it is a practice" } }), {}],
    ["this game does not count", field({ scores: { counts: () => false } }), {}],
  ])("%s", async (why, definition, options) => {
    const store = memoryStore();
    const host = await cutOff(definition, { store, options }, "ttt");
    expect([host.view().notice, await store.listScores("field")]).toEqual([`This score is not kept: ${why}.`, []]);
  });

  test("it misses the board", async () => {
    const [store, short] = [memoryStore(), field({ scores: { keep: 1 } })];
    await cutOff(short, { store }, "dtt");
    expect((await cutOff(short, { store }, "tt")).view().notice).toMatch("not among the best 1");
  });

  test("it was edited, which outlasts a reload", async () => {
    const store = memoryStore();
    const first = await cutOff(game, { store }, "d");
    arrange(first.game, (world) => world.place(world.player, { x: 15, y: 2 }));
    first.disqualify("it was edited", { edited: true });
    await first.keys("d");
    await settle();
    const next = await cutOff(game, { store, resume: { slot: first.slot } }, "tt");
    expect([next.x(), next.view().notice]).toEqual([16, "This score is not kept: it was edited."]);
    expect(openReplay(game.ruleset, decodeRecording(next.recording())).verify().ok).toBe(true);
  });
});

test("one key throws a game away only after a question, and a script is not asked", async () => {
  const careful = field({
    bindings: [bind("New", "n", async (ui) => ((await ui.confirmLoss("Sure?")) ? ui.restart() : undefined))],
  });
  const host = await cutOff(careful, {}, "dnn");
  expect(host.x()).toBe(2);
  await host.keys("n", "y", "d");
  await host.lines("n");
  expect(host.view().seed).toBe("1-3");
});

describe("a save with no run in it, as the first release wrote them,", () => {
  async function storeWith(slot) {
    const store = memoryStore();
    const { game: old } = await cutOff(game, {}, "dd");
    await store.writeSave("field", slot, saveGame(old, { extra: { notes: {}, log: ["Hello"], current: 1 } }), null);
    return store;
  }

  test("goes on in its autosave, and can be watched from there", async () => {
    const store = await storeWith("auto-123456789");
    const host = await hosted(game, { store, resume: { slot: "auto-123456789" } });
    expect(host.said()).toEqual(["Hello"]);
    await host.keys("t", "t");
    expect(await listRuns(store)).toMatchObject([{ slot: "auto-123456789", ending: { outcome: "died", score: 3 } }]);
    expect(createViewer(game, await recordingOfRun(store, "field", "auto-123456789")).length).toBe(2);
  });

  test.each([
    ["stays under its name", game, [false, true]],
    ["is used up where the game says so", once, [false]],
  ])("%s", async (_, definition, named) => {
    const store = await storeWith("mine");
    await (await cutOff(definition, { store, resume: { slot: "mine" } }, "d")).close();
    expect((await listRuns(store)).map((run) => run.named).sort()).toEqual(named);
  });
});
