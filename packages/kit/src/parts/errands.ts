import {
  aimWorth,
  bestAim,
  type Command,
  type Entity,
  isHostile,
  type Level,
  type Usable,
  type WorldView,
} from "@delvekit/core";
import { Descend } from "@delvekit/dungeon";
import {
  Buy,
  BuyService,
  Capacity,
  carried,
  compareToWorn,
  countOf,
  type Deals,
  dealsOf,
  isMerchant,
  Sell,
  Use,
  visitablesAtHand,
} from "@delvekit/items";
import { goTo, type Senses, type Sighting, type Tactic } from "@delvekit/sim/bots";
import type { Habits, KitScene } from "../part";
import { gainFrom } from "./equipment";
import { healingOf, remediesOf } from "./things";

/** How many times its own hit points the bot likes to carry in remedies. */
const SPARE_LIVES = 2;
/** More deals than this at one visit are a free service that never stops seeming good. */
const MOST_DEALS = 60;
/** Turns from one trip through a portal to the next. */
const BETWEEN_TRIPS = 100;

function lists({ does = [] }: Usable, effect: string): boolean {
  return does.some((dose) => typeof dose === "object" && effect in dose);
}

const opensPortal = (world: WorldView, item: Entity): boolean =>
  lists(world.appearanceOf(item).row as Usable, "portal");

/** The hit points in the player's remedies. */
function reserveOf(world: WorldView): number {
  return remediesOf(world).reduce((sum, item) => sum + countOf(world, item) * healingOf(world.appearanceOf(item)), 0);
}

function serviceFrom(world: WorldView, merchant: Entity, services: Deals["services"]): Command | undefined {
  for (const { service } of services) {
    const use = { user: world.player, cause: service.key };
    // A hireling is for the fights to come.
    const hires = lists(service.row, "summon") && !service.row.target && aimWorth(world, service.row, use) > 0;
    const aim = hires ? {} : bestAim(world, service.row, use)?.aim;
    if (aim) return BuyService({ merchant, service: service.id, ...aim });
  }
  return undefined;
}

/** The bot sells gear that is no better than its own, then pays for what would do it good. */
function nextDeal(scene: KitScene, merchant: Entity, { maxHp, hp }: Senses): Command | undefined {
  const { world } = scene;
  const { buy, sell, services } = dealsOf(world, merchant);
  const isOpen = ({ objection }: { objection: string | undefined }): boolean => !objection;
  // By now it has put on whatever it would rather wear.
  const junk = sell.find((deal) => isOpen(deal) && compareToWorn(world, deal.item));
  if (junk) return Sell({ merchant, item: junk.item });
  const service = serviceFrom(world, merchant, services.filter(isOpen));
  if (service) return service;
  const pack = carried(world, world.player);
  const best = (worth: (item: Entity) => number): Entity | undefined => {
    const rated = buy.filter(isOpen).map(({ item }) => ({ item, worth: worth(item) }));
    return rated.filter((it) => it.worth > 0).sort((a, b) => b.worth - a.worth)[0]?.item;
  };
  const gain = (item: Entity): number => gainFrom(scene, item) ?? 0;
  const healing = (item: Entity): number => healingOf(world.appearanceOf(item));
  const item =
    (pack.some((own) => opensPortal(world, own)) ? undefined : best((it) => Number(opensPortal(world, it)))) ??
    best(gain) ??
    (reserveOf(world) < SPARE_LIVES * (maxHp ?? hp) ? best(healing) : undefined);
  return item === undefined ? undefined : Buy({ merchant, item });
}

/** Calls once on each merchant that it has seen, each time that it comes to their level. */
export function shop(scene: KitScene): Tactic {
  const { world } = scene;
  const deals = new Map<Entity, number>();
  let level: Level | undefined;
  const isDue = (it: Entity): boolean =>
    world.exists(it) &&
    isMerchant(world, it) &&
    !isHostile(world, it, world.player) &&
    (deals.get(it) ?? 0) < MOST_DEALS;
  const due = ({ seen, chart }: Senses): Sighting[] =>
    [...seen, ...chart.things()].filter(({ entity }) => isDue(entity));
  const approach = goTo({ targets: (senses) => due(senses).map(({ at }) => at), beside: true });
  return (senses, legs) => {
    if (level !== world.level) deals.clear();
    level = world.level;
    if (due(senses).length === 0) return undefined;
    for (const merchant of visitablesAtHand(world, world.player).filter(isDue)) {
      const deal = nextDeal(scene, merchant, senses);
      deals.set(merchant, deal ? (deals.get(merchant) ?? 0) + 1 : MOST_DEALS);
      if (deal) return deal;
    }
    return approach(senses, legs);
  };
}

/** Opens a portal when it is hurt with nothing to heal it, or its pack is full, and comes back when its errands are done. */
export function tripsHome({ world }: KitScene): Habits {
  if (!world.ruleset.modules.has("places")) return {};
  const through = goTo({
    targets: ({ chart }) => chart.things().flatMap(({ looks, at }) => (looks.key === "ways.portal" ? at : [])),
    arrive: () => Descend(),
  });
  let [leaving, opened]: [Level | undefined, number] = [undefined, -Infinity];
  const setOut: Tactic = (senses, legs) => {
    if (leaving === world.level && senses.turn - opened < BETWEEN_TRIPS) return through(senses, legs);
    leaving = undefined;
    const { hp, maxHp, foes, turn } = senses;
    const pack = carried(world, world.player);
    const isFull = (): boolean => pack.length >= world.read(Capacity, { holder: world.player }, Infinity) - 1;
    const isSpent = hp * 2 < (maxHp ?? hp) && reserveOf(world) === 0;
    if (turn - opened < BETWEEN_TRIPS || foes.length > 0 || !(isSpent || isFull())) return undefined;
    const item = pack.find((it) => opensPortal(world, it));
    if (item === undefined) return undefined;
    [leaving, opened] = [world.level, turn];
    return Use({ item });
  };
  return { tend: setOut, explore: through };
}
