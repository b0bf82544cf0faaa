import {
  diceSchema,
  type Fields,
  type FieldValues,
  integer,
  kindFields,
  ref,
  ruleField,
  type Table,
  type TableDefinition,
  table,
} from "@delvekit/core";
import * as v from "valibot";
import { requiresField } from "../gear/requirements";
import { Cursed } from "../packs/marks";
import { oddsFields } from "./odds";
import { sortsSchema } from "./sorts";

/** The schema of a whole number within bounds, or dice. */
export function rolled(min: number, max: number): v.GenericSchema<number | string> {
  const whole = integer(min, max);
  return v.lazy((given): v.GenericSchema<number | string> => {
    if (given === undefined) return v.union([whole, diceSchema]);
    return typeof given === "string" ? diceSchema : whole;
  });
}

const { name, about, color, traits, grants } = kindFields;
const flag = v.optional(v.boolean());

const qualityFields = {
  ...oddsFields,
  ...{ name, about, color, traits, grants },
  /** Tables and keys of kinds. */
  on: ruleField<readonly string[]>((declared) => v.optional(sortsSchema(declared))),
  stats: v.optional(v.record(ref("stats"), rolled(-1e9, 1e9))),
  /** A creature's hit points, in hundredths of what they were. */
  hpPercent: v.optional(integer(1, 10_000)),
  /** Added to the thing's price. */
  price: v.optional(integer(-1e9, 1e9)),
  /** The thing's price, in hundredths of what it was. */
  pricePercent: v.optional(integer(0, 100_000)),
  unique: flag,
  requires: requiresField,
  cursed: ruleField<boolean>(() => flag, { needs: { curses: Cursed } }),
};

const affixFields = {
  ...qualityFields,
  on: ruleField<readonly string[]>(sortsSchema),
  group: v.optional(v.string()),
};

const rarityFields = {
  ...qualityFields,
  affixes: v.optional(rolled(0, 16)),
  /** An item's name until it is identified or put on, such as `"strange {}"`. Without this, it is known at once. */
  unidentified: name,
};

/** A row of the table `affixes`. */
export type AffixRow = FieldValues<typeof affixFields>;

/** A row of the table `rarities`. */
export type RarityRow = FieldValues<typeof rarityFields>;

/** Declares the table `affixes`. `fields` are further ones that its rows may have, such as combat's. */
export function affixTable<F extends Fields = Record<never, never>>({
  fields,
  rows,
}: TableDefinition<F, typeof affixFields>): Table<AffixRow & FieldValues<F>> {
  return table<Fields>("affixes", { noun: "affix", fields: { ...affixFields, ...fields }, rows }) as never;
}

/** Declares the table `rarities`. `fields` are further ones that its rows may have, such as `dropFields`. */
export function rarityTable<F extends Fields = Record<never, never>>({
  fields,
  rows,
}: TableDefinition<F, typeof rarityFields>): Table<RarityRow & FieldValues<F>> {
  return table<Fields>("rarities", { noun: "rarity", fields: { ...rarityFields, ...fields }, rows }) as never;
}
