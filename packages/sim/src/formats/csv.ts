import { printable } from "@delvekit/core";
import { COMPARED, type Comparison } from "../bulk/comparison";
import type { Figures, Report } from "../bulk/report";
import { type Estimate, shareOf } from "../bulk/statistics";
import { MEASURES } from "../bulk/tally";
import { gamesOf } from "./sheets";

type Cell = string | number | null;

const HEAD = ["variant", "group", "figure", "name", "games", "value", "low", "high"];

function quote(cell: Cell): string {
  if (typeof cell !== "string") return cell === null ? "" : String(Number(cell.toFixed(6)));
  // A spreadsheet would run text that starts like a formula.
  const text = printable(cell).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function estimate({ value, low, high }: Estimate): Cell[] {
  return [value, low, high];
}

function summaryRows(summary: Figures): Cell[][] {
  const spreads = MEASURES.flatMap((figure): Cell[][] => {
    const spread = summary[figure];
    if (!spread) return [];
    const games = summary.games - gamesOf(summary, "crashed");
    const points = (["min", "p10", "median", "p90", "max"] as const).map((name) => [
      name,
      games,
      spread[name],
      null,
      null,
    ]);
    return [["mean", games, ...estimate(spread.mean)], ...points].map((row) => [figure, ...row]);
  });
  return [
    ...Object.entries(summary.rates).map(([name, rate]) => [
      "outcome",
      name,
      gamesOf(summary, name),
      ...estimate(rate),
    ]),
    ...spreads,
    ...Object.entries(summary.causes).map(([name, n]) => ["cause", name, n, ...estimate(shareOf(n, summary.games))]),
  ];
}

function reportRows(report: Report, variant: string): Cell[][] {
  return [
    ...[{ ...report, name: "" }, ...report.groups].flatMap((group) =>
      summaryRows(group).map((row) => [variant, group.name, ...row]),
    ),
    ...report.crashes.map(({ seed, index }) => [variant, "", "crash", seed, 1, index, null, null]),
  ];
}

function comparisonRows({ a, b, pairs, differences }: Comparison): Cell[][] {
  const changes = COMPARED.map((name) => {
    const { change, beyondNoise } = differences[name];
    return ["change", "", name, beyondNoise ? "real" : "noise", pairs, ...estimate(change)];
  });
  return [...reportRows(a, "A"), ...reportRows(b, "B"), ...changes];
}

/** One figure a row, so that a pivot table or a plotting library takes it as it is. */
export function asCsv(findings: Report | Comparison): string {
  const rows = "pairs" in findings ? comparisonRows(findings) : reportRows(findings, findings.run.label);
  return [HEAD, ...rows].map((row) => `${row.map(quote).join(",")}\n`).join("");
}
