import { type Color, type Fact, factsOf, factText, type Kind, type Whereabouts, type WorldView } from "@delvekit/core";
import { capitalize, humanize, type PanelItem, phrase, type Speaker } from "@delvekit/play";
import type { Kit, KitScene } from "./part";

/** The player's word for a name that a game declares: `term(scene, "stat", "fireDamage")` is "fire damage", by the key `stat.fireDamage`. */
export function term(speaker: Speaker, group: string, name: string): string {
  return phrase(`${group}.${name}`, () => humanize(name))(speaker);
}

/** A meter for the side panel. */
export function gauge(label: string, value: number, max: number, color?: Color): PanelItem {
  return { label, text: `${Math.ceil(value)}/${max}`, meter: { value, max }, ...(color && { color }) };
}

/** "+2" or "-1". */
export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

/** What the player calls a level that has a name, by the key `level.<name>`. */
export function levelName(speaker: Speaker, { ruleset }: WorldView, level: Whereabouts): string | undefined {
  const name = ruleset.definition.levels.nameOf?.(level) ?? (level.place && humanize(level.place));
  return name && phrase(`level.${name}`, () => name)(speaker);
}

/** Facts as sentences, in the game's words where it has any under a fact's id. */
export function factsInWords({ words = {} }: Speaker, facts: readonly Fact[]): string[] {
  const table = Object.entries(words).flatMap(([key, text]) => (typeof text === "string" ? [[key, text]] : []));
  const texts = facts.map((fact) => factText(fact, Object.fromEntries(table)));
  return texts.flatMap((text) => (text ? capitalize(text).replace(/[^.!?]$/, "$&.") : []));
}

/** What a row's fields tell, a sentence each. */
export function sentencesOf(scene: KitScene, kind: Kind): string[] {
  return factsInWords(scene, factsOf(scene.world.ruleset, kind));
}

/** The words for a reason that an action would be refused for. */
export function whyNot(kit: Kit, why: string): string {
  return phrase(`refused.${why}`, kit.parts.find(({ refusals }) => refusals?.[why])?.refusals?.[why] ?? why)(kit);
}
