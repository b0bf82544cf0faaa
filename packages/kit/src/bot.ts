import type { Bot } from "@delvekit/play";
import { defineBot, wander } from "@delvekit/sim/bots";
import { type Kit, URGES } from "./part";

const ABOUT = "Explores, fights, heals, equips and descends";

/** The bot that all the parts' habits make. */
export function botOf(kit: Kit): Bot {
  return {
    about: ABOUT,
    play(game, rng) {
      const scene = kit.scene(game.world);
      const habits = kit.parts.flatMap((part) => part.habits?.(scene) ?? []);
      const bot = defineBot({
        about: ABOUT,
        wary: true,
        shown: kit.parts.flatMap(({ shown = [] }) => shown),
        tactics: () => [...URGES.flatMap((urge) => habits.flatMap((own) => own[urge] ?? [])), wander()],
        answers: Object.assign({}, ...kit.parts.toReversed().map((part) => part.answers?.(scene))),
      });
      return bot.play(game, rng);
    },
  };
}
