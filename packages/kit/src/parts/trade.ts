import { type Entity, eventsOf } from "@delvekit/core";
import {
  Angered,
  Bought,
  Buy,
  BuyService,
  compareToWorn,
  countOf,
  type Deals,
  dealsOf,
  Equip,
  goldOf,
  isMerchant,
  Sell,
  Sold,
  slotOf,
} from "@delvekit/items";
import { capitalize, noun, type Offer, phrases, tell, type Ui } from "@delvekit/play";
import type { Kit, KitPart } from "../part";
import { BAD, says } from "../says";
import { askAim } from "../screens/aiming";
import { type Deed, deedsFor, give, type Side, twoSides } from "../screens/dealing";
import { sentencesOf, whyNot } from "../terms";
import { shop, tripsHome } from "./errands";
import { some } from "./pack";

const words = phrases("trade", {
  buying: "{name} sells. You have {gold} gold.",
  selling: "{name} buys. You have {gold} gold.",
  toBuying: "Buy",
  toSelling: "Sell",
  price: "{price} gold",
  priceEach: "{price} gold each",
  nothing: "Nothing just now.",
  buy: "Buy for {price} gold",
  buyAll: "Buy {count} for {price} gold",
  buyAndEquip: "Buy and equip",
  sellSpare: "Sell all gear that is not equipped, for {price} gold",
  sellWorn: "Sell what you have equipped?",
  bought: "{the actor} {actor?buy|buys} {what} for {price} gold.",
  paid: "{the actor} {actor?pay|pays} {price} gold: {what}.",
  sold: "{the actor} {actor?sell|sells} {what} for {price} gold.",
  angered: "{the merchant} turns on {the actor}!",
  merchant: "merchant",
});

/** A ware's own screen: what it is, how it compares, and the ways to buy it. */
async function showWare(ui: Ui, kit: Kit, merchant: Entity, deal: Deals["buy"][number]): Promise<void> {
  const { world } = ui;
  const { item, price, objection } = deal;
  const disabled = objection !== undefined;
  const count = Math.min(countOf(world, item), Math.floor(goldOf(world, world.player) / Math.max(1, price)));
  const worn = compareToWorn(world, item);
  const wearable = worn && Object.keys(worn.unmet).length === 0 && world.ruleset.actions.has(Equip.name);
  const how = await ui.choose({
    title: capitalize(kit.label(world, item)),
    text: [...kit.describe(world, item), ...(objection ? [whyNot(kit, objection)] : [])],
    choices: [
      { value: "one", keys: ["b", "Enter"], label: words.buy(ui, { price }), disabled },
      count > 1 ? { value: "all", keys: "a", label: words.buyAll(ui, { count, price: count * price }), disabled } : [],
      wearable ? { value: "wear", keys: "e", label: words.buyAndEquip(ui), disabled } : [],
    ].flat(),
    otherwise: "ignore",
  });
  const [sale] = eventsOf(await give(ui, Buy({ merchant, item, count: how === "all" ? count : 1 })), Bought);
  if (how === "wear" && sale?.item) await give(ui, Equip({ item: sale.item, slot: worn?.slot }));
}

function serviceOffers(ui: Ui, kit: Kit, merchant: Entity, { services }: Deals): Offer<Deed>[] {
  return services.map(({ service, price, objection }, i) => ({
    keys: i < 9 ? String(i + 1) : [],
    label: capitalize(service.name),
    detail: [
      words.price(ui, { price }),
      ...(objection
        ? [whyNot(kit, objection)]
        : [service.row.about ?? sentencesOf(kit.scene(ui.world), service as never).join(" ")]),
    ].join(". "),
    disabled: objection !== undefined,
    async value() {
      const aim = await askAim(ui, kit, service.row, { cause: service.key });
      if (aim) await give(ui, BuyService({ merchant, service: service.id, ...aim }));
    },
  }));
}

function trade(ui: Ui, kit: Kit, merchant: Entity): Promise<void> {
  const { world } = ui;
  const page = (title: typeof words.buying, choices: Offer<Deed>[]): ReturnType<Side["show"]> => ({
    title: title(ui, { name: noun(ui, merchant, "the"), gold: goldOf(world, world.player) }),
    text: choices.length > 0 ? [] : [words.nothing(ui)],
    choices,
  });
  const priced = (deals: Deals["buy"], deed: (deal: Deals["buy"][number]) => unknown): Offer<Deed>[] =>
    deedsFor(
      ui,
      kit,
      deals.map(({ item }) => item),
      (item, i) => ({
        deed: () => deed(deals[i] as Deals["buy"][number]),
        note: (countOf(world, item) > 1 ? words.priceEach : words.price)(ui, deals[i]),
      }),
    );
  const sell = async ({ item }: { item: Entity }): Promise<void> => {
    if (slotOf(world, world.player, item) === undefined || (await ui.confirm(words.sellWorn(ui))))
      await give(ui, Sell({ merchant, item }));
  };
  const buying: Side = {
    label: words.toBuying(ui),
    show() {
      const deals = dealsOf(world, merchant);
      const wares = priced(deals.buy, (deal) => showWare(ui, kit, merchant, deal));
      return page(words.buying, [...wares, ...serviceOffers(ui, kit, merchant, deals)]);
    },
  };
  const selling: Side = {
    label: words.toSelling(ui),
    show() {
      const deals = dealsOf(world, merchant).sell;
      const spare = deals.filter(({ item, objection }) => !objection && compareToWorn(world, item));
      const price = spare.reduce((sum, deal) => sum + deal.price, 0);
      const sellAll = async (): Promise<void> => {
        for (const deal of spare) await sell(deal);
      };
      const all = spare.length > 1 ? [{ value: sellAll, keys: ",", label: words.sellSpare(ui, { price }) }] : [];
      return page(words.selling, [...all, ...priced(deals, sell)]);
    },
  };
  return twoSides(ui, merchant, "buys" in world.kindOf(merchant).row ? [buying, selling] : [buying]);
}

/** Merchants: their screen, with a side for buying and one for selling. */
export const merchantsPart: KitPart = {
  modules: ["merchants"],
  words,
  refusals: {
    noMerchant: "There is no merchant here.",
    willNotTrade: "They will not trade with you.",
    tooDear: "You cannot afford it.",
    notForSale: "That is not for sale.",
    notWanted: "They have no use for that.",
    notEmpty: "Empty it first.",
    soldOut: "Not again for now.",
  },
  messages: [
    tell(Bought, ({ actor, merchant, ware, item, count = 1, price }, t) => {
      if (merchant === undefined) return undefined;
      if (item !== undefined) return words.bought(t, { actor, price, what: some(t, item, count) });
      return words.paid(t, { actor, price, what: t.world.ruleset.kinds.get(`services.${ware}`)?.name });
    }),
    tell(Sold, ({ actor, item, count, price }, t) => words.sold(t, { actor, price, what: some(t, item, count) })),
    says(Angered, words.angered, BAD),
  ],
  opens: (ui, host, kit) => (isMerchant(ui.world, host) ? trade(ui, kit, host) : undefined),
  tags: (scene, thing) => (isMerchant(scene.world, thing) ? [words.merchant(scene)] : []),
  habits: (scene) => ({ gather: shop(scene), ...tripsHome(scene) }),
};
