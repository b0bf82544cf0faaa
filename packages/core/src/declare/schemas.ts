import { type Direction, directions, type Point } from "@delvekit/grid";
import * as v from "valibot";
import { DICE, readDice } from "../chance/dice";
import { didYouMean, type Problem } from "../errors";
import { fieldsAt } from "./walk";

/** A valibot schema whose output is `T`. */
export type Schema<T = unknown> = v.GenericSchema<unknown, T>;

/** Named valibot schemas: the fields of an action or of a content row. */
export type Fields = v.ObjectEntries;

/** The values that some fields hold once they are checked and their defaults are filled in. */
export type FieldValues<F extends Fields> = v.InferOutput<v.ObjectSchema<F, undefined>>;

/** The values that may be written for some fields. */
export type FieldInputs<F extends Fields> = v.InferInput<v.ObjectSchema<F, undefined>>;

/** A thing in a game. Ids count up from 1 in order of creation and are never reused. */
export type Entity = number;

/** A whole number within bounds, both included. */
export function integer(min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(
    v.number(),
    v.integer((issue) => `expected a whole number, but got ${issue.received}`),
    v.minValue(min, (issue) => `must be at least ${min}, but is ${issue.received}`),
    v.maxValue(max, (issue) => `must be at most ${max}, but is ${issue.received}`),
  );
}

/** The schema of an entity's id. A migration that removes the entity finds it by this. */
export const entitySchema: v.GenericSchema<Entity> = Object.assign(integer(1), { entity: true });

/** The schema of a cell. */
export const pointSchema: v.GenericSchema<Point> = v.strictObject({ x: integer(), y: integer() });

/** The schema of a compass direction. */
export const directionSchema: v.GenericSchema<Direction> = v.picklist(directions(8));

/** The schema of dice such as `2d6+1`, `d6`, `1d6 + 1d4`, `d12*2+3` or `-1`. */
export const diceSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.regex(DICE, (issue) => `expected dice like 2d6 or 1d8+1, but got ${issue.received}`),
  v.check(
    (text) => !DICE.test(text) || typeof readDice(text) !== "string",
    ({ input }) => readDice(input) as string,
  ),
);

/**
 * The id of a row in a content table. It is checked when a ruleset is defined or a save is loaded, and follows the
 * row through renames. `"traits"`, `"statuses"` and `"stats"` name declarations, and `"kinds"` any key such as `monsters.orc`.
 */
export function ref(table: string): v.GenericSchema<string> {
  return Object.assign(v.string(), { table });
}

type Path = Problem["path"];

/** A longer list of fields would bury the mistake. */
const MOST_LISTED = 8;

/** An issue in plain words. Valibot names only the first unknown field of an object; this names them all. */
function explain(issue: v.BaseIssue<unknown>, root: Schema, data: unknown): Problem[] {
  const path = issue.path?.map((item) => item.key as string | number) ?? [];
  const last = issue.path?.at(-1);
  if (last?.origin === "key" && issue.type.endsWith("object")) {
    if (issue.expected !== "never") return [{ path, message: "is missing" }];
    const parent = path.slice(0, -1);
    const known = fieldsAt(root, data, parent);
    const unknown =
      known.length > 0 ? Object.keys(last.input as object).filter((key) => !known.includes(key)) : [String(last.key)];
    const listed = known.length > 0 && known.length <= MOST_LISTED ? ` (known: ${known.join(", ")})` : "";
    return unknown
      .slice(0, 20)
      .map((key) => ({ path: [...parent, key], message: `is not a known field${didYouMean(key, known) || listed}` }));
  }
  if (!issue.message.startsWith("Invalid type")) return [{ path, message: issue.message }];
  const choices = issue.type === "picklist" ? (issue.expected?.match(/(?<=")[^" |]+(?=")/g) ?? []) : [];
  const expected = choices.length > 0 ? `one of ${choices.join(", ")}` : issue.expected;
  const hint = typeof issue.input === "string" ? didYouMean(issue.input, choices) : "";
  return [{ path, message: `expected ${expected}, but got ${issue.received.slice(0, 60)}${hint}` }];
}

/** Whatever valibot's global configuration is in the game that imports this. */
const EVERY_ISSUE = { abortEarly: false, abortPipeEarly: false, lang: "en" };

/** Checks data against a schema. Mistakes are added to `problems` under `path`, and the result is then undefined. */
export function checkData<T>(schema: Schema<T>, data: unknown, path: Path, problems: Problem[]): T | undefined {
  const result = v.safeParse(schema, data, EVERY_ISSUE);
  if (result.success) return result.output;
  for (const problem of result.issues.flatMap((issue) => explain(issue, schema, data))) {
    problems.push({ path: [...path, ...problem.path], message: problem.message });
  }
  return undefined;
}
