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
import { inBounds, indexOf, neighbours, type Point, type Rect } from "@delvekit/grid";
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

/** A shape that can also show all of a box at once. Such cells are remembered whatever `memory` says. */
export type BoxedShape = (...args: [...Parameters<SightShape>, seeAll: (box: Rect) => void]) => void;

function survey(world: World, shape: BoxedShape, memory: NonNullable<SightOptions["memory"]>): void {
  const { visible, ground, things } = visionOf(world);
  const { width, height, tiles } = world.level;
  // Most cells are bare, and all bare cells of one terrain leave the same memory.
  const byTile: number[] = new Array(world.level.palette.length).fill(0);
  const hides: ((cell: Point) => boolean)[] = [];
  world.emit(Peering, { hides });
  visible.fill(0);
  const isHidden = (cell: Point): boolean => hides.some((hidden) => hidden(cell));
  /** Returns whether the cell is newly seen. */
  const take = (x: number, y: number): boolean => {
    const index = y * width + x;
    if (visible[index] || (hides.length > 0 && isHidden({ x, y }))) return false;
    visible[index] = 1;
    if (!memory) return true;
    const tile = tiles[index] as number;
    const known = byTile[tile];
    if (known && world.at({ x, y }).length === 0) {
      ground[index] = known;
      things[index] = 0;
    } else {
      remember(world, { x, y });
      byTile[tile] = ground[index] as number;
    }
    return true;
  };
  const see = (cell: Point): void => {
    const { x, y } = cell;
    const isNew = x >= 0 && y >= 0 && x < width && y < height && take(x, y);
    if (isNew && typeof memory === "function" && !memory(world, cell)) ground[y * width + x] = 0;
  };
  shape(world, world.player, see, (box) => {
    const [right, bottom] = [Math.min(width, box.x + box.width), Math.min(height, box.y + box.height)];
    for (let y = Math.max(0, box.y); y < bottom; y++) for (let x = Math.max(0, box.x); x < right; x++) take(x, y);
  });
}

/** The rule of sight and memory. Without it, the whole level is always in view. */
export function sight(options: SightOptions): Rule {
  return sightBy(options.shape, options);
}

export function sightBy(shape: BoxedShape, { memory = true, atOnce = true }: Omit<SightOptions, "shape">): Rule {
  const update = (world: World): void => survey(world, shape, memory);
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
