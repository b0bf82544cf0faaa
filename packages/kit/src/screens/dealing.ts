import type { Command, Entity, GameEvent } from "@delvekit/core";
import { visitablesAtHand } from "@delvekit/items";
import { capitalize, type Offer, type Ui } from "@delvekit/play";
import type { Kit } from "../part";
import { itemOffers } from "./items";

/** What a choice does, before its screen is shown again. */
export type Deed = () => unknown;

/** Gives a command from inside a screen, in a tick of its own in real time. */
export function give(ui: Ui, command: Command): Promise<GameEvent[]> {
  return ui.step(ui.game.awaiting === "tick" ? { do: "tick", actions: [command] } : command);
}

/** Items as choices, each with a note before its tags. */
export function deedsFor(
  ui: Ui,
  kit: Kit,
  items: readonly Entity[],
  of: (item: Entity, index: number) => { deed: Deed; note?: string; disabled?: boolean },
): Offer<Deed>[] {
  return itemOffers(ui, kit, items).map((offer, i) => {
    const { deed, note, disabled } = of(offer.value, i);
    return { ...offer, value: deed, disabled, detail: [note, offer.detail].filter(Boolean).join(", ") };
  });
}

/** One of the two sides of a screen: what they have, or what the player has. */
export interface Side {
  /** What the choice that turns to it says. */
  readonly label: string;
  show(): { readonly title: string; readonly text: readonly string[]; readonly choices: readonly Offer<Deed>[] };
}

/** Shows one side, and the other at Tab, until the player leaves or the host is no longer at hand. */
export async function twoSides(ui: Ui, host: Entity, sides: readonly Side[]): Promise<void> {
  const { world } = ui;
  const said = ui.messages.at(-1);
  for (let shown = 0; !ui.game.ending && visitablesAtHand(world, world.player).includes(host); ) {
    const next = (shown + 1) % sides.length;
    const { title, text, choices } = (sides[shown] as Side).show();
    const turn = { value: () => (shown = next), keys: ["/", "Tab"], label: (sides[next] as Side).label };
    const last = ui.messages.at(-1);
    const deed = await ui.choose<Deed>({
      title: capitalize(title),
      text: last && last !== said ? [last.text, ...text] : text,
      choices: next === shown ? choices : [...choices, turn],
      otherwise: "ignore",
    });
    await ui.optional(async () => deed());
  }
}
