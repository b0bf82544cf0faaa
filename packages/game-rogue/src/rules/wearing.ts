import {
  action,
  done,
  type Entity,
  Expiry,
  entitySchema,
  monsterTurns,
  type Outcome,
  perform,
  refuse,
  rule,
  task,
  Upkeep,
  type World,
  type WorldView,
} from "@delvekit/core";
import {
  CanUnequip,
  carried,
  curses,
  enchantments,
  equip,
  equipment,
  equipped,
  Identified,
  slotOf,
  unequip,
} from "@delvekit/items";
import * as v from "valibot";
import { armors, rings, weapons } from "../content/items";
import { Dawn } from "./conditions";
import { HANDS, isA, Rustproof, worn } from "./gear";
import { itemsOf } from "./pack";

/** R9, step 3. */
export const MonstersAct = monsterTurns({ order: "newest" });

const hand = v.optional(v.picklist(HANDS));

/** Takes anything but armour in hand. */
export const Wield = action("wield", { item: entitySchema });
/** Puts armour on. */
export const Wear = action("wear", { item: entitySchema });
/** Takes the armour off. */
export const TakeOff = action("takeOff");
/** Puts a ring on a hand: the first that is free, unless told. */
export const PutOn = action("putOn", { item: entitySchema, hand });
/** Takes a ring off a hand: the first that has one, unless told. */
export const Remove = action("remove", { hand });

/** R89. */
export function isStuck(world: WorldView, slot: string): boolean {
  const item = equipped(world, world.player, slot);
  return item !== undefined && !world.allows(CanUnequip, { actor: world.player, item, slot }, true);
}

const ChangeArmor = task("changeArmor", (world, armor: Entity | null) => {
  if (armor === null) return unequip(world, world.player, "armor");
  // A nymph may have made off with it meanwhile.
  if (!carried(world, world.player).includes(armor)) return;
  world.set(armor, Identified, true);
  equip(world, world.player, "armor", armor);
});

/** R98. */
function changeArmor(world: World, armor: Entity | null): Outcome {
  for (const phase of [Dawn, MonstersAct, Upkeep, Expiry]) world.schedule(phase);
  world.schedule(ChangeArmor, armor);
  return done();
}

/** The hands that have a ring on, or those that are free. */
export function hands(world: WorldView, ringed: boolean): (typeof HANDS)[number][] {
  return HANDS.filter((slot) => (equipped(world, world.player, slot) !== undefined) === ringed);
}

function spare(world: WorldView, hero: Entity, offers: { item: Entity }[]): { item: Entity }[] {
  return offers.filter(({ item }) => slotOf(world, hero, item) === undefined);
}

/** R14, R89, R98, R100, R101. */
export const wearing = rule("wearing", [
  [Rustproof, ChangeArmor, curses(), enchantments()],
  equipment({
    slots: { weapon: (world, item) => !isA(world, item, armors), armor: armors, left: rings, right: rings },
    grants: (world, item, slot) => slot !== "weapon" || isA(world, item, weapons),
    actions: "none",
  }),
  perform(
    Wield,
    (world, hero, { item }) => {
      if (!carried(world, hero).includes(item)) return refuse("notCarried");
      if (isStuck(world, "weapon")) return refuse("cursed", 1);
      if (isA(world, item, armors)) return refuse("cannot-wield");
      if (slotOf(world, hero, item)) return refuse("inUse");
      equip(world, hero, "weapon", item);
      return done();
    },
    { offer: (world, hero) => spare(world, hero, itemsOf(weapons)(world, hero)) },
  ),
  perform(
    Wear,
    (world, hero, { item }) => {
      if (!carried(world, hero).includes(item)) return refuse("notCarried");
      if (worn(world) !== undefined) return refuse("armored");
      return isA(world, item, armors) ? changeArmor(world, item) : refuse("cannot-wear", 1);
    },
    { offer: (world, hero) => (worn(world) === undefined ? itemsOf(armors)(world, hero) : []) },
  ),
  perform(
    TakeOff,
    (world) => {
      if (worn(world) === undefined) return refuse("unarmored");
      return isStuck(world, "armor") ? refuse("cursed", 1) : changeArmor(world, null);
    },
    { offer: (world) => (worn(world) === undefined ? [] : [{}]) },
  ),
  perform(
    PutOn,
    (world, hero, { item, hand }) => {
      if (!carried(world, hero).includes(item)) return refuse("notCarried");
      if (!isA(world, item, rings)) return refuse("cannot-putOn", 1);
      if (slotOf(world, hero, item)) return refuse("inUse", 1);
      const slot = hands(world, false).find((free) => free === (hand ?? free));
      if (!slot) return refuse("handsFull", 1);
      equip(world, hero, slot, item);
      return done();
    },
    { offer: (world, hero) => (hands(world, false).length > 0 ? spare(world, hero, itemsOf(rings)(world, hero)) : []) },
  ),
  perform(
    Remove,
    (world, hero, { hand }) => {
      const slot = hands(world, true).find((ringed) => ringed === (hand ?? ringed));
      if (!slot) return refuse("noRing", 1);
      if (isStuck(world, slot)) return refuse("cursed", 1);
      unequip(world, hero, slot);
      return done();
    },
    { offer: (world) => hands(world, true).map((hand) => ({ hand })) },
  ),
]);
