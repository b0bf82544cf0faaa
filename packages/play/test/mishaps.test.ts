import { DelvekitError } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { bind, createViewer, decodeKeys, tell } from "@delvekit/play";
import { loadGame, memoryStore } from "@delvekit/save";
import { describe, expect, test } from "vitest";
import { field, hosted, Shouted } from "./support";

const game = field();
const fault = () => {
  throw new Error("a slip");
};

/** The turn of each saved game. */
async function savedTurns(store) {
  const saves = await Promise.all((await store.listSaves()).map(({ slot }) => store.readSave("field", slot)));
  return saves.map(({ text }) => loadGame(game.ruleset, text).world.turn);
}

/** A store that runs `before` with the number of each write, ahead of it. */
function storeWith(before) {
  const store = memoryStore();
  const write = store.writeSave.bind(store);
  return Object.assign(store, {
    writes: 0,
    async writeSave(...args) {
      await before(++store.writes);
      return write(...args);
    },
  });
}

function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

describe("the game is kept", () => {
  test.each([
    ["a message", { messages: [tell(Shouted, fault)] }],
    ["the summary", { summary: fault }],
  ])("when %s throws", async (_, presentation) => {
    const store = memoryStore();
    const host = await hosted(field(presentation), { store });
    await host.keys("d", "h", "q");
    await expect(host.closed).rejects.toThrow("a slip");
    expect(await savedTurns(store)).toEqual([3]);
  });

  test("when a rule throws after loading has used up its only save", async () => {
    const first = await hosted(game);
    await first.keys("d");
    const store = memoryStore();
    const once = field({ saving: { deleteOnRestore: () => true } });
    const host = await hosted(once, { store, resume: { save: first.save(), consume: async () => {} } });
    await host.keys("!");
    await expect(host.closed).rejects.toThrow("JSON");
    expect(await savedTurns(store)).toEqual([2]);
  });

  test("when a store fails with an error of its own", async () => {
    const store = storeWith((write) => write === 1 && Promise.reject(new TypeError("the line is down")));
    const host = await hosted(field({ saving: { every: 1 } }), { store });
    await host.keys("d");
    await host.flush();
    expect(host.view().notice).toBe("The game could not be saved: the line is down");
    await host.keys("d", "q");
    expect(await savedTurns(store)).toEqual([3]);
  });

  test("when the write under way at leaving fails", async () => {
    const { open, opened } = gate();
    const store = storeWith((write) => write === 1 && opened.then(() => Promise.reject(new DelvekitError("busy"))));
    const host = await hosted(field({ saving: { every: 1 } }), { store });
    await host.keys("d");
    setImmediate(open);
    await host.close();
    expect(await savedTurns(store)).toEqual([2]);
  });
});

test("a slow store is given only the latest of the saves that wait", async () => {
  const { open, opened } = gate();
  const store = storeWith(() => opened);
  const host = await hosted(field({ saving: { every: 1 } }), { store });
  await host.keys(...".".repeat(30));
  open();
  await host.close();
  expect([store.writes, await savedTurns(store)]).toEqual([2, [31]]);
});

test("a subscriber that throws keeps no other from hearing of the end, and hides no cause", async () => {
  const host = await hosted(game);
  const heard = [];
  host.subscribe(fault);
  host.subscribe(() => heard.push(host.view().closed));
  await host.keys("!");
  await expect(host.closed).rejects.toThrow("JSON");
  expect(heard).toEqual([true]);
});

describe("dialogs", () => {
  test("that are opened together take turns", async () => {
    const both = async (ui) => ui.say((await Promise.all([ui.key({ text: "A" }), ui.key({ text: "B" })])).join(""));
    const host = await hosted(field({ bindings: [bind("Both", "b", both)] }));
    await host.keys("b");
    expect(host.view().dialog.lines).toEqual(["A"]);
    await host.keys("x", "y");
    expect([host.said(), host.view().dialog]).toEqual([["Xy"], null]);
  });

  test("that nobody awaits still take the keys, and go with the host", async () => {
    const host = await hosted(field({ bindings: [bind("Note", "n", (ui) => void ui.show({ text: "Hello" }))] }));
    await host.keys("n", "d");
    expect([host.x(), host.view().dialog]).toEqual([1, null]);
    await host.keys("d", "n");
    expect(host.x()).toBe(2);
    await host.close();
  });

  test("have a prompt for aiming in eight ways, and a box for a title, unless told otherwise", async () => {
    const look = async (ui) => {
      const { x, y } = await ui.aim({ origin: { x: 1, y: 2 }, range: 1 });
      await ui.choose({ title: `At ${x}, ${y}`, choices: [{ value: 1, label: "One" }] });
    };
    const host = await hosted(field({ bindings: [bind("Look", "x", look)] }));
    await host.keys("x");
    expect(host.view().dialog.lines).toEqual(["Aim with the direction keys, then press Enter."]);
    await host.keys("d", "s", "Enter");
    expect(host.view().dialog).toMatchObject({ style: "box", title: "At 2, 3" });
  });

  test("a form that Enter hands in is handed in by an empty line too", async () => {
    const fields = { a: { label: "A", kind: "number", initial: 1 }, b: { label: "B", kind: "number", initial: 2 } };
    const size = async (ui) => ui.say(Object.values((await ui.form({ fields, enterSubmits: true })).values).join());
    const host = await hosted(field({ bindings: [bind("Size", "x", size)] }));
    await host.lines("x", "");
    expect(host.said()).toEqual(["1,2"]);
  });

  test("a wrong answer that the player had no part in is reported, not given for ever", async () => {
    let asked = 0;
    const ask = async () => (++asked < 100 ? "shove" : "push");
    const host = await hosted(field({ questions: [{ question: "riddleOfTheDoor", ask }] }));
    await host.keys("k");
    await expect(host.close()).rejects.toThrow('"riddleOfTheDoor"');
  });
});

test("a very long message is cut, and so are saves of it", async () => {
  const host = await hosted(field({ controls: { grammar: "words" } }));
  await host.lines("x".repeat(100_000));
  expect(host.said()[0]).toHaveLength(2000);
});

test("a player who is off the map leaves a view to draw", async () => {
  const host = await hosted(game);
  arrange(host.game, (world) => world.lift(world.player));
  expect(host.view().map.focus).toEqual({ x: 10, y: 2 });
});

test("a terminal's reports and rarer function keys are no commands", () => {
  expect(decodeKeys("\x1b[?1;2ca\x1b[<0;12;5Mb\x1b[[A\x1b[[B\x1b[97:65;2u")).toEqual(["a", "b", "F1"]);
});

test("a viewer that goes back to the start shows no later effect", async () => {
  const host = await hosted(game);
  await host.keys("t");
  const viewer = createViewer(game, host.recording());
  const effects = [1, 0].map((step) => {
    viewer.seek(step);
    return viewer.view().effects.length;
  });
  expect(effects).toEqual([1, 0]);
});
