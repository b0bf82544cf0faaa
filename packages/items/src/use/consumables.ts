import {
  type Aim,
  action,
  directionSchema,
  done,
  type Entity,
  engine,
  gaitOf,
  on,
  perform,
  type Rule,
  refuse,
  rule,
  ruledFields,
  type Table,
  type Trait,
  trait,
  type Usable,
  unleash,
  usableFields,
  type World,
  type WorldView,
} from "@delvekit/core";
import { type Direction, directions, step, type Ways } from "@delvekit/grid";
import { heldBy, takeOut } from "../packs/holding";
import type { Handling } from "../packs/inventory";
import { applyEffectFields } from "./potency";

const ROLES = ["actor", "item"] as const;

/** Uses up the item in a neighbouring cell. */
export const UseNearby = action("useNearby", { direction: directionSchema });

/** An item is being used; it does nothing to someone who is not `affected`. Its row's effects follow the reactions. */
export const Used = engine.event<Handling & { affected: boolean }>("used", ROLES);

/** Whether an item has any effect on its user; true before rulings. */
export const Affects = engine.check<Handling>("affects", ROLES);

/** Declares an effect of the game's own, as a trait for the item's row. Immune users are spared it. */
export function effect(name: string, run: (world: World, actor: Entity, item: Entity) => void): Trait {
  return trait(name, [
    on(Used, "item", (world, { actor, item, affected }) => {
      if (affected) run(world, actor, item);
    }),
  ]);
}

/** A row's `target` and `does`. */
export function usageOf(world: WorldView, item: Entity): Usable {
  return ruledFields(world.kindOf(item), usableFields);
}

/** Has an item take effect for someone, aimed if its row has a `target`, and leaves it where it is. */
export function applyItem(world: World, actor: Entity, item: Entity, aim?: Aim): void {
  // A reaction may do away with the item, so its row is read first.
  const [usable, kind] = [usageOf(world, item), world.kindOf(item)];
  const affected = world.allows(Affects, { actor, item }, true);
  world.emit(Used, { actor, item, affected });
  if (!affected) return;
  applyEffectFields(world, actor, item, kind);
  if (usable.does && world.isPlaced(actor)) unleash(world, usable, { user: actor, cause: kind.key, aim });
}

/** Uses up an item, with no check: one unit if the actor has it, and otherwise all of it. */
export function consume(world: World, actor: Entity, item: Entity, aim?: Aim): void {
  const unit = heldBy(world, actor).includes(item) ? takeOut(world, actor, item, 1) : item;
  world.lift(unit);
  applyItem(world, actor, unit, aim);
  world.destroy(unit);
}

export function isFrom(world: WorldView, item: Entity, tables: readonly Table[]): boolean {
  return tables.some(({ name }) => name === world.kindOf(item).table);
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
