import { DelvekitError } from "@delvekit/core";

export { quoted } from "../quoted";

/** Runs work, and puts a place before the message of its refusal. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof DelvekitError ? new DelvekitError(`${place}: ${error.message}`) : error;
  }
}

/** A cell as the editor's status bar gives it. */
export function cellName(x: number, y: number): string {
  return `cell (${x}, ${y})`;
}
