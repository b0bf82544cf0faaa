import {
  component,
  type Entity,
  entitySchema,
  integer,
  type Kind,
  type KindRow,
  on,
  rule,
  Spawned,
  slice,
  type Table,
  type World,
} from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import { Amount, Charges, Count, Cursed, enchant, pickKind, spawnRandom } from "@delvekit/items";
import { armors, foods, rings, shapes, sticks, treasure, weapons } from "../content/items";
import { isA } from "./gear";

/** R84: levels made since food last was. */
export const FoodCounter = slice("foodCounter", integer(0), () => 0);

/** R86: the first of the weapons that were made together. Only those stack. */
export const Batch = component("batch", entitySchema);

/** R2: the sum of some gold rolls. */
export function rollGold(world: World, rolls = 1): number {
  let sum = 0;
  for (let i = 0; i < rolls; i++) sum += 2 + world.rng.below(50 + 10 * world.level.depth);
  return sum;
}

export function makeGold(world: World, amount: number, at?: Point): Entity {
  const pile = world.spawn(treasure, "gold", at);
  world.set(pile, Amount, amount);
  return pile;
}

/** Gives an item a bonus. A penalty comes with a curse. */
export function bless(world: World, item: Entity, name: string, by: number): void {
  enchant(world, item, name, by);
  if (by < 0) world.set(item, Cursed, true);
}

/** R98, R100: the chances in 100 of a curse and of a blessing. */
function tryLuck(world: World, item: Entity, name: string, cursed: number, blessed: number): void {
  const luck = world.rng.below(100);
  if (luck < cursed + blessed) bless(world, item, name, world.rng.range(1, 3) * (luck < cursed ? -1 : 1));
}

/** R84. Undefined only if a mod has left a table with no odds. */
export function randomItem(world: World, at?: Point): Entity | undefined {
  const name = world.slice(FoodCounter) > 3 ? foods.name : (pickKind(world, shapes) as Kind | undefined)?.id;
  const table = world.ruleset.tables.get(name ?? "") as Table<KindRow> | undefined;
  const item = table && spawnRandom(world, table, at);
  if (item === undefined) return undefined;
  if (isA(world, item, foods)) world.setSlice(FoodCounter, 0);
  if (isA(world, item, weapons)) tryLuck(world, item, "hit", 10, 5);
  if (isA(world, item, armors)) tryLuck(world, item, "armor", 20, 8);
  if (world.rowOf(item, rings)?.bonus) bless(world, item, "ring", world.rng.pick([-1, 1, 2]));
  return item;
}

/** What every item of a kind starts with, however it came to be. */
export const loot = rule("loot", [
  [FoodCounter, Batch],
  on(Spawned, (world, { entity }) => {
    const batch = world.rowOf(entity, weapons)?.batch;
    if (batch) {
      world.set(entity, Count, world.rng.range(batch.min, batch.max));
      world.set(entity, Batch, entity);
    }
    const charges = world.rowOf(entity, sticks)?.charges;
    if (charges) world.set(entity, Charges, world.rng.range(charges.min, charges.max));
    if (world.rowOf(entity, rings)?.cursed) world.set(entity, Cursed, true);
  }),
]);
