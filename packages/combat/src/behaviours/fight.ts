import {
  action,
  type Behaviour,
  done,
  type Entity,
  engine,
  gaitOf,
  gapBetween,
  Health,
  integer,
  isAlly,
  Noise,
  nearestCell,
  type Part,
  perform,
  stepAway,
  type World,
  type WorldView,
} from "@delvekit/core";
import { inEarshot } from "../creatures/hearing";
import { alertMonster, mindOf } from "../creatures/senses";
import { Awareness } from "../creatures/tokens";
import { attackOn, type Finder, type PerCreature, perCreature } from "./basic";
import { doing, nearestFoe, stride, walk } from "./steps";

/** Whom a behaviour is about. */
export interface FinderOptions {
  /** The nearest foe in sight unless given. */
  readonly target?: Finder;
}

/** Attacks a target that is in range (1 unless given) along a clear line. From afar the manner is `"ranged"`. */
export function attack({
  range,
  target = nearestFoe,
}: FinderOptions & { readonly range?: PerCreature } = {}): Behaviour {
  return doing("attack", attackOn(target, { range, clearLine: true }, "ranged"));
}

/** Walks to within reach of a target, or as near as may be. It goes round its fellows where it can, and queues where not. */
export function chase({ target = nearestFoe }: FinderOptions = {}): Behaviour {
  const pursue: Behaviour = (world, actor) => {
    const prey = target(world, actor);
    if (prey === undefined) return undefined;
    const gap = gapBetween(world, actor, prey);
    // Close up, it is worth going right round the prey.
    return walk(world, actor, prey, "chase", { nearest: true, limit: 2 * gap + 12, detour: gap < 4 ? 8 : 4 });
  };
  return doing("chase", pursue, target);
}

function retreat(name: string, gap: PerCreature, target: Finder): Behaviour {
  return (world, actor) => {
    const threat = target(world, actor);
    if (threat === undefined) return undefined;
    const wanted = perCreature(gap, world, actor);
    if (gapBetween(world, actor, threat, gaitOf(world.ruleset).ways) >= wanted) return undefined;
    const direction = stepAway(world, actor, nearestCell(world, threat, world.positionOf(actor)), wanted);
    return direction && stride(world, actor, direction, name);
  };
}

/** Backs away from a target that is nearer than `gap`. It passes after each step, so that it also gets to shoot. */
export function keepDistance(gap: PerCreature, { target = nearestFoe }: FinderOptions = {}): Behaviour {
  const backAway = retreat("keepDistance", gap, target);
  const withdraw: Behaviour = (world, actor) =>
    world.get(actor, Awareness)?.doing === "keepDistance" ? undefined : backAway(world, actor);
  return doing("keepDistance", withdraw, target);
}

/** Holds for a creature that has at most this many in 100 of its hit points. */
export function hurt(percent: number): (world: WorldView, creature: Entity) => boolean {
  return (world, creature) => {
    const health = world.get(creature, Health);
    return !!health?.max && health.hp * 100 <= health.max * percent;
  };
}

/** How far a fleeing monster runs, in steps. */
const SAFE_GAP = 10;

/** Runs from a target while a condition holds, and does not go looking for it again. Cornered, it passes. */
export function fleeWhen(
  condition: (world: World, actor: Entity) => boolean,
  { target = nearestFoe }: FinderOptions = {},
): Behaviour {
  const run = retreat("flee", SAFE_GAP, target);
  const flee: Behaviour = (world, actor) => {
    if (!condition(world, actor)) return undefined;
    mindOf(world, actor).patience = 0;
    return run(world, actor);
  };
  return doing("flee", flee, target);
}

const Shout = action("shout", { loudness: integer(1, 64) });

/** A monster called its allies. */
export const Shouted = engine.event<{ actor: Entity }>("shouted", ["actor"]);

function mayCall(world: WorldView, actor: Entity): boolean {
  const mind = world.get(actor, Awareness);
  return !!mind?.hunting && !mind.called;
}

function isIdleAlly(world: WorldView, actor: Entity, other: Entity): boolean {
  const isMonster = world.kindOf(other).category === "monster";
  return isMonster && other !== actor && isAlly(world, actor, other) && !world.get(other, Awareness)?.hunting;
}

/** Once in each hunt, shouts: allies within `loudness` steps (12 unless given) wake, and learn where the foe was. */
export function callForHelp(loudness = 12): Behaviour {
  return doing("callForHelp", (world, actor) => (mayCall(world, actor) ? Shout({ loudness }) : undefined));
}

/** How loudly a monster tells those whom it has run to. */
const TELLING = 5;

/** Once in each hunt, runs to the nearest idle ally within `range` cells (20 unless given), and tells those there. */
export function fetchHelp(range = 20): Behaviour {
  return doing("fetchHelp", (world, actor) => {
    if (!mayCall(world, actor)) return undefined;
    const ally = world.nearestOccupant(actor, range, (other) => isIdleAlly(world, actor, other));
    const run = ally === undefined ? undefined : walk(world, actor, ally, "fetchHelp", { limit: 2 * range });
    if (run) mindOf(world, actor).patience++;
    return run ?? Shout({ loudness: TELLING });
  });
}

export const SHOUTING: readonly Part[] = [
  Shouted,
  perform(
    Shout,
    (world, actor, { loudness }) => {
      const [mind, at] = [mindOf(world, actor), world.positionOf(actor)];
      mind.called = true;
      world.emit(Shouted, { actor });
      for (const ally of inEarshot(world, at, loudness, (other) => isIdleAlly(world, actor, other))) {
        alertMonster(world, ally, mind.lead ?? at);
        // Those who were told do not pass it on, or one shout would rouse the level.
        mindOf(world, ally).called = true;
      }
      world.emit(Noise, { source: actor, at, loudness });
      return done();
    },
    { monstersOnly: true },
  ),
];
