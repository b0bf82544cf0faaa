import * as v from "valibot";
import { isRecord } from "../plain";
import type { Schema } from "./schemas";

interface Shape {
  readonly type?: string;
  readonly options?: readonly unknown[];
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

/** The values that each argument of an action may have. */
export type Choices = readonly { readonly name: string; readonly options: readonly unknown[] }[];

/** Undefined unless every argument is picked from a list, and is checked in no other way. */
export function choicesOf(schema: Schema): Choices | undefined {
  const fields = Object.entries((schema as Shape).entries ?? {}).filter(([name]) => name !== "do");
  if (!fields.every(([, field]) => field.type === "picklist" && !("pipe" in field))) return undefined;
  return fields.map(([name, { options = [] }]) => ({ name, options }));
}
