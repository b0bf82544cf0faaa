import type { Counts, Measure } from "./measures";
import { groupsOf, type RunPlan } from "./run";
import { type Estimate, meanOf, shareOf } from "./statistics";
import { type Crash, type Group, type MeasureName, mergeGroups, type Tally } from "./tally";

/** How one figure is spread. Quantiles are exact below 1,000, and cut to three significant digits from there. */
export interface Spread {
  readonly mean: Estimate;
  readonly min: number;
  readonly p10: number;
  readonly median: number;
  readonly p90: number;
  readonly max: number;
  /** Bins of equal width, each from `from` to `to`, both included. */
  readonly bins: readonly { readonly from: number; readonly to: number; readonly games: number }[];
}

/** What some games came to. A spread is null if every game threw. Intervals are at 95%. */
export interface Figures extends Readonly<Record<MeasureName, Spread | null>> {
  readonly games: number;
  /** Games by outcome, commonest first. Besides the game's own, there are `unfinished` and `crashed`. */
  readonly outcomes: Readonly<Counts>;
  /** The share of each outcome, from 0 to 1. `won` is always there. */
  readonly rates: Readonly<Record<string, Estimate>>;
  /** Games by the cause that ended them, commonest first. */
  readonly causes: Readonly<Counts>;
}

/** The findings of a run, as JSON. */
export interface Report extends Figures {
  readonly run: RunPlan;
  /** A summary for each value that the run is split by; none if it is not split. */
  readonly groups: readonly (Figures & { readonly name: string })[];
  readonly crashes: readonly Crash[];
}

const MOST_BINS = 26;

function commonestFirst(counts: Counts): Counts {
  return Object.fromEntries(Object.entries(counts).sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)));
}

function total(counts: Counts): number {
  return Object.values(counts).reduce((sum, games) => sum + games, 0);
}

/** A round width that covers a range in few enough bins, and splits none of the histogram's buckets. */
function binWidth(min: number, max: number): number {
  const largest = Math.max(Math.abs(min), Math.abs(max));
  for (let unit = 1; ; unit *= 10) {
    const width = [unit, 2 * unit, 5 * unit].find((w) => Math.floor(max / w) - Math.floor(min / w) < MOST_BINS);
    if (width && largest < unit * 1000) return width;
  }
}

function spreadOf(measure: Measure): Spread | null {
  const { min, max } = measure;
  if (min === null || max === null) return null;
  const games = total(measure.histogram);
  const buckets = Object.entries(measure.histogram)
    .map(([value, n]) => ({ value: Math.min(max, Math.max(min, Number(value))), n }))
    .sort((a, b) => a.value - b.value);
  const percentile = (percent: number): number => {
    let left = Math.ceil((games * percent) / 100);
    for (const { value, n } of buckets) {
      left -= n;
      if (left <= 0) return value;
    }
    return max;
  };
  const width = binWidth(min, max);
  const bins = [];
  for (let from = Math.floor(min / width) * width; from <= max; from += width) {
    const inside = buckets.filter(({ value }) => value >= from && value < from + width);
    bins.push({ from, to: from + width - 1, games: inside.reduce((sum, { n }) => sum + n, 0) });
  }
  const [p10, median, p90] = [percentile(10), percentile(50), percentile(90)];
  return { mean: meanOf(measure, games), min, p10, median, p90, max, bins };
}

function summarise(group: Group): Figures {
  const games = total(group.outcomes);
  const outcomes = commonestFirst(group.outcomes);
  return {
    games,
    outcomes,
    rates: Object.fromEntries(Object.entries({ won: 0, ...outcomes }).map(([name, n]) => [name, shareOf(n, games)])),
    depth: spreadOf(group.depth),
    turns: spreadOf(group.turns),
    score: spreadOf(group.score),
    causes: commonestFirst(group.causes),
  };
}

/** Works out the findings of a tally. The same games give the same report, however they were shared out. */
export function reportOf({ run, groups, crashes }: Tally): Report {
  const names = run.split ? groupsOf(run) : [];
  return {
    run,
    ...summarise(mergeGroups(groups)),
    groups: names.map((name, i) => ({ name, ...summarise(groups[i] as Group) })),
    crashes,
  };
}
