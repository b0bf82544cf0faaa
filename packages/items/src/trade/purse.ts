import { type Entity, engine, integer, on, type Rule, rule, Spawned, type World, type WorldView } from "@delvekit/core";
import * as v from "valibot";

/** The gold that a creature owns. */
const Purse = engine.component("purse", v.pipe(v.number(), v.minValue(0)));

/** The gold in a pile. It starts as the row's `amount`, if there is one. */
export const Amount = engine.component("amount", integer(0));

/** The field that gives a table's piles their gold. */
export const goldFields = { amount: v.optional(integer(0, 1e9)) };

/** A purse gained `by` gold, or lost some if that is negative, and now holds `gold`. */
export const GoldChanged = engine.event<{ actor: Entity; by: number; gold: number }>("goldChanged", ["actor"]);

/** The gold that a creature owns; 0 without a purse. */
export function goldOf(world: WorldView, actor: Entity): number {
  return world.get(actor, Purse) ?? 0;
}

/** Adds gold to a purse, or takes it if the amount is negative, stopping at 0. Returns the change. */
export function addGold(world: World, actor: Entity, amount: number): number {
  const before = goldOf(world, actor);
  const gold = Math.max(0, before + amount);
  if (gold === before) return 0;
  world.set(actor, Purse, gold);
  world.emit(GoldChanged, { actor, by: gold - before, gold });
  return gold - before;
}

/** Pays a price if the purse holds enough. Returns whether it did; a negative price is refused. */
export function spendGold(world: World, actor: Entity, price: number): boolean {
  if (!(price >= 0 && price <= goldOf(world, actor))) return false;
  addGold(world, actor, -price);
  return true;
}

/** The rule that there is gold, in purses and in piles. `pickups` moves it from the one to the other. */
export function purse(): Rule {
  return rule("purse", [
    GoldChanged,
    [Purse, Amount],
    on(Spawned, (world, { entity }) => {
      const { amount } = world.fieldsOf(entity, goldFields);
      if (amount !== undefined && !world.has(entity, Amount)) world.set(entity, Amount, amount);
    }),
  ]);
}
