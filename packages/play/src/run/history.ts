import type { SaveSlot, Score, Store, StoredRun } from "@delvekit/save";

/** The name of a slot that a run has to itself, which is also the run's id. */
export const AUTOSAVE = /^auto-[\w-]{1,60}$/;

/** How many runs of a game stay: the player's ended ones, and a script's ended and open ones, each by itself. */
const KEPT = { player: 20, script: 3 };

/** A run as a menu shows it. */
export interface ListedRun extends Pick<SaveSlot, "game" | "slot" | "revision" | "savedAt"> {
  /** The game's own line about it. */
  readonly about: string;
  readonly seed?: string;
  readonly modded: boolean;
  /** Whether the player named its slot. */
  readonly named: boolean;
  /** Whether nothing but piped input has played it. */
  readonly scripted: boolean;
  /** `seen` is false if the player was cut off before the closing screens were over. */
  readonly ending?: { readonly outcome: string; readonly time: number; readonly score: number; readonly seen: boolean };
}

/** A slot as a run, from any store. */
export async function readRun(store: Store, game: string, slot: string): Promise<StoredRun | undefined> {
  if (store.runStore) return store.runStore.read(game, slot);
  const stored = await store.readSave(game, slot);
  return stored && { ...stored, journal: [] };
}

export function listSlots(store: Store, game?: string): Promise<SaveSlot[]> {
  return store.runStore?.list(game) ?? store.listSaves(game);
}

export function describeRun({ game, slot, revision, savedAt, header }: SaveSlot): ListedRun {
  const { about, seed, mod, scripted, ended, endedAt, score, seen } = header?.summary ?? {};
  const figures = Object.entries(header?.summary ?? {}).map((entry) => entry.join(" "));
  return {
    ...{ game, slot, revision, savedAt },
    about: header ? String(about ?? figures.join(", ")) : "(damaged)",
    seed: seed === undefined ? undefined : String(seed),
    modded: mod === true,
    named: !AUTOSAVE.test(slot),
    scripted: scripted === true,
    ...(ended && { ending: { outcome: String(ended), time: Number(endedAt), score: Number(score), seen: !!seen } }),
  };
}

/** The open and the ended runs of one game or of all, newest first. */
export async function listRuns(store: Store, game?: string): Promise<ListedRun[]> {
  const timeOf = ({ ending, savedAt }: ListedRun): number => ending?.time ?? savedAt;
  return (await listSlots(store, game)).map(describeRun).sort((a, b) => timeOf(b) - timeOf(a));
}

/** The run that made a row of the scoreboard, if it is among these. */
export function runOfScore(runs: readonly ListedRun[], { time, score, seed }: Score): ListedRun | undefined {
  return runs.find((run) => run.ending?.time === time && run.ending.score === score && run.seed === seed.slice(0, 200));
}

/** The slots past the bounds of history. A run on the scoreboard stays, and so does one that a player could go on with. */
export function surplusOf(slots: readonly SaveSlot[], board: readonly Score[]): ListedRun[] {
  const done = slots.filter(({ header }) => (header?.summary.ended ? !header.summary.owed : header?.summary.left));
  const runs = done.map(describeRun);
  const honoured = new Set(board.map((row) => runOfScore(runs, row)));
  const beyond = (ended: boolean, scripted: boolean): ListedRun[] =>
    runs
      .filter((run) => !!run.ending === ended && run.scripted === scripted)
      .slice(scripted ? KEPT.script : KEPT.player);
  return [...beyond(true, false), ...beyond(true, true), ...beyond(false, true)].filter((run) => !honoured.has(run));
}
