import {
  createRng,
  DelvekitError,
  type GameEvent,
  type Input,
  printable,
  type Seed,
  type Start,
  startGame,
} from "@delvekit/core";
import type { GameDefinition, Signal } from "@delvekit/play";
import { randomInput } from "../bots/define";
import { planRun, refusalOf, valuesOf } from "../bulk/run";
import { beat, isHang } from "../pulse";
import { type Finding, shrink } from "./finding";
import { pressKeys, randomSignals } from "./keys";
import { tourPlaces } from "./places";
import { runTrial, type Step, type Trial, wordedEvents } from "./trial";

/** How hard to try. */
export interface CheckOptions {
  /** The seeds of the games derive from it. "1" unless given. */
  readonly seed?: Seed;
  /** Inputs in all, at most 500 to a game. 10,000 unless given. */
  readonly inputs?: number;
  /** Random keys in all, pressed through a host from its first screen. 1,000 unless given. */
  readonly keys?: number;
  /** Options that every game gets. Those left out are drawn for each game where their values can be listed. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** Games start at each depth from 1 to this, in turn. 1 unless given. */
  readonly deepest?: number;
}

/** One fault, and a short way to bring it about. */
export interface Failure extends Finding {
  /** What to give `startGame`, or `createHost` for the check of keys. */
  readonly start: Start;
  readonly inputs: readonly Input[];
  /** For the check of saving: the counts of inputs after which the game was saved and loaded, besides 0. */
  readonly savedAfter: readonly number[];
  /** For the check of keys: what was sent to a host with `timer: null`. */
  readonly signals: readonly Signal[];
}

/** What `checkGame` did and found. */
export interface CheckResult {
  readonly ok: boolean;
  /** The first of each check, and the first hang. */
  readonly failures: readonly Failure[];
  readonly games: number;
  readonly levels: number;
  readonly inputs: number;
  readonly keys: number;
}

const INPUTS_A_GAME = 500;
const KEYS_A_GAME = 400;

/** Seeds for which every listed level is built and looked over. */
const TOURS = 5;

/** Games after the first failure, in which other checks may fail too. */
const GAMES_AFTER_FAILURE = 5;

function startOf(
  { ruleset }: GameDefinition,
  { seed = "1", options, deepest = 1 }: CheckOptions,
  index: number,
): Start {
  const rng = createRng(seed, "options", index);
  const drawn = [...ruleset.options.values()].flatMap(({ name, about }) => {
    const values = about === undefined || index === 0 ? [] : (valuesOf(ruleset, name) ?? []);
    return values.length > 0 ? [[name, rng.pick(values)] as const] : [];
  });
  const plain = { seed: `${seed}-${index}`, options, depth: 1 + (index % deepest) };
  const varied = { ...plain, options: { ...Object.fromEntries(drawn), ...options } };
  // A game may refuse some options together.
  return drawn.length > 0 && refusalOf(ruleset, varied) ? plain : varied;
}

/** Random play. In every third game the game's own bot chooses four inputs in five, to get where chance alone does not. */
function improvise(
  { bots = {} }: GameDefinition,
  { seed }: Start,
  index: number,
  most: number,
): (trial: Trial) => void {
  return (trial) => {
    const { game } = trial;
    const rng = createRng(seed, "check");
    const guide = index % 3 === 2 ? Object.values(bots)[0]?.play(game, rng) : undefined;
    let events: readonly GameEvent[] = [];
    for (let left = most; left > 0 && !game.ending; left--) {
      if (game.inputs().length === 0) trial.findWayOn();
      const guided = guide && rng.chance(80);
      beat();
      const input = guided ? guide(events) : randomInput(game, rng);
      events = trial.take({ input, saves: false }, !guided);
      // Saves are most at risk in the middle of a turn.
      if (rng.chance(1, game.awaiting === "answer" ? 15 : game.awaiting === "continue" ? 40 : 150)) trial.saveNow();
    }
  };
}

function repeat(steps: readonly Step[]): (trial: Trial) => void {
  return (trial) => {
    for (const { input, saves } of steps) {
      // With earlier questions gone, the same prompt has another id.
      const fitted = "prompt" in input ? { ...input, prompt: trial.game.prompt?.id ?? 0 } : input;
      const offered = trial.game.inputs().some((other) => JSON.stringify(other) === JSON.stringify(fitted));
      if (!trial.game.ending) trial.take({ input: fitted as Input, saves }, offered);
    }
  };
}

async function shrinkInputs(
  definition: GameDefinition,
  start: Start,
  first: Finding,
  taken: readonly Step[],
): Promise<Failure> {
  const findings = new Map<readonly Step[], Finding>();
  const replay = (fewer: readonly Step[]): readonly Step[] | undefined => {
    const tried = runTrial(definition, start, repeat(fewer));
    if (tried.finding?.check !== first.check || isHang(tried.finding.message)) return undefined;
    findings.set(tried.steps, tried.finding);
    return tried.steps;
  };
  const steps = isHang(first.message) ? taken : await shrink(taken, replay);
  const savedAfter = first.check === "saving" ? steps.flatMap(({ saves }, i) => (saves ? i + 1 : [])) : [];
  return { ...(findings.get(steps) ?? first), start, inputs: steps.map(({ input }) => input), savedAfter, signals: [] };
}

/** Every event without words that random play meets, since a trial stops at its first. */
function muteEvents(definition: GameDefinition, options: CheckOptions, inputs: number): string[] {
  const worded = wordedEvents(definition);
  const mute = new Set<string>();
  const hear = ({ type }: GameEvent): void => void (worded.has(type) || mute.add(type));
  for (let index = 0, left = inputs; left > 0; index++) {
    const start = startOf(definition, options, index);
    const rng = createRng(start.seed, "words");
    let steps = 1;
    try {
      beat();
      const game = startGame(definition.ruleset, start, hear);
      for (; steps < INPUTS_A_GAME && !game.ending; steps++) {
        beat();
        game.step(randomInput(game, rng), hear);
      }
    } catch {
      // The other checks report a game that throws.
    }
    left -= steps;
  }
  return [...mute];
}

async function checkKeys(definition: GameDefinition, start: Start, most: number): Promise<Failure | number> {
  const rng = createRng(start.seed, "keys");
  const { fault, signals: pressed } = await pressKeys(definition, start, (view, waitsForTick, sent) =>
    sent < most ? randomSignals(view, waitsForTick, rng).slice(0, most - sent) : [],
  );
  if (fault === undefined) return pressed.length;
  // Each replay of a hang would wait it out again.
  const lasting = isHang(fault) || /^(the game stopped answering|no key closes)/.test(fault);
  const signals = lasting
    ? pressed
    : await shrink(pressed, async (fewer) => {
        const again = await pressKeys(definition, start, (_view, _tick, sent) => fewer.slice(sent, sent + 1));
        return again.fault === fault ? again.signals : undefined;
      });
  return { check: "keys", message: fault, start, inputs: [], savedAfter: [], signals };
}

/**
 * Tests a game by seeded random play: that it is deterministic, survives saving at any step, keeps plain state, can be
 * left on each level, has a way to every place, has words for its events, shows no secrets, and never throws or gets stuck. Wrong options throw a `DelvekitError`.
 */
export async function checkGame(definition: GameDefinition, given: CheckOptions = {}): Promise<CheckResult> {
  const { inputs: mostInputs = 10_000, keys: mostKeys = 1000, deepest = 1, seed = "1", options } = given;
  for (const [name, amount, least] of [
    ["inputs", mostInputs, 0],
    ["keys", mostKeys, 0],
    ["deepest", deepest, 1],
  ] as const) {
    if (!Number.isSafeInteger(amount) || amount < least)
      throw new DelvekitError(`${name} must be a whole number from ${least}, but is ${amount}`);
  }
  planRun(definition, { options });
  const tooDeep = deepest > 1 && refusalOf(definition.ruleset, { seed, options, depth: deepest });
  if (tooDeep) throw tooDeep;
  const failures: Failure[] = [];
  let [games, levels, inputs, keys] = [0, 0, 0, 0];
  for (let last = Math.max(1, mostInputs); games < last && (games === 0 || inputs < mostInputs); games++) {
    const start = startOf(definition, given, games);
    const tried = runTrial(
      definition,
      start,
      improvise(definition, start, games, Math.min(INPUTS_A_GAME, mostInputs - inputs)),
    );
    const { finding, steps } = tried;
    inputs += steps.length;
    levels += tried.levels;
    if (!finding) continue;
    const hung = isHang(finding.message);
    if (failures.some(({ check, message }) => check === finding.check && isHang(message) === hung)) {
      // Each hang takes its whole timeout, and a second says that many games would.
      if (hung) last = 0;
      continue;
    }
    const failure = await shrinkInputs(definition, start, finding, steps);
    const mute = finding.check === "messages" ? muteEvents(definition, given, mostInputs) : [];
    const more = mute.filter((type) => !failure.message.includes(`"${type}"`)).map((type) => `"${type}"`);
    failures.push(
      more.length > 0 ? { ...failure, message: `${failure.message}. Also without one: ${more.join(", ")}` } : failure,
    );
    last = Math.min(last, games + 1 + GAMES_AFTER_FAILURE);
  }
  for (let tour = 0; tour < TOURS && failures.length === 0; tour++) {
    const start = { ...startOf(definition, given, tour), depth: 1 };
    const outcome = tourPlaces(definition, start);
    if (typeof outcome === "number") levels += outcome;
    else failures.push({ ...outcome, start, inputs: [], savedAfter: [], signals: [] });
  }
  for (let round = 0; keys < mostKeys && round < mostKeys; round++) {
    const outcome = await checkKeys(
      definition,
      { seed: `${seed}-${round}`, options },
      Math.min(KEYS_A_GAME, mostKeys - keys),
    );
    if (typeof outcome !== "number") {
      failures.push(outcome);
      break;
    }
    keys += outcome;
  }
  return { ok: failures.length === 0, failures, games, levels, inputs, keys };
}

function describeFailure({ check, message, start, inputs, savedAfter, signals }: Failure): string[] {
  const steps = check === "keys" ? signals : inputs;
  return [
    `${check}: ${message}`,
    `  start: ${JSON.stringify(start)}`,
    `  ${check === "keys" ? "signals" : "inputs"} (${steps.length}): ${JSON.stringify(steps)}`,
    ...(savedAfter.length > 0 ? [`  saved and loaded after input ${savedAfter.join(", ")}`] : []),
  ];
}

/** A result as text for a terminal, ending with a line break. */
export function formatCheck({ ok, failures, games, levels, inputs, keys }: CheckResult): string {
  const verdict = ok ? "Every check passed" : `${failures.length} ${failures.length === 1 ? "check" : "checks"} failed`;
  const summary = `${verdict}: ${games} games, ${levels} levels, ${inputs} inputs, ${keys} keys.`;
  return [...failures.flatMap(describeFailure), summary].map((line) => `${printable(line)}\n`).join("");
}
