import { derived, type LevelMap, terrain, type World, type WorldView } from "@delvekit/core";
import { pickCell } from "@delvekit/dungeon";
import { indexOf, labelRegions, neighbours, type Patch, type Point, type Regions } from "@delvekit/grid";

/** The terrain (C3). */
export const ground = terrain({
  rows: {
    void: { glyph: " ", sprite: "void", solid: true },
    wall: { glyph: "-", sprite: "wall", solid: true },
    sideWall: { name: "wall", glyph: "|", sprite: "wall", solid: true },
    floor: { glyph: ".", sprite: "floor" },
    doorway: { glyph: "+", sprite: "door" },
    passage: { glyph: "#", sprite: "passage" },
  },
});

/** The patches that some kinds of terrain form, diagonals included. */
export function patchesOf({ width, height, tiles, palette }: LevelMap, ...ids: string[]): Regions {
  const counts = palette.map((id) => Number(ids.includes(id)));
  return labelRegions({ width, height, cells: tiles.map((tile) => counts[tile] as number) }, 8);
}

/** The floor's chambers (C3). */
export const Chambers = derived("chambers", ({ level }) => patchesOf(level, "floor"));

/** The label of the chamber that a cell of the board lies in, or 0 for none. */
export function chamberAt(world: WorldView, cell: Point): number {
  return world.derive(Chambers).labels[indexOf(world.level, cell)] as number;
}

/** Whether a cell is a floor tile with nothing on it. */
export function isFreeTile(world: WorldView, cell: Point): boolean {
  return world.terrainAt(cell)?.id === "floor" && world.at(cell).length === 0;
}

/** The free tiles next to a cell. */
export function freeAround(world: WorldView, cell: Point): Point[] {
  return neighbours(cell).filter((next) => isFreeTile(world, next));
}

/** The chambers that have a free tile, while a floor is being filled and no two things share a cell. */
export function openChambers(world: WorldView): Patch[] {
  const { regions } = world.derive(Chambers);
  const taken = new Int32Array(regions.length + 1);
  for (const thing of world.things()) (taken[chamberAt(world, world.positionOf(thing))] as number)++;
  return regions.filter(({ label, tiles }) => tiles > (taken[label] as number));
}

/** One of some open chambers, all equally likely, and then a free tile in it (C45). */
export function pickTile(world: World, chambers: readonly Patch[]): Point | undefined {
  if (chambers.length === 0) return undefined;
  const within = world.rng.pick(chambers);
  return pickCell(world, {
    within,
    where: (_, cell) => chamberAt(world, cell) === within.label && isFreeTile(world, cell),
  });
}
