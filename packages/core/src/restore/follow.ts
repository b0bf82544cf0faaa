import * as v from "valibot";
import type { Entity, Schema } from "../declare/schemas";
import { isRecord } from "../plain";

/** What one migration does to the names in a snapshot. */
export interface Changes {
  /** A row's new id; undefined if the row is removed. */
  rename(table: string, id: string): string | undefined;
  /** The entities that went with removed kinds. */
  readonly gone: ReadonlySet<Entity>;
}

/** The parts of valibot's schemas that lead to the schemas inside them, and our own marks. */
interface Nesting extends Partial<Record<"wrapped" | "item" | "key" | "value" | "rest", Schema>> {
  readonly table?: string;
  readonly entity?: boolean;
  readonly entries?: Record<string, Schema>;
  readonly items?: Schema[];
  readonly options?: Schema[];
  getter?(data: unknown): Schema;
}

/** In place of data that cannot stand without something that is removed. */
export const GONE = Symbol("gone");

/** Today's schema may list only the new ids, so each option is tried on the data as it would become. */
function followUnion(options: Schema[], data: unknown, changes: Changes): unknown {
  let fallback = data;
  for (const option of options) {
    const followed = follow(option, data, changes);
    if (v.is(option, followed === GONE ? data : followed)) return followed;
    if (followed === GONE) fallback = GONE;
  }
  return options.some((option) => v.is(option, data)) ? data : fallback;
}

/** Data with its refs renamed. A removed one takes with it the nearest list item, entry or optional value around it. */
export function follow(schema: Schema | undefined, data: unknown, changes: Changes): unknown {
  if (!schema || data === GONE) return data;
  const { table, entity, wrapped, entries, item, items, key, value, rest, options = [], getter } = schema as Nesting;
  if (table && typeof data === "string") return changes.rename(table, data) ?? GONE;
  if (entity) return changes.gone.has(data as Entity) ? GONE : data;
  if (getter) return follow(getter(data), data, changes);
  if (wrapped) {
    const inner = follow(wrapped, data, changes);
    if (inner !== GONE || schema.type.startsWith("non_")) return inner;
    return schema.type.startsWith("null") ? null : undefined;
  }
  if (schema.type === "union" || schema.type === "variant") return followUnion(options, data, changes);
  if (schema.type === "intersect") return options.reduce((part, option) => follow(option, part, changes), data);
  if (Array.isArray(data)) {
    const list = data.map((child, i) => follow(item ?? items?.[i] ?? rest, child, changes));
    const stays = (child: unknown): boolean => child !== GONE && child !== undefined;
    return items && !list.slice(0, items.length).every(stays) ? GONE : list.filter(stays);
  }
  if (!isRecord(data)) return data;
  const pairs: [unknown, unknown][] = [];
  for (const [name, child] of Object.entries(data)) {
    const field = entries && Object.hasOwn(entries, name) ? entries[name] : undefined;
    const pair: [unknown, unknown] = [follow(key, name, changes), follow(field ?? value ?? rest, child, changes)];
    if (!pair.includes(GONE)) pairs.push(pair);
    else if (field) return GONE;
  }
  return Object.fromEntries(pairs);
}
