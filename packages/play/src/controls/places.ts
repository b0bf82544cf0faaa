/** A key as it was pressed: what it typed, and what an American keyboard has in its place. */
export interface Stroke {
  readonly key: string;
  readonly place?: string | undefined;
}

/** The number pad from 1 to 9, as it is with Num Lock off. Its middle waits. */
const PAD = ["End", "ArrowDown", "PageDown", "ArrowLeft", ".", "ArrowRight", "Home", "ArrowUp", "PageUp"];

/** What a digit of the number pad means for moving; undefined for any other key. */
export function padKey({ place = "" }: Stroke): string | undefined {
  return PAD[Number(/^Numpad(\d)$/.exec(place)?.[1]) - 1];
}

/**
 * The key that a stroke stands for: its character if that is `known`, and otherwise the key of its place. The number
 * pad moves wherever it can, since digits have a row of their own.
 */
export function meaningOf(stroke: Stroke, known: (key: string) => boolean): string {
  const { key, place = key } = stroke;
  const pad = padKey(stroke);
  return (pad ? [pad, key] : [key, place]).find(known) ?? key;
}
