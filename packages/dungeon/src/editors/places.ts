import { DelvekitError } from "@delvekit/core";

/** Runs work, and puts a place before the message of its refusal. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof DelvekitError ? new DelvekitError(`${place}: ${error.message}`) : error;
  }
}

/** A name from a file, fit to stand in a message. */
export function quoted(name: unknown): string {
  return JSON.stringify(String(name).slice(0, 200));
}

/** A cell as the editor's status bar gives it. */
export function cellName(x: number, y: number): string {
  return `cell (${x}, ${y})`;
}
