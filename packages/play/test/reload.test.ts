import { action, defineRuleset, done, kinds, perform, rounds, slice, terrain } from "@delvekit/core";
import { bind, carryOver, createHost, createReloadingHost, defineGame, progressOf } from "@delvekit/play";
import { decodeRecording, memoryStore, openReplay } from "@delvekit/save";
import * as v from "valibot";
import { expect, test } from "vitest";

/** Each `a` adds `by` to a count. Another `hero` makes the state of the others unloadable. */
function counter({ by = 1, hero = "hero", throwsAt = -1, winsAt = 1000, panel = (count) => `Count ${count}` } = {}) {
  const Count = slice("count", v.object({ n: v.number() }), () => ({ n: 0 }));
  const Add = action("add");
  const heroes = kinds("heroes", { category: "player", rows: { [hero]: { glyph: "@" } } });
  const add = (world) => {
    const count = world.slice(Count);
    if (count.n === throwsAt) throw new Error(`cannot count past ${throwsAt}`);
    count.n += by;
    if (count.n >= winsAt) world.end("won");
    return done();
  };
  const ruleset = defineRuleset({
    id: "counter",
    version: 1,
    clock: rounds(),
    content: [terrain({ rows: { floor: { glyph: "." } } }), heroes],
    rules: [Count, perform(Add, add)],
    player: (world) => world.spawn(heroes, hero),
    score: (world) => world.slice(Count).n,
    levels: {
      build(world) {
        world.setMap({ width: 1, height: 1, tiles: new Uint8Array(1), palette: ["floor"] });
        world.place(world.player, { x: 0, y: 0 });
      },
    },
  });
  const presentation = {
    messages: [],
    controls: { bindings: [bind("Add", "a", () => Add())] },
    panels: ({ world }) => [{ side: "top", rows: [[{ text: panel(world.slice(Count).n) }]] }],
  };
  return defineGame({ title: "Counter", about: "Counts.", ruleset, presentation });
}

async function open(game = counter(), presses = 3) {
  const store = memoryStore();
  const host = createReloadingHost(game, { seed: 7, timer: null, store, keep: "always" });
  const add = async (times = 1) => {
    for (let i = 0; i < times; i++) await host.send({ type: "key", key: "a" });
  };
  await host.ready;
  await add(presses);
  const reload = async (edits) => (await host.reload(() => counter(edits))).says;
  return { host, store, add, reload, shown: () => host.view().panels[0]?.rows[0][0].text };
}

test("carries on from the state under the new rules and panels, as one stored run that never scores", async () => {
  const { host, store, add, reload, shown } = await open();
  let told = 0;
  host.subscribe(() => told++);
  await reload({ by: 5 });
  expect(await reload({ by: 10, winsAt: 20, panel: (n) => `Sum ${n}` })).toBe("Reloaded, and carried on from turn 4.");
  expect([shown(), host.view().notice, told > 0]).toEqual(["Sum 3", "Reloaded, and carried on from turn 4.", true]);
  expect((await store.listSaves("counter")).map(({ slot }) => slot)).toEqual([host.slot]);
  await add(2);
  expect([shown(), host.view().notice]).toEqual(["Sum 23", "This score is not kept: its rules were edited."]);
  expect(await store.listScores("counter")).toEqual([]);
  const replay = openReplay(host.game.ruleset, decodeRecording(host.recording()));
  replay.seek(replay.length);
  expect(replay.game.hash()).toBe(host.game.hash());
});

test("replays all the inputs, across earlier reloads, where the state no longer loads, and keeps the old run", async () => {
  const { store, add, reload, shown } = await open();
  await reload({ by: 2 });
  await add();
  expect(await reload({ by: 10, hero: "knight" })).toMatch(/^Reloaded, and replayed 4 of 4 inputs: .*heroes\.hero/);
  expect([shown(), (await store.listSaves("counter")).length]).toEqual(["Count 40", 2]);
});

test.each([{ throwsAt: 2 }, { winsAt: 3 }])("a replay stops before the step that would end it: %j", async (edits) => {
  const { reload, shown } = await open();
  expect([await reload({ hero: "knight", ...edits }), shown()]).toEqual([expect.stringContaining("2 of 3"), "Count 2"]);
});

test.each([0, 3])(
  "a game that is unplayed or over begins anew with its seed, and may score (%i moves)",
  async (moves) => {
    const { host, reload, shown } = await open(counter({ winsAt: 3 }), moves);
    expect([await reload(), shown(), host.view().seed, host.run.unscored]).toEqual([
      "Reloaded, and began anew.",
      "Count 0",
      "7",
      undefined,
    ]);
  },
);

test("code that does not load leaves the game as it was", async () => {
  const { host, add, shown } = await open();
  const says = "Not reloaded: line 3: oops";
  expect(await host.reload(() => Promise.reject(new Error("line 3: oops")))).toEqual({ says, failed: true });
  expect(host.view().notice).toBe(says);
  await add();
  expect([shown(), host.view().notice, host.run.unscored]).toEqual(["Count 4", null, undefined]);
});

test("a rule or a panel that throws stops the game until it is mended, and no move is lost", async () => {
  const { host, add, reload, shown } = await open(counter({ throwsAt: 2 }));
  await expect
    .poll(() => host.view())
    .toMatchObject({
      closed: false,
      dialog: { lines: expect.arrayContaining(["cannot count past 2", expect.stringContaining("reload.test.ts:")]) },
    });
  await add();
  expect(await reload({ panel: () => null.text })).toContain("null");
  expect([await reload(), shown()]).toEqual(["Reloaded, and carried on from turn 3.", "Count 2"]);
  await host.close();
  expect(host.view().closed).toBe(true);
});

test("leaving a game that has stopped reports what it threw, and a refused save closes at once", async () => {
  await expect((await open(counter({ throwsAt: 2 }))).host.close()).rejects.toThrow("cannot count past 2");
  await expect(createReloadingHost(counter(), { resume: { save: "junk" } }).closed).rejects.toThrow("save");
});

test("progress is plain data, from which any host can go on", async () => {
  const progress = JSON.parse(JSON.stringify(progressOf((await open()).host)));
  const game = counter({ by: 2 });
  const { how, seed, resume } = carryOver(game.ruleset, progress);
  const host = createHost(game, { seed, resume });
  await host.send({ type: "key", key: "a" });
  expect([how, host.game.score]).toEqual(["state", 5]);
});

test("hands its game to a host elsewhere, with the inputs from before each reload", async () => {
  const { host, add, reload } = await open();
  await reload({ by: 2 });
  await add();
  const moved = counter({ by: 2 });
  const carried = carryOver(moved.ruleset, JSON.parse(JSON.stringify(host.progress())));
  const other = createReloadingHost(moved, { timer: null, carried });
  await other.ready;
  expect(other.view().panels[0].rows[0][0].text).toBe("Count 5");
  expect((await other.reload(() => counter({ hero: "other" }))).says).toMatch(/replayed 4 of 4 inputs/);
});

test("tells its owner what the code threw", async () => {
  const faults = [];
  const host = createReloadingHost(counter({ throwsAt: 0 }), { timer: null, onFault: (error) => faults.push(error) });
  await host.ready;
  await host.send({ type: "key", key: "a" });
  await expect.poll(() => faults).toEqual([new Error("cannot count past 0")]);
});
