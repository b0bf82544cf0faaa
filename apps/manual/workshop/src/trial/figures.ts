import {
  addPair,
  addResult,
  type Comparison,
  comparisonOf,
  emptyPairedTally,
  emptyTally,
  type Report,
  type RunPlan,
  reportOf,
} from "@delvekit/sim";
import type { Trial } from "./trials";

/** Versions are compared seed by seed, even if their ids differ. */
const PLAN: RunPlan = {
  game: "workshop",
  version: 1,
  mod: null,
  label: "",
  seed: "1",
  bot: "",
  options: {},
  split: null,
  maxSteps: 1,
};

const MOST_BARS = 12;

export function reportOn({ results }: Trial): Report {
  const tally = emptyTally(PLAN);
  for (const result of results) addResult(tally, result);
  return reportOf(tally);
}

/** How two versions differ, on the seeds that both have played. */
export function differencesOf(before: Trial, now: Trial): Comparison["differences"] | undefined {
  const tally = emptyPairedTally(PLAN, PLAN);
  for (const [index, result] of now.results.entries()) {
    const earlier = before.results[index];
    if (earlier) addPair(tally, earlier, result);
  }
  return tally.pairs > 0 ? comparisonOf(tally).differences : undefined;
}

/** A bar for each version. */
export interface Bars {
  readonly label: string;
  /** Of its games, from 0 to 1. */
  readonly shares: readonly number[];
}

/** Where the games ended: at each depth, or run of depths, and then those that were won. */
export function endingsOf(trials: readonly Trial[]): Bars[] {
  const bars = (label: string, counts: (game: Trial["results"][number]) => boolean): Bars => ({
    label,
    shares: trials.map(({ results }) => results.filter(counts).length / Math.max(1, results.length)),
  });
  const depths = trials.flatMap(({ results }) =>
    results.flatMap(({ depth, error }) => (error === undefined ? depth : [])),
  );
  const [least, most] = [Math.min(1, ...depths), Math.max(1, ...depths)];
  const width = Math.ceil((most - least + 1) / MOST_BARS);
  const lost = Array.from({ length: Math.ceil((most - least + 1) / width) }, (_, i) => {
    const [from, to] = [least + i * width, least + (i + 1) * width - 1];
    const label = width > 1 ? `${from}–${to}` : `${from}`;
    return bars(
      label,
      ({ depth, outcome, error }) => outcome !== "won" && error === undefined && depth >= from && depth <= to,
    );
  });
  return [...lost, bars("Won", ({ outcome }) => outcome === "won")];
}
