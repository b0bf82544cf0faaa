import { Dormant, Escaped, Experience, GainedExperience, LevelledUp, LifeLost, Lives } from "@delvekit/combat";
import { Wait } from "@delvekit/core";
import { phrases, restCommand, untold } from "@delvekit/play";
import { heal } from "@delvekit/sim/bots";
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

/** Rest, where rest heals. */
export const healingPart: KitPart = {
  modules: ["naturalHealing"],
  bindings: ({ ruleset }) =>
    ruleset.actions.has(Wait.name) && !ruleset.definition.clock.tickMs ? [restCommand("Z", { primary: true })] : [],
  habits: ({ world }) => (world.ruleset.actions.has(Wait.name) ? { tend: heal({ below: 0.7, rest: Wait() }) } : {}),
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
