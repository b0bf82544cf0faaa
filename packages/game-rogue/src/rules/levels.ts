import { type Entity, type Region, Traits, type World, type WorldView } from "@delvekit/core";
import { generate, gridRooms, Hidden, toLevelMap, wayAt } from "@delvekit/dungeon";
import type { Point } from "@delvekit/grid";
import { spawnRandom, stow } from "@delvekit/items";
import { relics } from "../content/items";
import { monsters } from "../content/monsters";
import { AMULET_DEPTH, staircases, trapKinds } from "../content/places";
import { Hoard } from "./chase";
import { Mean } from "./conditions";
import { hasAmulet } from "./gear";
import { FoodCounter, makeGold, randomItem, rollGold } from "./loot";
import { outfit, pickSpecies } from "./species";
import { findSpot, isBare, isVacant } from "./spots";

/** R4. The top and bottom rows stay rock: the screen has the message and the status there. */
export const SCREEN = { width: 80, height: 24 };

/** R30, R37: for depths 1 to 11, after which darkness and secrets grow no more. */
const GENERATORS = Array.from({ length: 11 }, (_, tenths) =>
  gridRooms({
    dark: tenths / 10,
    mazes: 1 / 15,
    secretDoors: tenths / 50,
    secretCorridors: tenths / 400,
    openEdge: true,
  }),
);

const TERRAIN = {
  rock: "rock",
  wall: "wall",
  sideWall: "side-wall",
  floor: "floor",
  corridor: "passage",
  door: "door",
  secretDoor: "secret-door",
  secretSideDoor: "secret-side-door",
  secretCorridor: "secret-passage",
};

/** R33, R53. */
function placeMonster(world: World, at: Point, depth: number): Entity {
  const monster = world.spawn(monsters, pickSpecies(world, depth), at);
  if (depth !== world.level.depth) outfit(world, monster, depth);
  const carries = depth >= world.deepest && world.rng.chance(world.rowOf(monster, monsters)?.carry ?? 0);
  const item = carries ? randomItem(world) : undefined;
  if (item !== undefined) stow(world, monster, item);
  return monster;
}

/** R33. */
function stockRoom(world: World, room: Region, barren: boolean): void {
  const gold = !barren && world.rng.chance(1, 2) ? findSpot(world, isBare, { room }) : undefined;
  if (gold) world.set(makeGold(world, rollGold(world), gold), Hoard, true);
  const lair = world.rng.chance(gold ? 80 : 25) && findSpot(world, isVacant, { room });
  if (lair) placeMonster(world, lair, world.level.depth);
}

function placeItem(world: World, room?: Region): void {
  const spot = findSpot(world, isBare, { room });
  if (spot) randomItem(world, spot);
}

/** R39. */
function fillTreasureRoom(world: World): void {
  const { rng, level } = world;
  const room = rng.pick(level.regions);
  const area = (room.width - 2) * (room.height - 2);
  const spread = Math.min(8, area - 2);
  const items = 2 + rng.below(spread);
  for (let i = 0; i < items; i++) placeItem(world, room);
  for (let left = Math.min(area, Math.max(2 + rng.below(spread), items + 2)); left > 0; left--) {
    const spot = findSpot(world, isVacant, { room, draws: 10 });
    if (spot) world.set(placeMonster(world, spot, level.depth + 1), Traits, [Mean.name]);
  }
}

/** R40, R41: a spot for a trap or the staircase, cleared of any hidden trap. */
function clearSpot(world: World, fits: typeof isBare): Point | undefined {
  const spot = findSpot(world, fits);
  for (const thing of spot ? world.at(spot) : []) if (world.has(thing, Hidden)) world.destroy(thing);
  return spot;
}

function isBareFloor(world: WorldView, cell: Point): boolean {
  return isBare(world, cell) && wayAt(world, cell) === undefined;
}

/** R40. */
function setTraps(world: World, depth: number): void {
  if (world.rng.below(10) >= depth) return;
  for (let left = Math.min(10, 1 + world.rng.below(Math.floor(depth / 4))); left > 0; left--) {
    const spot = clearSpot(world, isBareFloor);
    const trap = spot && spawnRandom(world, trapKinds, spot);
    if (trap !== undefined) world.set(trap, Hidden, true);
  }
}

/** R29, R38, R41, R110, R112. */
export function buildLevel(world: World, depth: number): void {
  const { rng } = world;
  const generator = GENERATORS[Math.min(depth - 1, 10)] as (typeof GENERATORS)[number];
  world.setMap(toLevelMap(generate(generator, { rng, ...SCREEN }), TERRAIN, "box"));
  const amulet = hasAmulet(world);
  const barren = amulet && depth < world.deepest;
  for (const room of world.level.regions) stockRoom(world, room, barren);
  world.setSlice(FoodCounter, world.slice(FoodCounter) + 1);
  if (!barren) {
    if (rng.chance(1, 20)) fillTreasureRoom(world);
    for (let tries = 0; tries < 9; tries++) if (rng.chance(36)) placeItem(world);
    if (depth >= AMULET_DEPTH && !amulet) world.spawn(relics, "amulet", findSpot(world, isBare));
  }
  setTraps(world, depth);
  world.spawn(staircases, "staircase", clearSpot(world, isBare));
  world.place(world.player, findSpot(world, (_, cell) => isVacant(world, cell) && isBare(world, cell)) as Point);
}
