import { component, type Entity, Holding, type Table, type World, type WorldView } from "@delvekit/core";
import { enchant, enchantmentOf, equipped, isEnchanted, loreOf } from "@delvekit/items";
import * as v from "valibot";
import { armors, foods, relics, treasure, weapons } from "../content/items";
import { Maintained } from "./conditions";
import { feel } from "./sensations";

export const HANDS = ["left", "right"] as const;

export const UNARMORED = 10;

/** R95: armour that never rusts. */
export const Rustproof = component("rustproof", v.literal(true));

export function isA(world: WorldView, thing: Entity, table: Table): boolean {
  return world.kindOf(thing).table === table.name;
}

export function wielded(world: WorldView): Entity | undefined {
  return equipped(world, world.player, "weapon");
}

export function worn(world: WorldView): Entity | undefined {
  return equipped(world, world.player, "armor");
}

/** The left one first. */
export function wornRings(world: WorldView): Entity[] {
  return HANDS.map((hand) => equipped(world, world.player, hand)).filter((ring) => ring !== undefined);
}

export function armorClassOf(world: WorldView, armor: Entity | undefined): number {
  if (armor === undefined) return UNARMORED;
  return (world.rowOf(armor, armors)?.armorClass ?? UNARMORED) - enchantmentOf(world, armor, "armor");
}

export function ringBonus(world: WorldView, ring: Entity): number {
  return enchantmentOf(world, ring, "ring");
}

export function isStaff(world: WorldView, stick: Entity): boolean {
  return loreOf(world, world.kindOf(stick))?.look.endsWith(" staff") ?? false;
}

/** R110. */
export function hasAmulet(world: WorldView): boolean {
  return world.get(world.player, Holding)?.some((item) => world.rowOf(item, relics)) ?? false;
}

/** R94. */
export function isMagic(world: WorldView, item: Entity): boolean {
  if (isA(world, item, weapons) || isA(world, item, armors))
    return isEnchanted(world, item) || world.has(item, Rustproof);
  return !isA(world, item, foods) && !isA(world, item, treasure);
}

/** Newest first. Gold is no item. */
export function floorItems(world: WorldView): Entity[] {
  return world
    .things()
    .filter((thing) => world.kindOf(thing).category === "item")
    .reverse();
}

/** R99. */
export function rustArmor(world: World): void {
  const armor = worn(world);
  if (armor === undefined || !world.rowOf(armor, armors)?.rusts || armorClassOf(world, armor) >= 9) return;
  const resists = world.has(armor, Rustproof) || world.hasTrait(world.player, Maintained);
  if (!resists) enchant(world, armor, "armor", -1);
  feel(world, resists ? "rustResisted" : "rusted");
}
