import { gainExperience } from "@delvekit/combat";
import {
  during,
  event,
  Facing,
  phase,
  ref,
  rule,
  Traits,
  task,
  terrain,
  Upkeep,
  type World,
  type WorldView,
} from "@delvekit/core";
import { isFree, pickCell } from "@delvekit/dungeon";
import { directions, distance, indexOf, labelRegions, type Point, step } from "@delvekit/grid";
import { oddsFields, pickLoot } from "@delvekit/items";
import * as v from "valibot";
import { MapXp } from "./classes";
import { Flees, monsters, rarities, spawnMonster } from "./monsters";
import { levelOf } from "./stats";

/** Grass and the obstacles (W21). */
export const ground = terrain({
  fields: { weight: oddsFields.weight, smashesInto: v.optional(ref("terrain")) },
  rows: {
    grass: { glyph: ".", color: "green", sprite: "grass", weight: 0 },
    tree: { glyph: "&", color: "green", sprite: "pine-tree", solid: true },
    stone: { glyph: "*", color: "gray", sprite: "stone-pile", solid: true, smashesInto: "grass" },
  },
});

/** Heroes grow on past this level, but their maps, by then of a million cells, do not. */
const LARGEST_MAP = 200;

/** Times that obstacles are placed anew before a map does without them. */
const ATTEMPTS = 100;

/** A random number of things, from `least` to `most` in 100 cells (W22, W34). */
function share(world: World, least: number, most: number): number {
  const cells = world.level.tiles.length;
  return world.rng.range(Math.floor((least * cells) / 100), Math.floor((most * cells) / 100));
}

/** One of the four cells that lie one step short of the middle of an edge (W36). */
function pickPost(world: World, centre: Point): Point | undefined {
  const posts = directions(4)
    .map((direction) => step(centre, direction, centre.x - 1))
    .filter((post) => isFree(world, post));
  return posts.length > 0 ? world.rng.pick(posts) : undefined;
}

/** Spawns a map's monsters, the rarest first (W34, W37). */
function addMonsters(world: World, level: number, centre: Point): void {
  const band = level < 5 ? "low" : level < 10 ? "mid" : "high";
  const total = share(world, 5, 7);
  let left = total;
  for (const { id: rarity, row } of world.rows(rarities)) {
    const pool = world.rows(monsters).flatMap(({ id, row }) => (row[band] === rarity ? { ...row, id } : []));
    const where = (_: WorldView, cell: Point): boolean => distance(cell, centre) >= row.distance && isFree(world, cell);
    for (let count = row.onPost ? 1 : row.oneIn ? Math.floor(total / row.oneIn) : left; count > 0; count--, left--) {
      const kind = pickLoot(pool, world.rng, level);
      const cell = kind && (row.onPost ? pickPost(world, centre) : pickCell(world, { where }));
      if (!cell) break;
      spawnMonster(world, kind.id, cell, level + world.rng.range(...row.above), row.dropChance);
    }
  }
}

function reachesBorder({ walkable }: WorldView, centre: Point): boolean {
  const { labels, regions } = labelRegions(walkable, 4);
  const own = regions[(labels[indexOf(walkable, centre)] as number) - 1];
  return !!own && (Math.min(own.x, own.y) === 0 || Math.max(own.x + own.width, own.y + own.height) === walkable.width);
}

/** Scatters trees and stones, and again if they shut the hero in (W22). */
function addObstacles(world: World, centre: Point): void {
  const pool = world.rows(ground).map(({ id, row: { weight } }) => ({ id, weight }));
  const count = share(world, 2, 4);
  for (let attempts = 0; attempts < ATTEMPTS; attempts++) {
    const cells = Array.from({ length: count }, () => {
      const cell = pickCell(world) ?? centre;
      world.setTerrain(cell, pickLoot(pool, world.rng)?.id ?? "grass");
      return cell;
    });
    if (reachesBorder(world, centre)) return;
    for (const cell of cells) world.setTerrain(cell, "grass");
  }
}

/** Makes the map for a hero's level, which is its depth (W17). */
export function buildMap(world: World, level: number): void {
  const size = Math.min(level, LARGEST_MAP);
  const side = (size - 1) * 5 + 10 - (size % 2);
  const centre = { x: side >> 1, y: side >> 1 };
  world.setMap({ width: side, height: side, tiles: new Uint8Array(side * side), palette: ["grass"] });
  world.place(world.player, centre);
  world.set(world.player, Facing, "s");
  if (level === 1) {
    world.set(spawnMonster(world, "paleStag", pickPost(world, centre) as Point, 1, 0), Traits, [Flees.name]);
    return;
  }
  addMonsters(world, level, centre);
  addObstacles(world, centre);
}

/** Whether a cell lies on the map's border. */
export function onBorder({ level }: WorldView, { x, y }: Point): boolean {
  return Math.min(x, y) === 0 || Math.max(x, y) === level.width - 1;
}

/** Ends the turn, on a fresh map for the hero's present level. */
export function nextMap(world: World): void {
  world.enterLevel(levelOf(world, world.player));
  world.endTurn();
}

/** The hero reached the border. */
export const MapFinished = event("mapFinished");

const FinishMap = task("finishMap", (world) => {
  const hero = world.player;
  world.emit(MapFinished, {});
  gainExperience(world, hero, world.read(MapXp, { hero }, world.level.depth * 1000));
  nextMap(world);
});

/** The moment after the hero's move and all its prompts. */
export const Arrival = phase("arrival");

/** The border finishes a map, after any healing and before the monsters act (W19, W20). */
export const mapRules = rule("maps", [
  [MapFinished, FinishMap, MapXp],
  during(Arrival, (world, hero) => {
    if (!onBorder(world, world.positionOf(hero))) return;
    world.schedule(Upkeep);
    world.schedule(FinishMap);
  }),
]);
