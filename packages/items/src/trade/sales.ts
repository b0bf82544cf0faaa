import { type Entity, engine, type World, type WorldView } from "@delvekit/core";
import { goldOf, spendGold } from "./purse";

/** A sale, made or in question. `ware` is the id of a row: a service's, a shop's, or an item's kind's. */
export interface Sale {
  readonly actor: Entity;
  readonly ware: string;
  /** For all of the units. */
  readonly price: number;
  readonly merchant?: Entity;
  /** The item in the merchant's stock, and once it is bought the stack that holds it. */
  readonly item?: Entity;
  readonly count?: number;
}

/** Whether a ware may be sold; true before rulings. The buyer needs its price all the same. */
export const CanBuy = engine.check<Sale>("canBuy", ["actor"]);

/** A ware was paid for and delivered. */
export const Bought = engine.event<Sale>("bought", ["actor"]);

export function objectionToSale(world: WorldView, sale: Sale): string | undefined {
  if (goldOf(world, sale.actor) < sale.price) return "tooDear";
  return world.allows(CanBuy, sale, true) ? undefined : "notForSale";
}

/** Takes the price, has the ware handed over, and reports it. `deliver` gives the stack that an item went to. */
export function closeSale(world: World, sale: Sale, deliver: () => Entity | undefined): void {
  spendGold(world, sale.actor, sale.price);
  const item = deliver();
  world.emit(Bought, item === undefined ? sale : { ...sale, item });
}
