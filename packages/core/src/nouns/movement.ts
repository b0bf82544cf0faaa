import { type Direction, directions, type Point, samePoint, step, type Ways } from "@delvekit/grid";
import { action, actionBy, done, refuse } from "../declare/actions";
import { engine } from "../declare/engine";
import { overrule, perform } from "../declare/hooks";
import { directionSchema, type Entity } from "../declare/schemas";
import { type Rule, rule } from "../ruleset";
import type { Reader } from "../runtime/reader";
import type { World, WorldView } from "../world";
import { cellsAhead, cellsOf, covers, nearestCell, sizeOf } from "./bodies";
import { cutsCorner, isDiagonal, Walking, withinReach } from "./gait";

/** Takes one step. */
export const Move = actionBy("move", { direction: directionSchema }, ({ direction }) => ({ do: "move", direction }));

/** Lets a turn pass. */
export const Wait = action("wait");

/** The way that an entity last moved or tried to. Only entities that are given one keep it up to date. */
export const Facing = engine.component("facing", directionSchema);

/** Something went from one cell to another. */
export const Moved = engine.event<{ actor: Entity; from: Point; to: Point }>("moved", ["actor"]);

/** Something arrived in the cell where `thing` lies. Gold, traps and stairs react to it. */
export const SteppedOn = engine.event<{ actor: Entity; thing: Entity; from: Point }>("steppedOn", ["actor", "thing"], {
  silent: true,
});

/** A step was blocked, by `target` or else by the terrain. */
export const Bumped = engine.event<{ actor: Entity; target: Entity | null; at: Point }>("bumped", ["actor", "target"]);

/**
 * Whether a step is allowed. Before rulings, it is whether the terrain is open and nothing solid is there. A large
 * creature asks it for each cell that it would newly cover.
 */
export const CanEnter = engine.check<{ actor: Entity; from: Point; to: Point }>("canEnter", ["actor"]);

/** Whether a test holds for each cell that a step newly covers, and the cell from which that part of the body comes. */
export function everyCellEntered(
  size: number,
  from: Point,
  to: Point,
  test: (from: Point, to: Point) => boolean,
): boolean {
  if (size === 1) return test(from, to);
  for (let i = 0; i < size * size; i++) {
    const [dx, dy] = [i % size, Math.floor(i / size)];
    const cell = { x: to.x + dx, y: to.y + dy };
    if (!covers(from, size, cell) && !test({ x: from.x + dx, y: from.y + dy }, cell)) return false;
  }
  return true;
}

function entersCell(world: WorldView, actor: Entity, from: Point, to: Point): boolean {
  const { board } = world as Reader;
  const index = board.index(to);
  const open = index >= 0 && board.walkable.cells[index] !== 0 && board.occupants[index] === 0;
  return (world as Reader).isHooked(CanEnter.slot) ? world.allows(CanEnter, { actor, from, to }, open) : open;
}

function canEnter(world: WorldView, actor: Entity, from: Point, to: Point): boolean {
  const size = sizeOf(world, actor);
  if (size === 1) return entersCell(world, actor, from, to);
  return everyCellEntered(size, from, to, (part, cell) => entersCell(world, actor, part, cell));
}

/** Whether an entity could step in a direction now. */
export function canStep(world: WorldView, actor: Entity, direction: Direction): boolean {
  if (isDiagonal(direction) && Walking.of(world.ruleset).ways === 4) return false;
  const from = world.positionOf(actor);
  return canEnter(world, actor, from, step(from, direction));
}

/** What lies in the cells that an entity would newly cover at a position, oldest first. */
function thingsAt(world: WorldView, actor: Entity, to: Point): readonly Entity[] {
  const size = sizeOf(world, actor);
  if (size === 1) return world.at(to);
  const from = world.positionOf(actor);
  return [...new Set(cellsOf(world, actor, to).flatMap((cell) => (covers(from, size, cell) ? [] : world.at(cell))))];
}

function arrive(world: World, actor: Entity, from: Point, to: Point, there: readonly Entity[]): void {
  const { level } = world;
  const arrived = world.positionOf(actor);
  world.emit(Moved, { actor, from, to });
  for (let i = there.length - 1; i >= 0; i--) {
    // A reaction may have whisked the actor away, or taken the thing.
    if (world.level !== level || !world.isPlaced(actor) || world.positionOf(actor) !== arrived) return;
    const thing = there[i] as Entity;
    if (thing !== actor && world.isPlaced(thing)) world.emit(SteppedOn, { actor, thing, from });
  }
}

/** Puts an entity in a cell and tells the rules: `Moved`, then `SteppedOn` for each thing there, newest first. */
export function moveTo(world: World, actor: Entity, to: Point): void {
  const from = world.positionOf(actor);
  const there = thingsAt(world, actor, to);
  world.place(actor, to);
  arrive(world, actor, from, to, there);
}

/** Has two things of one size trade places, and tells the rules once both are there. */
export function swapPlaces(world: World, a: Entity, b: Entity): void {
  const { level } = world;
  const [first, second] = [world.positionOf(a), world.positionOf(b)];
  const underB = thingsAt(world, a, second).filter((thing) => thing !== b);
  const underA = thingsAt(world, b, first).filter((thing) => thing !== a);
  world.place(a, second);
  world.place(b, first);
  arrive(world, b, second, first, underA);
  if (world.level === level && world.isPlaced(a) && samePoint(world.positionOf(a), second))
    arrive(world, a, first, second, underB);
}

/** The solid things in the way of a step that are within reach. */
export function inTheWay(
  world: WorldView,
  actor: Entity,
  direction: Direction,
  gait?: { readonly ways?: Ways; readonly cutCorners?: boolean },
): Entity[] {
  const found: Entity[] = [];
  if (sizeOf(world, actor) === 1 && !world.occupant(step(world.positionOf(actor), direction))) return found;
  for (const cell of cellsAhead(world, actor, direction)) {
    const occupant = world.occupant(cell);
    if (occupant !== undefined && withinReach(world, nearestCell(world, actor, cell), cell, gait)) found.push(occupant);
  }
  return found;
}

/** How creatures walk. `ways` and `cutCorners` are the defaults of every rule and behaviour that has them. */
export interface MovementOptions {
  /** 8 unless given. */
  readonly ways?: Ways;
  /** Whether a diagonal step may pass a solid cell. True unless given. */
  readonly cutCorners?: boolean;
  /** Turns that a blocked step costs. 0 unless given. */
  readonly bumpCost?: number;
  /** Whether `Wait` is an action. True unless given. */
  readonly wait?: boolean;
}

/** The rule of walking: `Move`, which is refused as `"blocked"` or `"badDirection"`, and `Wait`. */
export function movement({ ways = 8, cutCorners = true, bumpCost = 0, wait = true }: MovementOptions = {}): Rule {
  const [walked, blocked] = [done(), refuse("blocked", bumpCost)];
  return rule("movement", [
    Walking.is({ ways, cutCorners }),
    perform(
      Move,
      (world, actor, { direction }) => {
        if (ways === 4 && isDiagonal(direction)) return refuse("badDirection");
        if (world.has(actor, Facing)) world.set(actor, Facing, direction);
        const from = world.positionOf(actor);
        const to = step(from, direction);
        if (canEnter(world, actor, from, to)) {
          moveTo(world, actor, to);
          return walked;
        }
        const at = cellsAhead(world, actor, direction)[0] as Point;
        world.emit(Bumped, { actor, target: inTheWay(world, actor, direction)[0] ?? null, at });
        return blocked;
      },
      { offer: () => directions(ways).map((direction) => ({ direction })) },
    ),
    cutCorners ? [] : overrule(CanEnter, (world, { from, to }) => (cutsCorner(world, from, to) ? false : undefined)),
    wait ? perform(Wait, () => walked) : [],
  ]);
}
