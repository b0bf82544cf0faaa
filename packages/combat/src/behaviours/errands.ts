import {
  type Behaviour,
  type Entity,
  engine,
  gapBetween,
  hasRoomAt,
  integer,
  Leader,
  type Part,
  pointSchema,
  stepToward,
  type World,
} from "@delvekit/core";
import { distance, type Point, samePoint } from "@delvekit/grid";
import * as v from "valibot";
import { mindOf } from "../creatures/senses";
import { Awareness, Linger } from "../creatures/tokens";
import type { Finder } from "./basic";
import type { FinderOptions } from "./fight";
import { doing, nearestFoe, walk } from "./steps";

/** The longest walk that a monster plans when it is not fighting. */
const FAR = { limit: 48 };

/** For how many turns a monster searches round the cell where its lead ran out. */
const SEARCH = 6;

function cellNear(world: World, actor: Entity, centre: Point, range: number, tries: number): Point | undefined {
  for (let left = tries; left > 0; left--) {
    const cell = { x: centre.x + world.rng.range(-range, range), y: centre.y + world.rng.range(-range, range) };
    if (hasRoomAt(world, actor, cell) && stepToward(world, actor, cell, { limit: 2 * range })) return cell;
  }
  return undefined;
}

/** Goes to where it last saw a foe or heard something, and searches round there for a few turns. */
export function investigate(): Behaviour {
  return doing("investigate", (world, actor) => {
    const mind = mindOf(world, actor);
    if (!mind.lead || mind.foe !== null) return undefined;
    const onward = walk(world, actor, mind.lead, "investigate", { limit: 2 * mind.patience + 4 });
    if (onward) return onward;
    mind.patience = Math.min(mind.patience, SEARCH);
    mind.lead = cellNear(world, actor, world.positionOf(actor), 4, 3) ?? mind.lead;
    return Linger();
  });
}

const theLeader: Finder = (world, actor) => {
  const leader = world.get(actor, Leader);
  return leader !== undefined && world.isPlaced(leader) ? leader : undefined;
};

/** Walks to its `Leader`, or another target, when farther than `gap` (2 unless given), and passes when near. */
export function follow({ gap = 2, target = theLeader }: FinderOptions & { readonly gap?: number } = {}): Behaviour {
  const catchUp: Behaviour = (world, actor) => {
    const leader = target(world, actor);
    if (leader === undefined || gapBetween(world, actor, leader) <= gap) return undefined;
    return walk(world, actor, leader, "follow", { ...FAR, nearest: true });
  };
  return doing("follow", catchUp, target);
}

/** The cells that a monster keeps to, and which of them it is bound for. Set it to choose a post or a beat yourself. */
export const Beat = engine.component(
  "beat",
  v.strictObject({ cells: v.pipe(v.array(pointSchema), v.minLength(1)), next: integer(0) }),
);

/** Keeps to the cell where it first stood. It passes, and so fights, while a foe is within `radius` of there or next to it. */
export function holdPost(radius = 4): Behaviour {
  return doing("holdPost", (world, actor) => {
    if (!world.has(actor, Beat)) world.set(actor, Beat, { cells: [{ ...world.positionOf(actor) }], next: 0 });
    const post = world.need(actor, Beat).cells[0] as Point;
    const foe = nearestFoe(world, actor);
    if (foe !== undefined && (distance(post, world.positionOf(foe)) <= radius || gapBetween(world, actor, foe) <= 1))
      return undefined;
    return walk(world, actor, post, "holdPost", FAR) ?? Linger();
  });
}

/** Walks its `Beat` round and round: unless it has one, a few cells within `radius`. It passes while it has a lead. */
export function patrol(radius = 8): Behaviour {
  return doing("patrol", (world, actor) => {
    if (world.get(actor, Awareness)?.lead) return undefined;
    const here = world.positionOf(actor);
    if (!world.has(actor, Beat)) {
      const stops = [1, 2, 3].flatMap(() => cellNear(world, actor, here, radius, 20) ?? []);
      world.set(actor, Beat, { cells: [{ ...here }, ...stops], next: 0 });
    }
    const beat = world.need(actor, Beat);
    const stop = (): Point => beat.cells[beat.next % beat.cells.length] as Point;
    const taken = distance(here, stop()) === 1 && world.occupant(stop()) !== undefined;
    if (samePoint(here, stop()) || taken) beat.next = (beat.next + 1) % beat.cells.length;
    const onward = walk(world, actor, stop(), "patrol", FAR);
    if (!onward) beat.next = (beat.next + 1) % beat.cells.length;
    return onward ?? Linger();
  });
}

export const ERRANDS: readonly Part[] = [Beat];
