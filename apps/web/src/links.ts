import type { Game, Ruleset } from "@delvekit/core";

/** An option's value as it stands in a link or a field: text as it is, and anything else as JSON. */
export function spell(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function unspell(text: string, fallback: unknown): unknown {
  try {
    return typeof fallback === "string" ? text : JSON.parse(text);
  } catch {
    return text;
  }
}

/** The options in a link. The game itself refuses those that are unknown or wrong. */
export function optionsIn(query: URLSearchParams, ruleset: Ruleset): Record<string, unknown> {
  const given = [...query].filter(([name]) => name !== "seed" && name !== "slot");
  return Object.fromEntries(given.map(([name, text]) => [name, unspell(text, ruleset.options.get(name)?.default)]));
}

/** The query that starts a game like this one. Start arguments, such as a saved hero, stay with the player. */
export function queryFor({ ruleset, world }: Game): URLSearchParams {
  const query = new URLSearchParams({ seed: world.seed });
  for (const option of ruleset.options.values()) {
    const text = spell(world.option(option));
    if (option.about !== undefined && text !== spell(option.default)) query.set(option.name, text);
  }
  return query;
}
