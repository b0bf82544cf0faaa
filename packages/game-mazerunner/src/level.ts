import { integer, option, type World } from "@delvekit/core";
import { generate, isFree, maze, pickCell, toLevelMap } from "@delvekit/dungeon";
import { distanceField, type Point } from "@delvekit/grid";
import { gold, items, monsters } from "./content";
import { Haul, lost } from "./quest";

export const Width = option("width", integer(20, 100), { default: 20, about: "Cells across, from 20 to 100" });
export const Height = option("height", integer(20, 100), { default: 20, about: "Cells down, from 20 to 100" });

const PERFECT_MAZE = maze();

/** No monster starts within this many steps of the player. */
const SAFE_STEPS = 4;

function carve(world: World): void {
  const { rng } = world;
  const [across, down] = [world.option(Width), world.option(Height)];
  const [width, height] = [2 * across + 1, 2 * down + 1];
  const map = toLevelMap(generate(PERFECT_MAZE, { rng, width, height }), { wall: "post", floor: "path" });
  world.setMap(map);
  for (let y = 0; y < height; y++) {
    for (let x = 1; x < width; x += 2) if (world.terrainAt({ x, y })?.id === "post") world.setTerrain({ x, y }, "beam");
  }
  const side = rng.below(4);
  const along = 2 * rng.below(side % 2 === 0 ? across : down) + 1;
  const sides = [
    { x: along, y: 0 },
    { x: width - 1, y: along },
    { x: along, y: height - 1 },
    { x: 0, y: along },
  ];
  world.setTerrain(sides[side] as Point, "exit");
}

export function buildMaze(world: World): void {
  carve(world);
  const start = pickCell(world) as Point;
  world.place(world.player, start);
  const near = distanceField(world.walkable, start, { ways: 4, limit: SAFE_STEPS });
  // Running totals are rounded, not each count, so that the fractions are not lost.
  let [shares, placed] = [0, 0];
  for (const table of [monsters, items, gold]) {
    const where = (_: unknown, cell: Point): boolean =>
      isFree(world, cell) && (table !== monsters || near.at(cell) > SAFE_STEPS);
    for (const { id, row } of world.rows(table as typeof monsters)) {
      shares += row.share;
      for (; placed < Math.floor((world.level.tiles.length * shares) / 600); placed++) {
        const cell = pickCell(world, { where });
        if (!cell) break;
        world.spawn(table, id, cell);
      }
    }
  }
  const total = world.things().filter((thing) => world.hasTrait(thing, lost)).length;
  world.set(world.player, Haul, { found: 0, total });
}
