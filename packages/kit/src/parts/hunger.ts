import { GrewHungry, Nourishment, Use } from "@delvekit/items";
import { capitalize, phrases, tell } from "@delvekit/play";
import { fromPack, when } from "@delvekit/sim/bots";
import type { KitPart } from "../part";
import { NOTABLE } from "../says";
import { term } from "../terms";

const words = phrases("hunger", { food: "Food", grew: "You are {stage}." });

/** Hunger. Food is a game's own effect, so the hungry bot tries whatever has the glyph `%`. */
export const hungerPart: KitPart = {
  modules: ["hunger"],
  words,
  messages: [
    tell(GrewHungry, ({ stage }, t) => ({ text: words.grew(t, { stage: term(t, "status", stage) }), color: NOTABLE })),
  ],
  status(scene) {
    const { food = 0, stage = null } = scene.world.get(scene.world.player, Nourishment) ?? {};
    const hungry = stage ? [{ text: capitalize(term(scene, "status", stage)), color: NOTABLE }] : [];
    return [{ label: words.food(scene), text: String(Math.max(0, food)) }, ...hungry];
  },
  habits: ({ world }) => ({
    tend: when(
      ({ own }) => !!own(Nourishment)?.stage && world.ruleset.actions.has(Use.name),
      fromPack(({ entity, looks }) => (looks.row.glyph === "%" ? Use({ item: entity }) : undefined)),
    ),
  }),
};
