import { type Kind, type Ruleset, rowsOf, type Table } from "@delvekit/core";
import { Amount, Bought, GoldChanged, goldOf } from "@delvekit/items";
import { capitalize, phrases, tell, untold } from "@delvekit/play";
import type { KitPart } from "../part";
import { term } from "../terms";

const gold = phrases("gold", { gold: "Gold", amount: "{amount} gold", summary: "You had {amount} gold." });

/** The purse. */
export const goldPart: KitPart = {
  modules: ["purse"],
  words: gold,
  messages: [untold(GoldChanged)],
  status: (scene) => [
    { label: gold.gold(scene), text: String(goldOf(scene.world, scene.world.player)), color: "yellow" },
  ],
  summary: (scene) => [gold.summary(scene, { amount: goldOf(scene.world, scene.world.player) })],
  tags(scene, thing) {
    const amount = scene.world.get(thing, Amount);
    return amount ? [gold.amount(scene, { amount })] : [];
  },
};

const shops = phrases("shops", {
  title: "Buy what? You have {gold} gold.",
  price: "{price} gold",
  bought: "You buy: {ware}, for {price} gold.",
});

function shopsOf({ modules, tables }: Ruleset): Table[] {
  return [...tables.values()].filter(({ name }) => modules.has(`shop ${name}`));
}

/** Shops that sell the rows of a table. */
export const shopsPart: KitPart = {
  modules: ["purse"],
  words: shops,
  messages: [
    tell(Bought, ({ ware, price, merchant }, t) => {
      if (merchant !== undefined) return undefined;
      const sold = shopsOf(t.world.ruleset).flatMap((table) => t.world.rows(table));
      return shops.bought(t, { ware: sold.find(({ id }) => id === ware)?.name ?? term(t, "choice", ware), price });
    }),
  ],
  questions: ({ ruleset }) =>
    shopsOf(ruleset).map((table) => ({
      question: table.name,
      ask: (ui, _, prompt) =>
        ui.choose({
          title: shops.title(ui, { gold: goldOf(ui.world, ui.world.player) }),
          choices: (rowsOf(ui.ruleset, table) as Kind<{ price: number }>[]).map(({ id, name, row }, i) => ({
            value: id,
            keys: String.fromCharCode(97 + i),
            label: capitalize(name),
            detail: shops.price(ui, row),
            disabled: prompt.kind === "choice" && prompt.disabled?.includes(id),
          })),
        }),
    })),
  answers: ({ world }) =>
    Object.fromEntries(
      shopsOf(world.ruleset).map(({ name }) => [
        name,
        ({ rng }, open) => (open.length > 0 ? rng.pick(open) : undefined),
      ]),
    ),
};
