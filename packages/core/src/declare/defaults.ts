import * as v from "valibot";
import { isRecord } from "../plain";
import type { Schema } from "./schemas";

interface Shape {
  readonly default?: unknown;
  readonly wrapped?: Shape;
  readonly item?: Shape;
  readonly entries?: Readonly<Record<string, Shape>>;
}

type Fill = (given: unknown) => unknown;

/**
 * The way to give data the defaults of its schema, and change nothing else; undefined if the schema has none. A
 * command that a rule made is trusted, and may have been through its schema already, so it is not parsed.
 */
export function defaultsOf(schema: Schema): Fill | undefined {
  const { default: fallback, wrapped, item, entries = {} } = schema as Shape;
  const inner = (wrapped ?? item) && defaultsOf((wrapped ?? item) as Schema);
  if (fallback !== undefined)
    return (given) => (given === undefined ? v.parse(schema, undefined) : inner ? inner(given) : given);
  if (inner) return item ? (given) => (Array.isArray(given) ? given.map(inner) : given) : inner;
  const fields = Object.entries(entries).flatMap(([name, field]) => {
    const fill = defaultsOf(field as Schema);
    return fill ? [{ name, fill }] : [];
  });
  if (fields.length === 0) return undefined;
  return (given) => {
    if (!isRecord(given)) return given;
    const filled = { ...given };
    for (const { name, fill } of fields) filled[name] = fill(given[name]);
    return filled;
  };
}
