import { Awareness, Dormant, Noticed, Provoked, Shouted, Summoned, sideOf, Vanished, Woke } from "@delvekit/combat";
import { isAlly, isHostile, Sight } from "@delvekit/core";
import { capitalize, phrases, type Teller } from "@delvekit/play";
import type { KitPart } from "../part";
import { BAD, NOTABLE, says } from "../says";

const sides = phrases("sides", {
  provoked: "{the actor} {actor?turn|turns} on {the by}!",
  ally: "ally",
  neutral: "peaceful",
  side: "Side: {side}.",
});

/** Who stands with whom. */
export const sidesPart: KitPart = {
  modules: ["sides"],
  words: sides,
  messages: [says(Provoked, ({ actor }, t) => !t.isYou(actor) && !!t.seen.actor && sides.provoked, NOTABLE)],
  tags(scene, thing) {
    const { world } = scene;
    if (world.appearanceOf(thing).category !== "monster" || isHostile(world, world.player, thing)) return [];
    return [sides[isAlly(world, world.player, thing) ? "ally" : "neutral"](scene)];
  },
  describe(scene, thing) {
    const { world } = scene;
    const side = world.appearanceOf(thing).category === "monster" ? sideOf(world, thing) : undefined;
    const name = side !== "monsters" && world.ruleset.kinds.get(`sides.${side}`)?.name;
    return name ? [sides.side(scene, { side: capitalize(name) })] : [];
  },
};

const senses = phrases("senses", {
  noticed: "{the actor} notices you.",
  woke: "{the actor} wakes.",
  shouted: "{the actor} calls for help!",
  unaware: "unaware",
  searching: "searching",
  fleeing: "fleeing",
});

/** Whether an event's actor was seen as a creature. To say that a chest wakes would give a mimic away. */
function looksAlive({ seen, world }: Teller): boolean {
  return ["monster", "player"].includes(world.ruleset.kinds.get(seen.actor ?? "")?.category ?? "");
}

/** What monsters know, as far as it shows. */
export const sensesPart: KitPart = {
  modules: ["senses"],
  words: senses,
  refusals: { cannotSleep: "That cannot be put to sleep." },
  messages: [
    says(Noticed, ({ foe }, t) => t.isYou(foe) && looksAlive(t) && senses.noticed, "gray"),
    says(Woke, (_, t) => looksAlive(t) && senses.woke, "gray"),
    says(Shouted, senses.shouted, BAD),
  ],
  tags(scene, thing) {
    const { world } = scene;
    const isFoe = world.appearanceOf(thing).category === "monster" && isHostile(world, world.player, thing);
    // What has no eyes, such as a totem, has no state of mind to tell of.
    if (!isFoe || world.has(thing, Dormant) || world.stat(thing, Sight) <= 0) return [];
    const { doing, foe = null, lead } = world.get(thing, Awareness) ?? {};
    if (doing === "flee" || doing === "fetchHelp") return [senses.fleeing(scene)];
    return foe === null ? [senses[lead ? "searching" : "unaware"](scene)] : [];
  },
};

const summons = phrases("summoning", { summoned: "{a actor} appears.", vanished: "{the actor} fades away." });

/** Summons and charms. */
export const summoningPart: KitPart = {
  modules: ["summoning"],
  words: summons,
  refusals: { tooManyFollowers: "You cannot command more of those.", cannotCharm: "That cannot be charmed." },
  messages: [says(Summoned, (_, t) => !!t.seen.actor && summons.summoned), says(Vanished, summons.vanished, "gray")],
};
