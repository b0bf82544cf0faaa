import { Dormant, Escaped, Experience, GainedExperience, LevelledUp, LifeLost, Lives } from "@delvekit/combat";
import { Health, Wait, type WorldView } from "@delvekit/core";
import { phrases, restCommand, type Ui, untold } from "@delvekit/play";
import { heal, when } from "@delvekit/sim/bots";
import { mayRest } from "../offers";
import type { KitPart } from "../part";
import { BAD, GOOD, says } from "../says";

const growth = phrases("experience", {
  level: "Level",
  progress: "{level} ({xp} xp)",
  levelledUp: "{the actor} {actor?reach|reaches} level {level}!",
  summary: "You rose to level {level}.",
});

/** Experience and levels. */
export const experiencePart: KitPart = {
  modules: ["experience"],
  words: growth,
  messages: [untold(GainedExperience), says(LevelledUp, growth.levelledUp, GOOD)],
  status(scene) {
    const progress = scene.world.get(scene.world.player, Experience);
    return progress ? [{ label: growth.level(scene), text: growth.progress(scene, progress) }] : [];
  },
  summary(scene) {
    const progress = scene.world.get(scene.world.player, Experience);
    return progress && progress.level > 1 ? [growth.summary(scene, progress)] : [];
  },
};

const lives = phrases("lives", {
  lives: "Lives",
  lost: "You fall, and rise again with {left} {left#life|lives} left.",
});

/** Lives to spare. */
export const livesPart: KitPart = {
  modules: ["lives"],
  words: lives,
  messages: [says(LifeLost, lives.lost, BAD)],
  status: (scene) => [{ label: lives.lives(scene), text: String(scene.world.stat(scene.world.player, Lives)) }],
};

/** Hit points that rest would bring back. */
function woundsOf(world: WorldView): number {
  const { hp = 0, max = null } = world.get(world.player, Health) ?? {};
  return world.ruleset.modules.has("naturalHealing") ? Math.max(0, (max ?? 0) - hp) : 0;
}

/** Rest, where rest heals or fills a pool. */
export const healingPart: KitPart = {
  modules: ["naturalHealing", "pools"],
  weariness: ({ world }) => woundsOf(world),
  bindings(kit) {
    const lack = ({ world }: Ui): number =>
      kit.parts.reduce((sum, part) => sum + (part.weariness?.(kit.scene(world)) ?? 0), 0);
    return mayRest(kit.ruleset) ? [restCommand("Z", { primary: true, lack })] : [];
  },
  habits: ({ world }) => ({
    tend: when(() => mayRest(world.ruleset) && woundsOf(world) > 0, heal({ below: 0.85, rest: Wait() })),
  }),
};

const sleep = phrases("sleep", { asleep: "asleep", held: "held" });

/** Monsters that sleep or are held. */
export const sleepPart: KitPart = {
  modules: ["sleeping"],
  words: sleep,
  tags(scene, thing) {
    const state = scene.world.get(thing, Dormant);
    return state && scene.world.appearanceOf(thing).category === "monster" ? [sleep[state](scene)] : [];
  },
};

const moods = phrases("moods", { escaped: "{the actor} gets away." });

/** Monsters that run off the map. */
export const moodsPart: KitPart = { modules: ["moods"], words: moods, messages: [says(Escaped, moods.escaped)] };
