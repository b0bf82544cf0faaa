import { COMPARED, type Comparison } from "../bulk/comparison";
import type { Figures, Report } from "../bulk/report";
import { type Estimate, shareOf } from "../bulk/statistics";
import { MEASURES } from "../bulk/tally";
import { type Bar, changeChart, escaped, histogramChart, shareChart } from "./charts";
import {
  CAUSES_SHOWN,
  differenceSheet,
  figure,
  headline,
  percent,
  reportSheets,
  type Sheet,
  signed,
  verdict,
} from "./sheets";

const STYLE = `
:root { color-scheme: light dark; --ink: #1c2330; --paper: #fcfcfa; --line: #d5d8de; --a: #6fa3dc; --b: #eda357; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e9ef; --paper: #14171d; --line: #39404d; --a: #3d72ad; --b: #b0691e; }
}
body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif;
  color: var(--ink); background: var(--paper); overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; } h2 { font-size: 1.2rem; margin-top: 2.5rem; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); gap: 1.5rem 3rem; }
figure { margin: 0; } figcaption, caption { font-weight: 600; text-align: left; margin-bottom: .4rem; }
svg { width: 100%; font-size: 12px; } text { fill: var(--ink); } path { fill: none; stroke: var(--ink); }
.a { fill: var(--a); } .b { fill: var(--b); }
.sheet { overflow-x: auto; margin: 1.5rem 0; } caption { white-space: nowrap; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: .25rem 1.5rem .25rem 0; border-bottom: 1px solid var(--line); text-align: left; }
.figure { text-align: right; white-space: nowrap; }`;

function drawSheet({ title, labels, head, rows }: Sheet): string {
  const row = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((cell, i) => `<${tag}${i < labels ? "" : ' class="figure"'}>${escaped(cell)}</${tag}>`).join("")}</tr>`;
  const body = `<thead>${row(head, "th")}</thead><tbody>${rows.map((cells) => row(cells, "td")).join("")}</tbody>`;
  return `<div class="sheet" tabindex="0"><table><caption>${escaped(title)}</caption>${body}</table></div>`;
}

function winBar(name: string, { rates }: Figures, second: boolean): Bar {
  return { name, share: rates.won as Estimate, second };
}

function drawReport(report: Report, second = false): string[] {
  const shares = (title: string, bars: Bar[]): string[] => (bars.length > 0 ? [shareChart(title, bars)] : []);
  const outcomes = Object.entries(report.rates).map(([name, share]) => ({ name, share, second }));
  const wins = report.groups.map((group) => winBar(group.name, group, second));
  const causes = Object.entries(report.causes)
    .slice(0, CAUSES_SHOWN)
    .map(([name, games]) => ({ name, share: shareOf(games, report.games), second }));
  const charts = [
    ...shares("Outcomes, with 95% intervals", outcomes),
    ...shares(`Games won, by ${report.run.split?.option}`, wins),
    ...shares("Causes of death, as shares of all games", causes),
    ...MEASURES.flatMap((name) => (report[name] ? histogramChart(`Games by ${name}`, report[name], second) : [])),
  ];
  return [`<div class="charts">${charts.join("\n")}</div>`, ...reportSheets(report).map(drawSheet)];
}

function drawComparison(comparison: Comparison): string[] {
  const { a, b } = comparison;
  const groups = a.groups.flatMap((group, i) => [
    winBar(`A: ${group.name}`, group, false),
    winBar(`B: ${group.name}`, b.groups[i] as Figures, true),
  ]);
  const wins = [winBar(`A: ${a.run.label}`, a, false), winBar(`B: ${b.run.label}`, b, true), ...groups];
  const changes = COMPARED.map((name) => {
    const { change, beyondNoise } = comparison.differences[name];
    return { name, change, beyondNoise, text: signed(name === "won" ? percent : figure)(change.value) };
  });
  const commonest = [...new Set([a, b].flatMap(({ causes }) => Object.keys(causes).slice(0, CAUSES_SHOWN / 2)))];
  const causes = commonest.flatMap((cause) =>
    [a, b].map((report) => {
      const share = shareOf(Object.hasOwn(report.causes, cause) ? (report.causes[cause] as number) : 0, report.games);
      return { name: `${report === b ? "B" : "A"}: ${cause}`, share, second: report === b };
    }),
  );
  const charts = [
    shareChart("Games won, with 95% intervals", wins),
    changeChart("Change from A to B on the same seeds, each on its own scale", changes),
    ...(causes.length > 0 ? [shareChart("Causes of death, as shares of all games", causes)] : []),
  ];
  return [
    `<p><strong>${escaped(verdict(comparison))}</strong></p>`,
    `<div class="charts">${charts.join("\n")}</div>`,
    drawSheet(differenceSheet(comparison)),
    `<h2>A. ${escaped(headline(a))}</h2>`,
    ...drawReport(a),
    `<h2>B. ${escaped(headline(b))}</h2>`,
    ...drawReport(b, true),
  ];
}

/** A page with no script, which fetches nothing. */
export function asHtml(findings: Report | Comparison): string {
  const paired = "pairs" in findings;
  const title = escaped(paired ? `${findings.a.run.label} against ${findings.b.run.label}` : headline(findings));
  return [
    '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    `<title>${title}</title>\n<style>${STYLE}\n</style>\n</head>\n<body>\n<main>\n<h1>${title}</h1>`,
    ...(paired ? drawComparison(findings) : drawReport(findings)),
    "</main>\n</body>\n</html>\n",
  ].join("\n");
}
