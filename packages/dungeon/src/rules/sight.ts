import {
  type Entity,
  type Kind,
  LevelEntered,
  Moved,
  on,
  Ready,
  type Rule,
  rule,
  TerrainChanged,
  topThing,
  Vision,
  type World,
  type WorldView,
} from "@delvekit/core";
import { inBounds, indexOf, neighbours, type Point } from "@delvekit/grid";
import { blinking, Looking, Peering } from "./looking";

/** A way of seeing: it calls `see` for each cell in sight. Repeats and cells beyond the edge do no harm. */
export type SightShape = (world: WorldView, viewer: Entity, see: (cell: Point) => void) => void;

/** How the player sees. */
export interface SightOptions {
  readonly shape: SightShape;
  /** Whether cells stay on the map once seen; a function chooses cell by cell. Creatures never do. True unless given. */
  readonly memory?: boolean | ((world: WorldView, cell: Point) => boolean);
  /** Whether a change of terrain shows at once. Otherwise it shows at the next move or action. True unless given. */
  readonly atOnce?: boolean;
}

type VisionState = NonNullable<ReturnType<typeof Vision.initial>>;

function visionOf(world: World): VisionState {
  const known = world.slice(Vision);
  if (known) return known;
  const { length } = world.level.tiles;
  const vision = {
    visible: new Uint8Array(length),
    ground: new Uint16Array(length),
    things: new Uint16Array(length),
    palette: [],
  };
  world.setSlice(Vision, vision);
  return vision;
}

/** 1 more than the place of a kind in the palette. */
export function memoryOf(vision: VisionState, kind: Kind | undefined): number {
  if (!kind) return 0;
  return vision.palette.indexOf(kind.key) + 1 || vision.palette.push(kind.key);
}

const staysPut = ({ category }: Kind): boolean =>
  category !== "player" && category !== "monster" && category !== "projectile";

/** Puts a cell on the player's map as it looks now, with the uppermost thing that `things` accepts. */
export function remember(world: World, cell: Point, things: (looks: Kind) => boolean = staysPut): void {
  if (!inBounds(world.level, cell)) return;
  const vision = visionOf(world);
  const index = indexOf(world.level, cell);
  // Things are remembered as they would be seen from close by, also when the cell is mapped from afar.
  const visible = vision.visible[index] as number;
  vision.visible[index] = 1;
  const thing = world.at(cell).length > 0 ? topThing(world, cell, things) : undefined;
  vision.visible[index] = visible;
  vision.ground[index] = memoryOf(vision, world.terrainAppearanceAt(cell));
  if (thing !== undefined || things === staysPut) {
    vision.things[index] = memoryOf(vision, thing === undefined ? undefined : world.appearanceOf(thing));
  }
}

/** Works out anew what the player sees. That happens by itself on arriving or moving, when terrain changes, and before each action. */
export function look(world: World): void {
  world.emit(Looking, {});
}

/** The rule of sight and memory. Without it, the whole level is always in view. */
export function sight({ shape, memory = true, atOnce = true }: SightOptions): Rule {
  const update = (world: World): void => {
    const vision = visionOf(world);
    const { level } = world;
    const { visible, ground, things } = vision;
    // Most cells are bare, and all bare cells of one terrain leave the same memory.
    const byTile: (number | undefined)[] = [];
    const hides: ((cell: Point) => boolean)[] = [];
    world.emit(Peering, { hides });
    visible.fill(0);
    const { width, height } = level;
    shape(world, world.player, (cell) => {
      const { x, y } = cell;
      if (!(x >= 0 && y >= 0 && x < width && y < height)) return;
      const index = y * width + x;
      if (visible[index] || (hides.length > 0 && hides.some((hidden) => hidden(cell)))) return;
      visible[index] = 1;
      if (!memory) return;
      const tile = level.tiles[index] as number;
      const known = byTile[tile];
      if (known === undefined || world.at(cell).length > 0) {
        remember(world, cell);
        byTile[tile] = ground[index];
      } else {
        ground[index] = known;
        things[index] = 0;
      }
      if (memory !== true && !memory(world, cell)) ground[index] = 0;
    });
  };
  return rule("sight", [
    on(Looking, update),
    on(Ready, update),
    on(LevelEntered, update),
    on(Moved, (world, { actor }) => {
      if (actor === world.player) update(world);
    }),
    atOnce
      ? on(TerrainChanged, (world, { at }) => {
          if (blinking.has(world)) return;
          // A cell that hides others, or no longer does, is in sight itself or lies beside one that is.
          const matters = [at, ...neighbours(at)].some((cell) => world.sees(cell));
          if (matters && world.isPlaced(world.player)) update(world);
        })
      : [],
  ]);
}
