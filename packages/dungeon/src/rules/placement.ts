import { type Kind, type Rng, ruledFields, type WorldView } from "@delvekit/core";
import { cellAt, type Point, type Rect } from "@delvekit/grid";
import type { groundFields } from "./ground/fields";

/** Whether a cell can be walked on, does no harm, and holds nothing at all. */
export function isFree(world: WorldView, cell: Point): boolean {
  if (cellAt(world.walkable, cell) === 0 || world.at(cell).length > 0) return false;
  const { cost, does } = ruledFields(world.terrainAt(cell) as Kind, {} as typeof groundFields);
  return !does && (typeof cost !== "object" || cost.walk !== undefined);
}

/** Which cells will do. */
export interface CellFilter {
  /** The box to look in; the whole map unless given. */
  readonly within?: Rect;
  /** The test that a cell must pass; `isFree` unless given. */
  readonly where?: (world: WorldView, cell: Point) => boolean;
}

/** Every cell that will do, in reading order. */
export function findCells(world: WorldView, { within, where = isFree }: CellFilter = {}): Point[] {
  const { x: left, y: top, width, height } = within ?? { ...world.level, x: 0, y: 0 };
  const cells: Point[] = [];
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) if (where(world, { x, y })) cells.push({ x, y });
  }
  return cells;
}

/** Blind draws before searching. Filling a level then costs about as much as the things placed, not the map each time. */
const BLIND_DRAWS = 64;

/** One of the cells that will do, each equally likely; undefined if there is none. */
export function pickCell(world: WorldView & { readonly rng: Rng }, filter: CellFilter = {}): Point | undefined {
  const { within, where = isFree } = filter;
  const { width, height } = within ?? world.level;
  for (let draws = 0; draws < BLIND_DRAWS; draws++) {
    const cell = { x: (within?.x ?? 0) + world.rng.below(width), y: (within?.y ?? 0) + world.rng.below(height) };
    if (where(world, cell)) return cell;
  }
  const cells = findCells(world, filter);
  return cells.length > 0 ? world.rng.pick(cells) : undefined;
}
