import { postGuard } from "@delvekit/combat";
import { type Entity, type KindRow, kinds, type Table, type World } from "@delvekit/core";
import { findCells } from "@delvekit/dungeon";
import type { Point } from "@delvekit/grid";
import { pickKind, spawnRandom } from "@delvekit/items";
import { chamberAt, freeAround, isFreeTile, openChambers, patchesOf, pickTile } from "./chambers";
import { enemies, Guardian } from "./enemies";
import { piles } from "./gold";
import { Drawings, type Floor, floorAt, lacking, type Mark, pairHoards, spareTiles } from "./layout";
import { potions } from "./potions";

/** The way down. */
export const stairways = kinds("stairs", {
  category: "stairs",
  rows: { stairway: { glyph: "\\", color: "blue", sprite: "stairs" } },
});

/** What a random floor holds (C44). Dragons do not count. */
const QUOTA = { potions: 10, piles: 10, enemies: 20 };

/** Times that a hoard's place is drawn again before the whole floor is searched for one. */
const REDRAWS = 100;

/** Gives a pile its guard on a free tile next to it, if it wants one and there is room (C47). */
function addGuard(world: World, pile: Entity): boolean {
  const guard = world.rowOf(pile, piles)?.guard;
  const room = guard === undefined ? [] : freeAround(world, world.positionOf(pile));
  if (guard === undefined || room.length === 0) return false;
  postGuard(world, world.spawn(enemies, guard, world.rng.pick(room)), pile);
  return true;
}

function placeDrawn(world: World, floor: Floor): void {
  const entities = floor.things.map(({ thing, at }) => {
    if (thing === "anyPotion") return spawnRandom(world, potions, at);
    const [table, id] = thing.split(".") as [string, string];
    if (thing !== "player") return world.spawn(world.ruleset.tables.get(table) as Table<KindRow>, id, at);
    world.place(world.player, at);
    return world.player;
  });
  const drawn = (mark: Mark): Entity[] =>
    entities.filter((_, index): _ is Entity => floor.things[index]?.thing === mark);
  const [dragons, pairs] = [drawn("enemies.dragon"), pairHoards(floor)];
  // A new dragon never takes a tile that the player or the stairway needs.
  let spare = spareTiles(floor) - lacking(floor);
  drawn("piles.hoard").forEach((hoard, index) => {
    const dragon = dragons[pairs[index] ?? -1];
    if (dragon !== undefined) postGuard(world, dragon, hoard);
    else if (spare > 0 && addGuard(world, hoard)) spare--;
  });
}

/** A free tile, in none of the chambers of some things if that is possible (C44, C59). */
function tileApartFrom(world: World, things: readonly Entity[]): Point {
  const shunned = new Set(things.map((thing) => chamberAt(world, world.positionOf(thing))));
  const open = openChambers(world);
  const apart = open.filter(({ label }) => !shunned.has(label));
  return pickTile(world, apart.length > 0 ? apart : open) as Point;
}

/** The first tile drawn that has room for a guard beside it (C47). */
function roomyTile(world: World, first: Point): Point | undefined {
  const roomy = (cell: Point): boolean => isFreeTile(world, cell) && freeAround(world, cell).length > 0;
  if (roomy(first)) return first;
  const open = openChambers(world);
  for (let redraws = 0; redraws < REDRAWS; redraws++) {
    const cell = pickTile(world, open) as Point;
    if (roomy(cell)) return cell;
  }
  const cells = findCells(world, { where: (_, cell) => roomy(cell) });
  return cells.length > 0 ? world.rng.pick(cells) : undefined;
}

function addPile(world: World, tile: Point): void {
  const kind = pickKind(world, piles);
  if (!kind) return;
  const place = kind.row.guard === undefined ? tile : roomyTile(world, tile);
  addGuard(world, world.spawn(piles, place ? kind.id : "normal", place ?? tile));
}

/** Adds what a floor lacks, in the order of C44. */
function topUp(world: World): void {
  if (!world.isPlaced(world.player)) world.place(world.player, tileApartFrom(world, world.things(stairways)));
  if (world.things(stairways).length === 0) world.spawn(stairways, "stairway", tileApartFrom(world, [world.player]));
  const add = (count: number, place: (tile: Point) => void): void => {
    for (let left = count; left > 0; left--) {
      const tile = pickTile(world, openChambers(world));
      if (tile) place(tile);
    }
  };
  const roamers = world.things(enemies).filter((enemy) => !world.hasTrait(enemy, Guardian));
  add(QUOTA.potions - world.things(potions).length, (tile) => spawnRandom(world, potions, tile));
  add(QUOTA.piles - world.things(piles).length, (tile) => addPile(world, tile));
  add(QUOTA.enemies - roamers.length, (tile) => spawnRandom(world, enemies, tile));
}

/** Makes a floor: what is drawn, topped up unless it has both the player and a stairway (C58, C59). */
export function buildFloor(world: World, depth: number): void {
  const floor = floorAt(world.option(Drawings), depth);
  const regions = patchesOf(floor.map, "floor").regions.map((chamber) => ({ ...chamber, kind: "room" }));
  world.setMap({ ...floor.map, regions });
  placeDrawn(world, floor);
  if (lacking(floor) > 0) topUp(world);
}
