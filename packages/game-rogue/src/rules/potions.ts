import { Hasted } from "@delvekit/combat";
import {
  addStatus,
  type Entity,
  glimpse,
  Health,
  heal,
  question,
  removeStatus,
  rule,
  type Trait,
  type World,
} from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import { carried, effect, learn } from "@delvekit/items";
import { monsters } from "../content/monsters";
import { staircases } from "../content/places";
import { BestStrength, bareStrength, changeStrength, raiseLevel, weaken } from "./body";
import { Blind, Confused, Detecting, Hallucinating, knockOut, Levitating, SeesInvisible } from "./conditions";
import { floorItems, isMagic } from "./gear";
import { isSeen, Recognised } from "./perception";
import { feel } from "./sensations";
import { levelOf } from "./species";

/** Shows where food or magic lies, until the player dismisses it. */
export const Behold = question<"choice", { what: "food" | "magic"; cells: Point[] }>("behold", {
  kind: "choice",
  limits: () => ({ choices: ["dismiss"] }),
  answered: () => {},
});

/** Shows where some things are, and returns whether there are any. */
export function behold(world: World, what: "food" | "magic", things: readonly Entity[]): boolean {
  if (things.length > 0) world.ask(Behold, { what, cells: things.map((thing) => ({ ...world.positionOf(thing) })) });
  return things.length > 0;
}

/** An effect that gives its item's kind away, unless it returns false. */
export function telltale(name: string, run: (world: World, hero: Entity, item: Entity) => unknown): Trait {
  return effect(name, (world, hero, item) => {
    if (run(world, hero, item) !== false) learn(world, item);
  });
}

function longSpell(world: World): number {
  return world.rng.range(808, 892);
}

/** Healing past the maximum raises it: by 1, or by 2 if the excess is above `great`. */
function mend(world: World, hero: Entity, sides: number, great = Infinity): void {
  const health = world.need(hero, Health);
  const amount = world.rng.roll(`${levelOf(world, hero)}d${sides}`);
  const excess = health.hp + amount - (health.max ?? Infinity);
  if (health.max !== null && excess > 0) health.max += excess > great ? 2 : 1;
  heal(world, hero, amount);
  removeStatus(world, hero, Blind);
}

/** R97. */
export const potionEffects = rule("potionEffects", [
  Behold,
  telltale("confuses", (world, hero) => {
    feel(world, "dizzy");
    addStatus(world, hero, Confused, world.rng.range(19, 20));
    return !world.hasTrait(hero, Hallucinating);
  }),
  telltale("deludes", (world, hero) => {
    for (const stairs of world.hasTrait(hero, Hallucinating) ? [] : world.things(staircases)) {
      const { seen, thing } = glimpse(world, world.positionOf(stairs));
      if (seen || thing?.category === "stairs") world.set(stairs, Recognised, true);
    }
    addStatus(world, hero, Hallucinating, longSpell(world));
    feel(world, "deluded");
  }),
  telltale("poisons", (world, hero) => {
    const sick = weaken(world, world.rng.range(1, 3));
    feel(world, sick ? "sick" : "brieflySick");
    if (sick) removeStatus(world, hero, Hallucinating);
  }),
  telltale("strengthens", (world) => {
    changeStrength(world, 1);
    feel(world, "stronger");
  }),
  effect("showsInvisible", (world, hero) => {
    feel(world, "juice");
    addStatus(world, hero, SeesInvisible, longSpell(world));
    removeStatus(world, hero, Blind);
  }),
  telltale("heals", (world, hero) => {
    mend(world, hero, 4);
    feel(world, "better");
  }),
  effect("detectsMonsters", (world, hero) => {
    if (world.hasTrait(hero, Detecting) || world.things(monsters).every((monster) => isSeen(world, monster)))
      feel(world, "odd");
    addStatus(world, hero, Detecting, 20);
  }),
  telltale("detectsMagic", (world) => {
    const holders = world
      .things(monsters)
      .filter((monster) => carried(world, monster).some((item) => isMagic(world, item)));
    const shown = behold(world, "magic", [...floorItems(world).filter((item) => isMagic(world, item)), ...holders]);
    if (!shown) feel(world, "odd");
    return shown;
  }),
  telltale("raisesLevel", (world) => {
    feel(world, "skilful");
    raiseLevel(world);
  }),
  telltale("healsGreatly", (world, hero) => {
    mend(world, hero, 8, levelOf(world, hero) + 1);
    removeStatus(world, hero, Hallucinating);
    feel(world, "muchBetter");
  }),
  telltale("hastes", (world, hero) => {
    const overdose = removeStatus(world, hero, Hasted);
    feel(world, overdose ? "exhausted" : "faster");
    if (overdose) knockOut(world, world.rng.range(0, 7));
    else addStatus(world, hero, Hasted, world.rng.range(4, 7));
  }),
  effect("restoresStrength", (world, hero) => {
    changeStrength(world, Math.max(0, world.need(hero, BestStrength) - bareStrength(world)));
    feel(world, "warm");
  }),
  telltale("blinds", (world, hero) => {
    addStatus(world, hero, Blind, longSpell(world));
    feel(world, "dark");
  }),
  telltale("levitates", (world, hero) => {
    addStatus(world, hero, Levitating, world.rng.range(29, 31));
    feel(world, "afloat");
  }),
]);
