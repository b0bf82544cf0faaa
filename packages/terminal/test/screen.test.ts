import type { View } from "@delvekit/play";
import { frame } from "@delvekit/terminal";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dialogOf, field, liveScreen, logOf, mapOf, viewOf } from "./views";

beforeEach(() => {
  vi.stubEnv("TERM", "xterm-256color");
  vi.stubEnv("NO_COLOR", "");
});
afterEach(() => void vi.unstubAllEnvs());

const status = { side: "bottom", rows: [[{ text: "HP 9" }]] } as const;

test("a change is one write of the changed cells, and no change is none", async () => {
  const screen = await liveScreen(viewOf({ map: field(79, 20, 5, 5) }));
  screen.writes.length = 0;
  for (const x of [6, 7, 6]) screen.show(viewOf({ map: field(79, 20, x, 5) }));
  expect((await screen.lines())[5]?.indexOf("@")).toBe(6);
  screen.show(viewOf({ map: field(79, 20, 6, 5) }));
  await screen.lines();
  expect(screen.writes).toHaveLength(1);
  expect(screen.writes[0]?.match(/[.@]/g)).toEqual([".", "@"]);
});

test("any run of changes leaves the screen as a fresh drawing would", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", " ", "龍", "é", "\x1b"), maxLength: 40 });
  const views = fc.tuple(text, text, fc.nat(29), fc.boolean()).map(([told, asked, x, boxed]) => {
    const dialog = boxed ? dialogOf({ style: "box", lines: [asked] }) : null;
    return viewOf({ map: field(30, 3, x, 1), log: logOf([told], { side: "top" }), dialog });
  });
  const screen = await liveScreen(viewOf(), 21, 6);
  for (const view of fc.sample(views, { seed: 1, numRuns: 60 })) {
    screen.show(view);
    const changed = await screen.lines();
    screen.terminal.redraw();
    expect(changed).toEqual(await screen.lines());
  }
});

test("colour is sent unless NO_COLOR is set", async () => {
  const view = viewOf({ map: field(3, 1) });
  expect((await liveScreen(view)).cell(0, 0)?.getFgColor()).toBe(1);
  vi.stubEnv("NO_COLOR", "1");
  expect((await liveScreen(view)).cell(0, 0)?.isFgDefault()).toBe(true);
});

test("a small window centres on the focus, stops at the edges and keeps the panel", async () => {
  const screen = await liveScreen(viewOf({ map: field(79, 25, 40, 12), panels: [status] }), 21, 11);
  expect((await screen.lines()).slice(4, 10)).toEqual([
    `${".".repeat(10)}@${".".repeat(10)}`,
    ...Array(4).fill(".".repeat(21)),
    "HP 9",
  ]);
  screen.show(viewOf({ map: field(79, 25, 78, 24), panels: [status] }));
  expect((await screen.lines())[8]).toBe(`${".".repeat(20)}@`);
});

test("the focus stays on screen in any window, however long the message", async () => {
  const cases = fc.record({
    columns: fc.integer({ min: 20, max: 90 }),
    rows: fc.integer({ min: 6, max: 32 }),
    x: fc.nat(78),
    y: fc.nat(24),
    words: fc.nat(60),
  });
  for (const { columns, rows, x, y, words } of fc.sample(cases, { seed: 1, numRuns: 60 })) {
    const view = viewOf({
      map: field(79, 25, x, y),
      panels: [status],
      log: logOf([`${"word ".repeat(words)}end`]),
      typing: "",
    });
    const screen = await liveScreen(view, columns, rows);
    expect((await screen.lines()).join("\n")).toMatch(/@.*HP 9.*end/s);
    screen.terminal.detach();
  }
});

test("where only the typing row does not fit, it stands beside the last panel", async () => {
  const screen = await liveScreen(
    viewOf({ map: field(79, 4), panels: [status], log: logOf(["Hello."]), typing: "no" }),
    79,
    6,
  );
  expect((await screen.lines()).slice(4)).toEqual([`${"HP 9".padEnd(39)}> no`, "Hello."]);
  expect(screen.emulator.buffer.active).toMatchObject({ cursorX: 43, cursorY: 4 });
});

test("every message of a long turn can be read in a log beside the map", async () => {
  const strikes = Array.from({ length: 60 }, (_, i) => `Strike ${i}.`);
  const view = viewOf({ map: field(9, 9), log: logOf(strikes, { side: "right" }) });
  const told = (text: string) => text.match(/Strike \d+\./g) ?? [];
  expect(told(frame(view))).toEqual(strikes);

  const screen = await liveScreen(view);
  const after = async (keys: string) => {
    screen.input.write(keys);
    return (await screen.lines()).join("\n");
  };
  const [up, down] = ["\x1b[5~", "\x1b[6~"];
  const pages = [await after("")];
  for (let i = 0; i < 5; i++) pages.push(await after(up));
  expect(pages[0]).toMatch(/More: PageUp\n.*Strike 59\.$/s);
  expect(pages.at(-1)).toMatch(/More: PageDown\n.*Strike 0\./);
  expect(new Set(pages.flatMap(told))).toEqual(new Set(strikes));
  expect(await after(down)).toContain("More: PageUp, PageDown");
  expect(screen.sent).toEqual([]);

  screen.show({ ...view, log: logOf([...strikes, "Over."], { side: "right" }) });
  expect(await after("")).toMatch(/Over\.$/);
  screen.show({ ...view, log: logOf(["Calm."], { side: "right" }) });
  await screen.lines();
  await after(up);
  expect(screen.sent).toEqual([{ type: "key", key: "PageUp" }]);
});

test("a log beside the map scrolls back into its history, unless the game binds the key", async () => {
  const texts = Array.from({ length: 12 }, (_, i) => `Turn ${i}.`);
  const view = viewOf({ map: field(9, 9), log: logOf(texts, { side: "right", history: true, current: 1 }) });
  const screen = await liveScreen({ ...view, commands: [{ id: 1, label: "Move", keys: ["PageUp"] }] });
  screen.input.write("\x1b[5~");
  expect((await screen.lines())[0]).toContain("Turn 3.");
  screen.show(view);
  await screen.lines();
  screen.input.write("\x1b[5~");
  expect((await screen.lines())[1]).toContain("Turn 0.");
  expect(screen.sent).toEqual([{ type: "key", key: "PageUp" }]);
});

test("hints beside the map give way to it in a narrow window, unless figures stand with them", async () => {
  const hint = { side: "right", hint: true, rows: [[{ text: "wasd move" }]] } as const;
  const top = async (columns: number, ...panels: View["panels"]) =>
    (await (await liveScreen(viewOf({ map: field(30, 3), panels }), columns)).lines())[0];
  expect(await top(42, hint)).toBe(`@${".".repeat(29)}  wasd move`);
  expect(await top(35, hint)).toBe(`@${".".repeat(29)}`);
  expect(await top(35, hint, { ...status, side: "right" })).toContain("wasd move");
});

test("80 columns hold a card, 15 wide cells and a log", async () => {
  const card = { side: "left", rows: [[{ text: "Level 2 Wayfarer" }]] } as const;
  const map = { ...field(15, 15), cellWidth: 2 };
  const screen = await liveScreen(viewOf({ map, panels: [card], log: logOf(["Hello"], { side: "right" }) }));
  expect((await screen.lines())[1]?.match(/\./g)).toHaveLength(15);
});

test("below a game's minimum, the screen says so and keys are held back", async () => {
  const screen = await liveScreen(viewOf({ map: field(3, 3), minimum: { width: 80, height: 24 } }), 80, 23);
  screen.input.write("j");
  expect((await screen.lines())[0]).toContain("needs a window of 80 x 24");
  expect(screen.sent).toEqual([]);
});

test("Space pages through a tall dialog before it reaches the game", async () => {
  const screen = await liveScreen(viewOf({ dialog: dialogOf({ style: "page", lines: [..."abcde"] }) }), 40, 4);
  expect(await screen.lines()).toEqual(["a", "b", "c", "-- 1/2: Space for more --"]);
  screen.input.write(" ");
  expect((await screen.lines()).slice(0, 2)).toEqual(["d", "e"]);
  expect(screen.sent).toEqual([]);
  screen.input.write(" ");
  await expect.poll(() => screen.sent).toEqual([{ type: "key", key: " " }]);
});

test("keys that are split across reads arrive whole, and a lone Escape arrives by itself", async () => {
  const screen = await liveScreen(viewOf());
  for (const byte of Buffer.from("\x1b[1;5A龍\n\x1b")) screen.input.emit("data", Buffer.of(byte));
  const keys = ["Ctrl+ArrowUp", "龍", "Enter", "Escape"];
  await expect.poll(() => screen.sent, { timeout: 30_000 }).toEqual(keys.map((key) => ({ type: "key", key })));
});

test("Ctrl-C stops the terminal unless the game takes it, and Ctrl-J goes to a game that has it", async () => {
  const screen = await liveScreen(
    viewOf({ takesInterrupt: true, commands: [{ id: 0, label: "Run", keys: ["Ctrl+j"] }] }),
  );
  screen.input.write("\x03\n");
  await expect.poll(() => screen.sent).toMatchObject([{ key: "Ctrl+c" }, { key: "Ctrl+j" }]);
  screen.show(viewOf());
  await screen.lines();
  screen.input.write("\x03");
  expect(await screen.terminal.stopped).toBe("interrupt");
});

test("a hit flashes its cell, and the flash passes by itself", async () => {
  const screen = await liveScreen(viewOf({ map: mapOf(["@o"]) }));
  screen.show(viewOf({ map: mapOf(["@o"]), steps: 1, effects: [{ kind: "hit", at: { x: 1, y: 0 } }] }));
  await screen.lines();
  expect(screen.writes.join("")).toContain("\x1b[0;7;31mo");
  await expect.poll(() => screen.cell(1, 0)?.isInverse(), { timeout: 30_000 }).toBe(0);
});
