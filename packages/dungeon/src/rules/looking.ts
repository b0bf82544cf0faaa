import { engine, type World } from "@delvekit/core";
import type { Point } from "@delvekit/grid";

export const Looking = engine.event("looking", [], { silent: true });

/** The player is about to look. A rule adds a test of the cells that it hides, as darkness and smoke do. */
export const Peering = engine.event<{ hides: ((cell: Point) => boolean)[] }>("peering", [], { silent: true });

/** The games in which many cells are changing just now. */
export const blinking = new WeakSet<World>();

/** Changes any number of cells, and has the player look once afterwards instead of after each. */
export function inOneLook(world: World, change: () => void): void {
  blinking.add(world);
  change();
  blinking.delete(world);
  world.emit(Looking, {});
}
