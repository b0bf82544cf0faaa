import { addItem, type Pack, type PackRules, removeItem, type Stack } from "../packs/pack";

/** What a row adds to the price of a thing that has it. */
export interface Pricing {
  readonly price?: number | undefined;
  /** In hundredths of what it was. */
  readonly pricePercent?: number | undefined;
}

/** The price of a thing from its rows, such as its kind, rarity and affixes: all their prices, times all their percentages. */
export function priceFrom(rows: readonly Pricing[]): number {
  const sum = rows.reduce((all, { price = 0 }) => all + price, 0);
  const scaled = rows.reduce((all, { pricePercent = 100 }) => Math.floor((all * pricePercent) / 100), sum);
  return Math.max(0, Math.min(1e9, scaled));
}

/** One side of a trade. */
export interface Trader<Item> {
  /** `Infinity` for a merchant who never runs out. */
  gold: number;
  readonly pack: Pack<Item>;
  readonly rules?: PackRules<Item>;
}

/** Sells units of a stack (one unless told) at a price for each. Returns why not, if nothing changed hands. */
export function tradeItem<Item>(
  seller: Trader<Item>,
  buyer: Trader<Item>,
  stack: Stack<Item>,
  price: number,
  count = 1,
): "notForSale" | "tooDear" | "packFull" | undefined {
  if (!(price >= 0) || !seller.pack.includes(stack) || count > stack.count) return "notForSale";
  if (buyer.gold < price * count) return "tooDear";
  if (!addItem(buyer.pack, stack.item, buyer.rules, count)) return "packFull";
  removeItem(seller.pack, stack, count);
  buyer.gold -= price * count;
  seller.gold += price * count;
  return undefined;
}
