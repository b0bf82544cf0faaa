import {
  cellAt,
  type Direction,
  directions,
  distance,
  inBounds,
  neighbours,
  offset,
  type Point,
  planStep,
  type Ways,
} from "@delvekit/grid";
import { isCreature } from "../declare/content";
import { engine } from "../declare/engine";
import type { Entity } from "../declare/schemas";
import type { Reader } from "../runtime/reader";
import type { WorldView } from "../world";
import { cellsOf, clampTo, sizeOf } from "./bodies";
import { gaitOf, withinReach } from "./gait";
import { CanEnter, canStep, everyCellEntered } from "./movement";

/** One step of a walk that is being planned. */
export interface Stride {
  readonly actor: Entity;
  readonly from: Point;
  readonly to: Point;
}

/** Whether a walk may lead through a cell. Before rulings it is `CanEnter` with nobody in the way; doors add to that. */
export const CanPass = engine.check<Stride>("canPass", ["actor"]);

/** How many steps out of its way a walker would go to avoid a cell, such as one that burns; 0 before modifiers. */
export const Reluctance = engine.value<Stride>("reluctance", ["actor"]);

/** The least `Reluctance` of a cell that does harm. One with less is only slow. */
export const HARMFUL = 10;

function cellCost(world: WorldView, stride: Stride): number {
  if (!inBounds(world.level, stride.to)) return Infinity;
  const passes = world.allows(CanPass, stride, world.allows(CanEnter, stride, cellAt(world.walkable, stride.to) !== 0));
  return passes ? 1 + Math.max(0, world.read(Reluctance, stride, 0)) : Infinity;
}

/** What a step counts for in a plan, whoever stands there: 1 and its `Reluctance`, or Infinity if it cannot be taken. */
export function strideCost(world: WorldView, actor: Entity, from: Point, to: Point): number {
  const size = sizeOf(world, actor);
  if (size === 1) return cellCost(world, { actor, from, to });
  let most = 1;
  everyCellEntered(size, from, to, (part, cell) => {
    most = Math.max(most, cellCost(world, { actor, from: part, to: cell }));
    return most < Infinity;
  });
  return most;
}

const stepsOf = (ways: Ways): { direction: Direction; dx: number; dy: number }[] =>
  directions(ways).map((direction) => ({ direction, dx: offset(direction).x, dy: offset(direction).y }));
const STRAIGHT_STEPS = stepsOf(4);
const ALL_STEPS = stepsOf(8);

/**
 * The directions in which a creature could step now with no cause to shun the cell, clockwise from north. `where`
 * narrows the cells.
 */
export function safeSteps(
  world: WorldView,
  actor: Entity,
  ways: Ways = 8,
  where?: (world: WorldView, cell: Point) => boolean,
): Direction[] {
  const { board, ruleset } = world as Reader;
  const from = world.positionOf(actor);
  const safe: Direction[] = [];
  const { hooked } = ruleset;
  const plain = !hooked[CanEnter.slot] && sizeOf(world, actor) === 1;
  const { width, height, cells } = board.walkable;
  const { occupants } = board;
  const wary = hooked[Reluctance.slot] === 1;
  for (const { direction, dx, dy } of ways === 4 || gaitOf(ruleset).ways === 4 ? STRAIGHT_STEPS : ALL_STEPS) {
    const x = from.x + dx;
    const y = from.y + dy;
    const index = y * width + x;
    // With no rule to ask, the map itself has the answer.
    const open = plain
      ? x >= 0 && y >= 0 && x < width && y < height && cells[index] !== 0 && occupants[index] === 0
      : canStep(world, actor, direction);
    if (!open || (wary && world.read(Reluctance, { actor, from, to: { x, y } }, 0) >= HARMFUL)) continue;
    if (!where || where(world, { x, y })) safe.push(direction);
  }
  return safe;
}

/** How a walk is planned. */
export interface RouteOptions {
  /** The game's unless given. */
  readonly ways?: Ways;
  /** The longest walk that is considered; 30 unless given. */
  readonly limit?: number;
  /** How many steps out of its way the walker goes round a creature, before it queues. Infinity never queues. 4 unless given. */
  readonly detour?: number;
  /** The order in which equally good first steps are preferred; the straightest first unless given. */
  readonly order?: readonly Direction[];
  /** Whether to go as near as may be when there is no way. */
  readonly nearest?: boolean;
}

/** For each way that a goal can lie, in sixteenths of a turn, the directions by how well they point there. */
const STRAIGHTEST = new Map<number, readonly Direction[]>();

function straightest(ways: Ways, dx: number, dy: number): readonly Direction[] {
  const wide = Math.sign(Math.abs(dx) - Math.abs(dy));
  const x = Math.sign(dx) * (wide > 0 ? 3 : 2);
  const y = Math.sign(dy) * (wide < 0 ? 3 : 2);
  const key = (ways * 8 + x) * 8 + y;
  let order = STRAIGHTEST.get(key);
  if (!order) {
    const miss = (way: Direction): number => (x - offset(way).x) ** 2 + (y - offset(way).y) ** 2;
    order = directions(ways).toSorted((a, b) => miss(a) - miss(b));
    STRAIGHTEST.set(key, order);
  }
  return order;
}

function pricing(
  world: WorldView,
  actor: Entity,
  detour: number,
): (x: number, y: number, toX: number, toY: number) => number {
  const { board, ruleset } = world as Reader;
  const size = sizeOf(world, actor);
  const crowding = (occupant: Entity | undefined): number =>
    !occupant || occupant === actor ? 0 : isCreature(world.kindOf(occupant)) ? detour : Infinity;
  if (size === 1 && ![CanEnter, CanPass, Reluctance].some(({ slot }) => ruleset.hooked[slot])) {
    // With no rule to ask, the map itself has the answers.
    const { width, cells } = board.walkable;
    return (_x, _y, x, y) => (cells[y * width + x] === 0 ? Infinity : 1 + crowding(board.occupants[y * width + x]));
  }
  return (x, y, toX, toY) => {
    const to = { x: toX, y: toY };
    let crowd = 0;
    if (size === 1) crowd = crowding(world.occupant(to));
    else for (const cell of cellsOf(world, actor, to)) crowd = Math.max(crowd, crowding(world.occupant(cell)));
    return crowd === Infinity ? crowd : crowd + strideCost(world, actor, { x, y }, to);
  };
}

/**
 * The first step of the cheapest walk onto a cell, or to within reach of a thing, by the rules that movement applies.
 * Undefined on arrival, and if there is no way. The step may be into a creature that is worth waiting for.
 */
export function stepToward(
  world: WorldView,
  actor: Entity,
  goal: Point | Entity,
  { ways = gaitOf(world.ruleset).ways, limit = 30, detour = 4, order, nearest = false }: RouteOptions = {},
): Direction | undefined {
  const from = world.positionOf(actor);
  const size = sizeOf(world, actor);
  const isThing = typeof goal === "number";
  const at = isThing ? world.positionOf(goal) : goal;
  const span = isThing ? sizeOf(world, goal) : 1;
  const reach = isThing ? 1 : 0;
  const gait = { ways };
  return planStep(world.level, from, {
    order: order ?? straightest(ways, at.x - from.x, at.y - from.y),
    limit,
    nearest,
    cost: pricing(world, actor, detour),
    estimate: (x, y) => {
      const across = Math.max(0, at.x - x - size + 1, x - at.x - span + 1);
      const along = Math.max(0, at.y - y - size + 1, y - at.y - span + 1);
      const gap = (ways === 4 ? across + along : Math.max(across, along)) - reach;
      if (gap > 0 || across + along < 2) return Math.max(0, gap);
      const there = clampTo(at, span, { x, y });
      return withinReach(world, clampTo({ x, y }, size, there), there, gait) ? 0 : 1;
    },
  });
}

/** The first step of the cheapest walk to `gap` steps from a cell, or as far as may be. Undefined there, and when cornered. */
export function stepAway(world: WorldView, actor: Entity, threat: Point, gap: number): Direction | undefined {
  const from = world.positionOf(actor);
  const size = sizeOf(world, actor);
  const { ways } = gaitOf(world.ruleset);
  const cost = pricing(world, actor, Infinity);
  const gapAt = (x: number, y: number): number => distance(clampTo({ x, y }, size, threat), threat, ways);
  const now = gapAt(from.x, from.y);
  return planStep(world.level, from, {
    order: straightest(ways, from.x - threat.x, from.y - threat.y),
    limit: gap + 2,
    nearest: true,
    cost: (x, y, toX, toY) => (gapAt(toX, toY) < now ? Infinity : cost(x, y, toX, toY)),
    estimate: (x, y) => Math.max(0, gap - gapAt(x, y)),
  });
}

/** Whether a thing could be put at a position: nobody is in the way, and it could stand there unharmed. */
export function hasRoomAt(world: WorldView, entity: Entity, at: Point): boolean {
  return cellsOf(world, entity, at).every((to) => {
    const stride = { actor: entity, from: to, to };
    const free = inBounds(world.level, to) && (world.occupant(to) ?? entity) === entity;
    return (
      free &&
      world.allows(CanEnter, stride, cellAt(world.walkable, to) !== 0) &&
      world.read(Reluctance, stride, 0) < HARMFUL
    );
  });
}

/** The nearest position to a cell at which a thing has room, not through walls, and at most `range` away (6 unless given). */
export function roomNear(world: WorldView, entity: Entity, cell: Point, range = 6): Point | undefined {
  const { width } = world.level;
  const queue = [cell];
  const met = new Set([cell.y * width + cell.x]);
  for (const at of queue) {
    if (hasRoomAt(world, entity, at)) return at;
    for (const next of neighbours(at, 4)) {
      if (!cellAt(world.walkable, next) || distance(next, cell) > range || met.has(next.y * width + next.x)) continue;
      met.add(next.y * width + next.x);
      queue.push(next);
    }
  }
  return undefined;
}
