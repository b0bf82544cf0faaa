import { type Entity, engine, integer, type World } from "@delvekit/core";
import * as v from "valibot";

// What can set an item apart from others of its kind. Stacking, trade and descriptions read these, whichever rule set them.

/** An item whose own details, such as affixes, enchantments and charges, are known. */
export const Identified = engine.component("identified", v.literal(true));

/** An item that cannot leave the slot in which it is equipped. */
export const Cursed = engine.component("cursed", v.literal(true));

/** The uses left in an item. Only items that have it can be zapped. */
export const Charges = engine.component("charges", integer(0));

/** Returns whether there was one to spend. */
export function spendCharge(world: World, item: Entity): boolean {
  const charges = world.get(item, Charges) ?? 0;
  if (charges > 0) world.set(item, Charges, charges - 1);
  return charges > 0;
}
