import { constants } from "node:os";
import { DelvekitError } from "@delvekit/core";
import type { Stop } from "@delvekit/terminal";

const SIGNALS = ["SIGHUP", "SIGINT", "SIGTERM"] as const;

/** Resolves at the first signal to end. From now on none of them ends the process, so that a save is always finished. */
export function catchSignals(): Promise<Stop> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, resolve);
  });
}

/** Ends as the way of stopping calls for: by a signal, with 128 plus its number, as shells do. */
export function concludeBy(stop: Stop): void {
  if (stop === "overlong line") throw new DelvekitError("a line of input is longer than 10,000 characters");
  if (stop === "SIGHUP" || stop === "SIGTERM") process.exitCode = 128 + constants.signals[stop];
}
