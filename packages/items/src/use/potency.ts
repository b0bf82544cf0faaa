import {
  addStatus,
  baseStat,
  changeStat,
  damage,
  type Entity,
  engine,
  type FieldValues,
  heal,
  integer,
  type Kind,
  ref,
  type Stat,
  type Status,
  type World,
} from "@delvekit/core";
import * as v from "valibot";
import type { Handling } from "../packs/inventory";

/** The strength of one effect: hit points, points of a stat, or turns. It is read without its sign. */
export const Potency = engine.value<Handling>("potency", ["actor", "item"]);

/** Fields that give a table's rows ready effects: `{ heals: 10 }`, `{ changes: { attack: -5 } }`. */
export const effectFields = {
  heals: v.optional(integer(0, 1e9)),
  /** Whether `heals` may pass the maximum. */
  beyondMax: v.optional(v.boolean()),
  harms: v.optional(integer(0, 1e9)),
  /** Added to the user's base stats, which it does not take below 0. */
  changes: v.optional(v.record(ref("stats"), integer(-1e9, 1e9))),
  /** Turns of each status. */
  gives: v.optional(v.record(ref("statuses"), integer(1, 1e9))),
};

export function applyEffectFields(world: World, actor: Entity, item: Entity, { row, key: cause }: Kind): void {
  const { heals, beyondMax, harms, changes = {}, gives = {} } = row as FieldValues<typeof effectFields>;
  const potent = (base: number): number => Math.sign(base) * world.read(Potency, { actor, item }, Math.abs(base));
  if (heals) heal(world, actor, potent(heals), { beyondMax });
  if (harms) damage(world, actor, potent(harms), { cause });
  for (const [name, by] of Object.entries(changes)) {
    const changed = world.ruleset.stats.get(name) as Stat;
    changeStat(world, actor, changed, potent(by), { min: Math.min(0, baseStat(world, actor, changed)) });
  }
  for (const [name, turns] of Object.entries(gives)) {
    addStatus(world, actor, world.ruleset.traits.get(name) as Status, potent(turns));
  }
}
