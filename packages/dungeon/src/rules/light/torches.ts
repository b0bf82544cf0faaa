import {
  Bearing,
  during,
  type Entity,
  engine,
  entitySchema,
  Holding,
  integer,
  type Part,
  type Ruleset,
  Upkeep,
  UsedUp,
  type World,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { glowOf } from "./lamps";

/** The turns that are left to a torch which has been carried, who had it last, and whether it is the one that they hold up. */
export const Fuel = engine.component(
  "fuel",
  v.strictObject({ left: integer(0), bearer: v.optional(entitySchema), raised: v.boolean() }),
);

/** A torch has no fuel left. It is removed after the reactions. */
export const BurntOut = engine.event<{ torch: Entity; bearer: Entity | null }>("burntOut", ["torch", "bearer"]);

/** Who on the map holds a torch up, if anyone does. */
export function raiserOf(world: WorldView, torch: Entity): Entity | undefined {
  const { bearer = 0, raised } = world.need(torch, Fuel);
  return raised && world.isPlaced(bearer) && belongings(world, bearer).includes(torch) ? bearer : undefined;
}

function belongings(world: WorldView, bearer: Entity): Entity[] {
  return [...(world.get(bearer, Bearing) ?? []), ...(world.get(bearer, Holding) ?? [])];
}

const torchlit = new WeakMap<Ruleset, boolean>();

/** A game of lanterns need not go through every pack at every look. */
function hasTorches(ruleset: Ruleset): boolean {
  if (!torchlit.has(ruleset))
    torchlit.set(
      ruleset,
      [...ruleset.kinds.values()].some((kind) => glowOf(kind)?.fuel),
    );
  return torchlit.get(ruleset) as boolean;
}

/** A creature burns one torch at a time: one that it has equipped, or else the first in its pack. */
export function raiseTorch(world: World, bearer: Entity): void {
  if (!hasTorches(world.ruleset)) return;
  let raised = true;
  for (const item of new Set(belongings(world, bearer))) {
    const fuel = world.exists(item) ? glowOf(world.kindOf(item))?.fuel : undefined;
    if (fuel === undefined) continue;
    world.set(item, Fuel, { left: world.get(item, Fuel)?.left ?? fuel, bearer, raised });
    raised = false;
  }
}

function burnOut(world: World, torch: Entity, bearer: Entity | undefined): void {
  world.emit(BurntOut, { torch, bearer: bearer ?? null });
  // The rest of a stack starts afresh.
  world.remove(torch, Fuel);
  const isPacked =
    bearer !== undefined && world.ruleset.modules.has("inventory") && world.get(bearer, Holding)?.includes(torch);
  if (isPacked) world.emit(UsedUp, { holder: bearer, item: torch });
  else world.destroy(torch);
  if (bearer !== undefined) raiseTorch(world, bearer);
}

function burnTorches(world: World): void {
  for (const bearer of world.having(Holding)) {
    if (bearer === world.player || (world.isPlaced(bearer) && world.kindOf(bearer).category === "monster"))
      raiseTorch(world, bearer);
  }
  const burning = world.having(Fuel).filter((torch) => world.isPlaced(torch) || raiserOf(world, torch));
  for (const torch of burning) {
    const fuel = world.get(torch, Fuel);
    if (!fuel) continue;
    fuel.left = Math.max(0, fuel.left - 1);
    if (fuel.left === 0) burnOut(world, torch, raiserOf(world, torch));
  }
}

export const TORCHES: readonly Part[] = [[Fuel, BurntOut], during(Upkeep, burnTorches)];
