import { COMPARED, type Comparison } from "../bulk/comparison";
import type { Figures, Report } from "../bulk/report";
import type { Estimate } from "../bulk/statistics";
import { MEASURES } from "../bulk/tally";

/** One table of a report, in words. The first `labels` columns hold names and the rest figures. */
export interface Sheet {
  readonly title: string;
  readonly labels: number;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** Rarer causes are in the JSON and the CSV. */
export const CAUSES_SHOWN = 10;

/** A number as people read it: `12,345`, `3.14`. */
export function figure(value: number): string {
  const maximumFractionDigits = Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2;
  return value.toLocaleString("en-US", { maximumFractionDigits, signDisplay: "negative" });
}

export function percent(share: number): string {
  return share.toLocaleString("en-US", { style: "percent", minimumFractionDigits: 1, signDisplay: "negative" });
}

export function interval({ low, high }: Estimate, show: (value: number) => string): string {
  return low === null || high === null ? "-" : `${show(low)} to ${show(high)}`;
}

export function signed(show: (value: number) => string): (value: number) => string {
  return (value) => (value > 0 ? `+${show(value)}` : show(value));
}

export function gamesOf(summary: Figures, outcome: string): number {
  return Object.hasOwn(summary.outcomes, outcome) ? (summary.outcomes[outcome] as number) : 0;
}

export function headline({ run, games }: Report): string {
  const options = Object.entries(run.options).map(([name, value]) => `${name}=${JSON.stringify(value).slice(0, 40)}`);
  const facts = [
    `${figure(games)} ${games === 1 ? "game" : "games"}`,
    `bot ${run.bot}`,
    `seed ${run.seed}`,
    ...options,
  ];
  return `${run.label}: ${facts.join(", ")}`;
}

export function reportSheets(report: Report): Sheet[] {
  const sheets: Sheet[] = [
    {
      title: "Outcomes",
      labels: 1,
      head: ["outcome", "games", "share", "95% interval"],
      rows: Object.entries(report.rates).map(([outcome, rate]) => [
        outcome,
        figure(gamesOf(report, outcome)),
        percent(rate.value),
        interval(rate, percent),
      ]),
    },
    {
      title: "Figures",
      labels: 1,
      head: ["figure", "mean", "95% interval", "min", "10%", "median", "90%", "max"],
      rows: MEASURES.flatMap((name) => {
        if (!report[name]) return [];
        const { mean, min, p10, median, p90, max } = report[name];
        return [[name, figure(mean.value), interval(mean, figure), ...[min, p10, median, p90, max].map(figure)]];
      }),
    },
    {
      title: `By ${report.run.split?.option}${report.run.split?.sweep ? ", on the same seeds" : ""}`,
      labels: 1,
      head: [report.run.split?.option ?? "", "games", "won", "95% interval", ...MEASURES.map((name) => `mean ${name}`)],
      rows: report.groups.map((group) => [
        group.name,
        figure(group.games),
        percent((group.rates.won as Estimate).value),
        interval(group.rates.won as Estimate, percent),
        ...MEASURES.map((name) => (group[name] ? figure(group[name].mean.value) : "-")),
      ]),
    },
    {
      title: "Causes of death",
      labels: 1,
      head: ["cause", "games", "share"],
      rows: Object.entries(report.causes)
        .slice(0, CAUSES_SHOWN)
        .map(([cause, games]) => [cause, figure(games), percent(games / report.games)]),
    },
    {
      title: "Games that threw",
      labels: 3,
      head: ["index", "seed", "error"],
      rows: report.crashes.map(({ index, seed, error }) => [String(index), seed, error]),
    },
  ];
  return sheets.filter(({ rows }) => rows.length > 0);
}

export function verdict({ differences, pairs }: Comparison): string {
  const changed = COMPARED.filter((name) => differences[name].beyondNoise).map(
    (name) => `${name === "won" ? "the win rate" : name} ${differences[name].change.value > 0 ? "rose" : "fell"}`,
  );
  const seeds = `${figure(pairs)} paired ${pairs === 1 ? "seed" : "seeds"}`;
  return changed.length > 0
    ? `Over ${seeds}, the difference from A to B is more than noise: ${changed.join(", ")}.`
    : `Over ${seeds}, no difference from A to B is more than noise.`;
}

export function differenceSheet({ a, b, differences }: Comparison): Sheet {
  return {
    title: "Differences (the intervals hold together at 95%)",
    labels: 1,
    head: ["figure", "A", "B", "change", "interval", "higher", "lower", "verdict"],
    rows: COMPARED.map((name) => {
      const { change, higher, lower, beyondNoise } = differences[name];
      const show = name === "won" ? percent : figure;
      const mean = (report: Report): string =>
        show((name === "won" ? report.rates.won : report[name]?.mean)?.value ?? 0);
      const moved = [signed(show)(change.value), interval(change, signed(show)), figure(higher), figure(lower)];
      return [name, mean(a), mean(b), ...moved, beyondNoise ? "real" : "noise"];
    }),
  };
}
