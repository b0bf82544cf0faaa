import type { Choice } from "../view/view";
import type { DialogOptions } from "./ui";

/** A dialog's text, and after it the hint on its keys. */
export function linesOf({ text = [], keyHint }: DialogOptions): string[] {
  const all = keyHint === undefined ? [text] : typeof text === "string" ? [`${text} ${keyHint}`] : [text, keyHint];
  return all.flat().flatMap((line) => line.split("\n"));
}

/** What those lines say of keys: the hint, and brackets at their end that open with a choice's key, as `(y/n)` does. */
export function keyHintsOf({ text = [], keyHint }: DialogOptions, choices: readonly Choice[]): string[] {
  const [brackets = "", first] = /\((\D)[ /][^(]*\)$/.exec([text].flat().at(-1) ?? "") ?? [];
  return [...(choices.some(({ key }) => key === first) ? [brackets] : []), ...(keyHint ? [keyHint] : [])];
}
