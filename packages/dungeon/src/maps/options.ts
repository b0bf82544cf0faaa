import { checkData, DelvekitError, integer, type Problem, type Schema } from "@delvekit/core";
import * as v from "valibot";

/** One option, described well enough to draw a form for it. */
export type OptionField = { readonly about: string } & (
  | {
      readonly type: "integer" | "number";
      readonly min: number;
      readonly max: number;
      /** Left out when the default follows the size of the level. */
      readonly default?: number;
    }
  | { readonly type: "boolean"; readonly default: boolean }
  | { readonly type: "choice"; readonly choices: readonly string[]; readonly default: string }
);

/** Options by name. They are plain data, so that a bundle keeps only those of the generators that it uses. */
export type OptionFields = Readonly<Record<string, OptionField>>;

/** The name of a cover or of a kind of thing. */
interface NameField {
  readonly type: "name";
  readonly about: string;
  readonly default?: string;
}

/** The options of a pass, for which no form is drawn, may also be names. */
export type PassFields = Readonly<Record<string, OptionField | NameField>>;

type ValueOf<F> = F extends { choices: readonly (infer C)[] }
  ? C
  : F extends { type: "boolean" }
    ? boolean
    : F extends { type: "name" }
      ? string
      : number;

/** What may be written for some options. */
export type Given<F extends PassFields> = { readonly [K in keyof F]?: ValueOf<F[K]> };

/** Some options with their defaults filled in. */
export type Settled<F extends PassFields> = {
  readonly [K in keyof F]: F[K] extends { default: unknown } ? ValueOf<F[K]> : ValueOf<F[K]> | undefined;
};

function fieldSchema(field: OptionField | NameField): Schema {
  if (field.type === "name") return v.pipe(v.string(), v.nonEmpty("must not be empty"));
  if (field.type === "boolean") return v.boolean();
  if (field.type === "choice") return v.picklist(field.choices);
  const { min, max } = field;
  if (field.type === "integer") return integer(min, max);
  return v.pipe(
    v.number(),
    v.minValue(min, (issue) => `must be at least ${min}, but is ${issue.received}`),
    v.maxValue(max, (issue) => `must be at most ${max}, but is ${issue.received}`),
  );
}

/** The schema that checks some options and fills in their defaults. */
export function schemaOf(fields: PassFields): Schema<Record<string, unknown>> {
  const entries = Object.entries(fields).map(([name, field]) => [name, v.optional(fieldSchema(field), field.default)]);
  return v.strictObject(Object.fromEntries(entries));
}

/** Checks options, also that no `minThing` is above its `maxThing`, and fills in their defaults. */
export function settle<F extends PassFields>(id: string, fields: F, given: unknown): Settled<F> {
  const problems: Problem[] = [];
  const options = checkData(schemaOf(fields), given, [id], problems) ?? {};
  for (const [name, least] of Object.entries(options)) {
    const partner = name.replace(/^min/, "max");
    const most = options[partner];
    if ((least as number) > (most as number))
      problems.push({ path: [id, partner], message: `must be at least ${name}, which is ${least}, but is ${most}` });
  }
  if (problems.length > 0) throw new DelvekitError(problems);
  return options as Settled<F>;
}
