import { extname, resolve } from "node:path";
import { writeFileAtomic } from "@delvekit/save/files";
import { comparisonOf, formatReport, type PairedTally, type ReportFormat, reportOf, type Tally } from "@delvekit/sim";
import { type Command, Option } from "commander";
import { report, UsageError } from "../errors";
import { checkWritable } from "../files";
import { warn, write } from "../output";

/** The flags that say where findings go. */
export interface OutputFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly html?: boolean;
  readonly out?: string[];
}

const FORMATS: Readonly<Record<string, ReportFormat>> = {
  ".txt": "table",
  ".json": "json",
  ".csv": "csv",
  ".html": "html",
};

/** Gives a command `--json`, `--csv`, `--html` and `--out`. */
export function addOutputFlags(command: Command): Command {
  const about = "also write the report to a .txt, .json, .csv or .html file; may be repeated";
  return command
    .addOption(new Option("--json", "print JSON, not a table").conflicts(["csv", "html"]))
    .addOption(new Option("--csv", "print CSV").conflicts("html"))
    .option("--html", "print one self-contained page with charts")
    .option("--out <file>", about, (path, before: string[] = []) => [...before, path]);
}

function formatOf(path: string): ReportFormat {
  const format = FORMATS[extname(path).toLowerCase()];
  if (format) return format;
  throw new UsageError(`--out ${path}: the name must end in one of ${Object.keys(FORMATS).join(", ")}`);
}

/** Refuses, before any game is played, a file that could not be written or that the command also reads. */
export function checkOutputs({ out = [] }: OutputFlags, inputs: readonly string[]): void {
  for (const path of out) {
    formatOf(path);
    if (inputs.some((input) => resolve(input) === resolve(path)))
      throw new UsageError(`--out ${path} would replace a file that this command reads`);
    checkWritable(path);
  }
}

/** Writes and prints what a tally comes to. A file that fails costs none of the others. */
export async function deliverFindings(tally: Tally | PairedTally, flags: OutputFlags): Promise<void> {
  const findings = "pairs" in tally ? comparisonOf(tally) : reportOf(tally);
  for (const path of flags.out ?? []) {
    try {
      await writeFileAtomic(path, formatReport(findings, formatOf(path)));
    } catch (error) {
      process.exitCode = report(error);
    }
  }
  const format = (["json", "csv", "html"] as const).find((name) => flags[name]) ?? "table";
  await write(formatReport(findings, format));
  const [crash] = "pairs" in tally ? [...tally.a.crashes, ...tally.b.crashes] : tally.crashes;
  if (crash)
    warn(`Game ${crash.index} (seed ${crash.seed}) crashed. sim --export ${crash.index} prints its recording.`);
}
