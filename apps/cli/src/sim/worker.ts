import { parentPort, workerData } from "node:worker_threads";
import { type GameResult, playGame } from "@delvekit/sim";
import { loadDefinition } from "../games";
import { applyMods } from "../mods";
import { type Errand, MOST_AHEAD } from "./errand";

/** Each message wakes the main thread, which takes a core from a worker. */
const SEND_EVERY_MS = 50;

async function work({ word, variants, to, claimed, taken }: Errand): Promise<void> {
  const plain = await loadDefinition(word);
  const loaded = await Promise.all(
    variants.map(async ({ mods, run }) => ({ game: await applyMods(plain, mods), run })),
  );
  const unsent: GameResult[][] = [];
  let sentAt = 0;
  const send = (): void => {
    parentPort?.postMessage(unsent.splice(0));
    sentAt = performance.now();
  };
  for (let index = Atomics.add(claimed, 0, 1); index < to; index = Atomics.add(claimed, 0, 1)) {
    for (let seen = Atomics.load(taken, 0); index >= seen + MOST_AHEAD; seen = Atomics.load(taken, 0)) {
      send();
      Atomics.wait(taken, 0, seen);
    }
    unsent.push(loaded.map(({ game, run }) => playGame(game, run, index)));
    if (performance.now() - sentAt >= SEND_EVERY_MS) send();
  }
  send();
}

// A rejection ends the thread, and the pool reports it.
void work(workerData);
