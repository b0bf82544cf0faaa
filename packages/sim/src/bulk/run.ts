import {
  createRng,
  DelvekitError,
  didYouMean,
  type Game,
  type GameEvent,
  hashData,
  type Ruleset,
  reasonOf,
  type Seed,
  type Start,
  startGame,
} from "@delvekit/core";
import type { Bot, GameDefinition } from "@delvekit/play";
import { encodeRecording, recordGame } from "@delvekit/save";
import { randomBot } from "../bots/define";
import { beat } from "../pulse";

type SplitValue = string | number | boolean;

/** What a run should play. */
export interface RunOptions {
  /** "1" unless given. */
  readonly seed?: Seed;
  /** One of the game's bots, or `"random"`. The game's first unless given. */
  readonly bot?: string;
  readonly options?: Readonly<Record<string, unknown>>;
  /** An option whose values the games take in turn. */
  readonly by?: string;
  /** Those values. Every one that the game accepts beside the other options, unless given. */
  readonly values?: readonly SplitValue[];
  /** Has every value play the same seeds: with three values, games 0, 1 and 2 share the first. */
  readonly sweep?: boolean;
  /** A game that has taken this many inputs is `unfinished`. 50,000 unless given. */
  readonly maxSteps?: number;
  /** What reports call it; the game's title unless given. */
  readonly label?: string;
}

/** All that fixes the games of a run, as JSON, so that it can be sent to a worker. */
export interface RunPlan {
  readonly game: string;
  readonly version: number;
  /** The hash of the ruleset's mod. */
  readonly mod: string | null;
  readonly label: string;
  readonly seed: string;
  readonly bot: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly split: { readonly option: string; readonly values: readonly SplitValue[]; readonly sweep?: true } | null;
  readonly maxSteps: number;
}

/** How one game went. */
export interface GameResult {
  readonly index: number;
  /** The game's own seed, with which anyone can play it. */
  readonly seed: string;
  /** The game's word, or `unfinished` at the cap on steps, or `crashed`. */
  readonly outcome: string;
  readonly cause: string | null;
  readonly depth: number;
  readonly turns: number;
  readonly score: number;
  readonly steps: number;
  /** What was thrown, by a rule or the bot, or why a pool's watchdog ended the game. */
  readonly error?: string;
}

export const MOST_GROUPS = 100;

export function groupsOf({ split }: RunPlan): string[] {
  return split ? split.values.map(String) : ["all"];
}

function botNamed({ bots, ruleset }: GameDefinition, name: string): Bot {
  const all = new Map(Object.entries({ ...bots, random: bots?.random ?? randomBot }));
  const bot = all.get(name);
  if (bot) return bot;
  const names = [...all.keys()];
  throw new DelvekitError(`${ruleset.id} has no bot "${name}"${didYouMean(name, names)}: it has ${names.join(", ")}`);
}

/** The values that an option allows, where they can be listed. */
export function valuesOf(ruleset: Ruleset, option: string): SplitValue[] | undefined {
  const schema = ruleset.options.get(option)?.schema as
    | { type: string; table?: string; options?: SplitValue[] }
    | undefined;
  if (schema?.type === "boolean") return [false, true];
  if (schema?.type === "picklist") return [...(schema.options ?? [])];
  if (!schema?.table) return undefined;
  return [...ruleset.kinds.values()].filter(({ table }) => table === schema.table).map(({ id }) => id);
}

function errorAt(ruleset: Ruleset, start: Start): unknown {
  try {
    beat();
    startGame(ruleset, start);
    return undefined;
  } catch (error) {
    return error;
  }
}

/**
 * The error with which a game turns down some options or a depth. In whatever words it does so, it does so for other
 * seeds too and for the next depth, and it starts without them. Any other error is a bug, and is left for play to find.
 */
export function refusalOf(ruleset: Ruleset, start: Start): DelvekitError | undefined {
  const error = errorAt(ruleset, start);
  if (!(error instanceof DelvekitError)) return undefined;
  if (/^(options|depth)\b/.test(error.message)) return error;
  const { seed, options, depth = 1 } = start;
  const others = [1, 2, 3].map((i) => ({ seed: `${seed}-${i}`, options, depth: depth > 1 ? depth + i - 1 : 1 }));
  const always = others.every((other) => errorAt(ruleset, other) instanceof DelvekitError);
  return always && !errorAt(ruleset, depth > 1 ? { seed, options } : { seed }) ? error : undefined;
}

function splitOf(ruleset: Ruleset, option: string, { values: given, options, sweep }: RunOptions): RunPlan["split"] {
  if (!ruleset.options.has(option))
    throw new DelvekitError(`${ruleset.id} has no option "${option}"${didYouMean(option, ruleset.options.keys())}`);
  const values = [...new Set(given ?? valuesOf(ruleset, option))];
  if (values.length < 1 || values.length > MOST_GROUPS)
    throw new DelvekitError(`to split by "${option}", list from 1 to ${MOST_GROUPS} of its values`);
  const playable = given
    ? []
    : values.filter((value) => !refusalOf(ruleset, { seed: 1, options: { ...options, [option]: value } }));
  return { option, values: playable.length > 0 ? playable : values, ...(sweep && { sweep }) };
}

function startOf({ seed, options, split }: RunPlan, index: number): Start & { seed: string } {
  const value = split?.values[index % split.values.length];
  const round = split?.sweep ? Math.floor(index / split.values.length) : index;
  return { seed: `${seed}-${round}`, options: split ? { ...options, [split.option]: value } : options };
}

/** Fixes a run. Throws a `DelvekitError` for an unknown bot or a wrong option, so that no game has to. */
export function planRun(definition: GameDefinition, given: RunOptions = {}): RunPlan {
  const { ruleset, title, bots = {} } = definition;
  const { seed = "1", bot = Object.keys(bots)[0] ?? "random", options = {}, maxSteps = 50_000, label = title } = given;
  botNamed(definition, bot);
  if (!Number.isSafeInteger(maxSteps) || maxSteps < 1)
    throw new DelvekitError(`the cap on steps must be a whole number from 1, but is ${maxSteps}`);
  const split = given.by === undefined ? null : splitOf(ruleset, given.by, given);
  const mod = ruleset.mod && hashData(ruleset.mod);
  const run = {
    game: ruleset.id,
    version: ruleset.version,
    mod,
    label,
    seed: String(seed),
    bot,
    options,
    split,
    maxSteps,
  };
  for (const index of groupsOf(run).keys()) {
    const refusal = refusalOf(ruleset, startOf(run, index));
    if (refusal) throw refusal;
  }
  return run;
}

export function describeError(error: unknown): string {
  return reasonOf(error).slice(0, 300);
}

function play(
  definition: GameDefinition,
  run: RunPlan,
  index: number,
  wrap: (game: Game, start: Start) => Game,
): GameResult {
  if (!Number.isSafeInteger(index) || index < 0)
    throw new DelvekitError(`games are numbered from 0, so ${index} is none`);
  const bot = botNamed(definition, run.bot);
  const start = startOf(run, index);
  const { seed } = start;
  let steps = 0;
  try {
    beat();
    const game = wrap(startGame(definition.ruleset, start), start);
    const choose = bot.play(game, createRng(seed, "bot"));
    let events: readonly GameEvent[] = [];
    for (; !game.ending && steps < run.maxSteps; steps++) {
      beat();
      events = game.step(choose(events));
    }
    const score = Math.round(game.score) + 0;
    if (!Number.isSafeInteger(score)) throw new Error(`the score is ${game.score}`);
    const { outcome, cause } = game.ending ?? { outcome: "unfinished", cause: null };
    return { index, seed, outcome, cause, depth: game.world.deepest, turns: game.world.turn, score, steps };
  } catch (error) {
    return {
      index,
      seed,
      outcome: "crashed",
      cause: null,
      depth: 0,
      turns: 0,
      score: 0,
      steps,
      error: describeError(error),
    };
  }
}

/** Plays game number `index` of a run, from 0. The result depends on nothing else, and a game that throws gives one too. */
export function playGame(definition: GameDefinition, run: RunPlan, index: number): GameResult {
  return play(definition, run, index, (game) => game);
}

/** That same game as the text of a recording, up to any input at which it threw. */
export function exportGame(definition: GameDefinition, run: RunPlan, index: number): string {
  let recorder: ReturnType<typeof recordGame> | undefined;
  const { seed, outcome, error } = play(definition, run, index, (game, start) => {
    recorder = recordGame(game, { start });
    return recorder;
  });
  if (!recorder) throw new DelvekitError(`game ${index} (seed ${seed}) threw before its first input: ${error}`);
  return encodeRecording(recorder.recording(), { seed, bot: run.bot, outcome });
}
