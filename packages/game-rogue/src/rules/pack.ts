import { Goal } from "@delvekit/combat";
import {
  action,
  component,
  directionSchema,
  done,
  type Entity,
  entitySchema,
  intercept,
  Move,
  type Outcome,
  on,
  type Performer,
  perform,
  refuse,
  rule,
  SteppedOn,
  type Table,
  type World,
  type WorldView,
} from "@delvekit/core";
import {
  askName,
  Call,
  CanDrop,
  carried,
  collect,
  consume,
  countOf,
  Drop,
  drop,
  identification,
  inventory,
  PickUp,
  pickUp,
  purse,
} from "@delvekit/items";
import * as v from "valibot";
import { foods, potions, relics, scrolls, treasure, weapons } from "../content/items";
import { Scares } from "./chase";
import { Levitating } from "./conditions";
import { isA } from "./gear";
import { Batch } from "./loot";
import { feel } from "./sensations";
import { isBare } from "./spots";
import { checkNeighbours } from "./waking";

export const PACK_SLOTS = 26;

/** Drinks a potion. */
export const Quaff = action("quaff", { item: entitySchema });
/** Reads a scroll. */
export const Read = action("read", { item: entitySchema });
/** Eats some food. */
export const Eat = action("eat", { item: entitySchema });
/** Takes a step without picking anything up. */
export const StepOver = action("stepOver", { direction: directionSchema });
/** R14: a command that came to nothing before it had its item or hand, and still takes a turn. */
export const Fumble = action("fumble", { why: v.picklist(["emptyPack", "noHandChosen"]) });

/** Set on the hero for the length of a `StepOver`. */
const Abstaining = component("abstaining", v.literal(true));

/** R87. */
const Handled = component("handled", v.literal(true));

function stacksByKind(world: WorldView, item: Entity): boolean {
  return isA(world, item, potions) || isA(world, item, scrolls) || isA(world, item, foods);
}

/** R85. */
export function slotsUsed(world: WorldView): number {
  return carried(world, world.player).reduce((sum, item) => sum + bulk(world, item, countOf(world, item)), 0);
}

function bulk(world: WorldView, item: Entity, count: number): number {
  return isA(world, item, weapons) ? 1 : count;
}

/** R86. */
function stacks(world: WorldView, held: Entity, item: Entity): boolean {
  if (world.kindOf(held).key !== world.kindOf(item).key) return false;
  return stacksByKind(world, item) || (world.has(item, Batch) && world.get(item, Batch) === world.get(held, Batch));
}

/** Picks up an item or a pile of gold, and returns the stack that holds it, if one does. */
export function take(world: World, item: Entity): Entity | undefined {
  const { player } = world;
  if (isA(world, item, treasure)) return void collect(world, player, item);
  if (world.has(item, Handled)) {
    feel(world, "dust");
    return void world.destroy(item);
  }
  const stack = pickUp(world, player, item);
  if (stack === undefined) return undefined;
  if (world.hasTrait(stack, Scares)) world.set(stack, Handled, true);
  for (const monster of world.having(Goal)) if (world.get(monster, Goal) === item) world.remove(monster, Goal);
  return stack;
}

function isTakeable(world: WorldView, thing: Entity): boolean {
  const { category } = world.kindOf(thing);
  return category === "item" || category === "gold";
}

function lyingHere(world: WorldView, hero: Entity): Entity | undefined {
  return world.at(world.positionOf(hero)).find((thing) => isTakeable(world, thing));
}

/** The carried items of a table, as the arguments of an action. */
export function itemsOf(table: Table): (world: WorldView, hero: Entity) => { item: Entity }[] {
  return (world, hero) =>
    carried(world, hero)
      .filter((item) => isA(world, item, table))
      .map((item) => ({ item }));
}

/** R12, R14, R93. */
function consumes(verb: typeof Quaff, table: Table, after?: (world: World) => void): Performer {
  const run = (world: World, hero: Entity, { item }: { item: Entity }): Outcome => {
    if (!carried(world, hero).includes(item)) return refuse("notCarried");
    if (!isA(world, item, table)) return refuse(`cannot-${verb.name}`, 1);
    const kind = world.kindOf(item);
    const free = world.rowOf(item, potions)?.free;
    consume(world, hero, item);
    after?.(world);
    askName(world, kind);
    return done(free ? 0 : 1);
  };
  return perform(verb, run, { offer: itemsOf(table) });
}

/** R85 to R88, R91, R93. */
export const pack = rule("pack", [
  [Abstaining, Handled, purse()],
  inventory({ capacity: PACK_SLOTS, bulk, stacks, grouped: true }),
  identification({ unknownAs: (world, item) => `shapes.${world.kindOf(item).table}` }),
  intercept(Call, (world, hero, { item }) =>
    carried(world, hero).includes(item) && (isA(world, item, foods) || isA(world, item, relics))
      ? refuse("cannot-call")
      : undefined,
  ),
  [consumes(Quaff, potions), consumes(Read, scrolls, checkNeighbours), consumes(Eat, foods)],
  on(SteppedOn, (world, { actor, thing }) => {
    if (actor !== world.player || !world.isPlaced(thing) || !isTakeable(world, thing)) return;
    if (world.has(actor, Abstaining)) feel(world, "steppedOver", thing);
    else if (!world.hasTrait(actor, Levitating)) take(world, thing);
  }),
  perform(StepOver, (world, hero, { direction }) => {
    world.set(hero, Abstaining, true);
    const outcome = world.act(hero, Move({ direction }));
    world.remove(hero, Abstaining);
    return done("cost" in outcome ? outcome.cost : 1);
  }),
  perform(
    PickUp,
    (world, hero) => {
      const thing = lyingHere(world, hero);
      if (thing === undefined) return refuse("nothingHere", 1);
      if (world.hasTrait(hero, Levitating)) return refuse("floating", 1);
      take(world, thing);
      return done();
    },
    { offer: (world, hero) => (lyingHere(world, hero) === undefined ? [] : [{}]) },
  ),
  perform(
    Drop,
    (world, hero, { item }) => {
      if (!carried(world, hero).includes(item)) return refuse("notCarried");
      if (!isBare(world, world.positionOf(hero))) return refuse("noRoomHere");
      if (!world.allows(CanDrop, { actor: hero, item }, true)) return refuse("cannotDrop", 1);
      drop(world, hero, item, stacksByKind(world, item) ? 1 : undefined);
      return done();
    },
    {
      offer: (world, hero) =>
        isBare(world, world.positionOf(hero)) ? carried(world, hero).map((item) => ({ item })) : [],
    },
  ),
  perform(Fumble, (_world, _hero, { why }) => refuse(why, 1)),
]);
