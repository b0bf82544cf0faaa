import { DelvekitError, hashData } from "@delvekit/core";
import { addToMeasure, type Counts, count, type Measure, mergeCounts, mergeMeasures } from "./measures";
import { type GameResult, groupsOf, type RunPlan } from "./run";

/** The figures that are kept of every game that did not throw. */
export const MEASURES = ["depth", "turns", "score"] as const;

/** The name of one of those figures. */
export type MeasureName = (typeof MEASURES)[number];

/** The games that share one value of the option that a run is split by. */
export interface Group extends Record<MeasureName, Measure> {
  outcomes: Counts;
  causes: Counts;
}

/** A game that threw. */
export interface Crash {
  readonly index: number;
  readonly seed: string;
  readonly error: string;
}

/** What is kept of any number of games. It is JSON of bounded size, and merges exactly in any order. */
export interface Tally {
  readonly run: RunPlan;
  games: number;
  /** One for each value that the run is split by, or just one. */
  readonly groups: Group[];
  /** The first few by index. `outcomes` counts them all. */
  crashes: Crash[];
}

export const CRASHES_KEPT = 20;

function firstCrashes(crashes: readonly Crash[]): Crash[] {
  return crashes.toSorted((a, b) => a.index - b.index).slice(0, CRASHES_KEPT);
}

export function mergeGroups(groups: readonly Group[]): Group {
  const measure = (name: MeasureName): Measure => mergeMeasures(groups.map((group) => group[name]));
  return {
    outcomes: mergeCounts(groups.map(({ outcomes }) => outcomes)),
    causes: mergeCounts(groups.map(({ causes }) => causes)),
    depth: measure("depth"),
    turns: measure("turns"),
    score: measure("score"),
  };
}

/** The tally of no games yet. */
export function emptyTally(run: RunPlan): Tally {
  return { run, games: 0, groups: groupsOf(run).map(() => mergeGroups([])), crashes: [] };
}

/** Counts one game in, changing the tally. */
export function addResult(tally: Tally, result: GameResult): void {
  const { index, seed, outcome, cause, error } = result;
  const group = tally.groups[index % tally.groups.length] as Group;
  tally.games++;
  count(group.outcomes, outcome);
  if (cause !== null) count(group.causes, cause);
  if (error !== undefined) tally.crashes = firstCrashes([...tally.crashes, { index, seed, error }]);
  else for (const name of MEASURES) addToMeasure(group[name], result[name]);
}

/** Throws unless two runs agree in some fields. */
export function mustAgree(a: RunPlan, b: RunPlan, fields: readonly (keyof RunPlan)[], problem: string): void {
  const field = fields.find((name) => hashData(a[name]) !== hashData(b[name]));
  if (field) throw new DelvekitError(`${problem}: they differ in "${field}"`);
}

/** The tally of all the games in some tallies. Throws a `DelvekitError` unless they are parts of one run. */
export function mergeTallies(tallies: readonly Tally[]): Tally {
  const [first] = tallies;
  if (!first) throw new DelvekitError("there is nothing to merge");
  const fields = Object.keys(first.run) as (keyof RunPlan)[];
  for (const { run } of tallies) mustAgree(first.run, run, fields, "these results are not parts of one run");
  return {
    run: first.run,
    games: tallies.reduce((sum, { games }) => sum + games, 0),
    groups: first.groups.map((_, i) => mergeGroups(tallies.map(({ groups }) => groups[i] as Group))),
    crashes: firstCrashes(tallies.flatMap(({ crashes }) => crashes)),
  };
}
