import { printableJson } from "@delvekit/save";
import type { Comparison } from "../bulk/comparison";
import type { Report } from "../bulk/report";
import { asCsv } from "./csv";
import { asHtml } from "./html";
import { asTable } from "./table";

/** The ways in which findings can be written. */
export type ReportFormat = "table" | "json" | "csv" | "html";

/** Findings as text that ends with a line break. Names from games and mods stay plain text in each format. */
export function formatReport(findings: Report | Comparison, format: ReportFormat = "table"): string {
  if (format === "json") return `${printableJson(findings, 2)}\n`;
  return { table: asTable, csv: asCsv, html: asHtml }[format](findings);
}
