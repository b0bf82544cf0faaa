import { explain } from "@delvekit/core";
import { capitalize, type Offer, type Ui } from "@delvekit/play";
import type { Kit } from "../part";
import { term } from "../terms";
import { statusOf } from "./panels";
import { SCREENS } from "./words";

/** Messages on one page of the history, which a terminal of 24 rows holds. */
const PAGE = 17;

/** The messages so far, newest page first. */
export async function showHistory(ui: Ui): Promise<void> {
  const lines = ui.messages.map(({ text }) => text);
  for (let end = lines.length, by = 1; by !== 0; end += by) {
    const choices: Offer<number>[] = [
      ...(end > PAGE ? [{ value: -PAGE, keys: ["k", "ArrowUp"], label: SCREENS.older(ui) }] : []),
      ...(end < lines.length ? [{ value: PAGE, keys: ["j", "ArrowDown"], label: SCREENS.newer(ui) }] : []),
      { value: 0, keys: ["Enter", "Escape"], label: SCREENS.close(ui) },
    ];
    const text = lines.slice(Math.max(0, end - PAGE), end);
    const title = SCREENS.history(ui);
    by = await ui.choose({ style: "page", title, text, choices, columns: 3, otherwise: "ignore", cancellable: false });
  }
}

/** What the player is: each stat with what makes it, and what the parts add. */
export function showCharacter(ui: Ui, kit: Kit): Promise<void> {
  const { world } = ui;
  const scene = kit.scene(world);
  const { name, row } = world.appearanceOf(world.player);
  const stats = [...ui.ruleset.stats.values()].flatMap((stat) => {
    const { total, contributions, text } = explain(world, world.player, stat);
    if (total === stat.base && contributions.length === 0 && row.stats?.[stat.name] === undefined) return [];
    const value = contributions.length > 0 ? text : total;
    return SCREENS.stat(ui, { stat: capitalize(term(ui, "stat", stat.name)), value });
  });
  const figures = statusOf(scene).flatMap(({ label, text }) =>
    label ? SCREENS.stat(ui, { stat: label, value: text }) : text,
  );
  const more = kit.parts.flatMap((part) => part.sheet?.(scene) ?? []);
  const blocks = [row.about ? [row.about] : [], figures, stats, more].filter((block) => block.length > 0);
  return ui.show({ title: capitalize(name), text: blocks.flatMap((block) => ["", ...block]).slice(1) });
}
