import type { Entity, WorldView } from "@delvekit/core";

/** The values that a phrase speaks of, such as an event's data. */
export type Slots = Readonly<Record<string, unknown>>;

/**
 * A template, or a function where no template will do. In a template:
 * - `{damage}` is a slot as it is;
 * - `{the actor}`, `{a item}` and `{name item}` name an entity as the player knows it;
 * - `{actor?hit|hits}` is the first if the slot is the player, and `{count#coin|coins}` if it is 1.
 */
export type Wording = string | ((slots: Slots, speaker: Speaker) => string);

/** Wordings by the key of their phrase, such as `"attacks.hit"`. */
export type Words = Readonly<Record<string, Wording>>;

/** Whatever knows a game's words: a `Ui`, a `Teller`, a `Scene` or a `View`. Naming an entity needs the world. */
export interface Speaker {
  readonly words?: Words | undefined;
  readonly world?: WorldView;
}

/** Something to say, in a game's own words if it has any under `key`. */
export interface Phrase {
  (speaker: Speaker, slots?: object): string;
  readonly key: string;
  readonly english: Wording;
}

const CHOICE = /\{(\w+)([?#])/;
const SLOT = /\{(?:(the|a|name) )?(\w+)\}/g;

/** A template with its choices made. They may hold slots and further choices. */
function choose(text: string, speaker: Speaker, slots: Slots): string {
  const found = CHOICE.exec(text);
  if (!found) return text;
  const [opening, slot = "", test] = found;
  const start = found.index + opening.length;
  let [bar, end] = [-1, start];
  for (let depth = 0; end < text.length && (depth > 0 || text[end] !== "}"); end++) {
    if (text[end] === "|" && depth === 0 && bar < 0) bar = end;
    depth += Number(text[end] === "{") - Number(text[end] === "}");
  }
  const isFirst = slots[slot] === (test === "#" ? 1 : speaker.world?.player);
  const [first, second] = bar < 0 ? [text.slice(start, end), ""] : [text.slice(start, bar), text.slice(bar + 1, end)];
  return text.slice(0, found.index) + choose((isFirst ? first : second) + text.slice(end + 1), speaker, slots);
}

function fill(wording: Wording, speaker: Speaker, slots: Slots): string {
  if (typeof wording === "function") return wording(slots, speaker);
  // Slots are filled last and once, so that braces in a name stay text.
  return choose(wording, speaker, slots).replace(SLOT, (whole, form: Form | undefined, slot: string) => {
    if (!Object.hasOwn(slots, slot)) return whole;
    return form ? noun(speaker, slots[slot] as Entity | null, form) : String(slots[slot]);
  });
}

/** One phrase, for a key that is only known in play, such as that of a status. */
export function phrase(key: string, english: Wording): Phrase {
  const say = (speaker: Speaker, slots: object = {}): string =>
    fill(speaker.words?.[key] ?? english, speaker, slots as Slots);
  return Object.assign(say, { key, english });
}

/** Declares some phrases in English. Each has the key `group.name`. */
export function phrases<Name extends string>(
  group: string,
  table: Readonly<Record<Name, Wording>>,
): Readonly<Record<Name, Phrase>> {
  const entries = Object.entries<Wording>(table).map(([name, english]) => [name, phrase(`${group}.${name}`, english)]);
  return Object.fromEntries(entries);
}

const isProper = (name: unknown): boolean => /^\p{Lu}/u.test(String(name));

function plural(name: string): string {
  const [, head = "", rest = ""] = /^(.*?)( (?:of|called) .*)?$/su.exec(name) ?? [];
  return (/(s|x|z|ch|sh)$/.test(head) ? `${head}es` : head.replace(/([^aeiou])y$/, "$1ie").concat("s")) + rest;
}

/** How things are named. A name with a capital is a proper one, and takes no article. */
export const GRAMMAR = phrases("grammar", {
  you: "you",
  something: "something",
  name: ({ thing }, { world }) => world?.appearanceOf(thing as Entity).name ?? "",
  the: ({ name }) => (isProper(name) ? `${name}` : `the ${name}`),
  a: ({ name }) =>
    isProper(name) || /^stairs\b/.test(`${name}`) ? `${name}` : `${/^[aeiou]/.test(String(name)) ? "an" : "a"} ${name}`,
  several: ({ name, count }) => `${count} ${plural(String(name))}`,
});

type Form = "the" | "a" | "name";

/** An entity as the player knows it: "you", "something", or its name with an article or without. */
export function noun(speaker: Speaker, thing: Entity | null, form: Form): string {
  const { world } = speaker;
  if (thing === world?.player) return GRAMMAR.you(speaker);
  if (thing === null || !world?.perceives(thing)) return GRAMMAR.something(speaker);
  const name = GRAMMAR.name(speaker, { thing });
  return form === "name" ? name : GRAMMAR[form](speaker, { name, thing });
}
