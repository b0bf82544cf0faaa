import {
  Acted,
  ActionsPerTurn,
  applyEffects,
  CanEnter,
  cellsOf,
  during,
  type Entity,
  effects,
  engine,
  Health,
  integer,
  isCreature,
  type Kind,
  Moved,
  modify,
  on,
  overrule,
  Reluctance,
  type Rule,
  rule,
  Speed,
  type Stride,
  trait,
  Upkeep,
  type World,
  type WorldView,
} from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import { CanSpring } from "../traps";
import { GROUND_EFFECTS } from "./effects";
import { CanMoveBy, type Costs, groundAt, type Locomotion } from "./fields";
import { dreadOf, harmOf } from "./harm";

const WAYS: readonly Locomotion[] = ["walk", "swim", "fly"];

/** The turns that a terrain's `cost` comes to for a creature that gets about in some ways; Infinity if it cannot enter. */
export function stepCost(cost: number | Costs = 1, can: (by: Locomotion) => boolean): number {
  if (typeof cost === "number") return cost === 1 && can("walk") ? 1 : can("fly") ? 1 : can("walk") ? cost : Infinity;
  return Math.min(...WAYS.map((by) => (cost[by] !== undefined && can(by) ? cost[by] : Infinity)));
}

function movesBy(world: WorldView, actor: Entity, by: Locomotion): boolean {
  return world.allows(CanMoveBy, { actor, by }, by === "walk");
}

function costAt(world: WorldView, actor: Entity, cell: Point): number {
  const { cost } = groundAt(world, cell);
  if (cost === undefined && movesBy(world, actor, "walk")) return 1;
  return isCreature(world.kindOf(actor)) ? stepCost(cost, (by) => movesBy(world, actor, by)) : 1;
}

function reluctance(world: WorldView, { actor, to }: Stride): number {
  const { does, cost: given } = groundAt(world, to);
  if (!does && given === undefined) return 0;
  const cost = costAt(world, actor, to);
  if (cost === Infinity) return 0;
  if (!does || movesBy(world, actor, "fly")) return cost - 1;
  return cost - 1 + (dreadOf(world, actor, harmOf(world, actor, does, (world.terrainAt(to) as Kind).key, to)) ?? 0);
}

/** The turn in which a creature that stepped into slow ground acts again. */
const Slogging = engine.component("slogging", integer(0));

function tread(world: World, actor: Entity): void {
  if (!world.isPlaced(actor) || !isCreature(world.kindOf(actor))) return;
  const cells = cellsOf(world, actor);
  const cost = Math.max(...cells.map((cell) => costAt(world, actor, cell)));
  if (cost > 1 && cost < Infinity) {
    // The clock of energy charges for time. That of rounds knows only who may act.
    if (world.ruleset.definition.clock.parts.includes(Speed)) world.emit(Acted, { actor, cost: cost - 1 });
    else world.set(actor, Slogging, world.turn + cost);
  }
  for (const cell of cells) {
    const { treadsTo } = groundAt(world, cell);
    if (treadsTo && world.exists(actor) && !movesBy(world, actor, "fly")) world.setTerrain(cell, treadsTo);
  }
}

function workOnCreatures(world: World): void {
  for (const actor of world.having(Slogging))
    if (world.need(actor, Slogging) <= world.turn) world.remove(actor, Slogging);
  const { level } = world;
  for (const creature of world.having(Health)) {
    if (world.level !== level || !world.isPlaced(creature)) continue;
    const cell = cellsOf(world, creature).find((at) => groundAt(world, at).does);
    if (!cell || movesBy(world, creature, "fly")) continue;
    applyEffects(world, groundAt(world, cell).does ?? [], creature, { cause: (world.terrainAt(cell) as Kind).key });
  }
}

const GROUND = rule(
  "ground",
  [
    [effects(), CanMoveBy, Slogging, GROUND_EFFECTS],
    trait("flies", [overrule(CanMoveBy, "actor", (_world, { by }) => by === "fly" || undefined)]),
    trait("swims", [overrule(CanMoveBy, "actor", (_world, { by }) => by === "swim" || undefined)]),
    trait("aquatic", [overrule(CanMoveBy, "actor", (_world, { by }) => (by === "fly" ? undefined : by === "swim"))]),
    overrule(CanEnter, (world, { actor, to }) => (costAt(world, actor, to) === Infinity ? false : undefined)),
    overrule(CanSpring, (world, { actor }) => (movesBy(world, actor, "fly") ? false : undefined)),
    modify(Reluctance, { add: reluctance }),
    modify(ActionsPerTurn, {
      atMost: (world, { actor }) => ((world.get(actor, Slogging) ?? 0) > world.turn ? 0 : undefined),
    }),
    on(Moved, (world, { actor }) => tread(world, actor)),
    during(Upkeep, workOnCreatures),
  ],
  { needs: { Upkeep } },
);

/**
 * The rule of terrain that has `groundFields`: who can enter it and how slowly, and what it does and becomes. It brings
 * the traits `flies`, `swims` and `aquatic` (swims, and cannot walk), and the effects `dig`, `freeze` and `reveal`.
 */
export function ground(): Rule {
  return GROUND;
}
