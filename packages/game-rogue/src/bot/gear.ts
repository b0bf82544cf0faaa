import type { Command, Entity, Kind } from "@delvekit/core";
import { type Direction, distance } from "@delvekit/grid";
import { Drop, Throw, Zap } from "@delvekit/items";
import type { Belonging, FightOptions, Senses, Sighting } from "@delvekit/sim/bots";
import { PACK_SLOTS, Quaff, Read } from "../rules/pack";
import { PutOn, TakeOff, Wear, Wield } from "../rules/wearing";
import { unitsOf } from "./notes";
import { rollsOf } from "./odds";

/** What is used as soon as it is known. Sleep is among them: waking from it makes the hero alert (R11). */
// biome-ignore format: a list
const BOONS = ["gain-strength", "raise-level", "sleep", "magic-mapping", "enchant-armor", "enchant-weapon",
  "protect-armor", "monster-confusion", "identify-weapon", "identify-armor"];
/** The unknown things that each scroll is kept for. */
const IDENTIFIES: Readonly<Record<string, readonly string[]>> = {
  "identify-potion": ["potions"],
  "identify-scroll": ["scrolls"],
  "identify-ring-or-stick": ["rings", "sticks"],
};
const RINGS = ["regeneration", "slow-digestion", "protection", "increase-damage", "dexterity", "stealth"];

/** What gets it out of trouble, the surest first. */
const ESCAPES = ["hold-monster", "teleportation", "extra-healing", "healing"];
const STICKS = ["teleport-away", "slow-monster", "fire", "cold", "lightning", "polymorph", "sticks"];

/** What is thrown by hand, the best first. */
const MISSILES = ["shuriken", "dagger", "dart"];

// biome-ignore format: a list
const JUNK = ["confusion", "hallucination", "poison", "blindness", "levitation", "magic-detection",
  "monster-detection", "see-invisible", "food-detection", "aggravate-monsters", "create-monster",
  "adornment", "aggravate-monster", "light", "nothing", "haste-monster", "invisibility", "spear"];

export function find(id: string, { pack }: Senses): Belonging | undefined {
  return pack().find(({ looks }) => looks.id === id);
}

function firstHeld(ids: readonly string[], { pack }: Senses): Belonging | undefined {
  // A ring may share its name with a scroll.
  const held = pack().filter(({ looks }) => ids.includes(looks.id) && looks.table !== "rings");
  return held.length > 1 ? held.sort((a, b) => ids.indexOf(a.looks.id) - ids.indexOf(b.looks.id))[0] : held[0];
}

/** Drinks or reads a thing, as befits it. An unknown one is named after its table. */
function use({ entity: item, looks: { id, table } }: Belonging): Command | undefined {
  if (id === "potions" || table === "potions") return Quaff({ item });
  return id === "scrolls" || table === "scrolls" ? Read({ item }) : undefined;
}

/** What a weapon or a suit of armour is worth by its kind alone: its mean damage, or its protection. */
function worthOf({ row }: Kind): number {
  if ("armorClass" in row) return 10 - Number(row.armorClass);
  return "wielded" in row ? rollsOf(String(row.wielded)).mean : 0;
}

/** The best of a table. It takes a clear gain, since what is in use may be enchanted. */
function bestOf(table: string, { pack }: Senses): Belonging | undefined {
  const worth = ({ looks, equipped }: Belonging): number => worthOf(looks) + (equipped ? 1.4 : 0);
  return pack()
    .filter(({ looks }) => looks.table === table)
    .reduce<Belonging | undefined>((best, item) => (best && worth(best) >= worth(item) ? best : item), undefined);
}

export function wield(weapon: Belonging, senses: Senses): Command | undefined {
  const isBest = !weapon.equipped && weapon.looks.table === "weapons" && weapon === bestOf("weapons", senses);
  return isBest ? Wield({ item: weapon.entity }) : undefined;
}

/** Puts on the best armour and good rings, and uses what is known to be good. */
export function improve(thing: Belonging, senses: Senses): Command | undefined {
  const { entity: item, looks, equipped } = thing;
  if (equipped) return undefined;
  if (looks.table === "armors" && thing === bestOf("armors", senses)) {
    const isDressed = senses.pack().some((other) => other.equipped && other.looks.table === "armors");
    return isDressed ? TakeOff() : Wear({ item });
  }
  if (looks.table === "rings") return RINGS.includes(looks.id) ? PutOn({ item }) : undefined;
  const unknown = IDENTIFIES[looks.id];
  return (unknown ? firstHeld(unknown, senses) : BOONS.includes(looks.id)) ? use(thing) : undefined;
}

export function readUnknown(thing: Belonging): Command | undefined {
  return thing.looks.id === "scrolls" ? use(thing) : undefined;
}

/** Drops what is of no use, once the pack is nearly full. */
export function discard(thing: Belonging, senses: Senses): Command | undefined {
  const { entity: item, looks, equipped } = thing;
  const slots = senses
    .pack()
    .reduce((sum, held) => sum + (held.looks.table === "weapons" ? 1 : unitsOf(held, senses)), 0);
  if (equipped || slots < PACK_SLOTS - 3 || senses.seen.some(({ at }) => distance(at, senses.position) === 0))
    return undefined;
  const isSpare = (looks.table === "armors" || looks.id.endsWith("sword")) && thing !== bestOf(looks.table, senses);
  return isSpare || JUNK.includes(looks.id) || (slots >= PACK_SLOTS - 1 && ["rings", "potions"].includes(looks.id))
    ? Drop({ item })
    : undefined;
}

/** A known way out of a fight. */
export function escapeBy(senses: Senses): Command | undefined {
  const item = firstHeld(ESCAPES, senses);
  return item && use(item);
}

/** Any unknown potion or scroll, for when nothing else is left. */
export function gamble(senses: Senses): Command | undefined {
  const item = firstHeld(["potions", "scrolls"], senses);
  return item && use(item);
}

/** Zaps its most promising stick. An unknown one gets one try, and a known one as many as it most likely has charges. */
export function zapper(): NonNullable<FightOptions["attack"]> {
  const zaps = new Map<Entity, number>();
  const isFresh = ({ entity, looks }: Belonging): boolean => (zaps.get(entity) ?? 0) < (looks.id === "sticks" ? 1 : 4);
  return (_foe, direction, { pack }) => {
    const item = STICKS.flatMap((id) => pack().filter(({ looks }) => looks.id === id)).find(isFresh)?.entity;
    if (item === undefined) return undefined;
    zaps.set(item, (zaps.get(item) ?? 0) + 1);
    return Zap({ item, direction });
  };
}

export function isArcher(senses: Senses): boolean {
  return (
    senses.pack().some(({ looks, equipped }) => equipped && looks.id === "short-bow") &&
    find("arrow", senses) !== undefined
  );
}

/** Takes up the first bow, which is known not to be cursed. */
export function drawBow(senses: Senses): Command | undefined {
  const bow = find("short-bow", senses);
  return bow && !bow.equipped && find("arrow", senses) ? Wield({ item: bow.entity }) : undefined;
}

/** Looses an arrow if the bow is in hand or there is time to draw it, and otherwise throws what it has. */
export function shoot({ at }: Sighting, direction: Direction, senses: Senses): Command | undefined {
  const drawn = distance(at, senses.position) > 4 && !find("shuriken", senses) ? drawBow(senses) : undefined;
  const missile = firstHeld(isArcher(senses) ? ["arrow"] : [...MISSILES, "arrow"], senses);
  return drawn ?? (missile && Throw({ item: missile.entity, direction }));
}
