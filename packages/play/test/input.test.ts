import { integer, Move, playerDoes, ticks } from "@delvekit/core";
import { bind, decodeKeys, parseSignal } from "@delvekit/play";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { fakeTimer, field, hosted } from "./support";

test("terminal bytes become key names", () => {
  expect(decodeKeys("a\x1b[A\x1bOB\x1b[1;5C\x1b[1;2D\x1b[5~\x1b[99~\r\n\x7f\x10é😀\x1b")).toEqual([
    "a",
    "ArrowUp",
    "ArrowDown",
    "Ctrl+ArrowRight",
    "Shift+ArrowLeft",
    "PageUp",
    "Enter",
    "Ctrl+j",
    "Backspace",
    "Ctrl+p",
    "é",
    "😀",
    "Escape",
  ]);
});

test("only well-formed signals pass", () => {
  expect(parseSignal({ type: "key", key: "a" })).toEqual({ type: "key", key: "a" });
  for (const bad of [null, { type: "tick" }, { type: "cell", x: 0.5, y: 0 }, { type: "line", text: "x".repeat(5000) }])
    expect(parseSignal(bad)).toBeUndefined();
});

describe("commands", () => {
  test("come by key, by id from the view, and by a click", async () => {
    const host = await hosted(field());
    await host.keys("d", "ArrowRight", "Enter");
    await host.send({ type: "command", id: host.view().commands.find(({ direction }) => direction === "e").id });
    await host.send({ type: "cell", x: 15, y: 3 });
    await host.keys("z");
    expect([host.x(), host.said()]).toEqual([5, ["What is z?"]]);
  });

  test("gather their arguments, and cancelling is free", async () => {
    const host = await hosted(field());
    await host.keys("l", "z");
    expect(host.view().dialog).toMatchObject({ aims: "direction", error: '"z" is refused: give one of w d s a.' });
    await host.keys("Escape", "l", "d");
    expect([host.x(), host.game.world.turn]).toEqual([2, 2]);
  });

  test("can be typed as words, across lines or several to a line", async () => {
    const host = await hosted(field({ controls: { typed: true, grammar: "words" } }));
    await host.keys(..."leax", "Backspace", "p", " ", "d");
    expect([host.view().typing, host.x()]).toEqual(["leap d", 1]);
    await host.keys("Enter", "ArrowRight");
    await host.lines("  d leap", "", "d");
    expect(host.x()).toBe(5);
  });

  test("can be piped as characters, with named keys spelled out", async () => {
    const host = await hosted(field());
    await host.lines("ddl<Esc>d<Right>→\x1b[C");
    expect(host.x()).toBe(7);
  });

  test("repeat by a count, which an interruption ends", async () => {
    const host = await hosted(field({ controls: { maxCount: 255 } }));
    await host.keys(..."3d");
    expect(host.x()).toBe(4);
    await host.keys(..."12d");
    expect(host.x()).toBe(10);
    await host.keys(..."2t");
    expect(host.game.ending).toBeNull();
  });

  test("are listed by help, from the key map", async () => {
    const host = await hosted(field());
    await host.keys("?");
    const help = host.view().dialog.lines.join("\n");
    expect(help).toMatch(/^d Right +Walk east$/m);
    expect(help).not.toMatch("Crash");
  });
});

describe("dialogs", () => {
  test("a question of the rules needs no words of its own, and a stale answer is ignored", async () => {
    const host = await hosted(field());
    await host.keys("k");
    const stale = host.view().dialog.id;
    await host.keys("Escape", "k");
    await host.send({ type: "choose", dialog: stale, choice: "0" });
    const { id, lines, choices } = host.view().dialog;
    expect([lines, choices.map(({ label }) => label)]).toEqual([["Riddle of the door?"], ["Push", "Pull"]]);
    await host.send({ type: "choose", dialog: id, choice: choices[1].id });
    expect([host.said(), host.game.world.turn]).toEqual([["Pull"], 2]);
  });

  test("messages wait behind a more prompt, but not for a script", async () => {
    const host = await hosted(field({ log: { side: "top", rows: 1, more: true } }));
    const screens = [];
    for (const key of ["h", "d", " ", " ", ".", "d"]) {
      await host.keys(key);
      screens.push([...host.said(), ...(host.view().dialog?.lines ?? [])].join(" "));
    }
    expect(screens).toEqual(["One --More--", "One --More--", "Two --More--", "Three", "Three", ""]);
    await host.lines("hd");
    expect([host.said(), host.x()]).toEqual([["One", "Two", "Three"], 3]);
  });

  test("a cursor keeps to its range, and the camera follows it", async () => {
    const aim = async (ui) => {
      const { x } = await ui.aim({
        origin: { x: 1, y: 2 },
        range: 2,
        ways: 4,
        refuse: ({ x }) => (x === 1 ? "Not there." : undefined),
      });
      ui.say(`at ${x}`);
    };
    const host = await hosted(field({ bindings: [bind("Aim", "f", aim)] }));
    await host.keys("f", "Enter");
    expect(host.view().dialog.error).toBe("Not there.");
    await host.keys(..."dddw");
    expect(host.view({ width: 3, height: 3 }).map).toMatchObject({ x: 2, y: 1, width: 3, cursor: { x: 3, y: 2 } });
    await host.keys("Enter");
    expect(host.said()).toEqual(["At 3"]);
  });

  describe("a form", () => {
    const fields = {
      size: { label: "Size", kind: "number", initial: 20, schema: integer(20, 100) },
      side: {
        label: "Side",
        kind: "select",
        choices: [
          { id: "sun", label: "Sun" },
          { id: "moon", label: "Moon" },
        ],
      },
      name: { label: "Name", kind: "text", schema: v.pipe(v.string(), v.nonEmpty("give a name")) },
    };
    const game = field({
      opening: async (ui) => ({ motto: Object.values((await ui.form({ fields })).values).join() }),
    });
    const motto = (host) => host.game?.snapshot().options.motto;

    test("shows the value and the reason of a refusal, and stays", async () => {
      const host = await hosted(game);
      await host.keys("7", "Enter");
      expect(host.view().dialog.fields[0].error).toBe('"7" is refused: must be at least 20, but is 7.');
      await host.keys("3", "0", "Enter", "2", ..."A b", "Enter");
      expect(motto(host)).toBe("30,moon,A b");
    });

    test("takes lines", async () => {
      const host = await hosted(game);
      await host.lines("many", "", "3", "2", "Al");
      expect(motto(host)).toBe("20,moon,Al");
    });

    test("takes a page's values, as text only", async () => {
      const host = await hosted(game);
      const send = (values) => host.send({ type: "form", dialog: host.view().dialog.id, values, submit: true });
      await send({ side: "mars" });
      expect(host.view().dialog.fields.map(({ error }) => !!error)).toEqual([false, true, true]);
      await send({ side: "sun", name: "\x1b[2JAl" });
      expect(motto(host)).toBe("20,sun,[2JAl");
    });
  });
});

describe("real time", () => {
  const realTime = field({}, ticks(50, [playerDoes(Move)]));

  test("ticks on the beat, with the latest key of each tick", async () => {
    const timer = fakeTimer();
    const host = await hosted(realTime, { timer });
    await host.keys("a", "d", "d");
    await timer.pass(1000);
    expect([host.game.world.turn, host.x(), host.view().ticking]).toEqual([21, 2, true]);
  });

  test("does not rush to catch up after a stall", async () => {
    const timer = fakeTimer();
    const host = await hosted(realTime, { timer });
    timer.jump(60_000);
    await timer.pass(100);
    expect(host.game.world.turn).toBeLessThanOrEqual(4);
  });

  test("stops while paused, and discards keys pressed before", async () => {
    const timer = fakeTimer();
    const host = await hosted(realTime, { timer });
    await host.keys("d");
    await host.send({ type: "pause" });
    await timer.pass(500);
    await host.keys("x");
    await timer.pass(50);
    expect([host.game.world.turn, host.x()]).toEqual([2, 1]);
  });

  test("takes each piped line as one tick", async () => {
    const host = await hosted(realTime);
    await host.lines("d", "", "ddd", "");
    expect([host.game.world.turn, host.x()]).toEqual([5, 3]);
  });
});
