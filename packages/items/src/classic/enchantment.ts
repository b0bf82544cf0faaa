import { type Entity, engine, type Rule, rule, type World, type WorldView } from "@delvekit/core";
import * as v from "valibot";

const Enchantment = engine.component("enchantment", v.record(v.string(), v.number()));

/** One of an item's bonuses, by a name of the game's choosing, such as `"damage"`; 0 if it has none. */
export function enchantmentOf(world: WorldView, item: Entity, name: string): number {
  return world.get(item, Enchantment)?.[name] ?? 0;
}

/** Whether any of an item's bonuses is other than 0. */
export function isEnchanted(world: WorldView, item: Entity): boolean {
  return Object.values(world.get(item, Enchantment) ?? {}).some((bonus) => bonus !== 0);
}

/** Raises one of an item's bonuses, or lowers it. */
export function enchant(world: World, item: Entity, name: string, by: number): void {
  world.set(item, Enchantment, { ...world.get(item, Enchantment), [name]: enchantmentOf(world, item, name) + by });
}

/** The rule that items have bonuses of their own. The game's formulas and traits read them with `enchantmentOf`. */
export function enchantments(): Rule {
  return rule("enchantments", [Enchantment]);
}
