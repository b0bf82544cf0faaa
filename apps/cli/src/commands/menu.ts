import type { FolderRun } from "@delvekit/play/node";
import { chooseInTerminal, type MenuEntry } from "@delvekit/terminal";
import { describe, folder, isUnfinished, withStore } from "../data";
import { UsageError } from "../errors";
import { GAMES } from "../games";
import { localTime, table } from "../output";
import { concludeBy } from "../signals";

/** The keys of the newest runs, and the most of both kinds that fit in 24 rows. */
const KEYS = { Continue: "abcdefgh", Watch: "xyz" };
const MAX_RUNS = 8;

type Entry = Omit<MenuEntry, "text"> & { readonly columns: readonly string[]; readonly args: readonly string[] };

function entriesFor(section: keyof typeof KEYS, runs: readonly FolderRun[], room: number): Entry[] {
  // The player's own come first. Of a script's, only each game's newest is shown.
  const scripted = runs.filter((run) => run === runs.find(({ game, scripted }) => scripted && game === run.game));
  const shown = [...runs.filter((run) => !run.scripted), ...scripted].slice(0, Math.min(room, KEYS[section].length));
  return shown.map((run, i) => ({
    section,
    key: KEYS[section].charAt(i),
    columns: [GAMES[run.game]?.title ?? run.game, `${localTime(run.savedAt)}  ${describe(run)}`],
    args: section === "Watch" ? ["history", "watch", run.game, run.slot] : [run.game, `--continue=${run.slot}`],
  }));
}

/** `delvekit` alone. Returns the command line that the player picked, if any. */
export async function chooseFromMenu(): Promise<readonly string[] | undefined> {
  const { runs: all, fault } = await withStore((store) => folder.list(store));
  const runs = all.filter(({ game }) => Object.hasOwn(GAMES, game));
  const games = Object.entries(GAMES).map(([id, { title, about }], i) => {
    return { section: "New game", key: String(i + 1), word: id, columns: [title, about], args: [id] };
  });
  const open = entriesFor("Continue", runs.filter(isUnfinished), MAX_RUNS);
  const finished = runs.filter((run) => !isUnfinished(run));
  const entries = [...games, ...open, ...entriesFor("Watch", finished, Math.max(0, MAX_RUNS - 1 - open.length))];
  const rows = table(entries.map(({ columns }) => columns)).split("\n");
  const { chosen, unknown, stop } = await chooseInTerminal({
    title: "Delvekit",
    entries: entries.map((entry, i) => ({ ...entry, text: rows[i] as string })),
    footer: "Press a game's key, or use the arrows and Enter. q quits.",
    notice: fault && `Saved games could not be read: ${fault.message}`,
  });
  if (unknown !== undefined) throw new UsageError(`the menu has no "${unknown.slice(0, 40)}"`);
  concludeBy(stop);
  return chosen?.args;
}
