import type { Worker } from "node:worker_threads";
import { type Answer, type Errand, type Hangs, MOST_AHEAD } from "./errand";
import { type End, type Hang, sharedNumbers, startWatched } from "./watchdog";

/** A game that hangs in a new place each time that it is played again is not deterministic, and has to be given up. */
const MOST_HANGS = 20;

/** A job, and the threads that are to do it. */
export interface Task extends Pick<Errand, "game" | "job" | "from" | "to"> {
  readonly worker: URL | string;
  readonly jobs: number;
  readonly timeout: number;
  readonly signal?: AbortSignal;
}

/**
 * Does a job for each number of a span, and hands over the answers in order, a few at a time. So whenever it is
 * stopped, it has given exactly the first so many, with no lean toward short games. Resolves to why a thread was lost
 * for good, if one was.
 */
export async function runInThreads<T>(
  { worker: script, jobs, timeout, signal, ...task }: Task,
  take: (answers: Answer<T>[]) => Promise<void> | void,
): Promise<string | undefined> {
  const [claimed, taken] = [sharedNumbers(1, task.from), sharedNumbers(1, task.from)];
  // Each thread may hold one number beyond the most, while it waits.
  const claimants = sharedNumbers(MOST_AHEAD + jobs, -1);
  const hangs: Hangs = new Map();
  const arrived = new Map<number, Answer>();
  const workers = new Map<number, Worker>();
  let next = task.from;
  let failure: string | undefined;
  let over = false;
  let resume = (): void => undefined;
  const wake = (): void => resume();
  const news = (): Promise<void> =>
    new Promise((resolve) => {
      resume = resolve;
    });

  const hear = (answers: Answer[]): void => {
    for (const answer of answers) arrived.set(answer.index, answer);
    wake();
  };
  const replace = (seat: number, { index, beat, error }: Hang): void => {
    const known = (hangs.get(index) ?? new Map<number, string>()).set(beat, error);
    hangs.set(index, known);
    if (known.size > MOST_HANGS) failure ??= `${error}, each time in another place`;
    const open = Array.from({ length: Math.min(task.to, Atomics.load(claimed, 0)) - next }, (_, i) => next + i);
    const owed = open.filter((i) => !arrived.has(i) && Atomics.load(claimants, i % claimants.length) === seat);
    if (failure === undefined) start(seat, owed);
  };
  const start = (seat: number, owed: number[]): void => {
    const ended = (end: End): void => {
      workers.delete(seat);
      failure ??= end.failure;
      if (end.hang && !over) replace(seat, end.hang);
      wake();
    };
    const errand = { ...task, claimed, taken, claimants, seat, owed, hangs };
    workers.set(seat, startWatched(script, errand, timeout, hear, ended));
  };

  signal?.addEventListener("abort", wake);
  try {
    for (let seat = 0; seat < Math.min(jobs, task.to - task.from); seat++) start(seat, []);
    while (next < task.to && !signal?.aborted) {
      const ready: Answer[] = [];
      for (let answer = arrived.get(next); answer; answer = arrived.get(next)) {
        ready.push(answer);
        arrived.delete(next);
        hangs.delete(next++);
      }
      if (ready.length > 0) await take(ready as Answer<T>[]);
      else if (failure !== undefined || workers.size === 0) return failure ?? "it exited";
      else await news();
      Atomics.store(taken, 0, next);
      Atomics.notify(taken, 0);
    }
    return undefined;
  } finally {
    over = true;
    signal?.removeEventListener("abort", wake);
    await Promise.all([...workers.values()].map((worker) => worker.terminate()));
  }
}
