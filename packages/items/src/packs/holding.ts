import { type Entity, engine, Holding, integer, type World, type WorldView } from "@delvekit/core";
import * as v from "valibot";

/** How many units a stack has. An item without it is one. */
export const Count = engine.component("count", integer(1));

export const Letter = engine.component("letter", v.string());

/** Marks equipment that its holder has, but not in the pack. */
export const OutOfPack = engine.component("outOfPack", v.literal(true));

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

/** Whether an item is in a holder's pack. */
export function isCarried(world: WorldView, holder: Entity, item: Entity): boolean {
  return world.exists(item) && !world.has(item, OutOfPack) && (world.get(holder, Holding)?.includes(item) ?? false);
}
