import { Affixes, type Entity, isCreature, type Kind, type WorldView } from "@delvekit/core";
import { Identified } from "../packs/marks";
import type { AffixRow, RarityRow } from "./affix-tables";

/** The rows that were rolled for a thing: its rarity, then its affixes. */
export function affixesOf(world: WorldView, thing: Entity): Kind<AffixRow & RarityRow>[] {
  return (world.get(thing, Affixes) ?? []).map(
    (key) => world.ruleset.kinds.get(key) as Kind as Kind<AffixRow & RarityRow>,
  );
}

/** A thing's rarity, if it was rolled. The player knows it at a glance. */
export function rarityOf(world: WorldView, thing: Entity): Kind<RarityRow> | undefined {
  return affixesOf(world, thing).find(({ table }) => table === "rarities");
}

/** Whether an item has affixes that the player has yet to learn. */
export function hidesAffixes(world: WorldView, thing: Entity): boolean {
  const hides = rarityOf(world, thing)?.row.unidentified !== undefined;
  return hides && !world.has(thing, Identified) && !isCreature(world.kindOf(thing));
}
