import { printable } from "@delvekit/core";
// Version 4, the last in CommonJS, so that `sim` loads where ES modules cannot be required.
import stringWidth from "string-width";
import type { Comparison } from "../bulk/comparison";
import type { Report } from "../bulk/report";
import { differenceSheet, headline, reportSheets, type Sheet, verdict } from "./sheets";

function drawSheet({ title, labels, head, rows }: Sheet): string {
  const cells = [head, ...rows].map((row) => row.map(printable));
  const widths = head.map((_, i) => Math.max(...cells.map((row) => stringWidth(row[i] as string))));
  const pad = (cell: string, i: number): string => {
    const room = " ".repeat((widths[i] as number) - stringWidth(cell));
    return i < labels ? cell + room : room + cell;
  };
  return [printable(title), ...cells.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd())].join("\n");
}

function blocks(report: Report, prefix = ""): string[] {
  return [prefix + printable(headline(report)), ...reportSheets(report).map(drawSheet)];
}

export function asTable(findings: Report | Comparison): string {
  const all =
    "pairs" in findings
      ? [
          ...blocks(findings.a, "A. "),
          ...blocks(findings.b, "B. "),
          drawSheet(differenceSheet(findings)),
          verdict(findings),
        ]
      : blocks(findings);
  return `${all.join("\n\n")}\n`;
}
