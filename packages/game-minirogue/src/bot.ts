import { AttackAt } from "@delvekit/combat";
import type { Kind } from "@delvekit/core";
import { Equip, PickUp, Use } from "@delvekit/items";
import type { Bot } from "@delvekit/play";
import { collect, defineBot, descend, fight, fromPack, heal, type Senses } from "@delvekit/sim/bots";
import { Range } from "./content";

/** Reach buys a free blow, and dexterity makes blows land. */
function worthOf({ row: { stats = {} } }: Kind): number {
  return (stats.range ?? 0) + (stats.dexterityBonus ?? 0) + (stats.damageBonus ?? 0);
}

function beatsWielded(weapon: Kind, { pack }: Senses): boolean {
  return pack().every(({ looks, equipped }) => !equipped || worthOf(weapon) > worthOf(looks));
}

/** A scroll that helps for good. Life may pass its maximum, but a new level would only top it up, so cures are kept. */
function isLasting({ table, row }: Kind): boolean {
  return table === "scrolls" && !("heals" in row) && !("gives" in row);
}

/** MiniRogue's default bot. */
export const seeker: Bot = defineBot({
  about: "Reads and wields what it finds, fights all but dragons for the experience, and then goes down",
  tactics: () => [
    heal({ below: 0.4, use: ({ entity, looks }) => ("heals" in looks.row ? Use({ item: entity }) : undefined) }),
    fight({ range: ({ stat }) => stat(Range), attack: ({ at }) => AttackAt({ cell: at }), chase: 0 }),
    fromPack(({ entity, looks }) => (isLasting(looks) ? Use({ item: entity }) : undefined)),
    fromPack(({ entity, looks }, senses) => (beatsWielded(looks, senses) ? Equip({ item: entity }) : undefined)),
    collect({
      wants: ({ looks }, senses) => "heals" in looks.row || isLasting(looks) || beatsWielded(looks, senses),
      take: () => PickUp(),
    }),
    fight({ wants: ({ looks }, { hp }) => (looks.row.hp ?? 0) < hp / 2 }),
    descend(PickUp()),
  ],
});
