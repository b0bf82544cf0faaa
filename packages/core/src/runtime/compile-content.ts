import type { Kind, KindRow, Table } from "../declare/content";
import { checkData, type Schema } from "../declare/schemas";
import type { Token } from "../declare/tokens";
import { mayHold, walk } from "../declare/walk";
import { didYouMean, type Problem } from "../errors";
import { freezeDeep } from "../plain";
import type { Mod } from "../ruleset";
import type { Compiled } from "./compile";
import { overlay } from "./mod";

type Content = Pick<Compiled, "kinds" | "rowsByTable" | "rowLists">;
type Names = Pick<Compiled, "tables" | "tokens" | "kinds" | "rowsByTable">;

// A leading letter keeps rows in their written order: JavaScript sorts keys that look like numbers.
const ID = /^\p{L}[\p{L}\p{M}\p{N}_-]{0,63}$/u;

/** What a `ref` can name besides a table: its noun, and the test for a fitting token. */
const DECLARATIONS: Readonly<Record<string, [noun: string, type: string, mark: string]>> = {
  traits: ["trait", "trait", "hooks"],
  statuses: ["status", "trait", "status"],
  stats: ["stat", "value", "base"],
};

/** Only so many problems get a guess at what was meant, since each guess reads a whole table. */
const MOST_GUESSES = 50;

/** Why an id names nothing in a table; undefined if it does name something. */
export function missingRef(
  { tables, tokens, kinds, rowsByTable }: Names,
  table: string,
  id: string,
  guesses = true,
): string | undefined {
  const absent = (noun: string, known: Iterable<string>): string =>
    `no ${noun} "${id}"${guesses ? didYouMean(id, known) : ""}`;
  const rows = table === "kinds" ? kinds : rowsByTable.get(table);
  if (rows) return rows.has(id) ? undefined : absent(tables.get(table)?.noun ?? "kind", rows.keys());
  if (!Object.hasOwn(DECLARATIONS, table))
    return `refers to "${table}", which is no table${didYouMean(table, tables.keys())}`;
  const [noun, type, mark] = DECLARATIONS[table] as [string, string, string];
  if (mark in (tokens.get(`${type} ${id}`) ?? {})) return undefined;
  const fitting = [...tokens.values()].filter((token) => token.type === type && mark in token);
  return absent(
    noun,
    fitting.map((token) => token.name),
  );
}

/** Adds a problem for each `ref` in the data that names nothing. */
export function checkRefs(
  names: Names,
  schema: Schema,
  data: unknown,
  path: Problem["path"],
  problems: Problem[],
): void {
  if (!mayHold(schema, "table")) return;
  const ref = (table: string, id: string, where: Problem["path"]): string => {
    const message = missingRef(names, table, id, problems.length < MOST_GUESSES);
    if (message) problems.push({ path: [...path, ...where], message });
    return id;
  };
  walk(schema, data, { ref, reads: true });
}

/** Checks a row. A new one that lacks fields, and is named much like an old one, was meant to change that. */
function checkRow({ name, noun, schema, rows }: Table, id: string, written: unknown, problems: Problem[]): unknown {
  const found: Problem[] = [];
  const row = checkData(schema, written, [name, id], found);
  const lacks = found.filter(({ path, message }) => path.length === 3 && message === "is missing");
  const guess = lacks.length > 0 && !Object.hasOwn(rows, id) ? didYouMean(id, Object.keys(rows)) : "";
  if (guess) {
    const fields = lacks.map(({ path }) => path[2]).join(", ");
    problems.push({ path: [name, id], message: `no such ${noun}${guess}; a new one needs ${fields}` });
  }
  for (const problem of found) if (!guess || !lacks.includes(problem)) problems.push(problem);
  return row;
}

export function compileContent(
  tables: ReadonlyMap<string, Table>,
  tokens: ReadonlyMap<string, Token>,
  mod: Mod | null,
  problems: Problem[],
): Content {
  const kinds = new Map<string, Kind>();
  const rowsByTable = new Map<string, Map<string, Kind>>();
  if (!tables.has("terrain")) problems.push({ path: ["content"], message: "needs a table made with terrain()" });
  for (const name of Object.keys(mod?.content ?? {})) {
    if (!tables.has(name)) problems.push({ path: [name], message: `no such table${didYouMean(name, tables.keys())}` });
  }
  for (const declared of tables.values()) {
    const { name: table, category, rows } = declared;
    const byId = new Map<string, Kind>();
    rowsByTable.set(table, byId);
    for (const [id, written] of Object.entries(overlay(rows, mod?.content?.[table]) as Table["rows"])) {
      if (!ID.test(id))
        problems.push({ path: [table, id], message: "an id is a letter, then letters, digits, - or _" });
      // A faulty row stays in, so that its references are checked too and those to it are not blamed.
      const row = freezeDeep(checkRow(declared, id, written, problems) ?? written ?? {}) as KindRow;
      const kind = { key: `${table}.${id}`, table, id, name: row.name ?? id, category, row };
      byId.set(id, kind);
      kinds.set(kind.key, kind);
    }
  }
  const names = { tables, tokens, kinds, rowsByTable };
  for (const { table, id, row } of kinds.values())
    checkRefs(names, (tables.get(table) as Table).schema, row, [table, id], problems);
  return {
    kinds,
    rowsByTable,
    rowLists: new Map([...rowsByTable].map(([table, rows]) => [table, [...rows.values()]])),
  };
}
