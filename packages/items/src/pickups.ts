import { check, type Entity, event, on, type Rule, rule, SteppedOn, type Table, type World } from "@delvekit/core";
import { applyItem } from "./consumables";
import type { Handling } from "./inventory";
import { Amount, addGold } from "./purse";

/** Whether stepping on a thing uses it up. Before rulings, it is whether the player steps on a pickup. */
export const CanCollect = check<Handling>("canCollect", ["actor", "item"]);

/** A pickup is being collected. `gold` is what it adds to the purse. */
export const Collected = event<Handling & { gold: number }>("collected", ["actor", "item"]);

/** Uses up a pickup, with no check: its `Amount` goes into the purse, and its effects apply as if it were `Used`. */
export function collect(world: World, actor: Entity, item: Entity): void {
  const gold = world.get(item, Amount) ?? 0;
  world.lift(item);
  world.emit(Collected, { actor, item, gold });
  addGold(world, actor, gold);
  applyItem(world, actor, item);
  world.destroy(item);
}

/** The rule that the things of some tables are used up by stepping on them. */
export function pickups(...tables: Table[]): Rule {
  const names = tables.map(({ name }) => name);
  return rule("pickups", [
    on(SteppedOn, (world, { actor, thing: item }) => {
      if (!world.isPlaced(item) || !names.includes(world.kindOf(item).table)) return;
      if (world.allows(CanCollect, { actor, item }, actor === world.player)) collect(world, actor, item);
    }),
  ]);
}
