import {
  action,
  addStatus,
  baseStat,
  changeStat,
  damage,
  directionSchema,
  done,
  type Entity,
  engine,
  entitySchema,
  gaitOf,
  heal,
  integer,
  on,
  perform,
  type Rule,
  ref,
  refuse,
  rule,
  type Stat,
  type Status,
  type Table,
  type Trait,
  trait,
  type World,
  type WorldView,
} from "@delvekit/core";
import { type Direction, directions, step, type Ways } from "@delvekit/grid";
import * as v from "valibot";
import { carried, heldBy, takeOut } from "../packs/holding";
import type { Handling } from "../packs/inventory";

const ROLES = ["actor", "item"] as const;

/** Uses up one unit of a carried item. */
export const Use = action("use", { item: entitySchema });

/** Uses up the item in a neighbouring cell. */
export const UseNearby = action("useNearby", { direction: directionSchema });

/** An item is being used; it does nothing to someone who is not `affected`. Its row's effects follow the reactions. */
export const Used = engine.event<Handling & { affected: boolean }>("used", ROLES);

/** Whether an item has any effect on its user; true before rulings. */
export const Affects = engine.check<Handling>("affects", ROLES);

/** The strength of one effect: hit points, points of a stat, or turns. It is read without its sign. */
export const Potency = engine.value<Handling>("potency", ROLES);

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

/** Declares an effect of the game's own, as a trait for the item's row. Immune users are spared it. */
export function effect(name: string, run: (world: World, actor: Entity, item: Entity) => void): Trait {
  return trait(name, [
    on(Used, "item", (world, { actor, item, affected }) => {
      if (affected) run(world, actor, item);
    }),
  ]);
}

/** Has an item take effect on someone, and leaves it where it is. */
export function applyItem(world: World, actor: Entity, item: Entity): void {
  const { heals, beyondMax, harms, changes = {}, gives = {} } = world.fieldsOf(item, effectFields);
  const cause = world.kindOf(item).key;
  const potent = (base: number): number => Math.sign(base) * world.read(Potency, { actor, item }, Math.abs(base));
  const affected = world.allows(Affects, { actor, item }, true);
  world.emit(Used, { actor, item, affected });
  if (!affected) return;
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

/** Uses up an item, with no check: one unit if the actor has it, and otherwise all of it. */
export function consume(world: World, actor: Entity, item: Entity): void {
  const unit = heldBy(world, actor).includes(item) ? takeOut(world, actor, item, 1) : item;
  world.lift(unit);
  applyItem(world, actor, unit);
  world.destroy(unit);
}

function isFrom(world: WorldView, item: Entity, tables: readonly Table[]): boolean {
  return tables.some(({ name }) => name === world.kindOf(item).table);
}

/** The rule of `Use`, for the items of some tables. It is refused as `"notCarried"` or `"cannotUse"`. */
export function useFromPack(...tables: Table[]): Rule {
  return rule("useFromPack", [
    Used,
    perform(
      Use,
      (world, actor, { item }) => {
        if (!carried(world, actor).includes(item)) return refuse("notCarried");
        if (!isFrom(world, item, tables)) return refuse("cannotUse");
        consume(world, actor, item);
        return done();
      },
      {
        offer: (world, player) =>
          carried(world, player)
            .filter((item) => isFrom(world, item, tables))
            .map((item) => ({ item })),
      },
    ),
  ]);
}

/** The rule of `UseNearby`, for the items of some tables, by the game's ways unless told. It is refused as `"nothingThere"`. */
export function useNearby({ tables, ways }: { tables: readonly Table[]; ways?: Ways }): Rule {
  const toward = (world: WorldView, actor: Entity, direction: Direction): Entity | undefined =>
    directions(ways ?? gaitOf(world.ruleset).ways).includes(direction)
      ? world.at(step(world.positionOf(actor), direction)).findLast((item) => isFrom(world, item, tables))
      : undefined;
  return rule("useNearby", [
    Used,
    perform(
      UseNearby,
      (world, actor, { direction }) => {
        const item = toward(world, actor, direction);
        if (item === undefined) return refuse("nothingThere");
        consume(world, actor, item);
        return done();
      },
      {
        offer: (world, player) =>
          directions(8)
            .filter((direction) => world.perceives(toward(world, player, direction) ?? 0))
            .map((direction) => ({ direction })),
      },
    ),
  ]);
}
