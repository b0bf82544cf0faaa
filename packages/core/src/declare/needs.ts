import type { Token } from "./tokens";

/**
 * What a part cannot work without. Each key is the rule or phase to name in the error, and its value the token that
 * shows it to be there: an action that some rule performs, a phase that runs, or anything else that is listed.
 */
export type Needs = Readonly<Record<string, Token>>;

/** Says what a behaviour cannot work without, so that `defineRuleset` can tell its author. */
export function needing<T extends object>(needs: Needs, part: T): T {
  return Object.assign(part, { needs: { ...needsOf(part), ...needs } });
}

/** All that some behaviours need, for one that is made of them. */
export function needsOf(...parts: readonly (object | undefined)[]): Needs {
  return Object.assign({}, ...parts.map((part) => (part as { needs?: Needs } | undefined)?.needs));
}
