import { Move } from "@delvekit/core";
import { bind, decodeKeys } from "@delvekit/play";
import { describe, expect, test } from "vitest";
import { fakeTimer, field, hosted } from "./support";

const stroke = (host, key, place) => host.send({ type: "key", key, place });

describe("a key's place", () => {
  test("counts where its character is unbound, in commands and in dialogs", async () => {
    const host = await hosted(field());
    await stroke(host, "в", "d");
    await stroke(host, "д", "l");
    await stroke(host, "в", "d");
    expect(host.x()).toBe(3);
    await stroke(host, "a", "q");
    expect([host.x(), host.view().closed]).toEqual([2, false]);
  });

  test("does not count in a field", async () => {
    const host = await hosted(field({ bindings: [bind("Name", "n", async (ui) => ui.say(await ui.text("Name")))] }));
    await stroke(host, "т", "n");
    await stroke(host, "д", "l");
    await stroke(host, "4", "Numpad4");
    await host.keys("Enter");
    expect(host.said()).toEqual(["Д4"]);
  });

  test("spells a typed command", async () => {
    const host = await hosted(field({ controls: { typed: true, grammar: "words" } }));
    await stroke(host, "6", "Numpad6");
    await stroke(host, "в", "d");
    await stroke(host, "&", "1");
    expect([host.x(), host.view().typing]).toEqual([2, "d1"]);
  });

  test("makes the number pad move and wait, while the other digits count", async () => {
    const host = await hosted(field({ controls: { maxCount: 255 } }));
    await stroke(host, "6", "Numpad6");
    await stroke(host, "5", "Numpad5");
    expect([host.x(), host.game.world.turn, host.view().count]).toEqual([2, 3, 0]);
    await stroke(host, '"', "3");
    await host.keys("7");
    expect(host.view().count).toBe(37);
    await host.keys("Backspace");
    await stroke(host, "6", "Numpad6");
    expect([host.x(), host.view().count]).toEqual([5, 0]);
  });
});

test("an escape sequence is one key or none, and a script's escape character is Escape", async () => {
  expect(decodeKeys("\x1bO2Q\x1bb\x1bO5A\x1bOt\x1bOk\x1b[E\x1b\x7f\x1b\x1b")).toEqual([
    "Ctrl+ArrowUp",
    "4",
    "+",
    "5",
    "Escape",
    "Escape",
  ]);
  const host = await hosted(field());
  await host.lines("l\x1bd\x1bOC");
  expect([host.x(), host.game.world.turn]).toEqual([3, 3]);
});

test("an answer by pointer drops a line that was half typed", async () => {
  const host = await hosted(field({ controls: { typed: true, grammar: "words" } }));
  await host.keys("l", "e");
  await host.send({ type: "cell", x: 5, y: 2 });
  await host.keys("d", "Enter");
  expect(host.x()).toBe(3);
});

describe("a dialog that comes up unasked", () => {
  const closing = (ui) => ui.confirm("Again?");

  test("ignores one more key, and a held one until it is let go", async () => {
    const timer = fakeTimer();
    const host = await hosted(field({ closing }), { timer });
    await host.keys("t", "t", "d");
    for (let held = 0; held < 30; held++) await timer.pass(40).then(() => host.keys("t"));
    expect(host.view()).toMatchObject({ closed: false, dialog: { lines: ["Again?"], sudden: true } });
    await timer.pass(200);
    await host.keys("t");
    await host.closed;
  });

  test("takes its own key at once, unless that key led to it", async () => {
    const host = await hosted(field({ closing, bindings: [bind("Slip", "y", { do: "trip" })] }), {
      timer: fakeTimer(),
    });
    await host.keys("y", "y", "y");
    expect(host.view().dialog.lines).toEqual(["Again?"]);
    await host.keys("n");
    await host.closed;
  });

  test("is not one that a command opens", async () => {
    const host = await hosted(field(), { timer: fakeTimer() });
    await host.keys("d", "l");
    expect(host.view().dialog.sudden).toBeUndefined();
    await host.keys("d");
    expect(host.x()).toBe(3);
  });
});

test("a dialog tells which of its words name keys", async () => {
  const ask = async (ui) => {
    await ui.confirm("Sure? (y/n)");
    await ui.show({ text: "Page (1/3)", keyHint: "Press a key." });
  };
  const host = await hosted(field({ bindings: [bind("Ask", "z", ask)] }));
  await host.keys("z");
  expect(host.view().keyless).toEqual({ "(y/n)": "" });
  await host.keys("y");
  expect(host.view()).toMatchObject({ dialog: { lines: ["Page (1/3) Press a key."] } });
  expect(host.view().keyless).toEqual({ "Press a key.": "" });
});

test("an entry of help runs its command, and an offered key can be picked", async () => {
  const ask = async (ui) => Move({ direction: await ui.key({ offers: { e: "East" } }) });
  const host = await hosted(field({ bindings: [bind("Ask", "z", ask)] }));
  await host.keys("?");
  await host.send({ type: "command", id: host.view().dialog.commands.find(({ label }) => label === "Ask").id });
  await host.send({ type: "choose", dialog: host.view().dialog.id, choice: "e" });
  expect([host.view().dialog, host.x()]).toEqual([null, 2]);
});
