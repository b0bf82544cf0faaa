import { createRng, startGame } from "@delvekit/core";
import cc3k from "@delvekit/game-cc3k";
import mazerunner from "@delvekit/game-mazerunner";
import minirogue from "@delvekit/game-minirogue";
import rogue from "@delvekit/game-rogue";
import swingy from "@delvekit/game-swingy";
import { recordGame } from "@delvekit/save";

export const rulesets = [cc3k, minirogue, swingy, mazerunner, rogue].map(({ ruleset }) => ruleset);

/** Plays at random for some steps, or to the end. */
export function playOn(game, steps, rng) {
  for (let step = 0; step < steps && !game.ending; step++) game.step(rng.pick(game.inputs()));
  return game;
}

/** A recorded game that is still going after some steps of random play. */
export function midGame(ruleset, steps) {
  for (let seed = 1; ; seed++) {
    const game = playOn(recordGame(startGame(ruleset, { seed }), { start: { seed } }), steps, createRng(seed));
    if (!game.ending) return game;
  }
}
