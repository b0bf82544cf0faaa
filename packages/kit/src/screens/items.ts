import { Bearing, type Entity, type Input } from "@delvekit/core";
import { carried, letterOf } from "@delvekit/items";
import { type Binding, bind, capitalize, lookOf, type Offer, type Ui } from "@delvekit/play";
import { commandsIn } from "../offers";
import type { ItemVerb, Kit } from "../part";
import { SCREENS } from "./words";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Items as a list to pick from, under the letters that they keep in the pack. */
export function itemOffers({ world }: Ui, kit: Kit, items: readonly Entity[]): Offer<Entity>[] {
  const own = items.map((item) => letterOf(world, item));
  const spare = [...LETTERS].filter((letter) => !own.includes(letter));
  return items.map((value, i) => ({
    value,
    keys: own[i]?.length === 1 ? own[i] : (spare.shift() ?? []),
    label: kit.label(world, value),
    detail: kit.tags(world, value).join(", "),
    look: lookOf(world.appearanceOf(value)),
  }));
}

function verbsOf({ parts, ruleset }: Kit): ItemVerb[] {
  return parts.flatMap(({ verbs = [] }) => verbs).filter(({ needs }) => !needs || ruleset.actions.has(needs.name));
}

/** Tells whether a verb fits an item, as things stand now. */
function fitter({ game, world }: Ui): (verb: ItemVerb, item: Entity) => boolean {
  const offered = commandsIn(game.inputs());
  return ({ fits, needs }, item) =>
    fits?.(world, item) ?? offered.some((command) => command.do === needs?.name && command.item === item);
}

function verbsFor(ui: Ui, kit: Kit, item: Entity): ItemVerb[] {
  const fits = fitter(ui);
  const fitting = verbsOf(kit).filter((verb) => fits(verb, item));
  const isDrop = ({ key }: ItemVerb): number => Number(key === "d");
  return fitting
    .filter((verb) => fitting.find(({ key }) => key === verb.key) === verb)
    .sort((a, b) => isDrop(a) - isDrop(b));
}

/** An item's own screen: what is known of it, and what can be done with it. Undefined if the player goes back. */
async function showItem(ui: Ui, kit: Kit, item: Entity): Promise<Input | undefined> {
  const tags = kit.tags(ui.world, item).join(", ");
  const verb = await ui.optional(() =>
    ui.choose({
      title: `${capitalize(kit.label(ui.world, item))}${tags && ` ${SCREENS.tags(ui, { tags })}`}`,
      text: kit.describe(ui.world, item),
      choices: verbsFor(ui, kit, item).map((value) => ({ value, keys: value.key, label: value.label(ui) })),
      otherwise: "ignore",
    }),
  );
  return verb?.run(ui, item, kit);
}

/** Lists some items, each of which opens its own screen, until one gives an input. */
export async function browse(ui: Ui, kit: Kit, title: string, choices: readonly Offer<Entity>[]): Promise<Input> {
  for (;;) {
    const item = await ui.choose({ title, choices, columns: choices.length > 20 ? 2 : 1, otherwise: "ignore" });
    const input = await showItem(ui, kit, item);
    if (input) return input;
  }
}

/** A command for each key that verbs have, which asks for an item that one of them fits. */
export function verbBindings(kit: Kit): Binding[] {
  const verbs = verbsOf(kit).filter(({ inPackOnly }) => !inPackOnly);
  return verbs
    .filter((verb) => verbs.find(({ key }) => key === verb.key) === verb)
    .map(({ label, key }) =>
      bind(label, key, async (ui) => {
        const { world } = ui;
        const fits = fitter(ui);
        const verbOf = (item: Entity): ItemVerb | undefined =>
          verbs.find((verb) => verb.key === key && fits(verb, item));
        const worn = world.get(world.player, Bearing) ?? [];
        const choices = itemOffers(ui, kit, [...new Set([...carried(world, world.player), ...worn])].filter(verbOf));
        const slots = { verb: label(ui) };
        if (choices.length === 0) return ui.say(SCREENS.nothingFits(ui, slots));
        const item = await ui.choose({ title: SCREENS.verbWhat(ui, slots), choices, otherwise: "ignore" });
        return verbOf(item)?.run(ui, item, kit);
      }),
    );
}
