import { Dormant } from "@delvekit/combat";
import { addStatus, type Kind, rule, type World } from "@delvekit/core";
import { findCells, remember, reveal } from "@delvekit/dungeon";
import { distance, neighbours } from "@delvekit/grid";
import { askToIdentify, Cursed, effect, enchant, learn, liftCurses } from "@delvekit/items";
import { foods, scrolls, weapons } from "../content/items";
import { monsters } from "../content/monsters";
import { staircases } from "../content/places";
import { isScary, regionOf, rouseAll } from "./chase";
import { knockOut } from "./conditions";
import { Glowing } from "./fights";
import { isA, Rustproof, wielded, worn } from "./gear";
import { Recognised } from "./perception";
import { behold, telltale } from "./potions";
import { feel } from "./sensations";
import { pickSpecies } from "./species";
import { isVacant } from "./spots";
import { teleport } from "./steps";

function isFixture({ category }: Kind): boolean {
  return category === "stairs" || category === "trap";
}

function mapLevel(world: World): void {
  for (const stairs of world.things(staircases)) world.set(stairs, Recognised, true);
  for (const cell of findCells(world, { where: () => true })) {
    reveal(world, cell);
    const id = world.terrainAt(cell)?.id;
    if (world.at(cell).some((thing) => isFixture(world.kindOf(thing)))) remember(world, cell, isFixture);
    else if (id !== "floor" && id !== "rock") remember(world, cell, () => false);
  }
  feel(world, "map");
}

/** R95, R96. Scare monster is in chase.ts. */
export const scrollEffects = rule("scrollEffects", [
  effect("lightsHands", (world, hero) => {
    addStatus(world, hero, Glowing);
    feel(world, "handsGlow");
  }),
  telltale("maps", mapLevel),
  telltale("holdsMonsters", (world, hero) => {
    const held = world
      .things(monsters)
      .filter(
        (monster) => !world.has(monster, Dormant) && distance(world.positionOf(monster), world.positionOf(hero)) <= 2,
      );
    for (const monster of held) world.set(monster, Dormant, "held");
    feel(world, held.length > 1 ? "manyHeld" : held.length > 0 ? "oneHeld" : "loss");
    return held.length > 0;
  }),
  telltale("lulls", (world) => {
    feel(world, "asleep");
    knockOut(world, world.rng.range(4, 8));
  }),
  effect("enchantsArmor", (world) => {
    const armor = worn(world);
    if (armor === undefined) return;
    enchant(world, armor, "armor", 1);
    world.remove(armor, Cursed);
    feel(world, "armorGlows");
  }),
  effect("identifies", (world, _hero, scroll) => {
    learn(world, scroll);
    feel(world, "identifyScroll", scroll);
    if (!askToIdentify(world, world.rowOf(scroll, scrolls)?.identifies ?? [])) feel(world, "nothingToIdentify");
  }),
  telltale("detectsFood", (world) => {
    const shown = behold(world, "food", world.things(foods));
    if (!shown) feel(world, "noseTingles");
    return shown;
  }),
  telltale("teleports", (world, hero) => {
    const before = regionOf(world, hero);
    teleport(world);
    return regionOf(world, hero) !== before;
  }),
  effect("enchantsWeapon", (world) => {
    const weapon = wielded(world);
    if (weapon === undefined || !isA(world, weapon, weapons)) return feel(world, "loss");
    world.remove(weapon, Cursed);
    enchant(world, weapon, world.rng.pick(["hit", "damage"]), 1);
    feel(world, "weaponGlows", weapon);
  }),
  effect("summons", (world, hero) => {
    const cells = neighbours(world.positionOf(hero)).filter((cell) => isVacant(world, cell) && !isScary(world, cell));
    if (cells.length === 0) feel(world, "cry");
    else world.spawn(monsters, pickSpecies(world, world.level.depth), world.rng.pick(cells));
  }),
  effect("liftsCurses", (world, hero) => {
    liftCurses(world, hero);
    feel(world, "watchedOver");
  }),
  effect("rousesAll", (world) => {
    rouseAll(world);
    feel(world, "hum");
  }),
  effect("protectsArmor", (world) => {
    const armor = worn(world);
    if (armor !== undefined) world.set(armor, Rustproof, true);
    feel(world, armor === undefined ? "loss" : "armorShielded");
  }),
]);
