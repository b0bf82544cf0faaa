import {
  type Aim,
  action,
  aimFields,
  aimsFor,
  type Entity,
  engine,
  entitySchema,
  type Fields,
  type FieldValues,
  integer,
  type Kind,
  kindFields,
  objectionTo,
  ref,
  ruledFields,
  ruleField,
  type Table,
  type TableDefinition,
  table,
  usableFields,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { slotOf } from "../gear/slots";
import { knownRows } from "../knowledge/descriptions";
import { type Loot, lootSchema } from "../loot/draws";
import { isOfSort, sortsSchema } from "../loot/sorts";
import { carried, heldBy } from "../packs/holding";
import { CanDrop } from "../packs/inventory";
import { hasRoom } from "../packs/stowing";
import { type Pricing, priceFrom } from "./prices";
import { objectionToSale } from "./sales";

const dealing = { merchant: entitySchema, item: entitySchema, count: v.optional(integer(1)) };

/** Buys units of an item in a merchant's stock; one unless told. */
export const Buy = action("buy", dealing);

/** Sells units of a carried item to a merchant; one unless told. */
export const Sell = action("sell", dealing);

/** Pays a merchant for a row of `services`, which is aimed if it has a `target`. */
export const BuyService = action("buyService", { merchant: entitySchema, service: ref("services"), ...aimFields });

/** A customer and a merchant. */
export interface Dealing {
  readonly actor: Entity;
  readonly merchant: Entity;
}

/** What a customer pays for one unit or service. Before modifiers it is the price in its rows. */
export const BuyingPrice = engine.value<Dealing>("buyingPrice", ["actor", "merchant"]);

/** What a customer is paid for one unit. It is never more than buying it back would cost. */
export const SellingPrice = engine.value<Dealing>("sellingPrice", ["actor", "merchant"]);

/** The hundredths of an item's price that merchants pay. */
export const Pays = engine.policy("pays", 25);

/** How often a merchant has rendered each service since it last had new stock. */
export const Rendered = engine.component("rendered", v.record(ref("services"), integer(1)));

const needs = { merchants: Buy };

/** The field that gives a table's items a price. */
export const priceFields = { price: v.optional(integer(0, 1e9)) };

/** The fields of merchants. A monster or a feature whose row has any of them is one. */
export const merchantFields = {
  /** Its stock, as a list of loot. */
  sells: ruleField<Loot>(lootSchema, { needs }),
  /** Tables and keys of kinds. */
  buys: ruleField<readonly string[]>((declared) => v.optional(sortsSchema(declared)), { needs }),
  services: ruleField<readonly string[]>(() => v.optional(v.array(ref("services"))), { needs }),
};

const serviceFields = {
  name: kindFields.name,
  about: kindFields.about,
  price: integer(0, 1e9),
  /** How often each merchant renders it, until it has new stock. */
  limit: v.optional(integer(1, 1e6)),
  ...usableFields,
};

/** A row of the table `services`. */
export type ServiceRow = FieldValues<typeof serviceFields>;

/** Declares the table `services`: rows with a `price` and `does`, whose effects are used by whoever pays. */
export function serviceTable<F extends Fields = Record<never, never>>({
  fields,
  rows,
}: TableDefinition<F, typeof serviceFields>): Table<ServiceRow & FieldValues<F>> {
  return table<Fields>("services", { fields: { ...serviceFields, ...fields }, rows }) as never;
}

/** Whether a thing's row has any of `merchantFields`. */
export function isMerchant(world: WorldView, thing: Entity): boolean {
  const { sells, buys, services } = ruledFields(world.kindOf(thing), merchantFields);
  return (sells ?? buys ?? services) !== undefined;
}

/** The price of one unit of an item, from those of its rows that the player knows. */
export function priceOf(world: WorldView, item: Entity): number {
  const [, ...rolled] = knownRows(world, item);
  return priceFrom([world.fieldsOf(item, priceFields), ...rolled.map(({ row }) => row as Pricing)]);
}

/** A deal that a merchant would make, but for any `objection`, which is the reason that its action would be refused for. */
export interface Deal {
  readonly price: number;
  readonly objection: string | undefined;
}

function asking(world: WorldView, custom: Dealing, price: number): number {
  return Math.max(0, world.read(BuyingPrice, custom, price));
}

export function dealToBuy(world: WorldView, custom: Dealing, item: Entity, count: number): Deal {
  const price = asking(world, custom, priceOf(world, item)) * count;
  const objection = objectionToSale(world, { ware: world.kindOf(item).id, price, item, count, ...custom });
  return { price, objection: objection ?? (hasRoom(world, custom.actor, item, count) ? undefined : "packFull") };
}

export function dealToSell(world: WorldView, custom: Dealing, item: Entity, count: number): Deal {
  const { actor, merchant } = custom;
  const worth = priceOf(world, item);
  const offer = world.read(SellingPrice, custom, { of: worth * Pays.of(world.ruleset), per: 100, round: "up" });
  const price = Math.max(0, Math.min(offer, asking(world, custom, worth))) * count;
  const { buys } = ruledFields(world.kindOf(merchant), merchantFields);
  if (price === 0 || !isOfSort(world.kindOf(item), buys)) return { price: 0, objection: "notWanted" };
  if (heldBy(world, item).length > 0) return { price, objection: "notEmpty" };
  return { price, objection: world.allows(CanDrop, { actor, item }, true) ? undefined : "cannotDrop" };
}

export function servicesOf(world: WorldView, merchant: Entity): Kind<ServiceRow>[] {
  const { services = [] } = ruledFields(world.kindOf(merchant), merchantFields);
  return services.map((id) => world.ruleset.kinds.get(`services.${id}`) as Kind<unknown> as Kind<ServiceRow>);
}

export function dealForService(world: WorldView, custom: Dealing, { id, key, row }: Kind<ServiceRow>, aim: Aim): Deal {
  const price = asking(world, custom, row.price);
  if ((world.get(custom.merchant, Rendered)?.[id] ?? 0) >= (row.limit ?? Infinity))
    return { price, objection: "soldOut" };
  const objection =
    objectionTo(world, row, { user: custom.actor, cause: key, aim }) ??
    objectionToSale(world, { ...custom, ware: id, price });
  return { price, objection };
}

/** What a merchant offers a customer. Each price is for one unit, and is the one that the action charges or pays. */
export interface Deals {
  readonly buy: readonly (Deal & { readonly item: Entity })[];
  /** Only what the merchant wants. */
  readonly sell: readonly (Deal & { readonly item: Entity })[];
  /** `aims` are those that would not be refused. */
  readonly services: readonly (Deal & { readonly service: Kind<ServiceRow>; readonly aims: readonly Aim[] })[];
}

/** All that a merchant offers a customer, who is the player unless given. */
export function dealsOf(world: WorldView, merchant: Entity, actor = world.player): Deals {
  const custom = { actor, merchant };
  const stock = carried(world, merchant).filter((item) => slotOf(world, merchant, item) === undefined);
  return {
    buy: stock.map((item) => ({ item, ...dealToBuy(world, custom, item, 1) })),
    sell: carried(world, actor)
      .map((item) => ({ item, ...dealToSell(world, custom, item, 1) }))
      .filter(({ objection }) => objection !== "notWanted"),
    services: servicesOf(world, merchant).map((service) => {
      const all = aimsFor(world, actor, service.row.target);
      const aims = all.filter((aim) => !dealForService(world, custom, service, aim).objection);
      return { service, aims, ...dealForService(world, custom, service, aims[0] ?? all[0] ?? {}) };
    }),
  };
}
