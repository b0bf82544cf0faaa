import { Worker } from "node:worker_threads";
import { hangMessage } from "../pulse";
import { type Answer, BEATS, type Errand, NUMBER } from "./errand";

/** V8 lets more garbage pile up the more it is allowed. These keep a long run near the size of a short one. */
const resourceLimits = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 1000 };

/** Silence is counted in looks, never by the clock, so that a process that was suspended does not seem to have hung. */
const LOOKS = 10;

/** Where a game stopped answering. */
export interface Hang {
  readonly index: number;
  readonly beat: number;
  readonly error: string;
}

/** How a thread came to its end. With neither, it ran out of work or was stopped. */
export interface End {
  readonly hang?: Hang;
  readonly failure?: string;
}

/** Memory that threads share, for so many whole numbers. */
export function sharedNumbers(length: number, value = 0): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * length)).fill(value);
}

/** Starts a thread, and ends it if its game gives no beat for some seconds. Whatever it sent is heard before `ended`. */
export function startWatched(
  script: URL | string,
  errand: Omit<Errand, "pulse">,
  seconds: number,
  hear: (answers: Answer[]) => void,
  ended: (end: End) => void,
): Worker {
  const pulse = sharedNumbers(2);
  const worker = new Worker(script, { workerData: { ...errand, pulse }, stdout: true, resourceLimits });
  const place = (): Omit<Hang, "error"> => ({ index: Atomics.load(pulse, NUMBER), beat: Atomics.load(pulse, BEATS) });
  let end: End | undefined;
  let last = place();
  let silent = 0;
  const look = (): void => {
    const now = place();
    silent = now.beat !== 0 && now.beat === last.beat && now.index === last.index ? silent + 1 : 0;
    last = now;
    if (silent !== LOOKS) return;
    end ??= { hang: { ...now, error: hangMessage(`no answer for ${seconds} s`) } };
    void worker.terminate();
  };
  const timer = setInterval(look, (1000 * seconds) / LOOKS);
  // Whatever a game prints must stay out of the report.
  worker.stdout.on("data", (bytes) => process.stderr.write(bytes));
  worker.on("message", hear);
  worker.on("error", (error: NodeJS.ErrnoException) => {
    // A loop that keeps what it makes fills the heap before its time is up.
    const full = error?.code === "ERR_WORKER_OUT_OF_MEMORY" && place().beat !== 0;
    end ??= full
      ? { hang: { ...place(), error: hangMessage("out of memory") } }
      : { failure: String(error?.message ?? error) };
  });
  return worker.on("exit", (status) => {
    clearInterval(timer);
    const finished = status === 0 && place().beat === 0;
    ended(end ?? (finished ? {} : { failure: `it exited with status ${status}` }));
  });
}
