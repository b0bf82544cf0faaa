import { type Fact, integer, ref, ruleField } from "@delvekit/core";
import * as v from "valibot";

/** Numbers by the name of a stat. */
export type StatValues = Readonly<Record<string, number>>;

/** The least of each stat that a wearer must have. */
export const requiresField = ruleField<StatValues>(() => v.optional(v.record(ref("stats"), integer(-1e9, 1e9))));

/** The requirements that some stats fall short of; empty if all are met. A stat that is not given is 0. */
export function unmetRequirements(requires: StatValues, stats: StatValues): StatValues {
  return Object.fromEntries(Object.entries(requires).filter(([name, least]) => (stats[name] ?? 0) < least));
}

/** How each stat would change if one item took the place of others. Those that would stay the same are left out. */
export function compareStats(item: StatValues, replaced: readonly StatValues[]): StatValues {
  const changes = new Map(Object.entries(item));
  for (const [name, bonus] of replaced.flatMap((stats) => Object.entries(stats)))
    changes.set(name, (changes.get(name) ?? 0) - bonus);
  return Object.fromEntries([...changes].filter(([, by]) => by !== 0));
}

/** What to tell of a piece of gear: its bonuses, any other `powers`, then what it requires. `factText` words each. */
export function gearFacts(
  { stats = {}, requires = {} }: { readonly stats?: StatValues; readonly requires?: StatValues },
  powers: readonly Fact[] = [],
): Fact[] {
  const bonuses = Object.entries(stats).map(([stat, by]) => ({
    id: "item.stat",
    words: "{by} {stat}",
    values: { stat, by: by < 0 ? by : `+${by}` },
  }));
  const needs = Object.entries(requires).map(([stat, least]) => ({
    id: "item.requires",
    words: "Needs {least} {stat}",
    values: { stat, least },
  }));
  return [...bonuses, ...powers, ...needs];
}

/** What is worn, by slot. */
export type Worn<Item> = Readonly<Record<string, Item | undefined>>;

/** The filled slots that must be emptied for an item to go into one: its own, and the other hand if either takes two. */
export function slotsCleared<Item>(
  worn: Worn<Item>,
  slot: string,
  item: Item,
  { hands = [], twoHanded }: { hands?: readonly string[]; twoHanded?(item: Item): boolean } = {},
): string[] {
  return Object.entries(worn).flatMap(([other, held]) => {
    if (held === undefined) return [];
    const clash = hands.includes(slot) && hands.includes(other) && (twoHanded?.(item) || twoHanded?.(held));
    return other === slot || clash ? other : [];
  });
}
