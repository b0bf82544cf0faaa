import { DelvekitError, didYouMean } from "@delvekit/core";
import {
  decodeScores,
  encodeScores,
  fateOf,
  type GameDefinition,
  listRuns,
  mergeScores,
  recordingOfRun,
  runOfScore,
  type Settings,
} from "@delvekit/play";
import type { Store, StoredScore } from "@delvekit/save";
import type { Command } from "commander";
import { withStore } from "../data";
import { asUsage, inFile, UsageError } from "../errors";
import { readUserFile } from "../files";
import { loadDefinition } from "../games";
import { deliver, localTime, print, table, warn } from "../output";

const MAX_BYTES = 4 * 2 ** 20;

/** Works with the store that holds a game's scoreboard, which its settings may place elsewhere. */
async function withScoreboard(
  game: GameDefinition,
  given: Settings,
  work: (store: Store) => Promise<void>,
): Promise<void> {
  const { scores, settings } = game.presentation;
  if (scores === false || !scores?.location) return withStore(work);
  const stored = (await withStore((store) => store.readSettings(game.ruleset.id))) as Settings;
  return withStore(work, scores.location({ ...settings, ...stored, ...given }));
}

async function list(store: Store, { ruleset, title, presentation }: GameDefinition): Promise<void> {
  if (presentation.scores === false) return print(`${title} keeps no scores.`);
  const rows = (await store.listScores(ruleset.id)).map((row, i) => {
    return [i + 1, row.score, row.name, fateOf(row), row.depth, row.seed, localTime(row.time)];
  });
  const heading = ["RANK", "SCORE", "NAME", "OUTCOME", "DEPTH", "SEED", "WHEN"];
  return print(rows.length > 0 ? table([heading, ...rows]) : `${title} has no scores yet.`);
}

/** Prints a game's scoreboard. */
export function printScores(game: GameDefinition, settings: Settings): Promise<void> {
  return withScoreboard(game, settings, (store) => list(store, game));
}

async function exportScores(store: Store, { ruleset }: GameDefinition, path?: string): Promise<void> {
  await deliver(path, encodeScores(ruleset.id, await store.listScores(ruleset.id)));
}

async function importScores(store: Store, game: GameDefinition, path?: string): Promise<void> {
  if (path === undefined) throw new UsageError("import needs a file");
  if (game.presentation.scores === false) throw new UsageError(`${game.ruleset.id} keeps no scores`);
  const text = await readUserFile(path, MAX_BYTES);
  const scores = inFile(path, () => decodeScores(game.ruleset.id, text));
  warn(`Added ${await mergeScores(store, game, scores)} of ${scores.length} scores.`);
}

async function rowAt(store: Store, id: string, action: string, rank = ""): Promise<StoredScore> {
  if (!/^[1-9]\d*$/.test(rank)) throw new UsageError(`${action} needs a rank, from 1`);
  const row = (await store.listScores(id))[Number(rank) - 1];
  if (!row) throw new DelvekitError(`${id} has no score at rank ${rank}`);
  return row;
}

async function remove(store: Store, { ruleset: { id } }: GameDefinition, rank?: string): Promise<void> {
  await store.removeScore(id, (await rowAt(store, id, "remove", rank)).id);
}

async function watch(board: Store, game: GameDefinition, rank?: string): Promise<void> {
  const { id } = game.ruleset;
  const row = await rowAt(board, id, "watch", rank);
  const recording = await withStore(async (store) => {
    const run = runOfScore(await listRuns(store, id), row);
    if (!run) throw new DelvekitError(`no recording is kept of the game at rank ${rank}`);
    return recordingOfRun(store, id, run.slot);
  });
  await (await import("./replay")).watch(game, `rank ${rank}`, recording);
}

type Action = (store: Store, game: GameDefinition, argument?: string) => Promise<void>;
const ACTIONS: Readonly<Record<string, Action>> = { list, watch, export: exportScores, import: importScores, remove };

async function run(word: string, name: string, argument: string | undefined, flags: { json?: boolean }): Promise<void> {
  const game = await loadDefinition(word);
  const action = Object.hasOwn(ACTIONS, name) ? ACTIONS[name] : undefined;
  if (!action) throw new UsageError(`no action "${name}"${didYouMean(name, Object.keys(ACTIONS))}`);
  if (action === list && argument !== undefined) throw new UsageError(`list takes no argument "${argument}"`);
  // A game may take its settings from the environment.
  const { settings = {} } = asUsage(() => game.commandLine?.parse([], process.env)) ?? {};
  const chosen = action === list && flags.json ? exportScores : action;
  await withScoreboard(game, settings, (store) => chosen(store, game, argument));
}

/** `delvekit scores`. */
export function configure(command: Command): void {
  command
    .argument("<game>", "a game, or the path of its module")
    .argument("[action]", "list, watch RANK, export [FILE], import FILE or remove RANK", "list")
    .argument("[argument]", "the action's file or rank")
    .option("--json", "list as JSON, as export does")
    .action(run);
}
