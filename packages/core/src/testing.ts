import { Rng } from "./chance/rng";
import type { GameEvent } from "./declare/tokens";
import type { Problem } from "./errors";
import { type Game, RunningGame } from "./game";
import { findImpurity } from "./plain";
import type { Runtime } from "./runtime/runtime";
import { describe } from "./runtime/snapshot";
import type { World } from "./world";

export { inView } from "./nouns/senses";
export { mapEntities, type ObservedCall, type Observer, observe, stateTokens } from "./observe";

/** Changes a game between steps, as a rule could, to set a scene. Returns the events that this caused. */
export function arrange(game: Game, change: (world: World) => void): GameEvent[] {
  const running = new RunningGame(game.world as Runtime);
  return running.run(undefined, () => change(running.world));
}

/** Loaded dice: the results of the next draws in order, or a function that gives the result of a draw below `n`. */
export type Rolls = readonly number[] | ((n: number) => number | undefined);

function load(rng: Rng, rolls: Rolls): Rng {
  const queue = typeof rolls === "function" ? [] : [...rolls];
  rng.below = (n: number): number => {
    if (n <= 1) return 0;
    const result = typeof rolls === "function" ? rolls(n) : queue.shift();
    if (result !== undefined && (result < 0 || result >= n))
      throw new RangeError(`${result} cannot be drawn below ${n}`);
    return result ?? Rng.prototype.below.call(rng, n);
  };
  return rng;
}

/** A stream whose draws are scripted, and seeded chance once the script runs out. */
export function scriptedRng(rolls: Rolls): Rng {
  return load(new Rng([1, 2, 3, 4]), rolls);
}

/** Scripts the next draws of a game's rules. Each is a result of `rng.below`, so a die's face less 1. */
export function rigRolls(game: Game, rolls: Rolls): void {
  load((game.world as Runtime).rng, rolls);
}

/** Where a game's live state first fails to be a tree of finite JSON values and typed arrays; undefined if it is one. */
export function findUnsavable(game: Game): Problem | undefined {
  return findImpurity(describe(game.world as Runtime));
}
