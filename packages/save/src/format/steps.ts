import { DelvekitError, reasonOf } from "@delvekit/core";

/** Pure steps, each under the version that it leads to. A version without one needs no change. */
export type Steps<T> = Readonly<Record<number, (older: T) => T>>;

/** Runs, in order, the steps that lead from one version to a later one. */
export function runSteps<T>(steps: Steps<T> | undefined, from: number, to: number, data: T): T {
  let current = data;
  // Keys that are whole numbers come in rising order.
  for (const [key, step] of Object.entries(steps ?? {})) {
    if (Number(key) <= from || Number(key) > to) continue;
    try {
      current = step(current);
    } catch (cause) {
      throw new DelvekitError(`could not be brought up to version ${key}: ${reasonOf(cause)}`, { cause });
    }
  }
  return current;
}
