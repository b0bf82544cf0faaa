import * as v from "valibot";
import type { Loaded, Problem } from "../protocol";

export const whole = v.pipe(v.number(), v.safeInteger());

/** A text of at most so many characters. */
export function text(most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(most));
}

/** A list of at most so many. Its length is checked before its items are. */
export function list<T>(item: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> {
  const short = v.check((items: unknown) => !Array.isArray(items) || items.length <= most, `more than ${most}`);
  return v.pipe(v.unknown(), short, v.array(item));
}

/** Reads a worker's JSON. What it gives has only the fields of the schema. Throws an error that names the place. */
export function read<T>(schema: v.GenericSchema<unknown, T>, json: string): T {
  const result = v.safeParse(schema, JSON.parse(json), { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault = `${v.getDotPath(issue) ?? "the whole"}: ${issue.message}`.slice(0, 200);
  throw new Error(`it sent the page what cannot be shown (${fault})`);
}

export const problems: v.GenericSchema<unknown, Problem[]> = list(
  v.object({
    message: text(1000),
    line: v.optional(whole),
    path: v.optional(list(v.union([text(1000), whole]), 100)),
  }),
  20,
);

export const loaded: v.GenericSchema<unknown, Loaded> = v.object({ says: v.optional(text(4000)), problems });
