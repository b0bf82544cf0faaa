import {
  action,
  type Behaviour,
  type Command,
  canStep,
  directionSchema,
  done,
  type Entity,
  gaitOf,
  gapBetween,
  hasRoomAt,
  instead,
  inTheWay,
  isHostile,
  Move,
  nearestCell,
  needing,
  needsOf,
  type Part,
  perform,
  type RouteOptions,
  refuse,
  stepToward,
  swapPlaces,
  type World,
  type WorldView,
  withinReach,
} from "@delvekit/core";
import { type Direction, directions, type Point, step } from "@delvekit/grid";
import * as v from "valibot";
import { Strike } from "../blows/attacks";
import { allyToPass } from "../creatures/followers";
import { mindOf } from "../creatures/senses";
import { Awareness, Linger } from "../creatures/tokens";
import type { Finder } from "./basic";

/** The nearest foe that a monster saw as its turn began. */
export const nearestFoe: Finder = needing<Finder>({ senses: Awareness }, (world, actor) => {
  const foe = world.get(actor, Awareness)?.foe;
  return foe && world.isPlaced(foe) ? foe : undefined;
});

/** Has a behaviour note its name in the monster's `Awareness` whenever it chooses the action. */
export function doing(name: string, behaviour: Behaviour, ...uses: (object | undefined)[]): Behaviour {
  return needing<Behaviour>({ behaviours: Linger, ...needsOf(behaviour, ...uses) }, (world, actor) => {
    const command = behaviour(world, actor);
    if (command) mindOf(world, actor).doing = name;
    world.note?.(`${name}: ${command ? "chosen" : "passed"}`);
    return command;
  });
}

/** Takes an ally's cell. The ally steps `aside`, or without that trades places. */
const SqueezePast = action("squeezePast", { direction: directionSchema, aside: v.optional(v.array(directionSchema)) });

/** Those on one errand queue, since trading places would get neither further. Any other errand is idle. */
const HASTE: Readonly<Record<string, number>> = {
  flee: 2,
  fetchHelp: 2,
  chase: 1,
  investigate: 1,
  callForHelp: 1,
  follow: 1,
};

function givesWay(world: WorldView, ally: Entity, errand: string): boolean {
  const theirs = HASTE[world.get(ally, Awareness)?.doing ?? ""] ?? 0;
  return theirs === 0 || theirs < (HASTE[errand] ?? 0);
}

/** Steps by which fighters shuffle round their foe to make room for one more: this one's, then of the one in its way. */
function shuffle(world: WorldView, fighter: Entity, foe: Entity, asked: Set<Entity>): Direction[] | undefined {
  const from = world.positionOf(fighter);
  const round = directions(gaitOf(world.ruleset).ways).filter((way) => {
    const to = step(from, way);
    return withinReach(world, to, nearestCell(world, foe, to));
  });
  const free = round.find((way) => canStep(world, fighter, way) && hasRoomAt(world, fighter, step(from, way)));
  if (free) return [free];
  asked.add(fighter);
  for (const way of round) {
    const next = allyToPass(world, fighter, way);
    const rest = next === undefined || asked.has(next) ? undefined : shuffle(world, next, foe, asked);
    if (rest) return [way, ...rest];
  }
  return undefined;
}

function makeRoom(world: World, fighter: Entity | undefined, [direction, ...rest]: readonly Direction[]): void {
  if (fighter === undefined || !direction) return;
  makeRoom(world, allyToPass(world, fighter, direction), rest);
  if (world.isPlaced(fighter) && canStep(world, fighter, direction)) world.act(fighter, Move({ direction }));
}

/** A step, or whatever it takes when somebody is in the way. */
export function stride(world: WorldView, actor: Entity, direction: Direction, errand: string): Command {
  const [blocker] = inTheWay(world, actor, direction);
  if (blocker === undefined) return Move({ direction });
  if (isHostile(world, actor, blocker)) return Strike({ target: blocker });
  const ally = allyToPass(world, actor, direction);
  if (ally === undefined) return Linger();
  const foe = nearestFoe(world, ally);
  if (foe === undefined || gapBetween(world, ally, foe) > 1)
    return givesWay(world, ally, errand) ? SqueezePast({ direction }) : Linger();
  const aside = shuffle(world, ally, foe, new Set([actor]));
  return aside ? SqueezePast({ direction, aside }) : Linger();
}

/** The next action of a walk; undefined on arrival, and if there is no way. */
export function walk(
  world: World,
  actor: Entity,
  goal: Point | Entity,
  errand: string,
  options?: RouteOptions,
): Command | undefined {
  const direction = stepToward(world, actor, goal, options);
  return direction && stride(world, actor, direction, errand);
}

export const STEPS: readonly Part[] = [
  perform(Linger, () => done(), { monstersOnly: true }),
  perform(
    SqueezePast,
    (world, actor, { direction, aside }) => {
      const ally = allyToPass(world, actor, direction);
      if (ally === undefined) return refuse("blocked");
      if (aside) makeRoom(world, ally, aside);
      else swapPlaces(world, actor, ally);
      return aside && world.isPlaced(actor) ? instead(Move({ direction })) : done();
    },
    { monstersOnly: true },
  ),
];
