import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { onTestFinished } from "vitest";
import { CLI, type CliOptions, environment, tempFolder } from "./cli";

const PATIENCE_MS = 60_000;

/** What a terminal sends for the keys that have names. */
export const KEYS = {
  enter: "\r",
  escape: "\x1b",
  backspace: "\x7f",
  tab: "\t",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  pageUp: "\x1b[5~",
  ctrl: (letter: string) => String.fromCharCode(letter.toUpperCase().charCodeAt(0) - 64),
};

/** Words as one command for a POSIX shell. */
export const shellWords = (words: readonly string[]) =>
  words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");

export interface PtyOptions extends CliOptions {
  /** 80 by 24 unless given. */
  columns?: number;
  rows?: number;
}

export type Pty = ReturnType<typeof startProgram>;

/** Starts the CLI in a real pseudo-terminal, which is ended with the test. */
export function startCli(args: readonly string[], options: PtyOptions = {}): Pty {
  return startProgram([...CLI, ...args], options);
}

/** Starts any program under util-linux `script`, and shows its output to a terminal emulator. */
export function startProgram(words: readonly string[], options: PtyOptions = {}) {
  const { columns = 80, rows = 24, home = tempFolder(), env } = options;
  const notes = tempFolder();
  const note = (name: string) => readFileSync(join(notes, name), "utf8").trim();
  const program = shellWords(["sh", "-c", 'echo $$ > "$NOTES/pid"; exec "$@"', "sh", ...words]);
  const command = `stty cols ${columns} rows ${rows}; tty > "$NOTES/tty"; ${program}; s=$?; stty -a > "$NOTES/modes"; exit $s`;
  const child = spawn("script", ["-qefc", command, "/dev/null"], {
    cwd: home,
    env: environment(home, { ...env, SHELL: "/bin/sh", NOTES: notes }),
    stdio: ["pipe", "pipe", "inherit"],
  });
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  let raw = "";
  let shown = 0;
  let ended = false;
  child.stdin.on("error", () => undefined);
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    raw += text;
    // A frame may arrive in pieces. As a real terminal does, show none of it until its closing mark.
    const begun = raw.lastIndexOf("\x1b[?2026h");
    const whole = begun > raw.lastIndexOf("\x1b[?2026l") ? begun : raw.length;
    if (whole <= shown) return;
    terminal.write(raw.slice(shown, whole));
    shown = whole;
  });
  const exited = new Promise<number | null>((resolve, reject) => {
    child.on("error", reject).on("close", (status) =>
      terminal.write(raw.slice(shown), () => {
        ended = true;
        resolve(status);
      }),
    );
  });

  const line = (y: number) => terminal.buffer.active.getLine(terminal.buffer.active.baseY + y);
  const lines = () => Array.from({ length: terminal.rows }, (_, y) => line(y)?.translateToString().trimEnd() ?? "");
  const screen = () => lines().join("\n");

  onTestFinished(async () => {
    if (!ended) {
      try {
        process.kill(Number(note("pid")), "SIGKILL");
      } catch {
        // It has ended already, or has not begun.
      }
      child.kill("SIGKILL");
    }
    await exited;
  });

  return {
    home,
    /** The exit status. */
    exited,
    /** Each row of the screen, without trailing blanks. */
    lines,
    screen,
    /** All that the program has written. */
    raw: () => raw,
    /** One cell, for its colour and emphasis. */
    cell: (x: number, y: number) => line(y)?.getCell(x),
    /** Sends keys. Wait for the first screen before typing. */
    type: (keys: string) => void child.stdin.write(keys),
    signal: (name: NodeJS.Signals) => void process.kill(Number(note("pid")), name),
    /** Closes the terminal under the program, as closing its window would. */
    hangUp: () => void child.kill("SIGKILL"),
    resize(newColumns: number, newRows: number) {
      terminal.resize(newColumns, newRows);
      execFileSync("stty", ["-F", note("tty"), "cols", String(newColumns), "rows", String(newRows)]);
    },
    /** Once it has exited: whether the main screen, the cursor, echo and line editing are all back. */
    restored: () =>
      terminal.buffer.active.type === "normal" &&
      terminal.modes.wraparoundMode &&
      raw.lastIndexOf("\x1b[?25h") >= raw.lastIndexOf("\x1b[?25l") &&
      / icanon .* echo /s.test(note("modes").replaceAll("\n", " ")),
    /** Resolves with the screen once it shows something. Fails, with the screen, if the program ends first. */
    async waitFor(wanted: string | RegExp | ((screen: string) => boolean)): Promise<string> {
      const deadline = Date.now() + PATIENCE_MS;
      for (;;) {
        const text = screen();
        const found =
          typeof wanted === "string"
            ? text.includes(wanted)
            : wanted instanceof RegExp
              ? wanted.test(text)
              : wanted(text);
        if (found) return text;
        if (ended || Date.now() > deadline) throw new Error(`the screen never showed ${wanted}:\n${text}`);
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    },
  };
}
