import { checkData, DelvekitError, type Game, integer, type Problem } from "@delvekit/core";
import { isSameScore, type Score, type Store } from "@delvekit/save";
import * as v from "valibot";
import { causeOf } from "../game/cause";
import type { GameDefinition, Scene } from "../game/definition";
import { type Run, startArguments } from "./run";

const FORMAT = "delvekit-scores";
const MAX_ROWS = 10_000;

/** Why a run can never score, whatever comes of it. */
export function whyUnscored(definition: GameDefinition, { game, facts }: Run): string | undefined {
  if (game.ruleset.mod) return "a mod is on";
  if (definition.layout && startArguments(game).length > 0) return "it is played on a layout file";
  return facts.unscored ?? (definition.presentation.scores || undefined)?.unscored?.(game);
}

function plainRow({ ruleset, world, ending }: Game): Pick<Score, "name" | "outcome" | "cause" | "depth"> {
  const cause = causeOf({ ruleset, ending }) ?? null;
  return { name: world.kindOf(world.player).name, outcome: ending?.outcome ?? "quit", cause, depth: world.level.depth };
}

/** An ended run's row of the scoreboard, or else why it has none. Neither, where no player would look for one. */
export function judge(
  definition: GameDefinition,
  run: Run,
  scene: Scene,
  time: number,
): { row?: Score; note?: string } {
  const { scores: policy = {} } = definition.presentation;
  const { game } = run;
  const { score, world } = game;
  if (!policy || !game.ending) return {};
  const note = whyUnscored(definition, run);
  if (note !== undefined) return { note };
  if (!(policy.counts?.(game) ?? score > 0)) return { note: score > 0 ? "this game does not count" : `it is ${score}` };
  return { row: { ...plainRow(game), ...policy.row?.(scene), score, turns: world.turn, seed: world.seed, time } };
}

/** Adds a row unless it is there already, and returns whether it made the board. */
export async function addOnce(store: Store, game: string, row: Score, keep: number | undefined): Promise<boolean> {
  // A store of the user's own may know nothing of `once`.
  if (!store.runStore && (await store.listScores(game)).some((other) => isSameScore(other, row))) return true;
  return (await store.addScore(game, row, keep, true)) !== null;
}

/** How a game went, as in "died (a troll)". */
export function fateOf({ outcome, cause }: Score): string {
  return cause ? `${outcome} (${cause})` : outcome;
}

/** A score's own fields, in a fixed order. */
function plain({ score, name, outcome, cause, depth, turns, seed, time }: Score): Score {
  return { score, name, outcome, cause, depth, turns, seed, time };
}

/** A game's scoreboard as the text of a file. */
export function encodeScores(game: string, scores: readonly Score[]): string {
  return `${JSON.stringify({ format: FORMAT, game, scores: scores.map(plain) }, null, 2)}\n`;
}

/** Reads and checks what `encodeScores` wrote for a game. Throws a `DelvekitError` with the place of a mistake. */
export function decodeScores(game: string, text: string): Score[] {
  let data: { format?: unknown; game?: unknown; scores?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new DelvekitError(`this is not an exported scoreboard: ${(error as Error).message}`);
  }
  if (data?.format !== FORMAT || typeof data.game !== "string")
    throw new DelvekitError("this is not an exported scoreboard");
  if (data.game !== game) throw new DelvekitError(`these scores belong to ${data.game.slice(0, 40)}, not to ${game}`);
  const words = v.pipe(v.string(), v.maxLength(1000), v.regex(/^[^\0\p{Cs}]*$/u, "is not text"));
  const figures = { score: v.pipe(v.number(), v.finite()), depth: integer(), turns: integer(0), time: integer(0) };
  const row = v.object({ ...figures, name: words, outcome: words, cause: v.nullable(words), seed: words });
  const schema = v.config(v.pipe(v.array(row), v.maxLength(MAX_ROWS)), { abortEarly: true });
  const problems: Problem[] = [];
  const scores = checkData(schema, data.scores, ["scores"], problems);
  if (!scores) throw new DelvekitError(problems);
  return scores;
}

/** Adds to a game's scoreboard the rows that are not there yet, and returns how many made it. */
export async function mergeScores(store: Store, definition: GameDefinition, scores: readonly Score[]): Promise<number> {
  const { ruleset, presentation } = definition;
  const present = new Set((await store.listScores(ruleset.id)).map((score) => JSON.stringify(plain(score))));
  let added = 0;
  for (const score of scores.toSorted((a, b) => b.score - a.score)) {
    const key = JSON.stringify(plain(score));
    if (present.has(key)) continue;
    present.add(key);
    if ((await store.addScore(ruleset.id, score, (presentation.scores || undefined)?.keep)) === null) break;
    added++;
  }
  return added;
}
