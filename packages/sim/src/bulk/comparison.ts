import { addToSums, mergeSums, type Sums } from "./measures";
import { type Report, reportOf } from "./report";
import type { GameResult, RunPlan } from "./run";
import { type Estimate, meanOf, ONE_OF_FOUR } from "./statistics";
import { addResult, emptyTally, MEASURES, mergeTallies, mustAgree, type Tally } from "./tally";

export const COMPARED = ["won", ...MEASURES] as const;

type Compared = (typeof COMPARED)[number];

/** The second variant's figure less the first's, over all pairs, with how many pairs went each way. */
interface Changes extends Sums {
  higher: number;
  lower: number;
}

/** What is kept of two variants that play the same seeds. Like a tally, it is JSON and merges exactly. */
export interface PairedTally {
  readonly a: Tally;
  readonly b: Tally;
  /** Seeds on which neither variant threw. */
  pairs: number;
  readonly changes: Record<Compared, Changes>;
}

/** How one figure differs between two variants. */
export interface Difference {
  /** The mean of the second's figure less the first's. The four intervals hold together at 95%. */
  readonly change: Estimate;
  /** Seeds on which the second variant's figure was higher, and lower. */
  readonly higher: number;
  readonly lower: number;
  readonly beyondNoise: boolean;
}

/** The findings of a paired run, as JSON. */
export interface Comparison {
  readonly a: Report;
  readonly b: Report;
  readonly pairs: number;
  readonly differences: Readonly<Record<Compared, Difference>>;
  /** Whether any figure differs by more than noise. Equal variants give true about 1 time in 20 at most. */
  readonly beyondNoise: boolean;
}

/** With fewer seeds that differ, even all of them going one way could be chance, and an interval would be too narrow. */
const FEWEST_DIFFERING = 8;

function byFigure<T>(make: (name: Compared) => T): Record<Compared, T> {
  return Object.fromEntries(COMPARED.map((name) => [name, make(name)])) as Record<Compared, T>;
}

function mergeChanges(all: readonly Changes[]): Changes {
  const total = (field: "higher" | "lower"): number => all.reduce((sum, changes) => sum + changes[field], 0);
  return { ...mergeSums(all), higher: total("higher"), lower: total("lower") };
}

/** The paired tally of no games yet. Throws a `DelvekitError` unless the runs play the same seeds. */
export function emptyPairedTally(a: RunPlan, b: RunPlan): PairedTally {
  mustAgree(a, b, ["game", "seed", "split"], "these runs cannot be compared seed by seed");
  return { a: emptyTally(a), b: emptyTally(b), pairs: 0, changes: byFigure(() => mergeChanges([])) };
}

/** Counts in the two variants' games of one index, changing the tally. */
export function addPair(tally: PairedTally, a: GameResult, b: GameResult): void {
  if (a.seed !== b.seed) throw new RangeError(`a pair shares one seed, but these have ${a.seed} and ${b.seed}`);
  addResult(tally.a, a);
  addResult(tally.b, b);
  if (a.error !== undefined || b.error !== undefined) return;
  tally.pairs++;
  for (const name of COMPARED) {
    const figure = (result: GameResult): number => (name === "won" ? Number(result.outcome === "won") : result[name]);
    const change = figure(b) - figure(a);
    addToSums(tally.changes[name], change);
    if (change !== 0) tally.changes[name][change > 0 ? "higher" : "lower"]++;
  }
}

/** The paired tally of all the games in some. Throws a `DelvekitError` unless they are parts of one comparison. */
export function mergePairedTallies(tallies: readonly PairedTally[]): PairedTally {
  return {
    a: mergeTallies(tallies.map(({ a }) => a)),
    b: mergeTallies(tallies.map(({ b }) => b)),
    pairs: tallies.reduce((sum, { pairs }) => sum + pairs, 0),
    changes: byFigure((name) => mergeChanges(tallies.map(({ changes }) => changes[name]))),
  };
}

/** Works out how two variants differ, by a paired t test of each figure. */
export function comparisonOf({ a, b, pairs, changes }: PairedTally): Comparison {
  const differences = byFigure((name): Difference => {
    const { higher, lower } = changes[name];
    const mean = meanOf(changes[name], pairs, ONE_OF_FOUR);
    const change = higher + lower >= FEWEST_DIFFERING ? mean : { ...mean, low: null, high: null };
    const excludesZero = (change.low ?? 0) > 0 || (change.high ?? 0) < 0;
    return { change, higher, lower, beyondNoise: excludesZero };
  });
  const beyondNoise = COMPARED.some((name) => differences[name].beyondNoise);
  return { a: reportOf(a), b: reportOf(b), pairs, differences, beyondNoise };
}
