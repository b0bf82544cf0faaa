import { DelvekitError, printable } from "@delvekit/core";
import { writeFileAtomic } from "@delvekit/save/files";
import stringWidth from "string-width";

/** Whoever read standard output has had enough, which is no fault. */
export class ClosedPipe extends Error {}

function printableLines(text: string): string {
  return `${text.split("\n").map(printable).join("\n")}\n`;
}

/** Writes to standard output as it is, and waits until it is taken, so that a slow reader builds no backlog. */
export async function write(text: string): Promise<void> {
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => process.stdout.write(text, done));
  if (error?.code === "EPIPE") throw new ClosedPipe();
  if (error) throw new DelvekitError(`cannot write the output: ${error.message}`);
}

/** Writes to a file, or without one to standard output. */
export function deliver(path: string | undefined, text: string): Promise<void> {
  return path === undefined ? write(text) : writeFileAtomic(path, text);
}

/** Prints lines of a result. */
export function print(text: string): Promise<void> {
  return write(printableLines(text));
}

/** Prints progress or an error. */
export function warn(text: string): void {
  process.stderr.write(printableLines(text));
}

/** Rows in aligned columns. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const texts = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths = (texts[0] ?? []).map((_, i) =>
    texts.reduce((most, row) => Math.max(most, stringWidth(row[i] ?? "")), 0),
  );
  return texts
    .map((row) =>
      row
        .map((cell, i) => cell + " ".repeat(Math.max(0, (widths[i] ?? 0) - stringWidth(cell))))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** A time in milliseconds since 1970, as `2030-01-31 18:05` on the user's clock. */
export function localTime(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toJSON()?.slice(0, 16).replace("T", " ") ?? "";
}

/** A word as it must be typed in a shell, for a command that is suggested. */
export function shellWord(word: string): string {
  if (process.platform === "win32") return /^[\w.:/\\-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w.:/@+,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
