/** A figure, turned so that more is better, and the raw numbers behind it. */
export interface Figure {
  readonly ratio: number;
  readonly detail: string;
}

/** One line of the benchmark. Its set-up belongs in `measure`, so that a row that is filtered out costs nothing. */
export interface Row {
  readonly name: string;
  readonly target: number;
  measure(): Figure | Promise<Figure>;
}

/** A measured row. */
export type Result = Figure & Pick<Row, "name" | "target">;

/** Does a batch of work and gives a tally of it, which also keeps the compiler from dropping it. */
export type Work = () => number;

/** Work in another process, which counts its own processor time: microseconds for a batch, over at least a span. */
export interface Timed {
  time(span: number): number;
}

const ROUNDS = 9;
const ROUND_MICROSECONDS = 40_000;
const WARM_UP_MICROSECONDS = 200_000;
const MOST_WARM_UPS = 40;

/** V8 compiles on other threads, so while it is at work the process uses more processor time than passes. */
const SETTLED = 1.15;

/** The processor time of all this process's threads so far. */
export function cpuMicroseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** Processor time for one batch, averaged over as many as fit in a span. */
function time(work: Work | Timed, span: number): number {
  if ("time" in work) return work.time(span);
  const start = cpuMicroseconds();
  for (let batches = 1; ; batches++) {
    work();
    const spent = cpuMicroseconds() - start;
    if (spent >= span) return spent / batches;
  }
}

/** Runs some work until the compiler has done with it, or its time would be counted as the work's. */
function warmUp(work: Work | Timed): void {
  for (let left = MOST_WARM_UPS, calm = 0; left > 0 && calm < 2; left--) {
    const [cpu, wall] = [cpuMicroseconds(), performance.now()];
    time(work, WARM_UP_MICROSECONDS);
    calm = cpuMicroseconds() - cpu < SETTLED * 1000 * (performance.now() - wall) ? calm + 1 : 0;
  }
}

/** The middle value. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}

/** Three significant digits. */
export function brief(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en-US");
}

/**
 * How many times longer `theirs` takes than `ours`, each a batch of `items` pieces of work. Rounds alternate and count
 * processor time, so that other load on the machine falls on both alike; the figure is the median round.
 */
export function race(ours: Work, theirs: Work | Timed, items: number): Figure {
  for (const work of [ours, theirs]) warmUp(work);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    us: time(ours, ROUND_MICROSECONDS) / items,
    them: time(theirs, ROUND_MICROSECONDS) / items,
  }));
  return {
    ratio: median(rounds.map(({ us, them }) => them / us)),
    detail: `${brief(median(rounds.map(({ us }) => us)))} µs against ${brief(median(rounds.map(({ them }) => them)))} µs`,
  };
}

/** Throws if two tallies differ by more than a share of the larger. Otherwise it says how they compare, if not equal. */
export function sameWork(us: number, them: number, tolerance = 0): string {
  if (!(us > 0 && Math.abs(us - them) <= (tolerance + 1e-9) * Math.max(us, them)))
    throw new Error(`the two sides did different work: ${us} against ${them}`);
  return tolerance > 0 ? `; work ${brief((100 * us) / them)}%` : "";
}

/** Races two sides after checking that their tallies agree. */
export function fairRace(ours: Work, theirs: Work, items: number, tolerance = 0): Figure {
  const work = sameWork(ours(), theirs(), tolerance);
  const { ratio, detail } = race(ours, theirs, items);
  return { ratio, detail: detail + work };
}

/** Turns a figure that must stay under a limit into a ratio whose target is 1. */
export function under(limit: number, measured: number, unit: string, detail?: string): Figure {
  const summary = `${brief(measured)}${unit}, at most ${limit}${unit}`;
  return { ratio: limit / measured, detail: detail ? `${summary}; ${detail}` : summary };
}

/** Bytes in use by objects and typed arrays, once the garbage is gone. */
export function liveBytes(): number {
  // Buffers are freed one collection after their owners.
  for (let i = 0; i < 3; i++) (globalThis.gc as () => void)();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The total of a tally over some items. */
export function sum<T>(items: readonly T[], tally: (item: T, index: number) => number): number {
  return items.reduce((total, item, index) => total + tally(item, index), 0);
}

/** Measures the rows that the command line names, and prints the results as JSON. */
export async function report(rows: readonly Row[]): Promise<void> {
  const filters = process.argv.slice(2).map((filter) => filter.toLowerCase());
  const chosen = rows.filter(
    ({ name }) => filters.length === 0 || filters.some((part) => name.toLowerCase().includes(part)),
  );
  const results: Result[] = [];
  for (const { name, target, measure } of chosen) results.push({ name, target, ...(await measure()) });
  process.stdout.write(JSON.stringify(results));
}
