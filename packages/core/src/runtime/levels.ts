import { cellAt } from "@delvekit/grid";
import { createRng } from "../chance/rng";
import { engine } from "../declare/engine";
import type { Entity } from "../declare/schemas";
import { Holding } from "../nouns/entities";
import { resolveDeaths } from "../nouns/health";
import { levelKey, whereabouts } from "../nouns/places";
import { roomNear } from "../nouns/routes";
import { endLevelStatuses } from "../nouns/statuses";
import type { Arrival, Level, LevelMap, Whereabouts, WorldView } from "../world";
import { Board, emptyBoard, levelAt } from "./board";
import type { Runtime } from "./runtime";

/** The player is about to leave a level for the depth `to`. `place` and `toPlace` are there for named places. */
export const LevelLeft = engine.event<{ actor: Entity; depth: number; place?: string; to: number; toPlace?: string }>(
  "levelLeft",
  ["actor"],
  {
    silent: true,
  },
);

/** The player has arrived on a level, from depth `from` or at the start. `fresh` unless it was kept from before. */
export const LevelEntered = engine.event<{
  actor: Entity;
  depth: number;
  place?: string;
  from: number | null;
  fromPlace?: string;
  fresh: boolean;
}>("levelEntered", ["actor"]);

/** Where things stand, as `[entity, x, y]`; within a cell, in order of arrival. */
export type Places = [entity: Entity, x: number, y: number][];

/** A level that waits for the player's return. Its entities still exist, off the map. */
export interface KeptLevel {
  level: Level;
  places: Places;
  slices: Record<string, unknown>;
}

/** The most cells that a level may have. */
export const MAX_CELLS = 4096 * 4096;

export function placesOf(world: Runtime): Places {
  const places: Places = [];
  const isSmall = (entity: Entity): boolean => world.bodies.get(entity)?.size === 1;
  for (const { id, at, size } of world.bodies.values()) {
    if (!at) continue;
    const there = world.at(at);
    if (size > 1 || there.length === 1) places.push([id, at.x, at.y]);
    else if (there.find(isSmall) === id) for (const entity of there.filter(isSmall)) places.push([entity, at.x, at.y]);
  }
  return places;
}

export function setMap(world: Runtime, { width, height, tiles, palette, regions = [] }: LevelMap): void {
  if (tiles.length !== width * height || tiles.length > MAX_CELLS) {
    throw new Error(
      `a ${width} x ${height} map needs ${width * height} tiles, at most ${MAX_CELLS}, but has ${tiles.length}`,
    );
  }
  // A build may start again with another map; what it had placed goes with the old one.
  for (const entity of world.things()) {
    if (entity === world.player) world.lift(entity);
    else world.destroy(entity);
  }
  const level = levelAt(world.level, {
    width,
    height,
    // Not `slice`: a Buffer's would share its memory with the caller, and with every fork.
    tiles: new Uint8Array(tiles),
    palette: [...palette],
    regions: regions.map(({ kind, x, y, width, height, tiles }) => ({ kind, x, y, width, height, tiles })),
  });
  world.board = new Board(level, world.ruleset, world.cleared);
  world.cleared = undefined;
  for (const slice of world.ruleset.slices) if (slice.perLevel) world.setSlice(slice, slice.initial(world));
}

/** Kept levels give up what has since been destroyed, picked up or brought to the level whose places these are. */
function releaseFetched(world: Runtime, places: Places): void {
  const fetched = new Set(places.map(([entity]) => entity));
  for (const holder of world.having(Holding)) for (const thing of world.need(holder, Holding)) fetched.add(thing);
  fetched.delete(world.player);
  for (const kept of world.kept)
    kept.places = kept.places.filter(([entity]) => !fetched.has(entity) && world.exists(entity));
}

function leave(world: Runtime, to: Whereabouts): void {
  const { level, player, ruleset } = world;
  const { keep } = ruleset.definition.levels;
  if (keep && !world.isPlaced(player)) throw new Error("the player must be on the map to leave a level that is kept");
  // The slain leave their rewards and remains here. The player's own death still waits for the end of the action.
  resolveDeaths(world, false);
  world.emit(LevelLeft, {
    actor: player,
    ...whereabouts(level),
    to: to.depth,
    ...(to.place !== undefined && { toPlace: to.place }),
  });
  endLevelStatuses(world, player);
  world.stop();
  const places = placesOf(world);
  if (keep) {
    releaseFetched(world, places);
    const own = ruleset.slices.filter((slice) => slice.perLevel);
    world.kept.push({
      level,
      places,
      slices: Object.fromEntries(own.map((slice) => [slice.name, world.slice(slice)])),
    });
  }
  for (const [entity] of places) {
    if (keep || entity === player) world.lift(entity);
    else world.destroy(entity);
  }
}

function build(world: Runtime, where: Whereabouts): void {
  const key = levelKey(where);
  const visit = (world.visits[key] ?? 0) + 1;
  world.visits[key] = visit;
  world.cleared = world.board;
  world.board = emptyBoard(world.ruleset, where);
  // With a stream of its own, a level is the same for a seed however the levels before it were played.
  const rulesRng = world.rng;
  world.rng = createRng(world.seed, "level", key, visit);
  world.building = true;
  world.ruleset.definition.levels.build(world, where.depth);
  world.building = false;
  world.rng = rulesRng;
  if (!world.isPlaced(world.player)) throw new Error(`levels.build of ${world.ruleset.id} did not place the player`);
}

export function enterLevel(world: Runtime, depth: number, { place, at }: Arrival = {}): void {
  if (!Number.isSafeInteger(depth)) throw new RangeError(`cannot enter depth ${depth}: give a whole number`);
  const where = whereabouts({ depth, place });
  const from = world.level.tiles.length > 0 ? whereabouts(world.level) : undefined;
  if (from) leave(world, where);
  world.deepest = Math.max(world.deepest, depth);
  const kept = world.kept.find(({ level }) => level.depth === depth && level.place === place);
  if (kept) {
    world.kept = world.kept.filter((other) => other !== kept);
    world.board = new Board(kept.level, world.ruleset);
    for (const slice of world.ruleset.slices) if (slice.perLevel) world.setSlice(slice, kept.slices[slice.name]);
    for (const [entity, x, y] of kept.places) if (world.exists(entity)) world.place(entity, { x, y });
  } else build(world, where);
  const wanted = at?.(world);
  const isOpen = wanted && cellAt(world.walkable, wanted) && (world.occupant(wanted) ?? world.player) === world.player;
  const cell = isOpen ? wanted : wanted && roomNear(world, world.player, wanted);
  if (cell) world.place(world.player, cell);
  const origin = { from: from?.depth ?? null, ...(from?.place !== undefined && { fromPlace: from.place }) };
  world.emit(LevelEntered, { actor: world.player, ...where, ...origin, fresh: !kept });
}

/**
 * The index of each cell that has been given other terrain, oldest first. The list only grows, and a level that is
 * entered or loaded starts a new one, so a cache that is kept by it can catch up at the cost of the changes alone.
 */
export function alteredCells(world: WorldView): readonly number[] {
  return (world as Runtime).board.altered;
}
