import { guardOf } from "@delvekit/combat";
import { appears, Died, type Entity, kinds, on, overrule, ref, rule, type World } from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import { Amount, addGold, CanCollect, goldFields, oddsFields, pickups, purse } from "@delvekit/items";
import * as v from "valibot";
import { freeAround } from "./chambers";
import { enemies } from "./enemies";

const coins = { glyph: "G", color: "yellow", sprite: "coins" } as const;

/** The piles of gold (C32, C46). */
export const piles = kinds("piles", {
  category: "gold",
  fields: { ...goldFields, ...oddsFields, guard: v.optional(ref("enemies")) },
  rows: {
    small: { ...coins, name: "small pile", amount: 1, weight: 2 },
    normal: { ...coins, name: "normal pile", amount: 2, weight: 5 },
    merchant: { ...coins, name: "merchant pile", amount: 4, weight: 0 },
    hoard: { ...coins, name: "dragon hoard", amount: 6, weight: 1, guard: "dragon" },
    unknown: { ...coins, name: "pile of gold", amount: 0, weight: 0 },
  },
});

/** The first pile lies in the cell itself, and each other one next to it, or else on top of the first (C35). */
function scatter(world: World, ids: readonly string[], at: Point): void {
  let first: Entity | undefined;
  for (const id of ids) {
    const room = freeAround(world, at);
    if (first === undefined) first = world.spawn(piles, id, at);
    else if (room.length > 0) world.spawn(piles, id, world.rng.pick(room));
    else world.set(first, Amount, (world.get(first, Amount) ?? 0) + (world.row(piles, id).amount ?? 0));
  }
}

/** How gold is won (C32 to C35). */
export const goldRules = rule("gold", [
  purse(),
  pickups(piles),
  // The screen has one letter for them all, so a pile's size is learned by taking it.
  appears((world, thing) => (world.rowOf(thing, piles)?.glyph === coins.glyph ? "piles.unknown" : undefined)),
  overrule(CanCollect, (world, { item }) => (guardOf(world, item) === undefined ? undefined : false)),
  on(Died, (world, { target }) => {
    const { carries = [], leaves = [] } = world.rowOf(target, enemies) ?? {};
    if (carries.length > 0) addGold(world, world.player, world.row(piles, world.rng.pick(carries)).amount ?? 0);
    scatter(world, leaves, world.positionOf(target));
  }),
]);
