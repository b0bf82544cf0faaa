import { hashData } from "@delvekit/core";
import * as v from "valibot";
import { EXAMPLES } from "../examples";

const PREFIX = "delvekit.workshop:";
const LAST = "delvekit.workshop";
const LINKED = "link/";

/** A text that is being worked on. */
export interface Draft {
  /** An example's name, or one made from the text of a link. */
  readonly name: string;
  readonly text: string;
  readonly original: string;
  /** It came by a link, and has not been allowed to run. */
  readonly held: boolean;
}

const stored = v.object({ text: v.string(), original: v.optional(v.string()), held: v.boolean() });

/** Storage may be blocked or full, and what is in it damaged. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function isLinked(name: string): boolean {
  return name.startsWith(LINKED);
}

/** The work under a name as it was left, or else the example of that name. */
export function draftNamed(name: string): Draft | undefined {
  const kept = attempt(() => v.parse(stored, JSON.parse(localStorage.getItem(PREFIX + name) ?? "")));
  // Work outlasts the example that it began from.
  const original = EXAMPLES.get(name) ?? kept?.original ?? kept?.text;
  return original === undefined
    ? undefined
    : { name, original, text: kept?.text ?? original, held: kept?.held ?? false };
}

/** A link's text has a name of its own, so it never takes the place of other work. */
export function draftOfLink(text: string, name = LINKED + hashData(text).slice(0, 8)): Draft {
  const known = draftNamed(name) ?? { name, text, original: text, held: true };
  return known.original === text ? known : draftOfLink(text, `${name}-2`);
}

export function dropDraft(name: string): void {
  attempt(() => localStorage.removeItem(PREFIX + name));
}

/** False if the browser would not keep it. */
export function keepDraft({ name, text, original, held }: Draft): boolean {
  if (text === EXAMPLES.get(name)) {
    dropDraft(name);
    return true;
  }
  const entry = JSON.stringify({ text, held, original: isLinked(name) ? original : undefined });
  return attempt(() => [localStorage.setItem(PREFIX + name, entry)]) !== undefined;
}

/** The names under which there is work. */
export function keptNames(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])).sort();
}

export function lastOpened(): string {
  return attempt(() => localStorage.getItem(LAST)) ?? "";
}

export function noteOpened(name: string): void {
  attempt(() => localStorage.setItem(LAST, name));
}

/** Calls back with the name of each draft that another tab changes. */
export function watchDrafts(changed: (name: string) => void): void {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)));
}
