import { DuelBegan, experience, LevelledUp } from "@delvekit/combat";
import {
  addStatus,
  during,
  type Entity,
  heal,
  type Kind,
  type KindRow,
  kinds,
  modify,
  on,
  type Ruleset,
  rowsOf,
  rule,
  status,
  trait,
  Upkeep,
  value,
  type World,
} from "@delvekit/core";
import { worthOf } from "./monsters";
import { type Figures, figures, figuresSchema, grown, STATS, setFigures } from "./stats";

const base = figures(30, 20, 20, 5);

/** The classes, in menu order (W13 to W16). */
// biome-ignore format: a table
export const classes = kinds("classes", {
  noun: "class",
  category: "player",
  fields: { base: figuresSchema, growth: figuresSchema },
  rows: {
    wayfarer: { name: "Wayfarer", glyph: "W", color: "blue", sprite: "hiking", base, growth: figures(4, 2, 4, 1),
      traits: ["wanderlust"], about: "Gains 50% more XP for finishing a map." },
    mender: { name: "Mender", glyph: "M", color: "blue", sprite: "monk-face", base, growth: figures(5, 2, 2, 2),
      traits: ["mending"], about: "Heals an eighth of max HP after a turn with a fight." },
    duelist: { name: "Duelist", glyph: "D", color: "blue", sprite: "fencer", base, growth: figures(3, 3, 2, 3),
      traits: ["nimble"], about: "Flees 3 times in 4, and avoids half of all ambushes." },
    brawler: { name: "Brawler", glyph: "B", color: "blue", sprite: "muscle-up", base, growth: figures(3, 4, 3, 1),
      traits: ["smashing"], about: "Walks through stones, destroying them." },
  },
});

/** A class that the ruleset is known to have. */
export function classOf(ruleset: Ruleset, id: string): Kind<KindRow & Record<"base" | "growth", Figures>> {
  return rowsOf(ruleset, classes).find((kind) => kind.id === id) as ReturnType<typeof classOf>;
}

/** The XP for finishing a map (W19). */
export const MapXp = value<{ hero: Entity }>("mapXp", ["hero"]);

/** The chance in 100 that a flight succeeds (W25). */
export const FleeChance = value<{ hero: Entity }>("fleeChance", ["hero"]);

/** The chance in 100 that an ambush comes to nothing. */
export const AvoidChance = value<{ hero: Entity }>("avoidChance", ["hero"]);

/** Walks through what can be smashed (W16). */
export const Smashing = trait("smashing");

const Fought = status("fought", [], { stacking: "keep", endsWithLevel: true });

/** The XP that leads from a level to the next (W10). */
export function xpNeeded(level: number): number {
  return level * 1000 + (level - 1) * (level - 1) * 450;
}

/** Gives a hero the stats of a level, and full HP (W9, W11). */
export function growHero(world: World, hero: Entity, level: number): void {
  const { base, growth } = world.row(classes, world.kindOf(hero).id);
  setFigures(world, hero, grown(base, growth, level));
}

/** How heroes grow, and their passives. */
export const heroRules = rule("heroes", [
  [Smashing, Fought],
  experience({ need: xpNeeded, worth: worthOf }),
  on(LevelledUp, (world, { actor, level }) => growHero(world, actor, level)),
  on(DuelBegan, (world) => addStatus(world, world.player, Fought, 1)),
  trait("wanderlust", [modify(MapXp, "hero", { scale: 1.5 })]),
  trait("mending", [
    during(Upkeep, (world, hero) => {
      if (world.hasTrait(hero, Fought)) heal(world, hero, Math.floor(world.stat(hero, STATS.hp) / 8));
    }),
  ]),
  trait("nimble", [modify(FleeChance, "hero", { set: 75 }), modify(AvoidChance, "hero", { set: 50 })]),
]);
