/** What `checkGame` checks. */
export type CheckName =
  "crash" | "determinism" | "saving" | "plainState" | "exits" | "places" | "messages" | "leaks" | "deadEnd" | "keys";

/** A fault, before it is known how to bring it about with few inputs. */
export interface Finding {
  readonly check: CheckName;
  readonly message: string;
}

/** Replays spent on shrinking one failure, so that a slow game still gets its answer. */
const MAX_REPLAYS = 300;

/**
 * A short list that still fails, found by dropping ever smaller stretches. `replay` gives the part of a list that
 * it needed in order to fail, or undefined if it did not.
 */
export async function shrink<T>(
  failing: readonly T[],
  replay: (steps: readonly T[]) => readonly T[] | undefined | Promise<readonly T[] | undefined>,
): Promise<readonly T[]> {
  let best = failing;
  let replays = 0;
  for (let size = best.length; size >= 1; ) {
    const before = best.length;
    for (let from = 0; from < best.length && replays++ < MAX_REPLAYS; ) {
      const shorter = await replay(best.toSpliced(from, size));
      if (shorter && shorter.length < best.length) best = shorter;
      else from += size;
    }
    if (size > 1 || best.length === before) size = Math.min(best.length, Math.floor(size / 2));
  }
  return best;
}
