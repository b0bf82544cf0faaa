import { DelvekitError, type Entity, type WorldView } from "@delvekit/core";
import { cellAt, directions, type FieldOfView, fieldOfView, type Grid, offset } from "@delvekit/grid";
import type { SightShape } from "./sight";

/** How far a viewer sees, in cells, or a way to find that out. */
export type SightRange = number | ((world: WorldView, viewer: Entity) => number);

function checkRange(range: SightRange, where: string): void {
  if (typeof range !== "function" && !(range >= 0))
    throw new DelvekitError(`${where}: expected a range of 0 or more, but got ${range}`);
}

function rangeOf(range: SightRange, world: WorldView, viewer: Entity): number {
  return typeof range === "number" ? range : range(world, viewer);
}

/** Sight down the four straight lines, each up to its first opaque cell, and of the cells on either side of them. */
export function fourRays(range: SightRange): SightShape {
  checkRange(range, "fourRays");
  return (world, viewer, see) => {
    const from = world.positionOf(viewer);
    const reach = rangeOf(range, world, viewer);
    see(from);
    for (const direction of directions(4)) {
      const by = offset(direction);
      for (let steps = 1; steps <= reach; steps++) {
        const cell = { x: from.x + by.x * steps, y: from.y + by.y * steps };
        see(cell);
        see({ x: cell.x + by.y, y: cell.y + by.x });
        see({ x: cell.x - by.y, y: cell.y - by.x });
        if (!cellAt(world.transparent, cell)) break;
      }
    }
  };
}

/** Only the buffers are kept, which every look overwrites. They go by the level's grid, and so outlast changes to it. */
const canvases = new WeakMap<Grid, FieldOfView>();

/** Sight all around, of every cell that opaque terrain does not hide. It has no limit unless a range is given. */
export function shadowcasting(range: SightRange = Infinity, shape?: "circle" | "square" | "diamond"): SightShape {
  checkRange(range, "shadowcasting");
  return (world, viewer, see) => {
    const options = {
      radius: Math.max(0, rangeOf(range, world, viewer)),
      shape,
      into: canvases.get(world.transparent),
    };
    const view = fieldOfView(world.transparent, world.positionOf(viewer), options);
    if (view !== options.into) canvases.set(world.transparent, view);
    view.forEach((x, y) => void see({ x, y }));
  };
}
