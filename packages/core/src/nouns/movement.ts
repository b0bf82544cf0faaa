import { cellAt, type Direction, directions, offset, type Point, step, type Ways } from "@delvekit/grid";
import { action, done, refuse } from "../declare/actions";
import { overrule, perform } from "../declare/hooks";
import { directionSchema, type Entity } from "../declare/schemas";
import { check, component, event } from "../declare/tokens";
import { type Rule, rule } from "../ruleset";
import type { World, WorldView } from "../world";

/** Takes one step. */
export const Move = action("move", { direction: directionSchema });

/** Lets a turn pass. */
export const Wait = action("wait");

/** The way that an entity last moved or tried to. Only entities that are given one keep it up to date. */
export const Facing = component("facing", directionSchema);

/** Something went from one cell to another. */
export const Moved = event<{ actor: Entity; from: Point; to: Point }>("moved", ["actor"]);

/** Something arrived in the cell where `thing` lies. Gold, traps and stairs react to it. */
export const SteppedOn = event<{ actor: Entity; thing: Entity; from: Point }>("steppedOn", ["actor", "thing"], {
  silent: true,
});

/** A step was blocked, by `target` or else by the terrain. */
export const Bumped = event<{ actor: Entity; target: Entity | null; at: Point }>("bumped", ["actor", "target"]);

/** Whether a step is allowed. Before rulings, it is whether the terrain is open and nothing solid is there. */
export const CanEnter = check<{ actor: Entity; from: Point; to: Point }>("canEnter", ["actor"]);

/** Whether an entity could step in a direction now. */
export function canStep(world: WorldView, actor: Entity, direction: Direction): boolean {
  const from = world.positionOf(actor);
  return canEnter(world, actor, from, step(from, direction));
}

function canEnter(world: WorldView, actor: Entity, from: Point, to: Point): boolean {
  return world.allows(
    CanEnter,
    { actor, from, to },
    cellAt(world.walkable, to) !== 0 && world.occupant(to) === undefined,
  );
}

/** Whether a diagonal between neighbouring cells passes solid terrain on either side. */
export function cutsCorner(world: WorldView, from: Point, to: Point): boolean {
  if (from.x === to.x || from.y === to.y) return false;
  return !cellAt(world.walkable, { x: from.x, y: to.y }) || !cellAt(world.walkable, { x: to.x, y: from.y });
}

/** Puts an entity in a cell and tells the rules: `Moved`, then `SteppedOn` for each thing there, newest first. */
export function moveTo(world: World, actor: Entity, to: Point): void {
  const from = world.positionOf(actor);
  const { level } = world;
  const there = world.at(to);
  world.place(actor, to);
  const arrived = world.positionOf(actor);
  world.emit(Moved, { actor, from, to });
  for (let i = there.length - 1; i >= 0; i--) {
    // A reaction may have whisked the actor away, or taken the thing.
    if (world.level !== level || !world.isPlaced(actor) || world.positionOf(actor) !== arrived) return;
    const thing = there[i] as Entity;
    if (thing !== actor && world.isPlaced(thing)) world.emit(SteppedOn, { actor, thing, from });
  }
}

/** How creatures walk. */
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
    perform(
      Move,
      (world, actor, { direction }) => {
        const by = offset(direction);
        if (ways === 4 && by.x !== 0 && by.y !== 0) return refuse("badDirection");
        if (world.has(actor, Facing)) world.set(actor, Facing, direction);
        const from = world.positionOf(actor);
        const to = { x: from.x + by.x, y: from.y + by.y };
        if (canEnter(world, actor, from, to)) {
          moveTo(world, actor, to);
          return walked;
        }
        const reachable = cutCorners || !cutsCorner(world, from, to);
        world.emit(Bumped, { actor, target: (reachable && world.occupant(to)) || null, at: to });
        return blocked;
      },
      { offer: () => directions(ways).map((direction) => ({ direction })) },
    ),
    cutCorners ? [] : overrule(CanEnter, (world, { from, to }) => (cutsCorner(world, from, to) ? false : undefined)),
    wait ? perform(Wait, () => walked) : [],
  ]);
}
