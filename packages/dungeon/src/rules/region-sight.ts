import {
  type Entity,
  engine,
  integer,
  LevelEntered,
  Moved,
  on,
  type Region,
  type Rule,
  rule,
  type World,
  type WorldView,
} from "@delvekit/core";
import { cellAt, neighbours, type Point } from "@delvekit/grid";
import * as v from "valibot";
import { afterimages } from "./afterimages";
import { type BoxedShape, look, type SightOptions, sightBy } from "./sight";
import { roomAt, wayAt, wayIn, waysSeen } from "./zones";

export { exitToward, regionAt, regionsAt, roomAt, wayAt, wayFields } from "./zones";

/** The player came into a room, by its door or otherwise. `room` is an index into `level.regions`. */
export const RoomEntered = engine.event<{ actor: Entity; room: number }>("roomEntered", ["actor"], { silent: true });

/** The player went out of a room, and is still on its level. */
export const RoomLeft = engine.event<{ actor: Entity; room: number }>("roomLeft", ["actor"], { silent: true });

const Lamps = engine.slice("litRooms", v.array(integer(0)), () => [], { perLevel: true });

function isRoomLit(world: WorldView, room: number | undefined): boolean {
  return room !== undefined && (world.level.regions[room]?.kind === "room" || world.slice(Lamps).includes(room));
}

/** Whether a cell is in a lit room: one of the kind `"room"`, or one that `lightRoom` has lit. */
export function isLit(world: WorldView, cell: Point): boolean {
  return isRoomLit(world, roomAt(world, cell));
}

/** Has the player take in their surroundings as if they had just walked in. */
export function enterRoom(world: World): void {
  const room = roomAt(world, world.positionOf(world.player));
  look(world);
  if (room !== undefined) world.emit(RoomEntered, { actor: world.player, room });
}

/** Lights the player's room for good. Returns false if they are in none. */
export function lightRoom(world: World): boolean {
  const here = world.positionOf(world.player);
  const room = roomAt(world, here);
  if (room === undefined) return false;
  if (!isLit(world, here)) world.slice(Lamps).push(room);
  enterRoom(world);
  return true;
}

const AROUND = neighbours({ x: 0, y: 0 });

/** The neighbouring cells that can be made out: not the walls beside a passage, nor a passage across a solid corner. */
export function cellsAround(world: WorldView, from: Point): Point[] {
  const ways = waysSeen(world);
  const here = wayIn(ways, world, from);
  const { walkable } = world;
  const cells: Point[] = [];
  for (const by of AROUND) {
    const cell = { x: from.x + by.x, y: from.y + by.y };
    const there = wayIn(ways, world, cell);
    const shows =
      here && there
        ? cellAt(walkable, { x: from.x, y: cell.y }) !== 0 || cellAt(walkable, { x: cell.x, y: from.y }) !== 0
        : here !== "passage" && there !== "passage";
    if (shows) cells.push(cell);
  }
  return cells;
}

/** How sight by regions works. */
export interface RegionSightOptions extends Pick<SightOptions, "atOnce"> {
  /** Whether the viewer sees only the cell underfoot. */
  blind?(world: WorldView, viewer: Entity): boolean;
  /**
   * Whether a dark room leaves traces on the map: a creature seen there, until it moves or the player leaves the room,
   * and the floor that was walked blind.
   */
  readonly traces?: boolean;
}

/**
 * The rule of sight without lines: the player sees the cells around, and all of a lit room from anywhere in it. What
 * was seen is remembered, but for the floor of a dark room.
 */
export function regionSight({ blind, atOnce, traces = false }: RegionSightOptions = {}): Rule {
  const shape: BoxedShape = (world, viewer, see, seeAll) => {
    const here = world.positionOf(viewer);
    see(here);
    if (blind?.(world, viewer)) return;
    for (const cell of cellsAround(world, here)) see(cell);
    const room = roomAt(world, here);
    if (isRoomLit(world, room)) seeAll(world.level.regions[room as number] as Region);
  };
  const memory = (world: WorldView, cell: Point): boolean =>
    cellAt(world.walkable, cell) === 0 ||
    wayAt(world, cell) !== undefined ||
    isLit(world, cell) ||
    (traces && blind?.(world, world.player) === true);
  return rule("regionSight", [
    Lamps,
    sightBy(shape, { memory, atOnce }),
    traces ? afterimages(isLit) : [],
    on(LevelEntered, (world, { actor }) => {
      const room = roomAt(world, world.positionOf(actor));
      if (room !== undefined) world.emit(RoomEntered, { actor, room });
    }),
    on(Moved, (world, { actor, from, to }) => {
      if (actor !== world.player) return;
      const [left, entered] = [roomAt(world, from), roomAt(world, to)];
      if (left === entered) return;
      if (left !== undefined) world.emit(RoomLeft, { actor, room: left });
      if (entered !== undefined) world.emit(RoomEntered, { actor, room: entered });
    }),
  ]);
}
