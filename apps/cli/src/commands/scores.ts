import { checkData, DelvekitError, didYouMean, integer, type Problem } from "@delvekit/core";
import type { GameDefinition, Settings } from "@delvekit/play";
import type { Score, Store } from "@delvekit/save";
import { writeFileAtomic } from "@delvekit/save/files";
import type { Command } from "commander";
import * as v from "valibot";
import { withStore } from "../data";
import { asUsage, inFile, UsageError } from "../errors";
import { readUserFile } from "../files";
import { loadDefinition } from "../games";
import { localTime, print, table, warn, write } from "../output";

const FORMAT = "delvekit-scores";
const MAX_BYTES = 4 * 2 ** 20;
const MAX_ROWS = 10_000;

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
  const rows = (await store.listScores(ruleset.id)).map(({ score, name, outcome, cause, depth, seed, time }, i) => {
    return [i + 1, score, name, cause ? `${outcome} (${cause})` : outcome, depth, seed, localTime(time)];
  });
  const heading = ["RANK", "SCORE", "NAME", "OUTCOME", "DEPTH", "SEED", "WHEN"];
  return print(rows.length > 0 ? table([heading, ...rows]) : `${title} has no scores yet.`);
}

/** Prints a game's scoreboard. */
export function printScores(game: GameDefinition, settings: Settings): Promise<void> {
  return withScoreboard(game, settings, (store) => list(store, game));
}

/** A score's own fields, in a fixed order. */
function plain({ score, name, outcome, cause, depth, turns, seed, time }: Score): Score {
  return { score, name, outcome, cause, depth, turns, seed, time };
}

async function exportScores(store: Store, { ruleset }: GameDefinition, path?: string): Promise<void> {
  const scores = (await store.listScores(ruleset.id)).map(plain);
  const text = `${JSON.stringify({ format: FORMAT, game: ruleset.id, scores }, null, 2)}\n`;
  return path === undefined ? write(text) : writeFileAtomic(path, text);
}

function readScores(text: string, id: string): Score[] {
  let data: { format?: unknown; game?: unknown; scores?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new DelvekitError(`this is not an exported scoreboard: ${(error as Error).message}`);
  }
  if (data?.format !== FORMAT || typeof data.game !== "string")
    throw new DelvekitError("this is not an exported scoreboard");
  if (data.game !== id) throw new DelvekitError(`these scores belong to ${data.game.slice(0, 40)}, not to ${id}`);
  const words = v.pipe(v.string(), v.maxLength(1000), v.regex(/^[^\0\p{Cs}]*$/u, "is not text"));
  const figures = { score: v.pipe(v.number(), v.finite()), depth: integer(), turns: integer(0), time: integer(0) };
  const row = v.object({ ...figures, name: words, outcome: words, cause: v.nullable(words), seed: words });
  const schema = v.config(v.pipe(v.array(row), v.maxLength(MAX_ROWS)), { abortEarly: true });
  const problems: Problem[] = [];
  const scores = checkData(schema, data.scores, ["scores"], problems);
  if (!scores) throw new DelvekitError(problems);
  return scores;
}

/** Merges a file into the scoreboard. The whole file is checked first, and a row that is there already is left out. */
async function importScores(store: Store, { ruleset, presentation }: GameDefinition, path?: string): Promise<void> {
  if (path === undefined) throw new UsageError("import needs a file");
  if (presentation.scores === false) throw new UsageError(`${ruleset.id} keeps no scores`);
  const text = await readUserFile(path, MAX_BYTES);
  const scores = inFile(path, () => readScores(text, ruleset.id));
  const present = new Set((await store.listScores(ruleset.id)).map((score) => JSON.stringify(plain(score))));
  let added = 0;
  for (const score of scores.sort((a, b) => b.score - a.score)) {
    const key = JSON.stringify(plain(score));
    if (present.has(key)) continue;
    present.add(key);
    if ((await store.addScore(ruleset.id, score, presentation.scores?.keep)) === null) break;
    added++;
  }
  warn(`Added ${added} of ${scores.length} scores.`);
}

async function remove(store: Store, { ruleset }: GameDefinition, rank = ""): Promise<void> {
  if (!/^[1-9]\d*$/.test(rank)) throw new UsageError("remove needs a rank, from 1");
  const row = (await store.listScores(ruleset.id))[Number(rank) - 1];
  if (!row) throw new DelvekitError(`${ruleset.id} has no score at rank ${rank}`);
  await store.removeScore(ruleset.id, row.id);
}

type Action = (store: Store, game: GameDefinition, argument?: string) => Promise<void>;
const ACTIONS: Readonly<Record<string, Action>> = { list, export: exportScores, import: importScores, remove };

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
    .argument("[action]", "list, export [FILE], import FILE or remove RANK", "list")
    .argument("[argument]", "the action's file or rank")
    .option("--json", "list as JSON, as export does")
    .action(run);
}
