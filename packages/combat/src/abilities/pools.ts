import {
  amountSchema,
  type Color,
  colorSchema,
  defineEffect,
  during,
  type Entity,
  engine,
  integer,
  type Kind,
  meanAmount,
  type Rule,
  ref,
  rollAmount,
  rule,
  table,
  Upkeep,
  type World,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";

/** Something that abilities spend, such as mana. A creature's stat of the same name adds to `max`. */
export interface PoolRow {
  readonly name?: string;
  readonly color?: Color;
  readonly max: number;
  /** How many turns it takes to regain one point. Without it, only effects restore it. */
  readonly regainEvery?: number;
}

/** What a creature has spent of each pool and not regained. */
export const Spent = engine.component("spent", v.record(ref("pools"), integer(1)));

/** What a creature has left of a pool, and the most that it can have. */
export function poolOf(world: WorldView, creature: Entity, pool: string): { left: number; max: number } {
  const row = (world.ruleset.kinds.get(`pools.${pool}`) as Kind<PoolRow> | undefined)?.row;
  if (!row) throw new Error(`no pool "${pool}" in ${world.ruleset.id}`);
  const stat = world.ruleset.stats.get(pool);
  const max = Math.max(0, row.max + (stat ? world.stat(creature, stat) : 0));
  return { left: Math.max(0, max - (world.get(creature, Spent)?.[pool] ?? 0)), max };
}

/** Adds to what a creature has left of a pool, or with a negative amount takes from it, as far as there is room. */
export function changePool(world: World, creature: Entity, pool: string, by: number): void {
  const { left, max } = poolOf(world, creature, pool);
  const { [pool]: _before, ...others } = world.get(creature, Spent) ?? {};
  const spent = Math.min(max, max - left - Math.trunc(by));
  if (spent > 0) world.set(creature, Spent, { ...others, [pool]: spent });
  else if (Object.keys(others).length > 0) world.set(creature, Spent, others);
  else world.remove(creature, Spent);
}

function lacking(world: WorldView, creature: Entity, pool: string): number {
  const { left, max } = poolOf(world, creature, pool);
  return max - left;
}

const Restoring = defineEffect("restore", {
  fields: { restore: ref("pools"), by: amountSchema },
  words: "restores {by} {restore}",
  apply: (world, { restore, by }, { target, rank }) =>
    changePool(world, target, restore, rollAmount(world.rng, by, rank)),
  refuses: (world, { restore, by }, { target, rank }) =>
    meanAmount(by, rank) > 0 && lacking(world, target, restore) === 0 ? "poolFull" : undefined,
  worth(world, { restore, by }, { target, rank }) {
    const { left, max } = poolOf(world, target, restore);
    const mean = meanAmount(by, rank);
    return mean < 0 ? Math.max(mean, -left) : left * 4 <= max ? Math.min(mean, max - left) / 2 : 0;
  },
});

/** The rule of pools such as mana, which start full, with the effect `restore`. */
export function pools(rows: Readonly<Record<string, PoolRow>>): Rule {
  const Pools = table("pools", {
    fields: {
      name: v.optional(v.string()),
      color: v.optional(colorSchema),
      max: integer(0, 1e9),
      regainEvery: v.optional(integer(1, 1e6)),
    },
    rows,
  });
  const regain = during(Upkeep, (world) => {
    const due = world.rows(Pools).filter(({ row }) => row.regainEvery && world.turn % row.regainEvery === 0);
    for (const { id } of due) for (const creature of world.having(Spent)) changePool(world, creature, id, 1);
  });
  const stats = Object.keys(rows).map((name) => engine.stat(name));
  return rule("pools", [Pools, Spent, Restoring, stats, regain], { needs: { Upkeep } });
}
