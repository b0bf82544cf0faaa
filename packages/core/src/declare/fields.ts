import * as v from "valibot";
import type { Fact } from "../effects/facts";
import { didYouMean } from "../errors";
import { isRecord } from "../plain";
import type { Ruleset } from "../ruleset";
import type { Compiled } from "../runtime/compile";
import type { Category, Table } from "./content";
import type { Needs } from "./needs";
import { type Fields, ref } from "./schemas";
import type { Token } from "./tokens";
import type { Trait } from "./traits";

/** A ruleset's tokens of one type, by name. */
export type Declared = <T extends Token>(type: T["type"]) => ReadonlyMap<string, T>;

/** What follows when a row has a field. */
export interface FieldRules<T = unknown> {
  /** A row that has the field is refused unless the ruleset has these. */
  readonly needs?: Needs;
  /** Whoever has or wears such a row has this trait, once. */
  readonly trait?: Trait;
  /** What is wrong with the field, given the rest of its row, and how to mend it. */
  fault?(value: T, row: Readonly<Record<string, unknown>>, declared: Declared): string | undefined;
  /** What it adds to a description of the row. */
  facts?(value: T, ruleset: Ruleset, rank: number): readonly Fact[];
}

export interface RuleField extends FieldRules {
  bind(declared: Declared): v.GenericSchema;
}

/** An optional field of rows that belongs to a rule. Its schema is made for each ruleset, from what that declares. */
export function ruleField<T>(
  bind: (declared: Declared) => v.GenericSchema,
  rules: FieldRules<T> = {},
): v.OptionalSchema<v.GenericSchema<T>, undefined> {
  return Object.assign(v.optional(v.unknown() as v.GenericSchema as v.GenericSchema<T>), { bind, ...rules });
}

/** An argument of an effect or a behaviour that holds the key of a kind of one category: `"monsters.wolf"`. */
export function kindKey(category: Category): v.GenericSchema<string> {
  const bind = (declared: Declared): v.GenericSchema => {
    const tables = declared<Table>("table");
    // A table that does not exist is reported with the key, and a suggestion.
    const fits = (key: string): boolean =>
      (tables.get(key.split(".")[0] as string) ?? { category }).category === category;
    return v.pipe(ref("kinds"), v.check(fits, `must be a kind of ${category}`));
  };
  return Object.assign(ref("kinds"), { bind });
}

/** Something that rows can name, with arguments. The field of its own name holds the main one. */
export interface NamedPart<Type extends string = string> extends Token<Type> {
  readonly fields: Fields;
}

/** How a row names a part: `"reveal"`, or with arguments, `{ damage: "2d6", kind: "fire" }`. */
export type Mention = string | Readonly<Record<string, unknown>>;

/** The first key that names a part. Later keys are its arguments, even if other parts have their names. */
export function nameIn(mention: unknown, isPart: (name: string) => boolean): string | undefined {
  return (isRecord(mention) ? Object.keys(mention) : [mention]).find((key) => typeof key === "string" && isPart(key)) as
    | string
    | undefined;
}

/** The schema of a list that names parts of one type. `common` are arguments that they all take. */
export function mentionsOf(declared: Declared, type: string, common: Fields = {}): v.GenericSchema {
  const parts = declared<NamedPart>(type);
  const whole = new Map<string, v.GenericSchema>();
  for (const [name, { fields }] of parts) {
    const bound = Object.entries(fields).map(([key, field]) => [
      key,
      (field as Partial<RuleField>).bind?.(declared) ?? field,
    ]);
    whole.set(name, v.strictObject({ [name]: v.optional(v.literal(true)), ...Object.fromEntries(bound), ...common }));
  }
  const bare = [...whole].filter(([, schema]) => v.is(schema, {})).map(([name]) => name);
  const refusal = (mention: unknown): string => {
    const written = isRecord(mention) ? Object.keys(mention)[0] : mention;
    if (typeof written !== "string") return `expected the ${type}'s name, alone or with its arguments`;
    if (parts.has(written)) return `"${written}" needs its arguments, as in { ${written}: ... }`;
    const hint = didYouMean(written, parts.keys()) || ` (this game has: ${[...parts.keys()].join(", ") || "none"})`;
    return `no ${type} "${written.slice(0, 64)}"${hint}`;
  };
  const one = v.lazy((mention): v.GenericSchema => {
    // With no data at hand, as when a schema is written out for editors, it may be any of them.
    if (mention === undefined) return v.union([v.picklist(bare), ...whole.values()]);
    if (typeof mention === "string" && bare.includes(mention)) return v.string();
    const name = isRecord(mention) ? nameIn(mention, (key) => parts.has(key)) : undefined;
    return whole.get(name ?? "") ?? v.never(refusal(mention));
  });
  return v.pipe(v.array(one), v.maxLength(32, `lists more than 32 of them`));
}

/** The part that a checked row names, and its arguments. */
export function partNamed<T extends NamedPart>(
  ruleset: Ruleset,
  type: T["type"],
  mention: Mention,
): { readonly part: T; readonly args: Readonly<Record<string, unknown>> } {
  const { tokens } = ruleset as Compiled;
  const name = nameIn(mention, (key) => tokens.has(`${type} ${key}`));
  if (name === undefined) throw new Error(`${JSON.stringify(mention)} names no ${type} of ${ruleset.id}`);
  return { part: tokens.get(`${type} ${name}`) as T, args: typeof mention === "string" ? {} : mention };
}
