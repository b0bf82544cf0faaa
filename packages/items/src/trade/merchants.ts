import {
  done,
  type Entity,
  effects,
  engine,
  integer,
  isHostile,
  LevelEntered,
  modify,
  type Outcome,
  on,
  overrule,
  type Part,
  perform,
  type Rule,
  refuse,
  rule,
  ruledFields,
  Spawned,
  unleash,
  type World,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { slotOf } from "../gear/slots";
import { LORE, learn, reveal } from "../knowledge/lore";
import { unmake } from "../loot/affixes";
import { spawnGoods } from "../loot/draws";
import { Count, carried, countOf, isCarried } from "../packs/holding";
import { Identified } from "../packs/marks";
import { Capacity, handOver, stow } from "../packs/stowing";
import { isAtHand, Receives, receives, VISITS, Visited, visitablesAtHand } from "../packs/visits";
import {
  Buy,
  BuyService,
  type Dealing,
  type Deals,
  dealForService,
  dealsOf,
  dealToBuy,
  dealToSell,
  isMerchant,
  merchantFields,
  Pays,
  Rendered,
  Sell,
  servicesOf,
} from "./deals";
import { GRUDGES } from "./grudges";
import { Amount, addGold } from "./purse";
import { Bought, CanBuy, closeSale } from "./sales";

/** Units of an item were sold to a merchant, for `price` in all. `item` is the stack in its stock. */
export const Sold = engine.event<Dealing & { item: Entity; count: number; price: number }>("sold", [
  "actor",
  "merchant",
  "item",
]);

/** The depth for which a merchant's stock was drawn. */
const Stocked = engine.component("stocked", integer());

/** Marks what a merchant was given to sell, as opposed to what it has bought or owns. */
const Fresh = engine.component("fresh", v.literal(true));

/** Gives a merchant new stock, as at the deepest level reached, in place of what is unsold. What it bought stays. */
export function restock(world: World, merchant: Entity): void {
  const depth = Math.max(world.deepest, world.level.depth);
  for (const item of carried(world, merchant)) if (world.has(item, Fresh)) unmake(world, item);
  for (const item of spawnGoods(world, ruledFields(world.kindOf(merchant), merchantFields).sells ?? [], depth)) {
    world.set(item, Identified, true);
    world.set(item, Fresh, true);
    if (stow(world, merchant, item) === undefined) unmake(world, item);
  }
  world.set(merchant, Stocked, depth);
  world.remove(merchant, Rendered);
}

function objectionToCustom(world: WorldView, { actor, merchant }: Dealing): string | undefined {
  if (!isAtHand(world, actor, merchant) || !isMerchant(world, merchant)) return "noMerchant";
  return receives(world, actor, merchant) ? undefined : "willNotTrade";
}

function offering<T>(
  list: (deals: Deals) => readonly T[],
): (world: WorldView, player: Entity) => (T & { merchant: Entity })[] {
  return (world, player) =>
    visitablesAtHand(world, player)
      .filter((host) => isMerchant(world, host))
      .flatMap((merchant) => list(dealsOf(world, merchant, player)).map((args) => ({ merchant, ...args })));
}

function openItems(deals: Deals["buy"]): { item: Entity }[] {
  return deals.flatMap(({ item, objection }) => (objection ? [] : { item }));
}

function buy(world: World, custom: Dealing, item: Entity, count: number): Outcome {
  const { actor, merchant } = custom;
  const isStock = isCarried(world, merchant, item) && slotOf(world, merchant, item) === undefined;
  if (!isStock || count > countOf(world, item)) return refuse("notForSale");
  const { price, objection } = dealToBuy(world, custom, item, count);
  if (objection) return refuse(objection);
  closeSale(world, { ...custom, ware: world.kindOf(item).id, price, item, count }, () => {
    const stack = handOver(world, merchant, actor, item, count);
    world.remove(stack, Fresh);
    if (actor === world.player) learn(world, stack);
    return stack;
  });
  return done(0);
}

function sell(world: World, custom: Dealing, item: Entity, count: number): Outcome {
  const { actor, merchant } = custom;
  if (!isCarried(world, actor, item) || count > countOf(world, item)) return refuse("notCarried");
  const { price, objection } = dealToSell(world, custom, item, count);
  if (objection) return refuse(objection);
  const stack = handOver(world, actor, merchant, item, count);
  reveal(world, stack);
  addGold(world, actor, price);
  world.emit(Sold, { ...custom, item: stack, count, price });
  return done(0);
}

const DEALING: Part = [
  perform(
    Buy,
    (world, actor, { merchant, item, count = 1 }) => {
      const objection = objectionToCustom(world, { actor, merchant });
      return objection ? refuse(objection) : buy(world, { actor, merchant }, item, count);
    },
    { offer: offering((deals) => openItems(deals.buy)) },
  ),
  perform(
    Sell,
    (world, actor, { merchant, item, count = 1 }) => {
      const objection = objectionToCustom(world, { actor, merchant });
      return objection ? refuse(objection) : sell(world, { actor, merchant }, item, count);
    },
    { offer: offering((deals) => openItems(deals.sell)) },
  ),
  perform(
    BuyService,
    (world, actor, { merchant, service: id, cell, direction, onto }) => {
      const [custom, aim] = [
        { actor, merchant },
        { cell, direction, onto },
      ];
      const barred = objectionToCustom(world, custom);
      const service = barred ? undefined : servicesOf(world, merchant).find((offered) => offered.id === id);
      if (!service) return refuse(barred ?? "notForSale");
      const { price, objection } = dealForService(world, custom, service, aim);
      if (objection) return refuse(objection);
      const rendered = world.get(merchant, Rendered);
      if (service.row.limit) world.set(merchant, Rendered, { ...rendered, [id]: (rendered?.[id] ?? 0) + 1 });
      closeSale(world, { ...custom, ware: id, price }, () => undefined);
      if (world.isPlaced(actor)) unleash(world, service.row, { user: actor, cause: service.key, aim });
      return done(0);
    },
    {
      offer: offering(({ services }) =>
        services.flatMap(({ service, aims }) => aims.map((aim) => ({ service: service.id, ...aim }))),
      ),
    },
  ),
];

/** How merchants trade. */
export interface MerchantOptions {
  /** The hundredths of an item's price that they pay for it; 25 unless given. */
  readonly pays?: number;
  /** Whether they have new stock when the player comes back from a greater depth than ever before. True unless given. */
  readonly restocks?: boolean;
}

/** The rule of merchants, who are neutral until someone harms them. Trade takes no time, and their gold has no end. */
export function merchants({ pays = 25, restocks = true }: MerchantOptions = {}): Rule {
  return rule(
    "merchants",
    [
      [effects(), LORE, VISITS, GRUDGES, DEALING],
      [Pays.is(pays), Stocked, Fresh, Rendered, CanBuy, Bought, Sold],
      overrule(Receives, (world, { actor, target }) =>
        isMerchant(world, target) ? !isHostile(world, target, actor) : undefined,
      ),
      modify(Capacity, { set: (world, { holder }) => (isMerchant(world, holder) ? Infinity : undefined) }),
      on(Spawned, (world, { entity }) => void (isMerchant(world, entity) && restock(world, entity))),
      on(Visited, (world, { actor, target }) => {
        // A merchant says what it sells.
        if (actor !== world.player || !isMerchant(world, target)) return;
        for (const { item } of dealsOf(world, target).buy) reveal(world, item);
      }),
      on(LevelEntered, (world) => {
        for (const merchant of restocks ? world.having(Stocked) : [])
          if (world.isPlaced(merchant) && world.need(merchant, Stocked) < world.deepest) restock(world, merchant);
      }),
    ],
    { needs: { inventory: Count, purse: Amount }, after: ["inventory", "sides"] },
  );
}
