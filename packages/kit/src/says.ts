import type { Color, EventType } from "@delvekit/core";
import { type Phrase, phrase, type Teller, type Telling, tell } from "@delvekit/play";

/** The colours of news. */
export const [BAD, GOOD, NOTABLE] = ["red", "green", "yellow"] as const;

/** Whether the player perceived anyone or anything that took part in an event. One with no roles counts. */
export function witnessed({ seen }: Teller): boolean {
  const roles = Object.values(seen);
  return roles.length === 0 || roles.some((role) => role !== null);
}

/**
 * Words for an event, whose data fill the slots. Nothing is said if the player perceived no part of it. A function
 * picks the phrase, or none; a string is a template with the key `event.<name>`.
 */
export function says<T extends object>(
  type: EventType<T>,
  words: string | Pick<Phrase, "key" | "english"> | ((data: NoInfer<T>, teller: Teller) => Phrase | false | undefined),
  color?: Color | ((data: NoInfer<T>, teller: Teller) => Color | undefined),
): Telling {
  const given = typeof words === "string" ? phrase(`event.${type.name}`, words) : words;
  const pick = "key" in given ? () => phrase(given.key, given.english) : given;
  return tell(type, (data, teller) => {
    const said = witnessed(teller) && pick(data, teller);
    return said && { text: said(teller, data), color: typeof color === "function" ? color(data, teller) : color };
  });
}
