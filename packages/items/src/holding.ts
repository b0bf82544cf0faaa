import { type Entity, engine, Holding, integer, type World, type WorldView } from "@delvekit/core";
import * as v from "valibot";
import { addItem, fits, type Pack, type PackRules } from "./pack";

/** How many units a stack has. An item without it is one. */
export const Count = engine.component("count", integer(1));

export const Letter = engine.component("letter", v.string());

/** Marks equipment that its holder has, but not in the pack. */
export const OutOfPack = engine.component("outOfPack", v.literal(true));

/** The most bulk that a holder's pack takes; no limit before modifiers. */
export const Capacity = engine.value<{ holder: Entity }>("capacity", ["holder"]);

export const Bulk = engine.value<{ item: Entity; count: number }>("bulk", ["item"]);
export const Stacks = engine.check<{ carried: Entity; item: Entity }>("stacks", ["item"]);
export const Likeness = engine.value<{ carried: Entity; item: Entity }>("likeness", ["item"]);

/** A whole stack is about to leave its holder. */
export const Releasing = engine.event<{ holder: Entity; item: Entity }>("releasing", ["holder", "item"], {
  silent: true,
});

/** How many units an item is. */
export function countOf(world: WorldView, item: Entity): number {
  return world.get(item, Count) ?? 1;
}

/** The letter that a carried item keeps: the lowest that was free when it arrived. */
export function letterOf(world: WorldView, item: Entity): string {
  return world.get(item, Letter) ?? "";
}

export function heldBy(world: WorldView, holder: Entity): Entity[] {
  return (world.get(holder, Holding) ?? []).filter((item) => world.exists(item));
}

/** What is in a holder's pack, in the order in which it is listed. */
export function carried(world: WorldView, holder: Entity): Entity[] {
  return heldBy(world, holder).filter((item) => !world.has(item, OutOfPack));
}

function packOf(world: WorldView, holder: Entity): Pack<Entity> {
  return carried(world, holder).map((item) => ({ item, count: countOf(world, item), letter: letterOf(world, item) }));
}

function rulesOf(world: WorldView, holder: Entity): PackRules<Entity> {
  return {
    capacity: world.read(Capacity, { holder }, Infinity),
    bulk: (item, count) => world.read(Bulk, { item, count }, 1),
    stacks: (carried, item) => world.allows(Stacks, { carried, item }, false),
    likeness: (carried, item) => world.read(Likeness, { carried, item }, 0),
  };
}

/** Whether all of an item would fit into a holder's pack. */
export function hasRoom(world: WorldView, holder: Entity, item: Entity): boolean {
  return fits(packOf(world, holder), item, rulesOf(world, holder), countOf(world, item));
}

/**
 * Puts an item that nobody carries into a pack, with no event. Returns the stack that now holds it: itself, or the one
 * that it merged into, in which case it no longer exists. If it does not fit, nothing changes and the result is undefined.
 */
export function stow(world: World, holder: Entity, item: Entity): Entity | undefined {
  const pack = packOf(world, holder);
  const stack = addItem(pack, item, rulesOf(world, holder), countOf(world, item));
  if (!stack) return undefined;
  if (stack.item !== item) {
    world.set(stack.item, Count, stack.count);
    world.destroy(item);
    return stack.item;
  }
  world.lift(item);
  world.set(item, Letter, stack.letter);
  const apart = heldBy(world, holder).filter((other) => world.has(other, OutOfPack));
  world.set(holder, Holding, [...apart, ...pack.map((entry) => entry.item)]);
  return item;
}

/**
 * Takes units of an item from its holder (all unless told), unequipping it if none are left. Returns them as an entity
 * that is nowhere: the item itself, or a copy if some stay behind. Place it, stow it or destroy it.
 */
export function takeOut(world: World, holder: Entity, item: Entity, count = Infinity): Entity {
  const left = countOf(world, item) - count;
  if (left > 0) {
    const part = world.clone(item);
    world.set(item, Count, left);
    world.set(part, Count, count);
    world.remove(part, Letter);
    world.remove(part, OutOfPack);
    return part;
  }
  world.emit(Releasing, { holder, item });
  world.set(
    holder,
    Holding,
    heldBy(world, holder).filter((other) => other !== item),
  );
  world.remove(item, Letter);
  world.remove(item, OutOfPack);
  return item;
}
