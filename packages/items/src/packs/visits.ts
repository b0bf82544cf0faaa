import {
  action,
  cellsAhead,
  done,
  type Entity,
  engine,
  entitySchema,
  gaitOf,
  gapBetween,
  instead,
  inTheWay,
  intercept,
  Move,
  nearestCell,
  perform,
  refuse,
  rule,
  type WorldView,
  withinReach,
} from "@delvekit/core";
import { directions } from "@delvekit/grid";
import { carried, isCarried } from "./holding";

/** Greets a merchant or opens a container. It takes no time, and a step into one turns into it. */
export const Visit = action("visit", { target: entitySchema });

/** Someone greeted a merchant or opened a container. A presentation shows its screen at this. */
export const Visited = engine.event<{ actor: Entity; target: Entity }>("visited", ["actor", "target"]);

/** Whether a thing has anything to show a visitor; false before rulings. */
export const Receives = engine.check<{ actor: Entity; target: Entity }>("receives", ["actor", "target"]);

/** Whether a thing is in someone's pack, under their feet or within their reach. */
export function isAtHand(world: WorldView, actor: Entity, thing: Entity): boolean {
  if (!world.isPlaced(thing)) return isCarried(world, actor, thing);
  if (thing === actor || (actor === world.player && !world.perceives(thing))) return false;
  const there = nearestCell(world, thing, world.positionOf(actor));
  return gapBetween(world, actor, thing) === 0 || withinReach(world, nearestCell(world, actor, there), there);
}

export function receives(world: WorldView, actor: Entity, target: Entity): boolean {
  return isAtHand(world, actor, target) && world.allows(Receives, { actor, target }, false);
}

/** The merchants and containers that someone could visit now: underfoot, beside them, then in their pack. */
export function visitablesAtHand(world: WorldView, actor: Entity): Entity[] {
  const beside = directions(gaitOf(world.ruleset).ways).flatMap((way) => cellsAhead(world, actor, way));
  const near = [world.positionOf(actor), ...beside].flatMap((cell) => world.at(cell));
  return [...new Set([...near, ...carried(world, actor)])].filter((thing) => receives(world, actor, thing));
}

export const VISITS = rule("visits", [
  Visited,
  perform(
    Visit,
    (world, actor, { target }) => {
      if (!receives(world, actor, target)) return refuse("nothingThere");
      world.emit(Visited, { actor, target });
      return done(0);
    },
    { offer: (world, player) => visitablesAtHand(world, player).map((target) => ({ target })) },
  ),
  intercept(Move, (world, actor, { direction }) => {
    if (actor !== world.player) return undefined;
    const target = inTheWay(world, actor, direction).find((thing) => receives(world, actor, thing));
    return target === undefined ? undefined : instead(Visit({ target }));
  }),
]);
