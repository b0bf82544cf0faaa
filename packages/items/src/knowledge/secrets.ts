import { defineEffect, type Entity, type Part, type WorldView } from "@delvekit/core";
import { slotsFor } from "../gear/slots";
import { hidesAffixes } from "../loot/rarity";
import { heldBy } from "../packs/holding";
import { Charges, Identified } from "../packs/marks";
import { identify, isKnown } from "./lore";

/** Whether the player knows what kind of thing an item is, in any game. */
export function knowsKind(world: WorldView, item: Entity): boolean {
  return !world.ruleset.modules.has("identification") || isKnown(world, item);
}

/** Whether identifying an item could tell the player anything. The answer itself gives nothing away. */
export function hasSecrets(world: WorldView, item: Entity): boolean {
  if (!knowsKind(world, item) || hidesAffixes(world, item)) return true;
  if (world.has(item, Identified) || !world.ruleset.modules.has("identification")) return false;
  return world.has(item, Charges) || slotsFor(world, world.player, item).length > 0;
}

function secretsOf(world: WorldView, holder: Entity): Entity[] {
  return holder === world.player ? heldBy(world, holder).filter((item) => hasSecrets(world, item)) : [];
}

/** What it is worth to a bot to know one item, in hit points. */
const WORTH = 2;

/** The effects `identify`, for a row whose target is an item, and `identifyAll`. */
export const IDENTIFYING: Part = [
  defineEffect("identify", {
    on: "item",
    words: "identifies it",
    anytime: true,
    apply: (world, _args, { user, target }) => void (user === world.player && identify(world, target)),
    refuses: (world, _args, { user, target }) =>
      user === world.player && hasSecrets(world, target) ? undefined : "alreadyKnown",
    worth: () => WORTH,
  }),
  defineEffect("identifyAll", {
    words: "identifies all that is carried",
    anytime: true,
    apply(world, _args, { target }) {
      for (const item of secretsOf(world, target)) identify(world, item);
    },
    refuses: (world, _args, { target }) => (secretsOf(world, target).length > 0 ? undefined : "nothingUnknown"),
    worth: (world, _args, { target }) => WORTH * secretsOf(world, target).length,
  }),
];
