import { type KindRow, type Option, rowsOf, type Table } from "@delvekit/core";
import { capitalize, lookOf, type Ui } from "@delvekit/play";
import { SCREENS } from "./words";

/** A choice among the rows of a table, a mod's too, which sets an option to the row's id. */
export interface HeroChoice {
  readonly option: Option<string>;
  readonly from: Table<KindRow>;
}

/** Asks who the player is, unless the option has been set. */
export async function chooseHero(
  ui: Ui,
  { option, from }: HeroChoice,
  { title, about }: { title: string; about: string },
): Promise<Record<string, unknown>> {
  if (ui.options[option.name] !== undefined) return {};
  const choices = rowsOf(ui.ruleset, from).map((kind) => ({
    value: kind.id,
    label: capitalize(kind.name),
    detail: kind.row.about,
    look: lookOf(kind),
  }));
  const text = [about, "", SCREENS.whoAreYou(ui)];
  return {
    [option.name]: await ui.choose({ style: "page", title, text, choices, otherwise: "ignore", cancellable: false }),
  };
}
