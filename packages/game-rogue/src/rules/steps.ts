import { Fight } from "@delvekit/combat";
import {
  type Action,
  action,
  cutsCorner,
  directionSchema,
  done,
  type Entity,
  event,
  type Hook,
  instead,
  intercept,
  interrupt,
  LevelLeft,
  Move,
  movement,
  type Outcome,
  on,
  perform,
  refuse,
  rule,
  type World,
} from "@delvekit/core";
import { Hidden, running } from "@delvekit/dungeon";
import { type Direction, directions, directionTo, step } from "@delvekit/grid";
import { Throw, Zap } from "@delvekit/items";
import { trapKinds } from "../content/places";
import { isScary } from "./chase";
import { Confused, Grip, Gripped, Snared } from "./conditions";
import { isA } from "./gear";
import { feel } from "./sensations";
import { Grips } from "./specials";
import { findSpot, isVacant, relocate } from "./spots";

/** Asks what the known trap in a neighbouring cell is. */
export const Examine = action("examine", { direction: directionSchema });

export const Examined = event<{ trap: Entity | null }>("examined", ["trap"]);

/** R23. */
export function teleport(world: World): void {
  const { player } = world;
  const spot = findSpot(world, (_, cell) => isVacant(world, cell) || world.occupant(cell) === player);
  if (world.has(player, Gripped)) world.remove(player, Grip);
  world.remove(player, Gripped);
  world.remove(player, Snared);
  interrupt(world);
  if (spot) relocate(world, player, spot);
}

/** R21: where a confused step leads, if anywhere. */
function stagger(world: World, hero: Entity): Direction | undefined {
  const from = world.positionOf(hero);
  const to = { x: from.x + world.rng.range(-1, 1), y: from.y + world.rng.range(-1, 1) };
  return isVacant(world, to) && !cutsCorner(world, from, to) && !isScary(world, to) ? directionTo(from, to) : undefined;
}

/** R21, down to the hold. The engine does the rest. */
function hinder(world: World, hero: Entity, wanted: Direction): Outcome | undefined {
  const snared = world.get(hero, Snared);
  if (snared !== undefined) {
    if (snared > 1) world.set(hero, Snared, snared - 1);
    else world.remove(hero, Snared);
    feel(world, "stillSnared");
    return done();
  }
  const direction = world.hasTrait(hero, Confused) && world.rng.chance(4, 5) ? stagger(world, hero) : wanted;
  if (!direction) return refuse("staggered");
  const from = world.positionOf(hero);
  const to = step(from, direction);
  if (cutsCorner(world, from, to)) return refuse("blocked");
  if (world.has(hero, Gripped) && !world.hasTrait(world.occupant(to) ?? hero, Grips)) return refuse("held", 1);
  return direction === wanted ? undefined : instead(Move({ direction }));
}

/** R22: the direction that the hero ends up with. */
function aim(world: World, wanted: Direction): Direction {
  return world.hasTrait(world.player, Confused) && world.rng.chance(1, 5) ? world.rng.pick(directions(8)) : wanted;
}

function misaims<Args extends { direction: Direction }, Written>(aimed: Action<Args, Written>): Hook {
  return intercept(aimed, (world, _hero, args) =>
    instead({ ...args, do: aimed.name, direction: aim(world, args.direction) }),
  );
}

/** R20 to R26, R77. */
export const steps = rule("steps", [
  intercept(Move, (world, actor, { direction }) =>
    actor === world.player ? hinder(world, actor, direction) : undefined,
  ),
  movement({ cutCorners: false }),
  running(),
  [misaims(Throw), misaims(Zap), misaims(Fight), misaims(Examine)],
  perform(Examine, (world, hero, { direction }) => {
    const there = world.at(step(world.positionOf(hero), direction));
    world.emit(Examined, {
      trap: there.find((thing) => isA(world, thing, trapKinds) && !world.has(thing, Hidden)) ?? null,
    });
    return done(0);
  }),
  on(LevelLeft, (world, { actor }) => world.remove(actor, Gripped)),
]);
