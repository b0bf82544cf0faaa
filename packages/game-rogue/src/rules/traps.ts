import { damage, type Entity, isAlive, on, overrule, rule, type Trait, trait, type World } from "@delvekit/core";
import { CanSpring, TrapSprung, traps } from "@delvekit/dungeon";
import type { Point } from "@delvekit/grid";
import { Count } from "@delvekit/items";
import { weapons } from "../content/items";
import { weaken } from "./body";
import { knockOut, Levitating, Snared } from "./conditions";
import { saves } from "./fights";
import { rustArmor } from "./gear";
import { feel } from "./sensations";
import { levelOf } from "./species";
import { fall } from "./spots";
import { teleport } from "./steps";

function trap(name: string, spring: (world: World, hero: Entity, from: Point) => void): Trait {
  return trait(name, [on(TrapSprung, "trap", (world, { actor, from }) => spring(world, actor, from))]);
}

/** Armour does not help, and experience makes it worse. */
function hits(world: World, hero: Entity, target: number): boolean {
  return world.rng.below(20) >= target - levelOf(world, hero);
}

/** R108, R109. */
export const trapEffects = rule("trapEffects", [
  traps(),
  overrule(CanSpring, (world, { actor }) => (world.hasTrait(actor, Levitating) ? false : undefined)),
  trap("dropsALevel", (world) => {
    feel(world, "fell");
    world.enterLevel(world.level.depth + 1);
  }),
  trap("shootsArrow", (world, hero, from) => {
    const hit = hits(world, hero, 10);
    feel(world, hit ? "arrowHits" : "arrowMisses");
    if (hit) return damage(world, hero, world.rng.roll("1d6"), { cause: "arrow" });
    const arrow = world.spawn(weapons, "arrow");
    world.set(arrow, Count, 1);
    fall(world, arrow, from);
  }),
  trap("gasses", (world) => {
    feel(world, "gassed");
    knockOut(world, 5);
  }),
  trap("snares", (world, hero) => {
    feel(world, "snared");
    world.set(hero, Snared, 3);
  }),
  trap("whisksAway", teleport),
  trap("shootsDart", (world, hero) => {
    const hit = hits(world, hero, 8);
    feel(world, hit ? "dartHits" : "dartMisses");
    if (!hit) return;
    damage(world, hero, world.rng.roll("1d4"), { cause: "dart" });
    if (isAlive(world, hero) && !saves(world, hero, "poison")) weaken(world, 1);
  }),
  trap("drenches", (world) => {
    feel(world, "splash");
    rustArmor(world);
  }),
  trap("mystifies", (world) => feel(world, "mystery")),
]);
