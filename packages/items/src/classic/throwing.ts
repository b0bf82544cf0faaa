import {
  action,
  directionSchema,
  done,
  type Entity,
  engine,
  entitySchema,
  perform,
  type Rule,
  refuse,
  rule,
  type World,
  type WorldView,
} from "@delvekit/core";
import { cellAt, type Direction, directions, neighbours, type Point, step } from "@delvekit/grid";
import { slotOf, unequip } from "../gear/slots";
import { carried, takeOut } from "../packs/holding";
import { CanDrop, type Handling } from "../packs/inventory";

/** Throws one unit of a carried item, which is unequipped first. */
export const Throw = action("throw", { item: entitySchema, direction: directionSchema });

/** An item is flying through these cells. The last one stopped it, and may be solid. */
export const Thrown = engine.event<Handling & { path: Point[] }>("thrown", ["actor", "item"]);

/** A falling item found nowhere to land, and is about to be destroyed. */
export const ItemLost = engine.event<{ item: Entity; at: Point }>("itemLost", ["item"]);

type CellTest = (world: WorldView, cell: Point) => boolean;

const isOccupied: CellTest = (world, cell) => world.occupant(cell) !== undefined;
const isOpen: CellTest = (world, cell) => cellAt(world.walkable, cell) !== 0;

/** The cells of a straight flight, up to and including the first that is solid or `stops` it: a creature's, unless told. */
export function flightPath(world: WorldView, from: Point, direction: Direction, stops: CellTest = isOccupied): Point[] {
  const path: Point[] = [];
  for (let cell = step(from, direction); ; cell = step(cell, direction)) {
    path.push(cell);
    if (!isOpen(world, cell) || stops(world, cell)) return path;
  }
}

/** Lets an item fall on one of the nine cells at and around a cell that `lands` accepts; with none, it is lost. */
export function scatter(world: World, item: Entity, at: Point, lands: CellTest = isOpen): void {
  const cells = [at, ...neighbours(at)].filter((cell) => lands(world, cell));
  if (cells.length > 0) {
    world.place(item, world.rng.pick(cells));
    return;
  }
  world.emit(ItemLost, { item, at });
  world.destroy(item);
}

/** How thrown things fly. */
export interface ThrowingOptions {
  /** Attacks the creature in the cell where the flight ended. Returns whether it hit, which destroys the item. */
  onHit(world: World, thrower: Entity, target: Entity, item: Entity): boolean;
  /** Whether an open cell ends a flight. Those with a creature do, unless this is given. */
  readonly stops?: CellTest;
  /** Where an item may come down; on any open cell unless given. */
  readonly lands?: CellTest;
  /** Turns that it costs to try an item that cannot be let go. 0 unless given. */
  readonly failCost?: number;
}

function aims(world: WorldView, player: Entity): Direction[] {
  return directions(8).filter((direction) => {
    const end = flightPath(world, world.positionOf(player), direction).at(-1) as Point;
    const target = world.occupant(end);
    return target !== undefined && world.perceives(target) && world.appearanceOf(target).category === "monster";
  });
}

/** The rule of `Throw`, which is refused as `"notCarried"` or `"cannotDrop"`. It is offered toward monsters in sight. */
export function throwing({ onHit, stops, lands, failCost = 0 }: ThrowingOptions): Rule {
  return rule("throwing", [
    [Thrown, ItemLost],
    perform(
      Throw,
      (world, actor, { item: stack, direction }) => {
        if (!carried(world, actor).includes(stack)) return refuse("notCarried");
        if (!world.allows(CanDrop, { actor, item: stack }, true)) return refuse("cannotDrop", failCost);
        const slot = slotOf(world, actor, stack);
        if (slot !== undefined) unequip(world, actor, slot);
        const item = takeOut(world, actor, stack, 1);
        const path = flightPath(world, world.positionOf(actor), direction, stops);
        const end = path.at(-1) as Point;
        world.emit(Thrown, { actor, item, path });
        const target = world.occupant(end);
        if (target !== undefined && onHit(world, actor, target, item)) world.destroy(item);
        else scatter(world, item, end, lands);
        return done();
      },
      {
        offer: (world, player) =>
          aims(world, player).flatMap((direction) => carried(world, player).map((item) => ({ item, direction }))),
      },
    ),
  ]);
}
