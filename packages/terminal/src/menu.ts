import type { Session, Signal, View } from "@delvekit/play";
import { attachTerminal, isLive } from "./attach";
import type { Stop } from "./front-end";
import { frame } from "./layout/compose";

const MAX_ANSWER_BYTES = 1000;

/** One line of a menu. Piped input picks it by its `key` or its `word`. */
export interface MenuEntry {
  readonly section: string;
  readonly key: string;
  readonly word?: string;
  readonly text: string;
}

/** A page of things to pick from, such as games and saved games. */
export interface MenuOptions<Entry extends MenuEntry> {
  readonly title: string;
  readonly entries: readonly Entry[];
  readonly footer: string;
  readonly notice?: string;
}

/** A menu as a session, so that the terminal draws it as it draws a game. */
class Menu<Entry extends MenuEntry> implements Session {
  chosen: Entry | undefined;
  private closed = false;
  private cursor = 0;
  private changed = (): void => undefined;

  private readonly entries: readonly Entry[];

  constructor(private readonly options: MenuOptions<Entry>) {
    this.entries = options.entries;
  }

  view(): View {
    const { title, footer, notice = null } = this.options;
    const rows = this.entries.map(({ key, text }) => ` ${key})  ${text}`);
    const listed = this.entries.flatMap(({ section }, i) => {
      return [...(section === this.entries[i - 1]?.section ? [] : ["", section]), rows[i] as string];
    });
    const lines = [...listed.slice(1), "", footer];
    const highlight = lines.indexOf(rows[this.cursor] as string);
    return {
      game: { id: "menu", title, theme: { style: "console" } },
      dialog: {
        id: 1,
        style: "page",
        title,
        lines,
        highlight,
        preformatted: true,
        choices: [],
        cancellable: true,
      },
      log: { side: "bottom", rows: 0, messages: [], current: 0 },
      notice,
      closed: this.closed,
      seed: null,
      steps: 0,
      map: null,
      panels: [],
      commands: [],
      typing: null,
      effects: [],
      ticking: false,
      takesInterrupt: false,
    };
  }

  async send(signal: Signal): Promise<void> {
    if (signal.type !== "key" || this.closed) return;
    const { key } = signal;
    const count = this.entries.length;
    if (key === "ArrowDown" || key === "ArrowUp")
      this.cursor = (this.cursor + count + (key === "ArrowUp" ? -1 : 1)) % count;
    this.chosen = key === "Enter" ? this.entries[this.cursor] : this.entries.find((entry) => entry.key === key);
    this.closed = this.chosen !== undefined || key === "q" || key === "Escape";
    this.changed();
  }

  subscribe(changed: () => void): () => void {
    this.changed = changed;
    return () => undefined;
  }
}

/** One line of piped input. The rest is put back for the game. */
async function readAnswer(): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of process.stdin.iterator({ destroyOnReturn: false })) {
    bytes = Buffer.concat([bytes, chunk]);
    const end = bytes.indexOf("\n");
    if (end >= 0) {
      process.stdin.unshift(bytes.subarray(end + 1));
      return bytes.subarray(0, end).toString().trim();
    }
    if (bytes.length > MAX_ANSWER_BYTES) break;
  }
  return bytes.toString().trim();
}

/** Shows a menu before any game. `q` and Escape pick nothing; `unknown` is a piped line that names no entry. */
export async function chooseInTerminal<Entry extends MenuEntry>(
  options: MenuOptions<Entry>,
): Promise<{ chosen?: Entry; unknown?: string; stop: Stop }> {
  const menu = new Menu(options);
  if (isLive()) {
    const terminal = attachTerminal(menu);
    const stop = await terminal.stopped.finally(terminal.detach);
    return { chosen: menu.chosen, stop };
  }
  process.stdout.write(`${frame(menu.view())}\n\n`);
  const answer = await readAnswer();
  const chosen = options.entries.find(({ key, word }) => answer === key || answer === word);
  if (!chosen) process.stdin.destroy();
  return { chosen, unknown: chosen || answer === "" || answer === "q" ? undefined : answer, stop: "closed" };
}
