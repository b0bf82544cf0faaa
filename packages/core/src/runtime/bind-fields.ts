import * as v from "valibot";
import type { Kind, Table } from "../declare/content";
import type { RuleField } from "../declare/fields";
import type { Fields } from "../declare/schemas";
import type { Collector } from "./collect";

function ruleFieldsOf({ schema }: Table): [string, RuleField][] {
  const { entries = {} } = schema as { entries?: Fields };
  return Object.entries(entries).filter(([, field]) => "bind" in field) as [string, unknown][] as [string, RuleField][];
}

/** A ruleset's tables, with the schemas that their rules' fields have in it. */
export function bindTables(parts: Collector): Map<string, Table> {
  const tables = parts.named<Table>("table");
  for (const [name, table] of tables) {
    const bound = ruleFieldsOf(table).map(([key, field]) => {
      const { bind, needs, trait, facts, fault } = field;
      return [key, { ...bind((type) => parts.named(type)), bind, needs, trait, facts, fault }];
    });
    const { entries } = table.schema as { entries?: Fields };
    if (bound.length > 0)
      tables.set(name, { ...table, schema: v.strictObject({ ...entries, ...Object.fromEntries(bound) }) });
  }
  return tables;
}

/**
 * Gives each kind what follows from the rules' fields in its row. A field of the game's own may have the same name as
 * one of those, and nothing follows from it.
 */
export function applyFields(tables: ReadonlyMap<string, Table>, kinds: Iterable<Kind>, parts: Collector): void {
  const byTable = new Map([...tables].map(([name, table]) => [name, ruleFieldsOf(table)]));
  const told = new Set<RuleField>();
  for (const kind of kinds) {
    const row = kind.row as Readonly<Record<string, unknown>>;
    const used = (byTable.get(kind.table) ?? []).filter(([key]) => row[key] !== undefined);
    if (used.length === 0) continue;
    for (const [key, field] of used) {
      if (field.needs && !told.has(field)) parts.need(field.needs, [kind.table, kind.id, key]);
      told.add(field);
      const message = field.fault?.(row[key], row, (type) => parts.named(type));
      if (message) parts.problems.push({ path: [kind.table, kind.id, key], message });
    }
    const ruled = Object.fromEntries(used.map(([key]) => [key, row[key]]));
    const implied = used.flatMap(([, { trait }]) => trait?.name ?? []);
    Object.assign(kind, { ruled, implied, size: ruled.size });
  }
}
