import { Worker } from "node:worker_threads";
import { DelvekitError } from "@delvekit/core";
import type { Errand, Played } from "./errand";

/** The bundle is its own worker. From its source, the CLI needs a loader in each thread. */
const ENTRY = new URL(
  import.meta.url.endsWith(".ts") ? "../../worker-from-source.mjs" : import.meta.url,
  import.meta.url,
);

/** V8 lets more garbage pile up the more it is allowed. These keep a long run near the size of a short one. */
const resourceLimits = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 1000 };

function sharedCounter(value: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4)).fill(value);
}

/**
 * Plays a span of games on some threads, and yields the results in the games' order, a few at a time. So whenever it is
 * stopped, it has given exactly the first so many, with no lean toward short games.
 */
export async function* playInPool(
  task: Omit<Errand, "claimed" | "taken">,
  jobs: number,
  stopped: Promise<unknown>,
): AsyncGenerator<Played[]> {
  const errand: Errand = { ...task, claimed: sharedCounter(task.from), taken: sharedCounter(task.from) };
  const arrived = new Map<number, Played>();
  let running = Math.min(jobs, task.to - task.from);
  let failure: string | undefined;
  let stopping = false;
  let wake = (): void => undefined;
  void stopped.then(() => {
    stopping = true;
    wake();
  });
  const workers = Array.from({ length: running }, () => {
    const worker = new Worker(ENTRY, { workerData: errand, stdout: true, resourceLimits });
    // Whatever a game prints must stay out of the report.
    worker.stdout.on("data", (bytes) => process.stderr.write(bytes));
    worker.on("message", (batch: Played[]) => {
      for (const played of batch) arrived.set(played[0].index, played);
      wake();
    });
    worker.on("error", (error) => {
      failure ??= String(error instanceof Error ? error.message : error);
    });
    return worker.on("exit", (status) => {
      if (status !== 0 || Atomics.load(errand.claimed, 0) < task.to) failure ??= `it exited with status ${status}`;
      running--;
      wake();
    });
  });
  try {
    for (let next = task.from; next < task.to; ) {
      const ready: Played[] = [];
      for (let played = arrived.get(next); played; played = arrived.get(next)) {
        ready.push(played);
        arrived.delete(next++);
      }
      if (ready.length > 0) yield ready;
      Atomics.store(errand.taken, 0, next);
      Atomics.notify(errand.taken, 0);
      if (stopping) return;
      if (ready.length > 0) continue;
      if (failure !== undefined || running === 0)
        throw new DelvekitError(`a worker ended in or after game ${next}: ${failure ?? "it exited"}`);
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
