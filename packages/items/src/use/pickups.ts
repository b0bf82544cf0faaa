import {
  type Entity,
  engine,
  type Fields,
  on,
  type Rule,
  rule,
  SteppedOn,
  type Table,
  type World,
} from "@delvekit/core";
import type { Handling } from "../packs/inventory";
import { Amount, addGold, goldFields } from "../trade/purse";
import { applyItem, Used } from "./consumables";

/** Whether stepping on a thing uses it up. Before rulings, it is whether the player steps on a pickup. */
export const CanCollect = engine.check<Handling>("canCollect", ["actor", "item"]);

/** A pickup is being collected. `gold` is what it adds to the purse. */
export const Collected = engine.event<Handling & { gold: number }>("collected", ["actor", "item"]);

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
  const paysGold = tables.some(({ schema }) => (schema as { entries?: Fields }).entries?.amount === goldFields.amount);
  return rule(
    "pickups",
    [
      [Collected, Used],
      on(SteppedOn, (world, { actor, thing: item }) => {
        if (!world.isPlaced(item) || !names.includes(world.kindOf(item).table)) return;
        if (world.allows(CanCollect, { actor, item }, actor === world.player)) collect(world, actor, item);
      }),
    ],
    { needs: paysGold ? { purse: Amount } : {} },
  );
}
