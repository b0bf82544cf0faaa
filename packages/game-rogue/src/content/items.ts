import { type Color, diceSchema, integer, kinds, ref } from "@delvekit/core";
import { goldFields, oddsFields } from "@delvekit/items";
import * as v from "valibot";

interface Shape {
  readonly glyph: string;
  readonly color: Color;
  readonly sprite: string;
}

const SHAPES = {
  potions: { glyph: "!", color: "magenta", sprite: "potion-ball" },
  scrolls: { glyph: "?", color: "white", sprite: "scroll-unfurled" },
  foods: { glyph: ":", color: "red", sprite: "meat" },
  weapons: { glyph: ")", color: "cyan", sprite: "broadsword" },
  armors: { glyph: "]", color: "blue", sprite: "breastplate" },
  rings: { glyph: "=", color: "yellow", sprite: "ring" },
  sticks: { glyph: "/", color: "green", sprite: "crystal-wand" },
} as const;

/** Gives rows one shape, and names them after their ids. */
function alike<Row>(shape: Shape, rows: Record<string, Row>): Record<string, Shape & Row> {
  const named = Object.entries(rows).map(([id, row]) => [id, { name: id.replaceAll("-", " "), ...shape, ...row }]);
  return Object.fromEntries(named);
}

/** What an item looks like from afar, by the name of its table, and how often one is drawn from there (R84). */
export const shapes = kinds("shapes", {
  category: "item",
  fields: oddsFields,
  rows: {
    potions: { ...SHAPES.potions, name: "potion", weight: 26 },
    scrolls: { ...SHAPES.scrolls, name: "scroll", weight: 36 },
    foods: { ...SHAPES.foods, name: "food", weight: 16 },
    weapons: { ...SHAPES.weapons, name: "weapon", weight: 7 },
    armors: { ...SHAPES.armors, name: "armor", weight: 7 },
    rings: { ...SHAPES.rings, name: "ring", weight: 4 },
    sticks: { ...SHAPES.sticks, name: "wand or staff", weight: 4 },
  },
});

/** `worth` is what an item adds to a winner's score (R117). */
export const itemFields = { ...oddsFields, worth: integer(0, 1e6) };

const span = v.pipe(
  v.strictObject({ min: integer(1, 10000), max: integer(1, 10000) }),
  v.check(({ min, max }) => min <= max, "min must not be above max"),
);

/** R97. */
export const potions = kinds("potions", {
  category: "item",
  fields: { ...itemFields, /** Quaffing it takes no time. */ free: v.optional(v.boolean()) },
  rows: alike(SHAPES.potions, {
    confusion: { weight: 7, worth: 5, traits: ["confuses"] },
    hallucination: { weight: 8, worth: 5, traits: ["deludes"] },
    poison: { weight: 8, worth: 5, traits: ["poisons"] },
    "gain-strength": { weight: 13, worth: 150, traits: ["strengthens"] },
    "see-invisible": { weight: 3, worth: 100, traits: ["showsInvisible"] },
    healing: { weight: 13, worth: 130, traits: ["heals"] },
    "monster-detection": { weight: 6, worth: 130, traits: ["detectsMonsters"] },
    "magic-detection": { weight: 6, worth: 105, traits: ["detectsMagic"] },
    "raise-level": { weight: 2, worth: 250, traits: ["raisesLevel"] },
    "extra-healing": { weight: 5, worth: 200, traits: ["healsGreatly"] },
    "haste-self": { weight: 5, worth: 190, traits: ["hastes"], free: true },
    "restore-strength": { weight: 13, worth: 130, traits: ["restoresStrength"] },
    blindness: { weight: 5, worth: 5, traits: ["blinds"] },
    levitation: { weight: 6, worth: 75, traits: ["levitates"] },
  }),
});

/** R95. */
export const scrolls = kinds("scrolls", {
  category: "item",
  fields: { ...itemFields, identifies: v.optional(v.array(ref("shapes"))) },
  rows: alike(SHAPES.scrolls, {
    "monster-confusion": { weight: 7, worth: 140, traits: ["lightsHands"] },
    "magic-mapping": { weight: 4, worth: 150, traits: ["maps"] },
    "hold-monster": { weight: 2, worth: 180, traits: ["holdsMonsters"] },
    sleep: { weight: 3, worth: 5, traits: ["lulls"] },
    "enchant-armor": { weight: 7, worth: 160, traits: ["enchantsArmor"] },
    "identify-potion": { weight: 10, worth: 80, traits: ["identifies"], identifies: ["potions"] },
    "identify-scroll": { weight: 10, worth: 80, traits: ["identifies"], identifies: ["scrolls"] },
    "identify-weapon": { weight: 6, worth: 80, traits: ["identifies"], identifies: ["weapons"] },
    "identify-armor": { weight: 7, worth: 100, traits: ["identifies"], identifies: ["armors"] },
    "identify-ring-or-stick": {
      name: "identify ring, wand or staff",
      weight: 10,
      worth: 115,
      traits: ["identifies"],
      identifies: ["rings", "sticks"],
    },
    "scare-monster": { weight: 3, worth: 200, traits: ["scares"] },
    "food-detection": { weight: 2, worth: 60, traits: ["detectsFood"] },
    teleportation: { weight: 5, worth: 165, traits: ["teleports"] },
    "enchant-weapon": { weight: 8, worth: 150, traits: ["enchantsWeapon"] },
    "create-monster": { weight: 4, worth: 75, traits: ["summons"] },
    "remove-curse": { weight: 7, worth: 105, traits: ["liftsCurses"] },
    "aggravate-monsters": { weight: 3, worth: 20, traits: ["rousesAll"] },
    "protect-armor": { weight: 2, worth: 250, traits: ["protectsArmor"] },
  }),
});

/** R83, R84. */
export const foods = kinds("foods", {
  category: "item",
  fields: { ...itemFields, /** The chance in 100 that it tastes bad. */ foul: integer(0, 100) },
  rows: alike(SHAPES.foods, {
    ration: { weight: 90, worth: 2, foul: 29, traits: ["nourishes"] },
    fruit: { weight: 10, worth: 2, foul: 0, traits: ["nourishes"], sprite: "shiny-apple" },
  }),
});

/** R100. */
export const weapons = kinds("weapons", {
  category: "item",
  fields: {
    ...itemFields,
    wielded: diceSchema,
    thrown: diceSchema,
    batch: v.optional(span),
    /** What must be wielded for it to get its thrown dice. */
    launcher: v.optional(ref("weapons")),
  },
  // biome-ignore format: a table
  rows: alike(SHAPES.weapons, {
    mace: { weight: 11, worth: 8, wielded: "2d4", thrown: "1d3", sprite: "flanged-mace" },
    "long-sword": { weight: 11, worth: 15, wielded: "3d4", thrown: "1d2" },
    "short-bow": { weight: 12, worth: 15, wielded: "1d1", thrown: "1d1", sprite: "pocket-bow" },
    arrow: { weight: 12, worth: 1, wielded: "1d1", thrown: "2d3", batch: { min: 8, max: 15 }, launcher: "short-bow",
      sprite: "arrowhead" },
    dagger: { weight: 8, worth: 3, wielded: "1d6", thrown: "1d4", batch: { min: 2, max: 5 }, sprite: "broad-dagger" },
    "two-handed-sword": { weight: 10, worth: 75, wielded: "4d4", thrown: "1d2", sprite: "two-handed-sword" },
    dart: { weight: 12, worth: 2, wielded: "1d1", thrown: "1d3", batch: { min: 8, max: 15 }, sprite: "dart" },
    shuriken: { weight: 12, worth: 5, wielded: "1d2", thrown: "2d4", batch: { min: 8, max: 15 }, sprite: "shuriken" },
    spear: { weight: 12, worth: 5, wielded: "2d3", thrown: "1d6", sprite: "spear-hook" },
  }),
});

/** R98. */
export const armors = kinds("armors", {
  category: "item",
  fields: { ...itemFields, armorClass: integer(-1000, 1000), rusts: v.optional(v.boolean(), true) },
  rows: alike(SHAPES.armors, {
    "leather-armor": { weight: 20, worth: 20, armorClass: 8, rusts: false, sprite: "leather-armor" },
    "ring-mail": { weight: 15, worth: 25, armorClass: 7, sprite: "mail-shirt" },
    "studded-leather-armor": { weight: 15, worth: 20, armorClass: 7, sprite: "armor-vest" },
    "scale-mail": { weight: 13, worth: 30, armorClass: 6, sprite: "scale-mail" },
    "chain-mail": { weight: 12, worth: 75, armorClass: 5, sprite: "chain-mail" },
    "splint-mail": { weight: 10, worth: 80, armorClass: 4, sprite: "lamellar" },
    "banded-mail": { weight: 10, worth: 90, armorClass: 4, sprite: "lamellar" },
    "plate-mail": { weight: 5, worth: 150, armorClass: 3 },
  }),
});

/** R101. */
export const rings = kinds("rings", {
  category: "item",
  fields: {
    ...itemFields,
    /** The extra food that it takes, on one turn in `foodOdds`. */
    food: v.optional(integer(-1000, 1000), 0),
    foodOdds: v.optional(integer(1, 1000), 1),
    /** Whether it comes as +1, +2 or a cursed -1. */
    bonus: v.optional(v.boolean()),
    cursed: v.optional(v.boolean()),
  },
  rows: alike(SHAPES.rings, {
    protection: { weight: 9, worth: 400, food: 1, bonus: true, grants: ["protected"] },
    "add-strength": { weight: 9, worth: 400, food: 1, bonus: true, traits: ["addsStrength"] },
    "sustain-strength": { weight: 5, worth: 280, food: 1, grants: ["sustained"] },
    searching: { weight: 10, worth: 420, food: 1, foodOdds: 3, grants: ["searching"] },
    "see-invisible": { weight: 10, worth: 310, food: 1, foodOdds: 5, grants: ["keenEyed"] },
    adornment: { weight: 1, worth: 10 },
    "aggravate-monster": { weight: 10, worth: 10, cursed: true, grants: ["aggravating"] },
    dexterity: { weight: 8, worth: 440, food: 1, foodOdds: 3, bonus: true, grants: ["dexterous"] },
    "increase-damage": { weight: 8, worth: 400, food: 1, foodOdds: 3, bonus: true, grants: ["forceful"] },
    regeneration: { weight: 4, worth: 460, food: 2, grants: ["regenerating"] },
    "slow-digestion": { weight: 9, worth: 240, food: -1, foodOdds: 2 },
    teleportation: { weight: 5, worth: 30, cursed: true, grants: ["unstable"] },
    stealth: { weight: 7, worth: 470, food: 1, grants: ["stealthy"] },
    "maintain-armor": { weight: 5, worth: 380, food: 1, grants: ["maintained"] },
  }),
});

/** R103. */
export const sticks = kinds("sticks", {
  category: "item",
  fields: { ...itemFields, charges: v.optional(span, { min: 3, max: 7 }) },
  rows: alike(SHAPES.sticks, {
    light: { weight: 12, worth: 250, charges: { min: 10, max: 19 }, traits: ["lights"] },
    invisibility: { weight: 6, worth: 5, traits: ["veils"] },
    lightning: { weight: 3, worth: 330, traits: ["firesLightning"] },
    fire: { weight: 3, worth: 330, traits: ["firesFlame"] },
    cold: { weight: 3, worth: 330, traits: ["firesIce"] },
    polymorph: { weight: 15, worth: 310, traits: ["polymorphs"] },
    "magic-missile": { weight: 10, worth: 170, traits: ["firesMissile"] },
    "haste-monster": { weight: 10, worth: 5, traits: ["hastesMonster"] },
    "slow-monster": { weight: 11, worth: 350, traits: ["slowsMonster"] },
    "drain-life": { weight: 9, worth: 300, traits: ["drainsLife"] },
    nothing: { weight: 1, worth: 5 },
    "teleport-away": { weight: 6, worth: 340, traits: ["banishes"] },
    "teleport-to": { weight: 6, worth: 50, traits: ["fetches"] },
    cancellation: { weight: 5, worth: 280, traits: ["cancels"] },
  }),
});

/** R110. */
export const relics = kinds("relics", {
  category: "item",
  fields: itemFields,
  rows: { amulet: { name: "Amulet of Yendor", glyph: ",", color: "orange", sprite: "gem-pendant", worth: 1000 } },
});

/** A pile's size is a gold roll (R2). */
export const treasure = kinds("gold", {
  category: "gold",
  fields: goldFields,
  rows: { gold: { glyph: "*", color: "yellow", sprite: "two-coins" } },
});
