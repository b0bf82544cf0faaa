import { appears, kinds, on, ref, rule, slice } from "@delvekit/core";
import { effectFields, oddsFields, Used, useNearby } from "@delvekit/items";
import * as v from "valibot";

const bottle = { glyph: "P", color: "green", sprite: "potion-ball", solid: true } as const;

/** The potions (C28, C29), and what they all look like until one of their kind has been drunk. */
export const potions = kinds("potions", {
  category: "item",
  fields: { ...effectFields, ...oddsFields, negative: v.optional(v.boolean()) },
  rows: {
    RH: { ...bottle, name: "Restore Health", heals: 10 },
    BA: { ...bottle, name: "Boost Atk", changes: { atk: 5 } },
    BD: { ...bottle, name: "Boost Def", changes: { def: 5 } },
    PH: { ...bottle, name: "Poison Health", harms: 10, negative: true },
    WA: { ...bottle, name: "Wound Atk", changes: { atk: -5 }, negative: true },
    WD: { ...bottle, name: "Wound Def", changes: { def: -5 }, negative: true },
    unknown: { ...bottle, name: "unknown potion", weight: 0 },
  },
});

const Known = slice("knownPotions", v.array(ref("potions")), () => []);

/** Potions are drunk where they stand, and known from then on (C30, C31). */
export const potionRules = rule("potions", [
  Known,
  useNearby({ tables: [potions] }),
  on(Used, (world, { item }) => {
    const [known, { id }] = [world.slice(Known), world.kindOf(item)];
    if (world.rowOf(item, potions) && !known.includes(id)) known.push(id);
  }),
  appears((world, thing) =>
    world.rowOf(thing, potions) && !world.slice(Known).includes(world.kindOf(thing).id) ? "potions.unknown" : undefined,
  ),
]);
