import type { Color } from "@delvekit/core";
import { humanize, type PanelItem, phrase, type Speaker } from "@delvekit/play";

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
