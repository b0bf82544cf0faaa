import { DelvekitError } from "@delvekit/core";
import { CommanderError } from "commander";
import { ClosedPipe, warn } from "./output";

/** A mistake in the command line itself. It ends with status 2, where any other fault ends with 1. */
export class UsageError extends Error {}

/** Throws a refusal again as the command line's fault, and anything else as it is. */
export function blameUsage(error: unknown): never {
  throw error instanceof DelvekitError ? new UsageError(error.message) : error;
}

/** Runs work whose refusals are the command line's fault. */
export function asUsage<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    return blameUsage(error);
  }
}

/** Runs work whose refusals are a file's fault, and has them name it. */
export function inFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof DelvekitError ? new DelvekitError(`${path}: ${error.message}`) : error;
  }
}

/** Tells the user what went wrong, and returns the exit status. Only a bug shows its stack. */
export function report(error: unknown): number {
  if (error instanceof ClosedPipe) return 0;
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const expected = error instanceof UsageError || error instanceof DelvekitError;
  warn(`delvekit: ${expected ? error.message : ((error as Error | undefined)?.stack ?? String(error))}`);
  return error instanceof UsageError ? 2 : 1;
}
