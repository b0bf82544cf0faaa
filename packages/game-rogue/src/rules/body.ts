import { Experience, experience, gainExperience, LevelledUp, naturalHealing } from "@delvekit/combat";
import {
  addStatus,
  baseStat,
  changeStat,
  component,
  type Entity,
  Health,
  integer,
  on,
  rule,
  StatusEnded,
  stat,
  trait,
  type World,
  type WorldView,
} from "@delvekit/core";
import { Equipped, effect, feed, GrewHungry, hunger, Unequipped } from "@delvekit/items";
import { foods, rings } from "../content/items";
import { Alert, Paralysed, Sustained } from "./conditions";
import { hasAmulet, ringBonus, wornRings } from "./gear";
import { feel } from "./sensations";
import { levelOf, worthOf } from "./species";

/** R49: monsters all have 10. */
export const Strength = stat("strength", 10);

/** R79. */
export const BestStrength = component("bestStrength", integer());

/** R67. */
const STRENGTH = { min: 3, max: 31 };

/** R78: the experience that leads to level 2, 3 and so on. */
// biome-ignore format: a table
export const THRESHOLDS = [
  10, 20, 40, 80, 160, 320, 640, 1300, 2600, 5200,
  13_000, 26_000, 50_000, 100_000, 200_000, 400_000, 800_000, 2_000_000, 4_000_000, 8_000_000,
];

const AddsStrength = trait("addsStrength", [
  on(Equipped, "item", (world, { item, slot }) => {
    if (slot !== "weapon") changeStrength(world, ringBonus(world, item));
  }),
  on(Unequipped, "item", (world, { item, slot }) => {
    if (slot !== "weapon") changeStrength(world, -ringBonus(world, item));
  }),
]);

/** The hero's strength as it would be with both rings off. */
export function bareStrength(world: WorldView): number {
  const lent = wornRings(world).filter((ring) => world.hasTrait(ring, AddsStrength));
  return lent.reduce(
    (strength, ring) => Math.min(STRENGTH.max, Math.max(STRENGTH.min, strength - ringBonus(world, ring))),
    baseStat(world, world.player, Strength),
  );
}

export function changeStrength(world: World, by: number): void {
  const { player } = world;
  changeStat(world, player, Strength, by, STRENGTH);
  world.set(player, BestStrength, Math.max(world.need(player, BestStrength), bareStrength(world)));
}

/** Takes strength away unless it is sustained, and returns whether it did. */
export function weaken(world: World, by: number): boolean {
  const sustained = world.hasTrait(world.player, Sustained);
  if (!sustained) changeStrength(world, -by);
  return !sustained;
}

/** R97. */
export function raiseLevel(world: World): void {
  const progress = world.need(world.player, Experience);
  const threshold = THRESHOLDS[progress.level - 1];
  if (threshold === undefined) return;
  progress.xp = threshold;
  gainExperience(world, world.player, 1);
}

/** R81. */
function restGain(world: World, hero: Entity, quiet: number): number {
  const level = levelOf(world, hero);
  if (level < 8) return quiet > 20 - 2 * level ? 1 : 0;
  return quiet >= 3 ? world.rng.range(1, level - 7) : 0;
}

/** R82, R101. */
function appetite(world: World): number {
  let food = hasAmulet(world) ? 0 : 1;
  for (const ring of wornRings(world)) {
    const row = world.rowOf(ring, rings);
    if (row && world.rng.chance(1, row.foodOdds)) food += row.food;
  }
  return food;
}

/** R82. */
function starving(world: World, hero: Entity): string | undefined {
  if (world.hasTrait(hero, Paralysed) || !world.rng.chance(1, 5)) return undefined;
  addStatus(world, hero, Paralysed, world.rng.range(4, 11));
  feel(world, "faint");
  return "faint";
}

/** R10, R11, R78 to R83. */
export const body = rule("body", [
  [Strength, BestStrength, AddsStrength],
  experience({ total: true, need: (level) => THRESHOLDS[level - 1], worth: worthOf }),
  on(LevelledUp, (world, { actor }) => {
    const health = world.need(actor, Health);
    const gain = world.rng.roll("1d10");
    world.set(actor, Health, { hp: health.hp + gain, max: (health.max ?? health.hp) + gain });
  }),
  naturalHealing({ gain: restGain }),
  hunger({ stages: { hungry: 300, weak: 150 }, appetite, starving, starvesBelow: -850 }),
  on(GrewHungry, (world, { actor }) => world.remove(actor, Alert)),
  on(StatusEnded, (world, { target, status }) => {
    if (status === Paralysed.name) world.set(target, Alert, true);
  }),
  effect("nourishes", (world, hero, food) => {
    feed(world, hero, world.rng.range(1100, 1499), 2000);
    const foul = world.rng.chance(world.rowOf(food, foods)?.foul ?? 0);
    feel(world, foul ? "foul" : world.kindOf(food).id === "fruit" ? "fruit" : "tasty");
    if (foul) gainExperience(world, hero, 1);
  }),
]);
