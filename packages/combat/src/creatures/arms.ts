import { type Entity, ruledFields, type Sheet, sheetsOf, type WorldView } from "@delvekit/core";
import { powerFields } from "./fields";

/**
 * The rows that have a say in one blow: the attacker's, without those of any weapon but the one that it is struck with.
 * That is the given one, or else the first equipped thing that has `damage`. The weapon's rows come last.
 */
export function armsOf(world: WorldView, attacker: Entity, weapon: Entity | null): readonly Sheet[] {
  const sheets = sheetsOf(world, attacker);
  if (weapon === null && sheets.at(-1)?.item === undefined) return sheets;
  const weapons = sheets.flatMap(({ kind, item }) => (item && ruledFields(kind, powerFields).damage ? item : []));
  const wielded = weapon ?? weapons[0];
  if (wielded === undefined) return sheets;
  const others = sheets.filter(({ item }) => item === undefined || (item !== wielded && !weapons.includes(item)));
  return [...others, ...sheetsOf(world, wielded).map(({ kind }) => ({ kind, item: wielded }))];
}

/** What the last of some rows that has a field says. */
export function lastOf(sheets: readonly Sheet[], field: "damage" | "deals"): string | undefined {
  let last: string | undefined;
  for (const { kind } of sheets) last = ruledFields(kind, powerFields)[field] ?? last;
  return last;
}
