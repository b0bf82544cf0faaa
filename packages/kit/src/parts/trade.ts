import { bestAim, type Command, type Entity, eventsOf, isHostile, usableFields, type WorldView } from "@delvekit/core";
import {
  Angered,
  Bought,
  Buy,
  BuyService,
  carried,
  compareToWorn,
  countOf,
  type Deals,
  dealsOf,
  Equip,
  goldOf,
  hostsAtHand,
  isMerchant,
  Sell,
  Sold,
  slotOf,
} from "@delvekit/items";
import { capitalize, noun, type Offer, phrases, tell, type Ui } from "@delvekit/play";
import { goTo, type Tactic } from "@delvekit/sim/bots";
import type { Kit, KitPart } from "../part";
import { BAD, says } from "../says";
import { askAim } from "../screens/aiming";
import { type Deed, deedsFor, give, type Side, twoSides } from "../screens/dealing";
import { sentencesOf, whyNot } from "../terms";
import { gainFrom } from "./equipment";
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
    show: () => page(words.selling, priced(dealsOf(world, merchant).sell, sell)),
  };
  return twoSides(ui, merchant, "buys" in world.kindOf(merchant).row ? [buying, selling] : [buying]);
}

/** How many of one remedy the bot likes to carry. */
const SPARES = 4;

/** The bot sells gear that is no better than its own, then pays for what would do it good. */
function nextDeal(world: WorldView, merchant: Entity): Command | undefined {
  const { buy, sell, services } = dealsOf(world, merchant);
  const isOpen = ({ objection }: { objection: string | undefined }): boolean => !objection;
  const junk = sell.find((deal) => isOpen(deal) && (gainFrom(world, deal.item) ?? 1) <= 0);
  if (junk) return Sell({ merchant, item: junk.item });
  // Gear that was just bought is put on before more is judged against what is worn.
  const waiting = carried(world, world.player).some((item) => (gainFrom(world, item) ?? 0) > 0);
  const gain = ({ item }: { item: Entity }): number => gainFrom(world, item) ?? 0;
  const [gear] = buy.filter((deal) => !waiting && isOpen(deal) && gain(deal) > 0).sort((a, b) => gain(b) - gain(a));
  for (const { service } of services.filter(isOpen)) {
    const best = bestAim(world, service.row, { user: world.player, cause: service.key });
    if (best) return BuyService({ merchant, service: service.id, ...best.aim });
  }
  const owned = (item: Entity): number =>
    carried(world, world.player).reduce(
      (sum, own) => sum + (world.kindOf(own) === world.kindOf(item) ? countOf(world, own) : 0),
      0,
    );
  const heals = (item: Entity): boolean =>
    world.fieldsOf(item, usableFields).does?.some((dose) => typeof dose === "object" && "heal" in dose) ?? false;
  const ware = gear ?? buy.find((deal) => isOpen(deal) && heals(deal.item) && owned(deal.item) < SPARES);
  return ware && Buy({ merchant, item: ware.item });
}

/** More deals than this at one visit are a free service that never stops seeming good. */
const MOST_DEALS = 40;

/** Calls once on each merchant that it has seen, and again after it has been deeper. */
function shop(world: WorldView): Tactic {
  const deals = new Map<string, number>();
  const visit = (merchant: Entity): string => `${merchant} ${world.deepest}`;
  const isDue = (it: Entity): boolean =>
    world.exists(it) &&
    isMerchant(world, it) &&
    !isHostile(world, it, world.player) &&
    (deals.get(visit(it)) ?? 0) < MOST_DEALS;
  const approach = goTo({
    targets: ({ seen, chart }) => [...seen, ...chart.things()].flatMap(({ entity, at }) => (isDue(entity) ? at : [])),
    beside: true,
  });
  return (senses, legs) => {
    for (const merchant of hostsAtHand(world, world.player).filter(isDue)) {
      const deal = nextDeal(world, merchant);
      deals.set(visit(merchant), deal ? (deals.get(visit(merchant)) ?? 0) + 1 : MOST_DEALS);
      if (deal) return deal;
    }
    return approach(senses, legs);
  };
}

/** Merchants: their screen, with a side for buying and one for selling. */
export const tradePart: KitPart = {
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
  habits: ({ world }) => ({ gather: shop(world) }),
};
