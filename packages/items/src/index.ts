export * from "./classic/enchantment";
export * from "./classic/hunger";
export * from "./classic/shop";
export * from "./classic/throwing";
export * from "./classic/zapping";
export * from "./fields";
export * from "./gear/curses";
export { Equip, type EquipmentOptions, equipment, twoHanded, Unequip } from "./gear/equipment";
export * from "./gear/ranged";
export {
  compareStats,
  gearFacts,
  type StatValues,
  slotsCleared,
  unmetRequirements,
  type Worn,
} from "./gear/requirements";
export {
  CanEquip,
  CanUnequip,
  Equipped,
  equip,
  equipped,
  gearFields,
  slotOf,
  Unequipped,
  unequip,
  type Wearing,
} from "./gear/slots";
export { compareToWorn, describeItem, type GearComparison, type ItemDescription } from "./knowledge/descriptions";
export * from "./knowledge/identification";
export { ItemIdentified, identify, isKnown, type KindLore, learn, loreOf } from "./knowledge/lore";
export { type AffixRow, affixTable, type RarityRow, rarityTable } from "./loot/affix-tables";
export { addAffix, type RollingOptions, type RollOptions, rollAffixes, rolling } from "./loot/affixes";
export { type Draw, type Loot, spawnLoot } from "./loot/draws";
export * from "./loot/drops";
export { type Affix, affixedName, type Make, type MakeOptions, type Quality, type Rarity, rollMake } from "./loot/make";
export { type Odds, oddsFields, pickKind, pickLoot, spawnRandom } from "./loot/odds";
export * from "./loot/rarity";
export * from "./packs/containers";
export { Count, carried, countOf, letterOf, takeOut } from "./packs/holding";
export {
  CanDrop,
  CanPickUp,
  Drop,
  Dropped,
  drop,
  dropping,
  give,
  type Handling,
  type InventoryOptions,
  inventory,
  NoRoom,
  PickedUp,
  PickUp,
  type PickUpOptions,
  pickUp,
  pickUpByCommand,
  pickUpOnStep,
  type SpillOptions,
  spillOnDeath,
  underfoot,
} from "./packs/inventory";
export { Charges, Cursed, Identified } from "./packs/marks";
export { addItem, fits, moveItem, type Pack, type PackRules, removeItem, type Stack } from "./packs/pack";
export * from "./packs/scavenging";
export { Capacity, hasRoom, stackFields, stow } from "./packs/stowing";
export { Visit, Visited, visitablesAtHand } from "./packs/visits";
export {
  Buy,
  BuyingPrice,
  BuyService,
  type Deal,
  type Dealing,
  type Deals,
  dealsOf,
  isMerchant,
  merchantFields,
  priceFields,
  priceOf,
  Sell,
  SellingPrice,
  type ServiceRow,
  serviceTable,
} from "./trade/deals";
export { Angered, anger, appease } from "./trade/grudges";
export * from "./trade/merchants";
export * from "./trade/prices";
export * from "./trade/purse";
export { Bought, CanBuy, type Sale } from "./trade/sales";
export { Affects, applyItem, consume, effect, Used, UseNearby, useNearby } from "./use/consumables";
export * from "./use/pickups";
export { effectFields, Potency } from "./use/potency";
export * from "./use/using";
