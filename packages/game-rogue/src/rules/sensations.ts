import { type Entity, event, type World } from "@delvekit/core";

/** What the hero can notice that has no event of its own. */
// biome-ignore format: grouped by cause
export type Sensation =
  // Potions and food.
  | "dizzy" | "deluded" | "sick" | "brieflySick" | "stronger" | "juice" | "better" | "muchBetter" | "odd" | "skilful"
  | "faster" | "exhausted" | "warm" | "dark" | "afloat" | "tasty" | "foul" | "fruit" | "faint"
  // Scrolls.
  | "handsGlow" | "handsFade" | "map" | "oneHeld" | "manyHeld" | "loss" | "asleep" | "armorGlows" | "identifyScroll"
  | "nothingToIdentify" | "laughter" | "noseTingles" | "weaponGlows" | "cry" | "watchedOver" | "hum" | "armorShielded"
  | "dust"
  // Sticks.
  | "roomLit" | "briefGlow" | "missileFades" | "tingle" | "boltHits" | "boltMisses" | "boltHarmless"
  // Monsters.
  | "rusted" | "rustResisted" | "frozen" | "bitten" | "biteResisted" | "drained" | "goldStolen" | "itemStolen"
  | "gazed" | "unmasked" | "confusedFoe" | "wanderer"
  // Traps and steps.
  | "fell" | "arrowHits" | "arrowMisses" | "gassed" | "snared" | "stillSnared" | "dartHits" | "dartMisses" | "splash"
  | "mystery" | "steppedOver"
  // Wizard mode.
  | "wizardOn" | "wizardOff";

/** The hero noticed something. `subject` is the monster or item concerned, and `bolt` the name of a bolt. */
export const Felt = event<{ what: Sensation; subject: Entity | null; bolt?: string }>("felt", ["subject"]);

export function feel(world: World, what: Sensation, subject?: Entity): void {
  world.emit(Felt, { what, subject: subject ?? null });
}
