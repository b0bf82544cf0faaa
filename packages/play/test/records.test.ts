import { DelvekitError, extendRuleset } from "@delvekit/core";
import { createHost, createViewer, surveyLevel } from "@delvekit/play";
import { decodeRecording, loadGame, memoryStore, openReplay } from "@delvekit/save";
import { expect, test } from "vitest";
import { field, hosted } from "./support";

const game = field();
const slots = async (store) => (await store.listSaves()).map(({ slot }) => slot);

test("leaving saves, and the game goes on from there, in the middle of a question too", async () => {
  const store = memoryStore();
  const first = await hosted(game, { store });
  await first.keys("d", "h", "k");
  await first.close();
  const second = await hosted(game, { store, resume: { slot: first.slot } });
  expect([second.game.hash(), second.view().dialog.lines]).toEqual([first.game.hash(), ["Riddle of the door?"]]);
  expect(second.view().log.messages.map(({ text }) => text)).toEqual(["One", "Two", "Three"]);
});

test("a new game never overwrites another's autosave; ending or restarting removes its own", async () => {
  const store = memoryStore();
  const [kept, lost, restarted] = [
    await hosted(game, { store }),
    await hosted(game, { store }),
    await hosted(game, { store }),
  ];
  for (const host of [kept, lost, restarted]) {
    await host.keys("d");
    await host.flush();
  }
  expect(await slots(store)).toHaveLength(3);
  await lost.keys("t", "t");
  await restarted.keys("r");
  expect([await slots(store), restarted.view().seed]).toEqual([[kept.slot], "1-2"]);
});

test("autosaves by the game's policy", async () => {
  const saves = async (every, close) => {
    const store = memoryStore();
    const host = await hosted(field({ saving: { every } }), { store });
    await host.keys(".", ".", ".");
    if (close) await host.close(close);
    return (await slots(store)).length;
  };
  expect([await saves(3), await saves(4), await saves(false, "leave"), await saves(false, "hangup")]).toEqual([
    1, 0, 0, 1,
  ]);
});

test("two hosts on one save both keep their game", async () => {
  const store = memoryStore();
  const first = await hosted(game, { store });
  await first.keys("d");
  await first.flush();
  const second = await hosted(game, { store, resume: { slot: first.slot } });
  await second.keys("d", "d", "q");
  await second.closed;
  await first.keys("w");
  await first.flush();
  const hashes = await Promise.all(
    [first, second].map(async ({ slot }) => loadGame(game.ruleset, (await store.readSave("field", slot)).text).hash()),
  );
  expect(hashes).toEqual([first.game.hash(), second.game.hash()]);
  expect(first.view().notice).toMatch("Both are kept");
});

test("a store that fails gives a notice, and play goes on", async () => {
  const store = Object.assign(memoryStore(), {
    writeSave: () => Promise.reject(new DelvekitError("the disk is full")),
  });
  const host = await hosted(game, { store });
  await host.keys("d");
  await host.flush();
  expect(host.view().notice).toBe("The game could not be saved: the disk is full");
  await host.keys("d");
  expect(host.x()).toBe(3);
});

test("a save that restoring uses up goes only if it loads", async () => {
  const once = field({ saving: { every: false, deleteOnRestore: () => true } });
  const save = (await hosted(once)).save();
  let consumed = 0;
  const consume = async () => void consumed++;
  await expect(createHost(once, { resume: { save: save.slice(0, -30), consume } }).closed).rejects.toBeInstanceOf(
    DelvekitError,
  );
  expect(consumed).toBe(0);
  const store = memoryStore();
  await (await hosted(once, { store, resume: { save, consume } })).close();
  expect([consumed, (await slots(store)).length]).toEqual([1, 1]);
});

test("an ending is scored once, and never for a modded game", async () => {
  const store = memoryStore();
  const host = await hosted(game, { store });
  await host.keys("d", "t", "t");
  expect(host.view().dialog).toMatchObject({ title: "You died.", lines: ["Cause: a rake", "Score: 2"] });
  await hosted(game, { store, resume: { save: host.save() } });
  const modded = await hosted(
    { ...game, ruleset: extendRuleset(game.ruleset, { content: { heroes: { hero: { hp: 1 } } } }) },
    { store },
  );
  await modded.keys("t");
  expect(modded.game.ending.outcome).toBe("died");
  expect(await store.listScores("field")).toMatchObject([{ score: 2, outcome: "died", cause: "a rake", seed: "1" }]);
});

test("a crash inside a rule leaves a recording that reproduces it", async () => {
  const host = await hosted(game);
  await host.keys("d", "!");
  await expect(host.closed).rejects.toBeInstanceOf(SyntaxError);
  expect([host.save(), host.view().closed]).toEqual([undefined, true]);
  expect(openReplay(game.ruleset, decodeRecording(host.recording())).verify()).toMatchObject({ ok: false, step: 2 });
});

test("a viewer seeks both ways through a recording", async () => {
  const host = await hosted(game);
  await host.keys(..."d".repeat(15), ..."a".repeat(15), "h");
  const viewer = createViewer(game, host.recording());
  const at = (step) => {
    viewer.seek(step);
    return viewer.view().map.focus.x;
  };
  expect([at(15), at(3), at(999), viewer.position, viewer.view().log.current]).toEqual([16, 4, 1, 31, 3]);
});

test("a survey shows a level whole", () => {
  expect(surveyLevel(game, { seed: 7, depth: 3 })).toMatchObject({
    seed: "7",
    depth: 3,
    rows: [".".repeat(20), ".".repeat(20), `.@${".".repeat(18)}`, ".".repeat(20), ".".repeat(20)],
    things: [{ category: "player", kind: "hero", glyph: "@", x: 1, y: 2 }],
  });
});
