import * as v from "valibot";
import { checkData } from "../declare/schemas";
import type { Option } from "../declare/tokens";
import { DelvekitError, didYouMean, type Problem } from "../errors";
import { copyPlain, freezeDeep, isRecord } from "../plain";
import type { Mod } from "../ruleset";

function notNamed({ input }: v.BaseIssue<unknown>): string {
  if (input === null) return "is empty: indent its entries under it, or remove it";
  if (typeof input === "string")
    return "expected named entries, but got text: each name needs a colon and a plain space";
  return `expected named entries${Array.isArray(input) ? ", but got a list" : ""}`;
}

function named<S extends v.GenericSchema>(inner: S): v.GenericSchema<unknown, Record<string, v.InferOutput<S>>> {
  return v.pipe(v.custom<Record<string, unknown>>(isRecord, notNamed), v.record(v.string(), inner));
}

const modSchema = v.strictObject({
  options: v.optional(named(v.unknown())),
  content: v.optional(named(named(named(v.unknown())))),
});

/** Records merge key by key; anything else, a list included, is replaced whole. */
export function overlay(under: unknown, over: unknown): unknown {
  if (over === undefined) return copyPlain(under);
  if (!isRecord(under) || !isRecord(over)) return copyPlain(over);
  const merged = copyPlain(under);
  for (const key of Object.keys(copyPlain(over))) {
    merged[key] = overlay(Object.hasOwn(under, key) ? under[key] : undefined, over[key]);
  }
  return merged;
}

export function mergeMods(earlier: Mod | null, later: unknown): Mod {
  const problems: Problem[] = [];
  const checked = checkData(modSchema, later, [], problems);
  if (problems.length > 0) throw new DelvekitError(problems);
  return freezeDeep(overlay(earlier ?? {}, checked) as Mod);
}

export function noSuchOption(name: string, options: ReadonlyMap<string, Option>): Problem {
  return { path: ["options", name], message: `no such option${didYouMean(name, options.keys())}` };
}

export function applyModOptions(
  options: Map<string, Option>,
  mod: Mod | null,
  problems: Problem[],
): Map<string, Option> {
  for (const [name, fallback] of Object.entries(mod?.options ?? {})) {
    const known = options.get(name);
    if (known) options.set(name, { ...known, default: fallback });
    else problems.push(noSuchOption(name, options));
  }
  return options;
}
