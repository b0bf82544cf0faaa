import { DelvekitError } from "@delvekit/core";
import { runSteps } from "../format/steps";

/** The columns of a table by name, with their types. A `?` allows null. */
export type Columns = Readonly<Record<string, `${"text" | "integer" | "real"}${"" | "?"}`>>;

/** The values of one row, by column. */
export type ProfileRow = Readonly<Record<string, unknown>>;

/** One row of the parent table, with its rows in each child table. */
export interface ProfileData {
  readonly fields: ProfileRow;
  readonly children?: Readonly<Record<string, readonly ProfileRow[]>>;
}

/** Names a record as it was last read or written. Ids count up from 1 and are never reused. */
export interface ProfileKey {
  readonly id: number;
  readonly revision: number;
}

/** A stored record, with a list for every child table. */
export interface Profile extends Required<ProfileData>, ProfileKey {}

/** What a game keeps between plays, as a table and the tables linked to it. In SQLite they are real tables. */
export interface ProfileTables {
  readonly game: string;
  /** A whole number from 1. Raise it whenever a child table or a column changes. */
  readonly version: number;
  readonly table: string;
  readonly columns: Columns;
  /** Tables whose rows each belong to one row of `table`, and keep their order. */
  readonly children?: Readonly<Record<string, Columns>>;
  /** Pure steps over one record, each under the version that it leads to. Without one, a new column is null. */
  readonly migrations?: Readonly<Record<number, (older: Required<ProfileData>) => ProfileData>>;
}

/** The part of a declaration that is stored with the records. */
export type Layout = Pick<Required<ProfileTables>, "version" | "columns" | "children">;

export function layoutOf({ version, columns, children = {} }: ProfileTables): Layout {
  return { version, columns, children };
}

function describeLayout({ columns, children }: Layout): string {
  const tables = Object.entries({ ...children, "": columns });
  return String(tables.flatMap(([table, own]) => Object.entries(own).map((column) => `${table} ${column}`)).sort());
}

/** Whether records in a stored layout need migrating. Refuses those that this declaration cannot read. */
export function isOutdated(stored: Layout, tables: ProfileTables): boolean {
  const what = `the stored ${tables.table} of ${tables.game}`;
  if (stored.version > tables.version) {
    throw new DelvekitError(
      `${what} are from version ${stored.version}, and this is version ${tables.version}: update to open them`,
    );
  }
  if (stored.version === tables.version && describeLayout(stored) !== describeLayout(layoutOf(tables)))
    throw new DelvekitError(`${what} have other columns than are declared: raise the version of the tables`);
  return stored.version < tables.version;
}

/** A copy with exactly the declared tables and columns, even of a record that was edited by hand. */
export function fitProfile({ columns, children = {} }: ProfileTables, data: ProfileData): Required<ProfileData> {
  const fit = (own: Columns, row: ProfileRow | undefined): ProfileRow =>
    Object.fromEntries(Object.keys(own).map((name) => [name, row?.[name] ?? null]));
  const lists = Object.entries(children).map(([name, own]) => [
    name,
    [data.children?.[name] ?? []].flat().map((row) => fit(own, row)),
  ]);
  return { fields: fit(columns, data.fields), children: Object.fromEntries(lists) };
}

export function migrateProfile(tables: ProfileTables, from: number, { id, revision, ...data }: Profile): Profile {
  const steps = Object.entries(tables.migrations ?? {}).map(([version, step]) => [
    version,
    (older: ProfileData) => step({ children: {}, ...older }),
  ]);
  try {
    const migrated = runSteps<ProfileData>(Object.fromEntries(steps), from, tables.version, data);
    return { id, revision, ...fitProfile(tables, migrated) };
  } catch (cause) {
    throw new DelvekitError(`${recordName(tables, id)} ${(cause as Error).message}`, { cause });
  }
}

export function recordName({ table }: ProfileTables, id: number): string {
  return `record ${id} of ${table}`;
}
