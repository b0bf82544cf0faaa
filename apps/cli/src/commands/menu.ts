import { DelvekitError } from "@delvekit/core";
import type { Session, Signal, View } from "@delvekit/play";
import { attachTerminal, frame, isLive, printable } from "@delvekit/terminal";
import { withStore } from "../data";
import { UsageError } from "../errors";
import { GAMES } from "../games";
import { localTime, table, write } from "../output";
import { type SavedGame, savedGames } from "../saved-games";
import { concludeBy } from "../signals";

/** The keys of the newest saves. More would not fit in 24 rows. */
const CONTINUE_KEYS = "abcdefgh";
const MAX_ANSWER_BYTES = 1000;

interface Entry {
  readonly section: string;
  readonly key: string;
  readonly columns: readonly string[];
  /** The command line that it stands for. */
  readonly args: readonly string[];
}

function entriesFor(saves: readonly SavedGame[]): Entry[] {
  const games = Object.entries(GAMES).map(([id, { title, about }], i) => {
    return { section: "New game", key: String(i + 1), columns: [title, about], args: [id] };
  });
  const playable = saves.filter(({ game }) => Object.hasOwn(GAMES, game)).slice(0, CONTINUE_KEYS.length);
  const saved = playable.map(({ game, slot, savedAt, about }, i) => ({
    section: "Continue",
    key: CONTINUE_KEYS.charAt(i),
    columns: [GAMES[game]?.title ?? game, `${localTime(savedAt)}  ${printable(about)}`],
    args: [game, `--continue=${slot}`],
  }));
  return [...games, ...saved];
}

/** The start menu as a session, so that the terminal draws it as it draws a game. */
class Menu implements Session {
  chosen: Entry | undefined;
  private closed = false;
  private cursor = 0;
  private changed = (): void => undefined;

  constructor(
    private readonly entries: readonly Entry[],
    private readonly notice: string | null,
  ) {}

  view(): View {
    const rows = table(this.entries.map(({ key, columns }) => [` ${key})`, ...columns])).split("\n");
    const listed = this.entries.flatMap(({ section }, i) => {
      return [...(section === this.entries[i - 1]?.section ? [] : ["", section]), rows[i] as string];
    });
    const lines = [...listed.slice(1), "", "Press a game's key, or use the arrows and Enter. q quits."];
    const highlight = lines.indexOf(rows[this.cursor] as string);
    return {
      game: { id: "delvekit", title: "Delvekit", theme: { style: "console" } },
      dialog: {
        id: 1,
        style: "page",
        title: "Delvekit",
        lines,
        highlight,
        preformatted: true,
        choices: [],
        cancellable: true,
      },
      log: { side: "bottom", rows: 0, messages: [], current: 0 },
      notice: this.notice,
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

async function chooseByLine(menu: Menu, entries: readonly Entry[]): Promise<Entry | undefined> {
  await write(`${frame(menu.view())}\n\n`);
  const answer = await readAnswer();
  const chosen = entries.find(({ key, args }) => answer === key || answer === args[0]);
  if (chosen) return chosen;
  process.stdin.destroy();
  if (answer !== "" && answer !== "q") throw new UsageError(`the menu has no "${answer.slice(0, 40)}"`);
  return undefined;
}

/** `delvekit` alone. Returns the command line that the player picked, if any. */
export async function chooseFromMenu(): Promise<readonly string[] | undefined> {
  let notice: string | null = null;
  const saves = await withStore(savedGames).catch((error: unknown): SavedGame[] => {
    if (!(error instanceof DelvekitError)) throw error;
    notice = `Saved games could not be read: ${error.message}`;
    return [];
  });
  const entries = entriesFor(saves);
  const menu = new Menu(entries, notice);
  if (!isLive()) return (await chooseByLine(menu, entries))?.args;
  const terminal = attachTerminal(menu);
  concludeBy(await terminal.stopped.finally(terminal.detach));
  return menu.chosen?.args;
}
