/** Thrown through a presentation's code to unwind it. It is not an error, and the host always catches it. */
export class Detour {
  constructor(
    readonly to: "cancel" | "giveUp" | "restart" | "replace" | "leave",
    /** Whether the game in progress is given up. */
    readonly abandon = false,
  ) {}
}

/** The result of some work, or undefined if it took this detour. */
export async function unless<T>(to: Detour["to"], work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof Detour && thrown.to === to) return undefined;
    throw thrown;
  }
}
