import { action, done, type Entity, overrule, perform, rule, type WorldView } from "@delvekit/core";
import { CanTakeStairs, stairs } from "@delvekit/dungeon";
import { Charges, carried, countOf, enchantmentOf, goldOf, Identified, isKnown, loreOf } from "@delvekit/items";
import { armors, itemFields, rings, sticks, weapons } from "../content/items";
import { stones } from "../content/looks";
import { Levitating } from "./conditions";
import { armorClassOf, hasAmulet, isA, ringBonus } from "./gear";

/** Gives the game up. */
export const Quit = action("quit");

function fullWorth(world: WorldView, item: Entity): number {
  const { worth = 0 } = world.fieldsOf(item, itemFields);
  const plus = (name: string): number => enchantmentOf(world, item, name);
  if (isA(world, item, weapons)) return worth * (3 * (plus("hit") + plus("damage")) + countOf(world, item));
  if (isA(world, item, armors)) return worth + 100 * (9 - armorClassOf(world, item)) + 10 * plus("armor");
  if (isA(world, item, sticks)) return worth + 20 * world.need(item, Charges);
  const ring = world.rowOf(item, rings);
  if (!ring) return worth * countOf(world, item);
  const look = loreOf(world, world.kindOf(item))?.look;
  const stone = world.rows(stones).find(({ id }) => id === look)?.row.worth ?? 0;
  return ring.bonus && ringBonus(world, item) <= 0 ? 10 : worth + stone + 100 * ringBonus(world, item);
}

/** R117. */
export function saleWorth(world: WorldView, item: Entity): number {
  const known =
    isA(world, item, rings) || isA(world, item, sticks) ? world.has(item, Identified) : isKnown(world, item);
  return Math.max(0, Math.floor(fullWorth(world, item) / (known ? 1 : 2)));
}

/** R115. */
export function score(world: WorldView): number {
  const gold = goldOf(world, world.player);
  if (world.ending?.outcome === "died") return gold - Math.floor(gold / 10);
  if (world.ending?.outcome !== "won") return gold;
  return carried(world, world.player).reduce((sum, item) => sum + saleWorth(world, item), gold);
}

/** R111, R113. */
export const ending = rule("ending", [
  stairs({ free: true }),
  overrule(
    CanTakeStairs,
    (world, { actor, way }) => !world.hasTrait(actor, Levitating) && (way === "down" || hasAmulet(world)),
  ),
  perform(
    Quit,
    (world) => {
      world.end("quit");
      return done(0);
    },
    { offer: () => [] },
  ),
]);
