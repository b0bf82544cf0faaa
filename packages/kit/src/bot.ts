import type { Bot } from "@delvekit/play";
import { defineBot, explore, type Tactic, wander, when } from "@delvekit/sim/bots";
import { type Kit, URGES } from "./part";

const ABOUT = "Explores, fights, heals, equips and descends";

/**
 * So many steps among so few cells mean that two habits undo each other. It is more than `chokepoint` spends stepping in
 * and out of a doorway, since walking off would renew its patience.
 */
const DITHER = { steps: 32, cells: 3 };

/** Breaks off a dithering by some steps of exploring, or else at random. */
function unstick(): Tactic {
  const onward = when(() => true, explore(), wander());
  let [trail, left]: [string[], number] = [[], 0];
  return (senses, legs) => {
    const here = `${senses.position.x} ${senses.position.y}`;
    // Standing still is fighting or resting.
    trail = here === trail.at(-1) ? [here] : [...trail, here].slice(-DITHER.steps);
    if (trail.length === DITHER.steps && new Set(trail).size <= DITHER.cells) [trail, left] = [[], DITHER.steps / 2];
    return left-- > 0 ? onward(senses, legs) : undefined;
  };
}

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
        tactics: () => [unstick(), ...URGES.flatMap((urge) => habits.flatMap((own) => own[urge] ?? [])), wander()],
        answers: Object.assign({}, ...kit.parts.toReversed().map((part) => part.answers?.(scene))),
      });
      return bot.play(game, rng);
    },
  };
}
