import { readFileSync } from "node:fs";
import { createRng, type GameEvent, startGame } from "@delvekit/core";
import { cc3k } from "@delvekit/game-cc3k";
import { mazerunner } from "@delvekit/game-mazerunner";
import { minirogue } from "@delvekit/game-minirogue";
import { rogue } from "@delvekit/game-rogue";
import { swingy } from "@delvekit/game-swingy";
import type { Bot, GameDefinition } from "@delvekit/play";
import { decodeRecording, openReplay } from "@delvekit/save";
import { sum, type Work } from "./measure";

// This module is also bundled with the first release, so it may use only what that had.

export const CLASSICS: Readonly<Record<string, GameDefinition>> = { cc3k, minirogue, swingy, mazerunner, rogue };

const RECORDINGS = ["bot", "feat", "random"];

/** Steps through some of a game's frozen recordings, with no hashing. The tally is of events. */
export function replaying(id: string, fixtures: string): Work {
  const { ruleset } = CLASSICS[id] as GameDefinition;
  const replays = RECORDINGS.map((name) => {
    const recording = decodeRecording(readFileSync(`${fixtures}/${id}/${name}.recording`));
    return { start: openReplay(ruleset, recording).game, inputs: recording.inputs };
  });
  return () =>
    sum(replays, ({ start, inputs }) => {
      const game = start.fork();
      return sum(inputs, (input) => game.step(input).length);
    });
}

/** Has a game's first bot take a number of steps, over as many seeds as that needs. */
export function botSteps({ ruleset, bots }: GameDefinition, steps: number): Work {
  const bot = Object.values(bots ?? {})[0] as Bot;
  return () => {
    let taken = 0;
    for (let seed = 1; taken < steps; seed++) {
      const game = startGame(ruleset, { seed });
      const choose = bot.play(game, createRng(seed, "bot"));
      for (let events: GameEvent[] = []; !game.ending && taken < steps; taken++) events = game.step(choose(events));
    }
    return taken;
  };
}
