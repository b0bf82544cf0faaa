import {
  type Entity,
  integer,
  type Question,
  question,
  type Rule,
  rule,
  type Table,
  type World,
  type WorldView,
} from "@delvekit/core";
import { Amount } from "../trade/purse";
import { Bought, CanBuy, closeSale, objectionToSale } from "../trade/sales";

/** The field that a table of wares must have. */
export const wareFields = { price: integer(0, 1e9) };

/** What a shop sells, and how. */
export interface ShopOptions<Ware> {
  readonly wares: Table<Ware>;
  /** Whether the player can have another of a ware; always, unless given. */
  inStock?(world: WorldView, buyer: Entity, ware: Ware): boolean;
  /** Hands over a ware that has been paid for. */
  deliver(world: World, buyer: Entity, ware: Ware, id: string): void;
  /** Whether the player must buy something once it opens. Otherwise its question can be cancelled. */
  readonly compulsory?: boolean;
}

/** The rule of one shop. Its question has the name of its table, and offers every row, disabling some. */
export interface Shop extends Rule {
  readonly question: Question;
  /** Asks the player for one purchase, unless nothing can be bought. Returns whether it did. */
  open(world: World): boolean;
}

/** A shop that sells the rows of a table for the gold in the player's purse. It needs the rule `purse`. */
export function shop<Ware extends { readonly price: number }>(options: ShopOptions<Ware>): Shop {
  const { wares, inStock = () => true, deliver, compulsory = false } = options;
  const canBuy = (world: WorldView, id: string, ware: Ware): boolean => {
    const sale = { actor: world.player, ware: id, price: ware.price };
    return !objectionToSale(world, sale) && inStock(world, sale.actor, ware);
  };
  const Shopping = question(wares.name, {
    kind: "choice",
    limits: (world) => ({
      choices: world.rows(wares).map(({ id }) => id),
      disabled: world.rows(wares).flatMap(({ id, row }) => (canBuy(world, id, row) ? [] : id)),
    }),
    answered: (world, id) => {
      const ware = world.row(wares, id);
      const sale = { actor: world.player, ware: id, price: ware.price };
      closeSale(world, sale, () => void deliver(world, world.player, ware, id));
    },
    cancelled: compulsory ? undefined : () => {},
  });
  const open = (world: World): boolean => {
    const worthOpening = world.rows(wares).some(({ id, row }) => canBuy(world, id, row));
    if (worthOpening) world.ask(Shopping);
    return worthOpening;
  };
  return {
    ...rule(`shop ${wares.name}`, [Shopping, CanBuy, Bought], { needs: { purse: Amount } }),
    question: Shopping,
    open,
  };
}
