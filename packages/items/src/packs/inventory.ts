import {
  action,
  Died,
  done,
  type Entity,
  engine,
  entitySchema,
  modify,
  on,
  overrule,
  perform,
  type Rule,
  refuse,
  rule,
  SteppedOn,
  UsedUp,
  type World,
  type WorldView,
} from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import { Count, carried, countOf, heldBy, Letter, takeOut } from "./holding";
import { Bulk, Capacity, Grouped, hasRoom, Stacks, stow } from "./stowing";

/** Someone, and an item that they handle. */
export interface Handling {
  readonly actor: Entity;
  readonly item: Entity;
}

const ROLES = ["actor", "item"] as const;

/** Picks up what lies underfoot. */
export const PickUp = action("pickUp");

/** Puts a carried item down. */
export const Drop = action("drop", { item: entitySchema });

/** Whether a thing may be picked up. Before rulings, it is whether its category is `"item"`. */
export const CanPickUp = engine.check<Handling>("canPickUp", ROLES);

/** Whether an item may be put down; true before rulings. */
export const CanDrop = engine.check<Handling>("canDrop", ROLES);

/** `count` units were picked up. `item` is the stack that holds them now. */
export const PickedUp = engine.event<Handling & { count: number }>("pickedUp", ROLES);

/** An item stays where it lies, because the pack is full. */
export const NoRoom = engine.event<Handling>("noRoom", ROLES);

/** An item was put down, or fell from the dead. */
export const Dropped = engine.event<Handling>("dropped", ROLES);

/** How packs work. Without any of these, a pack is endless and only rows that say `stacks` do. */
export interface InventoryOptions {
  /** The most bulk that a pack holds. Traits can modify `Capacity`. */
  readonly capacity?: number;
  /** The room that a whole stack takes; 1 unless given. */
  bulk?(world: WorldView, item: Entity, count: number): number;
  /** Whether a new item merges into a carried one, beside those whose rows say that they do. */
  stacks?(world: WorldView, carried: Entity, item: Entity): boolean;
  /** Lists items by table, in order of arrival, with equal kinds together. Otherwise new ones go last. */
  readonly grouped?: boolean;
}

/** The rule that creatures have packs. It has no actions: add `pickUpByCommand`, `pickUpOnStep` or `dropping`. */
export function inventory({ capacity, bulk, stacks, grouped }: InventoryOptions = {}): Rule {
  return rule("inventory", [
    [PickedUp, NoRoom, Dropped],
    [Count, Letter],
    on(UsedUp, (world, { holder, item }) => world.destroy(takeOut(world, holder, item, 1))),
    modify(Capacity, { set: capacity }),
    bulk ? rule("packBulk", modify(Bulk, { set: (world, { item, count }) => bulk(world, item, count) })) : [],
    stacks ? rule("packStacks", [overrule(Stacks, (world, pair) => stacks(world, pair.carried, pair.item))]) : [],
    grouped ? Grouped.is(true) : [],
  ]);
}

export function mayPickUp(world: WorldView, actor: Entity, item: Entity): boolean {
  return item !== actor && world.allows(CanPickUp, { actor, item }, world.kindOf(item).category === "item");
}

/** What an actor could pick up where it stands, given room; newest first. */
export function underfoot(world: WorldView, actor: Entity): Entity[] {
  return world
    .at(world.positionOf(actor))
    .filter((item) => mayPickUp(world, actor, item))
    .reverse();
}

/** Picks an item up and reports `PickedUp`, or else `NoRoom`. Returns the stack that holds it, if it fitted. */
export function pickUp(world: World, actor: Entity, item: Entity): Entity | undefined {
  const count = countOf(world, item);
  const stack = stow(world, actor, item);
  if (stack === undefined) world.emit(NoRoom, { actor, item });
  else world.emit(PickedUp, { actor, item: stack, count });
  return stack;
}

/** Puts units of a carried item (all unless told) underfoot, with no check. Returns what now lies there. */
export function drop(world: World, actor: Entity, item: Entity, count?: number): Entity {
  const dropped = takeOut(world, actor, item, count);
  world.place(dropped, world.positionOf(actor));
  world.emit(Dropped, { actor, item: dropped });
  return dropped;
}

/** Hands a whole stack to another holder. Returns the stack that holds it there, or undefined if it does not fit. */
export function give(world: World, giver: Entity, taker: Entity, item: Entity): Entity | undefined {
  return hasRoom(world, taker, item) ? stow(world, taker, takeOut(world, giver, item)) : undefined;
}

/** How the command to pick up works. */
export interface PickUpOptions {
  /** Whether it takes all that fits, instead of only the newest item. */
  readonly wholePile?: boolean;
  /** Turns that it costs when nothing is picked up. 0 unless given. */
  readonly failCost?: number;
}

/** The rule of `PickUp`, which is refused as `"nothingHere"` or `"packFull"`. */
export function pickUpByCommand({ wholePile = false, failCost = 0 }: PickUpOptions = {}): Rule {
  return rule(
    "pickUpByCommand",
    [
      perform(PickUp, (world, actor) => {
        const pile = underfoot(world, actor).slice(0, wholePile ? Infinity : 1);
        if (pile.length === 0) return refuse("nothingHere", failCost);
        if (!pile.some((item) => hasRoom(world, actor, item))) return refuse("packFull", failCost);
        for (const item of pile) if (world.isPlaced(item)) pickUp(world, actor, item);
        return done();
      }),
    ],
    { needs: { inventory: Count } },
  );
}

/** The rule that the player picks up whatever they step on. */
export function pickUpOnStep(): Rule {
  return rule(
    "pickUpOnStep",
    [
      on(SteppedOn, (world, { actor, thing }) => {
        if (actor === world.player && world.isPlaced(thing) && mayPickUp(world, actor, thing))
          pickUp(world, actor, thing);
      }),
    ],
    { needs: { inventory: Count } },
  );
}

/** The rule of `Drop`, which puts down a whole stack and is refused as `"notCarried"` or `"cannotDrop"`. */
export function dropping(): Rule {
  return rule("dropping", [
    perform(
      Drop,
      (world, actor, { item }) => {
        if (!carried(world, actor).includes(item)) return refuse("notCarried");
        if (!world.allows(CanDrop, { actor, item }, true)) return refuse("cannotDrop");
        drop(world, actor, item);
        return done();
      },
      { offer: (world, player) => carried(world, player).map((item) => ({ item })) },
    ),
  ]);
}

/** What the dead leave behind. */
export interface SpillOptions {
  /** The chance in 100 for each item; all fall unless given. */
  readonly chance?: number | ((world: WorldView, monster: Entity, item: Entity) => number);
  /** Where an item lands, or undefined if it is lost. The monster's own cell unless given. */
  where?(world: World, monster: Entity): Point | undefined;
}

/** The rule that a monster's pack and equipment fall to the ground when it dies. */
export function spillOnDeath({ chance = 100, where }: SpillOptions = {}): Rule {
  return rule("spillOnDeath", [
    Dropped,
    on(Died, (world, { target: actor }) => {
      if (actor === world.player || !world.isPlaced(actor)) return;
      for (const item of heldBy(world, actor)) {
        const odds = typeof chance === "number" ? chance : chance(world, actor, item);
        if (odds < 100 && !world.rng.chance(odds)) continue;
        const at = where ? where(world, actor) : world.positionOf(actor);
        if (!at) continue;
        world.place(takeOut(world, actor, item), at);
        world.emit(Dropped, { actor, item });
      }
    }),
  ]);
}
