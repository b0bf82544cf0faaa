import { type Declared, didYouMean, type Kind, ref, type Table } from "@delvekit/core";
import * as v from "valibot";

/** The schema of a sort of thing: all of a table, `"weapons"`, or one kind, `"weapons.sword"`. */
export function sortSchema(declared: Declared): v.GenericSchema<string> {
  const names = [...declared<Table>("table").values()]
    .filter(({ category }) => category && category !== "terrain")
    .map(({ name }) => name);
  const wholeTable = v.picklist(names, ({ input, received }) => {
    const hint = (typeof input === "string" && didYouMean(input, names)) || ` (this game has: ${names.join(", ")})`;
    return `expected a table of things or a key such as "table.id", but got ${received.slice(0, 64)}${hint}`;
  });
  const oneKind = ref("kinds");
  return v.lazy((given): v.GenericSchema<string> => {
    // With no data at hand, as when a schema is written out for editors, it may be either.
    if (given === undefined) return v.union([wholeTable, oneKind]);
    return typeof given === "string" && given.includes(".") ? oneKind : wholeTable;
  });
}

/** The schema of a list of sorts. */
export function sortsSchema(declared: Declared): v.GenericSchema<string[]> {
  return v.pipe(v.array(sortSchema(declared)), v.minLength(1, "needs at least one kind"));
}

/** Whether a kind is of one of some sorts. */
export function isOfSort({ table, key }: Kind, sorts: readonly string[] = []): boolean {
  return sorts.includes(table) || sorts.includes(key);
}
