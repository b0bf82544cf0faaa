import * as v from "valibot";
import type { Kind, Table } from "../declare/content";
import type { Declared, RuleField } from "../declare/fields";
import type { Fields } from "../declare/schemas";
import type { Token } from "../declare/tokens";
import type { Collector } from "./collect";

function ruleFieldsOf({ schema }: Table): [string, RuleField][] {
  const { entries = {} } = schema as { entries?: Fields };
  return Object.entries(entries).filter(([, field]) => "bind" in field) as [string, unknown][] as [string, RuleField][];
}

/** Each type is sifted from the tokens once, however many fields ask. */
function declaredIn(parts: Collector): Declared {
  const known = new Map<string, ReadonlyMap<string, Token>>();
  return <T extends Token>(type: T["type"]): ReadonlyMap<string, T> => {
    if (!known.has(type)) known.set(type, parts.named(type));
    return known.get(type) as ReadonlyMap<string, T>;
  };
}

/** A ruleset's tables, with the schemas that their rules' fields have in it. */
export function bindTables(parts: Collector): Map<string, Table> {
  const tables = parts.named<Table>("table");
  const declared = declaredIn(parts);
  // Many tables share a field, and its schema is dear to make.
  const schemas = new Map<RuleField, object>();
  const schemaOf = (field: RuleField): object => {
    const { bind, needs, trait, facts, fault } = field;
    const schema = schemas.get(field) ?? { ...bind(declared), bind, needs, trait, facts, fault };
    schemas.set(field, schema);
    return schema;
  };
  for (const [name, table] of tables) {
    const bound = ruleFieldsOf(table).map(([key, field]) => [key, schemaOf(field)]);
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
  const declared = declaredIn(parts);
  const told = new Set<RuleField>();
  for (const kind of kinds) {
    const row = kind.row as Readonly<Record<string, unknown>>;
    const used = (byTable.get(kind.table) ?? []).filter(([key]) => row[key] !== undefined);
    if (used.length === 0) continue;
    for (const [key, field] of used) {
      if (field.needs && !told.has(field)) parts.need(field.needs, [kind.table, kind.id, key]);
      told.add(field);
      const message = field.fault?.(row[key], row, declared);
      if (message) parts.problems.push({ path: [kind.table, kind.id, key], message });
    }
    const ruled = Object.fromEntries(used.map(([key]) => [key, row[key]]));
    const implied = used.flatMap(([, { trait }]) => trait?.name ?? []);
    Object.assign(kind, { ruled, implied, size: ruled.size });
  }
}
