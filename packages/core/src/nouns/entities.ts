import * as v from "valibot";
import { engine } from "../declare/engine";
import { type Entity, entitySchema, ref } from "../declare/schemas";
import type { Stat } from "../declare/tokens";
import type { World, WorldView } from "../world";

/** What an entity carries. It is destroyed with its holder. */
export const Holding = engine.component("holding", v.array(entitySchema));

/** A rule has used up one unit of a held item, as a lock does a key. The rule of packs takes it away. */
export const UsedUp = engine.event<{ holder: Entity; item: Entity }>("usedUp", ["holder", "item"], { silent: true });

/** The things whose `grants` apply to an entity. Change it with `world.set`, not in place. */
export const Bearing = engine.component("bearing", v.array(entitySchema));

/** Traits that one entity has beyond its kind's. Change it with `world.set`, not in place. */
export const Traits = engine.component("traits", v.array(ref("traits")));

/** An entity's own base stats, where they differ from its kind's. Removing it restores the kind's. */
export const Stats = engine.component("stats", v.record(ref("stats"), v.number()));

/** A stat before modifiers. */
export function baseStat(world: WorldView, entity: Entity, stat: Stat): number {
  return world.get(entity, Stats)?.[stat.name] ?? world.kindOf(entity).row.stats?.[stat.name] ?? stat.base;
}

/** Sets a stat's base for one entity. */
export function setStat(world: World, entity: Entity, stat: Stat, base: number): void {
  // Not a spread, which would give each entity's stats a hidden class of their own.
  const stats: Record<string, number> = Object.assign({}, world.get(entity, Stats));
  stats[stat.name] = base;
  world.set(entity, Stats, stats);
}

/** Raises or lowers a stat's base for one entity, stopping at the bounds. */
export function changeStat(
  world: World,
  entity: Entity,
  stat: Stat,
  by: number,
  { min = -Infinity, max = Infinity }: { min?: number; max?: number } = {},
): void {
  setStat(world, entity, stat, Math.min(max, Math.max(min, baseStat(world, entity, stat) + by)));
}
