import { Experience } from "@delvekit/combat";
import type { Command, Kind } from "@delvekit/core";
import { type Direction, distance } from "@delvekit/grid";
import { Throw } from "@delvekit/items";
import type { Belonging, Senses, Sighting } from "@delvekit/sim/bots";
import { Eat, Quaff, Read } from "./rules/pack";
import { TakeOff, Wear, Wield } from "./rules/wearing";

const GOOD_POTIONS = ["gain-strength", "raise-level"];
const CURES = ["healing", "extra-healing"];

/** Sleep is not among them: waking from it makes the hero alert (R11). */
const BAD_SCROLLS = ["teleportation", "create-monster", "aggravate-monsters", "hold-monster", "scare-monster"];

export function levelOf({ own }: Senses): number {
  return own(Experience)?.level ?? 1;
}

/** The highest roll of some dice, such as "2d4". */
export function mostOf(dice: string): number {
  const [count = 0, sides = 0] = dice.split("d").map((part) => Number.parseInt(part, 10));
  return count * sides;
}

/** What a weapon or a suit of armour is worth by its kind alone: half its greatest damage, or its protection. */
function worthOf({ row }: Kind): number {
  if ("armorClass" in row) return 10 - Number(row.armorClass);
  return "wielded" in row ? mostOf(String(row.wielded)) / 2 : 0;
}

export function eat({ entity: item, looks }: Belonging): Command | undefined {
  return looks.table === "foods" ? Eat({ item }) : undefined;
}

/** A way out, a cure, or else any unknown potion. A cure heals by the level, so a beginner does better to strike. */
export function rescue({ entity: item, looks: { id } }: Belonging, senses: Senses): Command | undefined {
  if (id === "teleportation") return Read({ item });
  const cures = senses.pack().some(({ looks }) => CURES.includes(looks.id)) ? CURES : ["potions"];
  return levelOf(senses) >= 4 && cures.includes(id) ? Quaff({ item }) : undefined;
}

/** Whether an item is the best of its table. It takes a clear gain, since what is in use may be enchanted. */
function isUpgrade({ looks, equipped }: Belonging, table: string, { pack }: Senses): boolean {
  const beats = (other: Belonging): boolean => worthOf(other.looks) + (other.equipped ? 1.4 : 0) > worthOf(looks);
  return !equipped && looks.table === table && !pack().some((other) => other.looks.table === table && beats(other));
}

export function wield(weapon: Belonging, senses: Senses): Command | undefined {
  return isUpgrade(weapon, "weapons", senses) ? Wield({ item: weapon.entity }) : undefined;
}

export function wear(armor: Belonging, senses: Senses): Command | undefined {
  if (!isUpgrade(armor, "armors", senses)) return undefined;
  const isDressed = senses.pack().some(({ looks, equipped }) => equipped && looks.table === "armors");
  return isDressed ? TakeOff() : Wear({ item: armor.entity });
}

/** Reads every scroll that is not known to be bad, and drinks what is known to be good. */
export function study({ entity: item, looks: { id, table } }: Belonging): Command | undefined {
  if (GOOD_POTIONS.includes(id)) return Quaff({ item });
  return id === "scrolls" || (table === "scrolls" && !BAD_SCROLLS.includes(id)) ? Read({ item }) : undefined;
}

function find(id: string, { pack }: Senses): Belonging | undefined {
  return pack().find(({ looks }) => looks.id === id);
}

export function isArcher(senses: Senses): boolean {
  return find("short-bow", senses)?.equipped === true && find("arrow", senses) !== undefined;
}

/** Swaps the first mace for the bow. A weapon that was found is better kept, and might be cursed. */
export function drawBow(senses: Senses): Command | undefined {
  const bow = find("short-bow", senses);
  return bow && find("arrow", senses) && find("mace", senses)?.equipped ? Wield({ item: bow.entity }) : undefined;
}

/** Looses an arrow, from the bow if that is in hand or there is time to draw it. */
export function shoot({ at }: Sighting, direction: Direction, senses: Senses): Command | undefined {
  const [arrows, gap] = [find("arrow", senses), distance(at, senses.position)];
  if (!arrows || (gap === 1 && !isArcher(senses))) return undefined;
  return (gap > 3 ? drawBow(senses) : undefined) ?? Throw({ item: arrows.entity, direction });
}
