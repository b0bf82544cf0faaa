import { DelvekitError, type World, type WorldView } from "@delvekit/core";
import { generate, isFree, pickCell, rooms, toLevelMap } from "@delvekit/dungeon";
import { inRect, type Point } from "@delvekit/grid";
import { spawnRandom } from "@delvekit/items";
import { exits, monsters, scrolls, weapons } from "./content";

/** The depth of the last level. */
export const BOTTOM = 5;

const halls = rooms({
  minRooms: 3,
  maxRooms: 8,
  minRoomWidth: 5,
  maxRoomWidth: 10,
  minRoomHeight: 4,
  maxRoomHeight: 8,
  gap: 4,
  margin: 3,
  minCorridors: 3,
  maxCorridors: 5,
  linkTo: "random",
});

function isFreeRoomTile(world: WorldView, cell: Point): boolean {
  return isFree(world, cell) && world.level.regions.some((room) => inRect(room, cell));
}

/** Digs a level and fills it. The smallest has 60 room tiles, and the fullest needs 47. */
export function buildLevel(world: World, depth: number): void {
  if (depth > BOTTOM) throw new DelvekitError(`there is no depth ${depth}: MiniRogue has ${BOTTOM} levels`);
  const { rng } = world;
  world.setMap(toLevelMap(generate(halls, { rng, width: 50, height: 20 }), { wall: "wall", floor: "floor" }));
  const freeTile = (): Point => pickCell(world, { where: isFreeRoomTile }) as Point;
  world.place(world.player, freeTile());
  world.spawn(exits, depth === BOTTOM ? "exit" : "stairs", freeTile());
  for (let left = 2 + rng.below(3 * depth); left > 0; left--) spawnRandom(world, monsters, freeTile());
  for (let left = rng.below(5 * (depth + 1)); left > 0; left--)
    spawnRandom(world, rng.pick([weapons, scrolls]), freeTile());
}
