import { parentPort, workerData } from "node:worker_threads";
import { DelvekitError } from "@delvekit/core";
import type { GameDefinition } from "@delvekit/play";
import { exportGame, planRun, playGame } from "../bulk/run";
import { checkGame } from "../check/check-game";
import { takePulse } from "../pulse";
import { type Answer, BEATS, type Errand, type Job, MOST_AHEAD, type ModFile, NUMBER } from "./errand";
import { importGame } from "./game-module";

/** Each message wakes the main thread, which takes a core from a worker. */
const SEND_EVERY_MS = 50;

async function underMods(game: GameDefinition, mods: readonly ModFile[]): Promise<GameDefinition> {
  if (mods.length === 0) return game;
  const { applyMod } = await import("@delvekit/play/mods");
  return mods.reduce((under, { path, text }) => applyMod(under, text, path), game);
}

async function prepare(plain: GameDefinition, job: Job): Promise<(index: number) => unknown> {
  if (job.do === "play") {
    const loaded = await Promise.all(
      job.variants.map(async ({ mods, run }) => ({ game: await underMods(plain, mods), run })),
    );
    return (index) => loaded.map(({ game, run }) => playGame(game, run, index));
  }
  const game = await underMods(plain, job.mods);
  if (job.do === "export") return (index) => exportGame(game, job.run, index);
  return () => (job.do === "plan" ? planRun(game, job.options) : checkGame(game, job.options));
}

async function work(errand: Errand, load: (game: string) => Promise<GameDefinition>): Promise<void> {
  const { game, job, to, claimed, taken, claimants, seat, owed, hangs, pulse } = errand;
  const perform = await prepare(await load(game), job);
  const unsent: Answer[] = [];
  let sentAt = 0;
  const send = (): void => {
    parentPort?.postMessage(unsent.splice(0));
    sentAt = performance.now();
  };
  let known: Map<number, string> | undefined;
  takePulse(() => {
    const beats = Atomics.add(pulse, BEATS, 1) + 1;
    if (known?.has(beats)) throw new Error(known.get(beats));
  });
  const left = owed.toReversed();
  const claim = (): number => left.pop() ?? Atomics.add(claimed, 0, 1);
  for (let index = claim(); index < to; index = claim()) {
    Atomics.store(claimants, index % claimants.length, seat);
    for (let seen = Atomics.load(taken, 0); index >= seen + MOST_AHEAD; seen = Atomics.load(taken, 0)) {
      send();
      Atomics.wait(taken, 0, seen);
    }
    known = hangs.get(index);
    Atomics.store(pulse, NUMBER, index);
    try {
      unsent.push({ index, value: await perform(index) });
    } catch (error) {
      if (!(error instanceof DelvekitError)) throw error;
      unsent.push({ index, refusal: error.message });
    }
    Atomics.store(pulse, BEATS, 0);
    // A game that was waited for is sent at once, lest the next one take it down again.
    if (known || performance.now() - sentAt >= SEND_EVERY_MS) send();
  }
  send();
}

/**
 * The whole of a pool's `worker` script, for a program that finds its games in a way of its own. `load` is given the
 * text that `createPool` was.
 */
export function serveGames(load: (game: string) => Promise<GameDefinition> = importGame): void {
  // A rejection ends the thread, and the pool reports it.
  void work(workerData, load);
}
