import type { Kind, RuledKind } from "../declare/content";
import type { RuleField } from "../declare/fields";
import type { Ruleset } from "../ruleset";

/** One thing that a row tells the player. */
export interface Fact {
  /** The key under which a game can give it other words, such as `"effect.damage"`. */
  readonly id: string;
  /** In English. `{name}` stands for a value, and a part in square brackets is left out if it lacks one. */
  readonly words: string;
  readonly values?: Readonly<Record<string, string | number | readonly Fact[] | undefined>>;
}

/** A fact as text. `table` gives other words by id. */
export function factText({ id, words, values = {} }: Fact, table: Readonly<Record<string, string>> = {}): string {
  const textOf = (name: string): string => {
    const value = values[name] ?? "";
    return typeof value === "object" ? value.map((part) => factText(part, table)).join(", ") : String(value);
  };
  const isWhole = (part: string): boolean => [...part.matchAll(/\{(\w+)\}/g)].every(([, name]) => textOf(name ?? ""));
  return (table[id] ?? words)
    .replace(/\[([^\]]*)\]/g, (_, part: string) => (isWhole(part) ? part : ""))
    .replace(/\{(\w+)\}/g, (_, name: string) => textOf(name));
}

/** What a row tells through those of its fields that belong to rules, in the order of the table's fields. */
export function factsOf(ruleset: Ruleset, kind: Kind, rank = 1): Fact[] {
  const { entries } = (ruleset.tables.get(kind.table)?.schema ?? {}) as { entries?: Record<string, RuleField> };
  return Object.entries((kind as RuledKind).ruled ?? {}).flatMap(
    ([field, value]) => entries?.[field]?.facts?.(value, ruleset, rank) ?? [],
  );
}
