import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { checkData, DelvekitError, integer, type Problem } from "@delvekit/core";
import * as v from "valibot";
import { addPair, emptyPairedTally, type PairedTally } from "../bulk/comparison";
import type { GameResult, RunOptions, RunPlan } from "../bulk/run";
import { addResult, emptyTally, type Tally } from "../bulk/tally";
import type { CheckOptions, CheckResult } from "../check/check-game";
import type { Answer, Job, ModFile, Played, Variant } from "./errand";
import { partSchema, type ShardPart, spanOf } from "./shards";
import { runInThreads } from "./threads";

/** How a pool works. */
export interface PoolOptions {
  /** How many threads play, up to 256. One for each core unless given. It changes nothing in the results. */
  readonly jobs?: number;
  /** A game that takes more seconds than this over one input has hung, and counts as crashed. 10 unless given. */
  readonly timeout?: number;
  /** A script that calls `serveGames`, for a program that is bundled or finds its games in a way of its own. */
  readonly worker?: URL;
}

/** Which games to play. */
export interface PlayOptions {
  /** How many in the whole run. */
  readonly games: number;
  /** Plays one part of the run only. */
  readonly shard?: ShardPart;
  /** Ends the run early. The tally then holds exactly the first so many games. */
  readonly signal?: AbortSignal;
  /** Hears the results in the games' order, a few at a time. Threads wait for a slow listener. */
  onGames?(games: readonly Played[]): Promise<void> | void;
}

/** One game, run in threads under a watchdog. They last only as long as a call, so there is nothing to close. */
export interface Pool {
  /** `planRun`, under any mods. */
  plan(options?: RunOptions, mods?: readonly ModFile[]): Promise<Variant>;
  /** Plays a run, or with `versus`, each of its seeds both ways. */
  play(variant: Variant, options: PlayOptions & { readonly versus: Variant }): Promise<PairedTally>;
  play(variant: Variant, options: PlayOptions & { readonly versus?: undefined }): Promise<Tally>;
  play(variant: Variant, options: PlayOptions & { readonly versus?: Variant }): Promise<Tally | PairedTally>;
  /** `exportGame`. The recording of a game that hung leads up to the input that did it. */
  export(variant: Variant, index: number): Promise<string>;
  /** `checkGame`, under any mods. A hang is a failure like any other. */
  check(options?: CheckOptions, mods?: readonly ModFile[]): Promise<CheckResult>;
}

/** A thread could not load its game, or the game ended it. */
export class LostThread extends DelvekitError {
  constructor(
    message: string,
    /** The games of a run that came before the loss. */
    readonly tally?: Tally | PairedTally,
  ) {
    super(message);
  }
}

/** Threads count games in 32 bits. */
const MOST_GAMES = 1_000_000_000;

function mustFit(schema: v.GenericSchema, given: unknown): void {
  const problems: Problem[] = [];
  checkData(schema, given, [], problems);
  if (problems.length > 0) throw new DelvekitError(problems);
}

function builtWorker(): string {
  return join(dirname(createRequire(import.meta.url).resolve("@delvekit/sim/package.json")), "dist/node/worker.js");
}

/** A pool for the game that is the default export of a JavaScript or TypeScript module. Each thread loads it anew. */
export function createPool(module: string | URL, options: PoolOptions = {}): Pool {
  const { jobs = Math.min(256, availableParallelism()), timeout = 10, worker = builtWorker() } = options;
  const seconds = v.pipe(v.number(), v.minValue(0.1), v.maxValue(86_400));
  mustFit(v.object({ jobs: integer(1, 256), timeout: seconds }), { jobs, timeout });
  const threads = { game: typeof module === "string" ? module : fileURLToPath(module), worker, jobs, timeout };

  async function once<T>(job: Job, index = 0): Promise<T> {
    const answers: Answer<T>[] = [];
    const task = { ...threads, job, from: index, to: index + 1 };
    const failure = await runInThreads<T>(task, (ready) => void answers.push(...ready));
    const [answer] = answers;
    if (!answer) throw new LostThread(`a worker ended: ${failure}`);
    if (answer.refusal !== undefined) throw new DelvekitError(answer.refusal);
    return answer.value as T;
  }

  async function play(variant: Variant, given: PlayOptions & { versus?: Variant }): Promise<Tally | PairedTally> {
    const { games, shard = { shard: 1, shards: 1 }, versus, signal, onGames } = given;
    mustFit(v.object({ games: integer(1, MOST_GAMES), shard: partSchema() }), { games, shard });
    const tally = versus ? emptyPairedTally(variant.run, versus.run) : emptyTally(variant.run);
    const job = { do: "play", variants: versus ? [variant, versus] : [variant] } as const;
    const span = spanOf(games, shard);
    let next = span.from;
    const failure = await runInThreads<Played>({ ...threads, ...span, job, signal }, (answers) => {
      const played = answers.map(({ value, refusal }) => {
        if (!value) throw new DelvekitError(refusal as string);
        if ("pairs" in tally) addPair(tally, value[0], value[1] as GameResult);
        else addResult(tally, value[0]);
        return value;
      });
      next += played.length;
      return onGames?.(played);
    });
    if (failure !== undefined) throw new LostThread(`a worker ended in or after game ${next}: ${failure}`, tally);
    return tally;
  }

  return {
    plan: async (options = {}, mods = []) => ({ mods, run: await once<RunPlan>({ do: "plan", mods, options }) }),
    play: play as Pool["play"],
    export: async ({ mods, run }, index) => {
      mustFit(v.object({ index: integer(0, MOST_GAMES) }), { index });
      return once({ do: "export", mods, run }, index);
    },
    check: (options = {}, mods = []) => once({ do: "check", mods, options }),
  };
}
