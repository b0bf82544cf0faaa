import { startGame } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { rogue } from "@delvekit/game-rogue";

/** The depths of a game of Rogue. */
export const DEPTHS = 26;

/**
 * All that taking the stairs does, at every depth: the old level goes, and the new one is dug, filled and looked at.
 * The tally is of the things placed.
 */
export function rogueLevels(): () => number {
  const game = startGame(rogue.ruleset, { seed: "bench" });
  return () => {
    let things = 0;
    for (let depth = 1; depth <= DEPTHS; depth++) {
      arrange(game, (world) => world.enterLevel(depth));
      things += game.world.things().length;
    }
    return things;
  };
}
