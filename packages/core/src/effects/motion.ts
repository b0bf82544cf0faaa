import { type Direction, directions, distance, line, offset, type Point, samePoint, step } from "@delvekit/grid";
import { engine } from "../declare/engine";
import { type Entity, integer } from "../declare/schemas";
import { sizeOf } from "../nouns/bodies";
import { gaitOf } from "../nouns/gait";
import { Health } from "../nouns/health";
import { canStep, moveTo } from "../nouns/movement";
import { hasRoomAt } from "../nouns/routes";
import { Noise } from "../nouns/senses";
import { isHostile } from "../nouns/sides";
import type { Part } from "../ruleset";
import type { World, WorldView } from "../world";
import { creaturesNoticed } from "./aiming";
import { amountSchema, rollAmount } from "./amounts";
import { defineEffect, type Impact } from "./effect";

/** An effect put a creature somewhere else at a stroke. */
export const Teleported = engine.event<{ actor: Entity; from: Point; to: Point }>("teleported", ["actor"]);

function whisk(world: World, actor: Entity, to: Point): void {
  world.emit(Teleported, { actor, from: world.positionOf(actor), to });
  moveTo(world, actor, to);
}

function bearing(world: WorldView, from: Point, to: Point): Direction {
  const agreement = (way: Direction): number => {
    const { x, y } = offset(way);
    return (x * (to.x - from.x) + y * (to.y - from.y)) * (x && y ? Math.SQRT1_2 : 1);
  };
  return directions(gaitOf(world.ruleset).ways).reduce((best, way) => (agreement(way) > agreement(best) ? way : best));
}

/** What getting away from foes is worth: something only to a creature that is close to death. */
function escapeWorth(world: WorldView, creature: Entity): number {
  const health = world.get(creature, Health);
  return health && health.hp * 3 <= (health.max ?? 0) ? health.hp : 0;
}

function nearestFoeGap(world: WorldView, user: Entity, cell: Point): number {
  const foes = creaturesNoticed(world, user).filter((it) => isHostile(world, user, it));
  return Math.min(...foes.map((foe) => distance(cell, world.positionOf(foe))));
}

const Pushing = defineEffect("push", {
  fields: { push: amountSchema },
  words: "pushes {push}",
  apply(world, { push }, { origin, target, rank }) {
    const [cells, at, { level }] = [rollAmount(world.rng, push, rank), world.positionOf(target), world];
    if (sizeOf(world, target) > 1 || samePoint(at, origin)) return;
    const way = cells > 0 ? bearing(world, origin, at) : bearing(world, at, origin);
    for (let left = Math.abs(cells); left > 0; left--) {
      if (world.level !== level || !world.isPlaced(target) || !canStep(world, target, way)) return;
      moveTo(world, target, step(world.positionOf(target), way));
    }
  },
  worth: (world, _args, { target }) => (sizeOf(world, target) > 1 ? 0 : -1),
});

/** Tries at finding a free cell, so that a crowded level costs no more than an empty one. */
const TELEPORT_TRIES = 200;

const Teleporting = defineEffect("teleport", {
  fields: { teleport: integer(1, 4096) },
  words: "teleports up to {teleport} cells",
  apply(world, { teleport: range }, { target }) {
    const [from, { width, height }] = [world.positionOf(target), world.level];
    const near = (at: number, size: number): number =>
      world.rng.range(Math.max(0, at - range), Math.min(size - 1, at + range));
    for (let tries = 0; tries < TELEPORT_TRIES; tries++) {
      const to = { x: near(from.x, width), y: near(from.y, height) };
      // Only the later tries settle for a short hop.
      const least = tries < TELEPORT_TRIES / 2 ? Math.min(range, width, height) / 2 : 1;
      if (distance(from, to) < least || !hasRoomAt(world, target, to)) continue;
      whisk(world, target, to);
      return;
    }
  },
  worth: (world, _args, { target }) => escapeWorth(world, target),
});

/** The aimed cell, or the last before it that has room. */
function landing(world: WorldView, { user, cell }: Impact): Point | undefined {
  if (user === undefined || !world.isPlaced(user)) return undefined;
  const [, ...ahead] = line(world.positionOf(user), cell);
  return ahead.findLast((at) => hasRoomAt(world, user, at));
}

const Leaping = defineEffect("leap", {
  on: "once",
  words: "leaps there",
  apply(world, _args, impact) {
    const to = landing(world, impact);
    if (to) whisk(world, impact.user as Entity, to);
  },
  refuses: (world, _args, impact) => (landing(world, impact) ? undefined : "noRoom"),
  worth(world, _args, impact) {
    const user = impact.user as Entity;
    const before = nearestFoeGap(world, user, world.positionOf(user));
    const gained = nearestFoeGap(world, user, landing(world, impact) as Point) - before;
    return before < 3 && gained > 1 && escapeWorth(world, user) > 0 ? escapeWorth(world, user) + gained : 0;
  },
});

const Sounding = defineEffect("noise", {
  fields: { noise: integer(1, 64) },
  on: "once",
  words: "makes a noise that carries {noise} cells",
  apply: (world, { noise }, { user = null, cell }) => world.emit(Noise, { source: user, at: cell, loudness: noise }),
  worth: () => 0,
});

export const MOTION: readonly Part[] = [Teleported, Pushing, Teleporting, Leaping, Sounding];
