import { createRng, type Game, Health, startGame } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { DropChance, Level } from "@delvekit/game-swingy";
import { loadGame, saveGame } from "@delvekit/save";

import { defineBot, randomBot } from "@delvekit/sim/bots";
import { expect, test } from "vitest";
import { GAMES } from "../src/games";

/** The fork of a bot that opens its eyes just now. */
function imagined(game) {
  let fork: Game | undefined;
  const note = ({ imagine }) => {
    fork = imagine();
    return undefined;
  };
  // Swingy's levels, not its rows, give monsters these, and its fights need them.
  const shown = game.ruleset.id === "swingy" ? [Level, DropChance] : [];
  defineBot({ about: "", shown, tactics: () => [note] }).play(game, createRng("bot"))([]);
  return fork;
}

test.each(Object.keys(GAMES))("in %s, a bot's fork is a sound game that holds no secret", async (id) => {
  const { ruleset, bots } = (await GAMES[id].load()).default;
  let forks = 0;
  for (let seed = 0; seed < 2; seed++) {
    const game = startGame(ruleset, { seed });
    const choose = Object.values(bots)[0].play(game, createRng(seed));
    for (let [step, events] = [0, []]; step < 80 && !game.ending; step++) {
      const fork = step % 20 === 0 && /action|tick/.test(game.awaiting) && imagined(game);
      if (fork) {
        const twin = game.fork();
        arrange(twin, (world) => {
          world.rng.range(0, 9);
          for (const thing of world.things().filter((thing) => thing !== world.player)) {
            if (!world.perceives(thing)) world.lift(thing);
            else if (world.has(thing, Health)) world.need(thing, Health).hp += 1;
          }
        });
        expect(imagined(twin).snapshot()).toEqual(fork.snapshot());
        const loaded = loadGame(ruleset, saveGame(fork));
        const stray = randomBot.play(fork, createRng(step));
        for (let i = 0; i < 15 && !fork.ending; i++) {
          const input = stray([]);
          expect(fork.step(input)).toEqual(loaded.step(input));
        }
        forks++;
      }
      events = game.step(choose(events));
    }
  }
  expect(forks).toBeGreaterThan(3);
});
