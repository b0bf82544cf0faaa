import { type Entity, Moved, type Region, type World, type WorldView } from "@delvekit/core";
import { Hidden, wayAt } from "@delvekit/dungeon";
import { cellAt, type Point } from "@delvekit/grid";
import { scatter } from "@delvekit/items";

type CellTest = (world: WorldView, cell: Point) => boolean;

/** Floor or passage with nothing on it. Creatures and hidden traps do not count (R40). */
export function isBare(world: WorldView, cell: Point): boolean {
  if (!cellAt(world.walkable, cell) || wayAt(world, cell) === "door") return false;
  const things = world.at(cell);
  return things.length === 0 || things.every((thing) => thing === world.occupant(cell) || world.has(thing, Hidden));
}

/** Open ground without a creature. */
export function isVacant(world: WorldView, cell: Point): boolean {
  return cellAt(world.walkable, cell) !== 0 && world.occupant(cell) === undefined;
}

/** So many draws fail only where there is no such spot. */
const ENOUGH_DRAWS = 10_000;

/** R36: draws a room and a cell inside it until one fits. */
export function findSpot(
  world: World,
  fits: CellTest,
  { room, draws = ENOUGH_DRAWS }: { room?: Region; draws?: number } = {},
): Point | undefined {
  const { rng } = world;
  for (let left = draws; left > 0; left--) {
    const { x, y, width, height } = room ?? rng.pick(world.level.regions);
    const cell = { x: x + 1 + rng.below(width - 2), y: y + 1 + rng.below(height - 2) };
    if (fits(world, cell)) return cell;
  }
  return undefined;
}

/** R75: where a falling item may come to rest. */
export function canLand(world: WorldView, cell: Point): boolean {
  return isBare(world, cell) && world.occupant(cell) !== world.player;
}

export function fall(world: World, item: Entity, around: Point): void {
  scatter(world, item, around, canLand);
}

/** Moves a creature without a step, so that nothing is picked up and no trap springs. */
export function relocate(world: World, actor: Entity, to: Point): void {
  const from = world.positionOf(actor);
  world.place(actor, to);
  world.emit(Moved, { actor, from, to });
}

/** R1. */
export function dist(a: Point, b: Point): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
}
