import type { Table } from "./declare/content";
import type { Option } from "./declare/tokens";
import type { Mod } from "./ruleset";

/** Any part of a row. As in a mod file, records merge key by key and a list is replaced whole. */
export type RowChange<Row> = Row extends readonly unknown[]
  ? Readonly<Row>
  : Row extends object
    ? { readonly [Field in keyof Row]?: RowChange<Row[Field]> }
    : Row;

/** A mod that changes or adds rows of a table, with their fields checked by the compiler. */
export function modRows<Row>(table: Table<Row>, rows: Readonly<Record<string, NoInfer<RowChange<Row>>>>): Mod {
  return { content: { [table.name]: rows as NonNullable<Mod["content"]>[string] } };
}

/** A mod that gives an option another default. */
export function modOption<T>(option: Option<T>, value: NoInfer<T>): Mod {
  return { options: { [option.name]: value } };
}
