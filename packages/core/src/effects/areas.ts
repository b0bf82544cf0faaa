import { burst, cellAt, cone, lineOfSight, type Point, ray, step } from "@delvekit/grid";
import type { Entity } from "../declare/schemas";
import { cellsOf, nearestCell, sizeOf } from "../nouns/bodies";
import { Health, isAlive } from "../nouns/health";
import { notices } from "../nouns/senses";
import { isAlly, isHostile } from "../nouns/sides";
import type { WorldView } from "../world";
import { type Aim, DEFAULT_RANGE, type Target } from "./targets";

/** What a use would cover. */
export interface Area {
  /** Where it leaves its user. */
  readonly origin: Point;
  /** Where it lands. */
  readonly centre: Point;
  /** Each cell, with the walls that stop it. */
  readonly cells: readonly Point[];
  /** Each creature that it touches, once however large. */
  readonly creatures: readonly Entity[];
}

const CHAIN_LEAP = 4;

export const SELF: Target = { at: "self" };

export function creatureAt(world: WorldView, cell: Point): Entity | undefined {
  const occupant = world.occupant(cell);
  return occupant !== undefined && world.has(occupant, Health) && isAlive(world, occupant) ? occupant : undefined;
}

export function creaturesIn(world: WorldView, cells: readonly Point[]): Entity[] {
  return [...new Set(cells.map((cell) => creatureAt(world, cell)).filter((it) => it !== undefined))];
}

export function blast(world: WorldView, centre: Point, radius: number): Point[] {
  return burst(world.transparent, centre, radius, { walls: true });
}

/** The cell of its body from which a user aims. */
export function originOf(world: WorldView, user: Entity, { cell, direction }: Aim): Point {
  const at = world.positionOf(user);
  return nearestCell(world, user, cell ?? (direction ? step(at, direction, sizeOf(world, user)) : at));
}

function chained(world: WorldView, user: Entity, first: Entity, leaps: number): Point[] {
  const struck = [first];
  for (let last = first; struck.length <= leaps; ) {
    const from = last;
    const isNext = (it: Entity): boolean =>
      !struck.includes(it) &&
      creatureAt(world, world.positionOf(it)) !== undefined &&
      isHostile(world, user, it) &&
      lineOfSight(world.transparent, world.positionOf(from), world.positionOf(it)) &&
      notices(world, user, it);
    const next = world.nearestOccupant(from, CHAIN_LEAP, isNext);
    if (next === undefined) break;
    struck.push(next);
    last = next;
  }
  return struck.slice(1).map((it) => world.positionOf(it));
}

function shapeOf(world: WorldView, user: Entity, target: Target, aim: Aim, origin: Point): [Point, Point[]] {
  const { range = DEFAULT_RANGE } = target;
  const toward = target.at === "direction" ? aim.direction : aim.cell;
  if (target.at === "self" || target.at === "item" || !toward) {
    const body = cellsOf(world, user);
    if (!target.burst) return [origin, body];
    const all = body.flatMap((cell) => blast(world, cell, target.burst as number));
    return [origin, body.length > 1 ? [...new Map(all.map((cell) => [`${cell.x} ${cell.y}`, cell])).values()] : all];
  }
  let centre = toward as Point;
  if (typeof toward === "string" || target.beam) {
    const { cells, hit } = ray(world.transparent, origin, toward, range);
    const path = hit ? [...cells, hit] : cells;
    if (target.beam) return [path.at(-1) ?? origin, path];
    // A blast that meets a wall goes off before it, or it would spread on the far side too.
    const end = hit && target.burst && !cellAt(world.walkable, hit) ? cells.at(-1) : path.at(-1);
    centre = path.find((cell) => world.occupant(cell) !== undefined) ?? end ?? origin;
  }
  if (target.cone)
    return [centre, cone(world.transparent, origin, toward, range, { degrees: target.cone, walls: true })];
  if (target.burst) return [centre, blast(world, centre, target.burst)];
  const first = target.chain ? creatureAt(world, centre) : undefined;
  return [centre, first ? [centre, ...chained(world, user, first, target.chain as number)] : [centre]];
}

function touches(world: WorldView, user: Entity, target: Target, creature: Entity): boolean {
  const fromUser = target.cone || target.beam || (target.at === "self" && target.burst);
  const { affects = fromUser ? "others" : "all" } = target;
  if (affects === "foes") return isHostile(world, user, creature);
  if (affects === "allies") return isAlly(world, user, creature);
  return affects === "all" || creature !== user;
}

/** What an aim would really cover. Show the player only the cells that they see. */
export function areaOf(world: WorldView, user: Entity, target: Target = SELF, aim: Aim = {}): Area {
  const origin = originOf(world, user, aim);
  const [centre, cells] = shapeOf(world, user, target, aim, origin);
  const creatures = creaturesIn(world, cells).filter((creature) => touches(world, user, target, creature));
  return { origin, centre, cells, creatures };
}
