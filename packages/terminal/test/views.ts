import { PassThrough } from "node:stream";
import type { Dialog, MapView, Session, Signal, View } from "@delvekit/play";
import { attachTerminal } from "@delvekit/terminal";
import xterm from "@xterm/headless";
import { onTestFinished } from "vitest";

/** A map as drawn, with the camera on `@`. */
export function mapOf(rows: string[], more: Partial<MapView> = {}): MapView {
  const tiles = rows.flatMap((row) => [...row]);
  const glyphs = [...new Set(tiles)];
  const width = tiles.length / rows.length;
  const bounds = { x: 0, y: 0, width, height: rows.length };
  const at = Math.max(0, tiles.indexOf("@"));
  return {
    ...bounds,
    bounds,
    focus: { x: at % width, y: Math.floor(at / width) },
    cellWidth: 1,
    unknown: { name: "unknown", glyph: " " },
    palette: glyphs.map((glyph) => ({ ground: { name: glyph, glyph, color: glyph === "@" ? "red" : undefined } })),
    cells: tiles.map((glyph) => glyphs.indexOf(glyph)),
    ...more,
  };
}

/** Open floor with `@` at one cell. */
export function field(width: number, height: number, x = 0, y = 0): MapView {
  const rows = Array.from({ length: height }, () => ".".repeat(width));
  return mapOf(rows.with(y, `${".".repeat(x)}@${".".repeat(width - x - 1)}`));
}

export function logOf(texts: string[], more: Partial<View["log"]> = {}): View["log"] {
  return { side: "bottom", rows: 1, messages: texts.map((text, id) => ({ id, text })), current: texts.length, ...more };
}

export function dialogOf(more: Partial<Dialog>): Dialog {
  return { id: 1, style: "line", lines: [], choices: [], cancellable: true, ...more };
}

export function viewOf(more: Partial<View> = {}): View {
  const game = { id: "test", title: "Test", theme: { style: "console" } } as const;
  const idle = { dialog: null, commands: [], typing: null, effects: [], notice: null, ticking: false };
  return {
    game,
    seed: "1",
    steps: 0,
    map: null,
    panels: [],
    log: logOf([]),
    ...idle,
    takesInterrupt: false,
    closed: false,
    ...more,
  };
}

/** A session that shows what it is given and notes what it is sent. */
export function stubSession(first: View) {
  let view = first;
  const listeners = new Set<() => void>();
  const sent: Signal[] = [];
  const session: Session = {
    view: () => view,
    send: async (signal) => void sent.push(signal),
    subscribe: (changed) => {
      listeners.add(changed);
      return () => listeners.delete(changed);
    },
  };
  function show(next: View) {
    view = next;
    for (const changed of listeners) changed();
  }
  return { session, sent, show };
}

/** A live screen on an emulated terminal. The CLI's tests use a real one. */
export async function liveScreen(view: View, columns = 80, rows = 24) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const input = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => undefined });
  const output = Object.assign(new PassThrough(), { isTTY: true, columns, rows });
  const writes: string[] = [];
  output.on("data", (chunk) => {
    writes.push(String(chunk));
    emulator.write(chunk);
  });
  const { session, sent, show } = stubSession(view);
  const terminal = attachTerminal(session, { input, output });
  onTestFinished(terminal.detach);
  const line = (y: number) => emulator.buffer.active.getLine(y);
  async function lines() {
    for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setImmediate(resolve));
    await new Promise<void>((resolve) => emulator.write("", resolve));
    return Array.from({ length: rows }, (_, y) => line(y)?.translateToString().trimEnd() ?? "");
  }
  await lines();
  return { terminal, input, writes, sent, show, lines, emulator, cell: (x: number, y: number) => line(y)?.getCell(x) };
}
