import { DelvekitError, type Game, type Mod, type Start } from "@delvekit/core";
import { createCodec, encodeRecording, type OpenRecorder, type Summary, saveGame } from "@delvekit/save";
import * as v from "valibot";
import type { LogState } from "../narrator/log";
import { AUTOSAVE } from "./history";

type Options = Readonly<Record<string, unknown>>;

/** The outcome of a run that was dropped for another, or left for good, with no closing screen. */
export const ABANDONED = "abandoned";

const flag = v.optional(v.boolean());
const words = v.optional(v.string());

const rowSchema = v.object({
  score: v.number(),
  name: v.string(),
  outcome: v.string(),
  cause: v.nullable(v.string()),
  depth: v.number(),
  turns: v.number(),
  seed: v.string(),
  time: v.number(),
});

const endingSchema = v.object({
  outcome: v.string(),
  time: v.number(),
  /** The holder that ended it. */
  by: v.string(),
  /** Its row of the scoreboard, if it counts, and whether that has yet to be written. */
  row: v.optional(rowSchema),
  owed: flag,
  /** Why the score is not kept. */
  note: words,
  /** Whether the player is through the closing screens. */
  seen: flag,
});

export const factsSchema = v.object({
  /** Also the name of its autosave. */
  id: v.pipe(v.string(), v.regex(AUTOSAVE)),
  /** The id of the run that this one has parted from. Of all that share one, only the first to end scores. */
  origin: words,
  /** The names of the options that it was asked for, before the opening added the player's choices. */
  given: v.array(v.string()),
  /** Whoever wrote it last. */
  holder: words,
  /** Whether only a script has played it, and whether that has left. */
  scripted: flag,
  left: flag,
  /** Why it cannot score. */
  unscored: words,
  ending: v.optional(endingSchema),
});

/** All of a run that is neither the game's state nor the presentation's. */
export type Facts = v.InferOutput<typeof factsSchema>;

/** One game from its first move to its ending. Every store, file, link and screen reads this one value. */
export interface Run {
  game: OpenRecorder;
  /** The presentation's own data. */
  readonly notes: Record<string, unknown>;
  readonly facts: Facts;
}

/** What the player has in front of them: a line for menus, and the messages. */
export interface Sight {
  readonly about: string;
  readonly log: LogState;
}

/** What a game is started from. */
export interface RunStart {
  readonly seed: string;
  /** Those that were given or chosen. */
  readonly options: Options;
  readonly mod: Mod | null;
}

/** Nine digits that no seed decides: for a first seed, and for names that two processes must not share. */
export function randomSeed(): string {
  return String(1e8 + ((crypto.getRandomValues(new Uint32Array(1))[0] as number) % 9e8));
}

export function newRunId(): string {
  return `auto-${randomSeed()}`;
}

/** Makes a copy a run of its own. */
export function part(facts: Facts, id = newRunId()): void {
  facts.origin ??= facts.id;
  facts.id = id;
}

/** Keeps a run off the scoreboard. */
export function disqualify(facts: Facts, why: string): void {
  facts.unscored = why;
  if (facts.ending?.owed) Object.assign(facts.ending, { row: undefined, owed: false, note: why });
}

/** The names of the options that no menu lists and that are not at their defaults, such as a layout's. */
export function startArguments({ ruleset, world }: Game): string[] {
  return [...ruleset.options.values()]
    .filter((option) => option.about === undefined)
    .filter((option) => JSON.stringify(world.option(option)) !== JSON.stringify(option.default))
    .map(({ name }) => name);
}

/** A game's options: all, or those that are named. */
export function optionsOf({ ruleset, world }: Game, names?: readonly string[]): Options {
  const options = [...ruleset.options].filter(([name]) => names?.includes(name) ?? true);
  return Object.fromEntries(options.map(([name, option]) => [name, world.option(option)]));
}

/** What starts this very game again. For a recording that begins at a save, it is read off the game. */
export function startOf(game: OpenRecorder): RunStart {
  const { ruleset, world, start } = game;
  const listed = [...ruleset.options.values()].flatMap(({ name, about }) => (about === undefined ? [] : name));
  const options =
    "snapshot" in start ? optionsOf(game, [...listed, ...startArguments(game)]) : ((start as Start).options ?? {});
  return { seed: world.seed, options, mod: ruleset.mod };
}

/** The header's summary of a save. */
export function summaryOf({ game, facts }: Run, { about }: Sight): Summary {
  const { level, turn, seed } = game.world;
  const summary = { about: about.slice(0, 200), depth: level.depth, turn, seed: seed.slice(0, 200), run: facts.id };
  return game.ruleset.mod ? { ...summary, mod: true } : summary;
}

/** What a store's list tells of a run beyond that. */
export function standingOf({ game, facts }: Run): Summary {
  const { origin, scripted, left = false, ending } = facts;
  const standing = { ...(origin && { origin }), ...(scripted && { scripted, left }) };
  if (!ending) return standing;
  const { outcome, time, row, owed = false, seen = false } = ending;
  const ended = outcome.slice(0, 200) || "ended";
  return { ...standing, ended, endedAt: time, score: game.score, scored: row !== undefined, owed, seen };
}

/** Notes may hold typed arrays, which plain JSON would spoil. */
export const MOMENTS = createCodec({ name: "moment", version: 1 });

/** What changes from one key to the next, apart from the game. */
export function momentOf({ notes, facts }: Run, { log }: Sight): Record<string, unknown> {
  return { notes, ...log, run: facts };
}

/** A save that leaves the recording to a journal, and says how much of that it covers. */
export function snapshotText(run: Run, sight: Sight): string {
  return saveGame(run.game, { summary: summaryOf(run, sight), extra: { ...momentOf(run, sight), at: run.game.steps } });
}

/** A save that holds the whole run. A recording that would take it past the limit of a file is left out. */
export function wholeText(run: Run, sight: Sight): string {
  try {
    const extra = { ...momentOf(run, sight), recording: encodeRecording(run.game.recording()) };
    return saveGame(run.game, { summary: summaryOf(run, sight), extra });
  } catch (error) {
    if (!(error instanceof DelvekitError)) throw error;
    return snapshotText(run, sight);
  }
}
