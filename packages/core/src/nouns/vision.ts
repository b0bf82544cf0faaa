import { inBounds, indexOf, type Point } from "@delvekit/grid";
import * as v from "valibot";
import type { Kind } from "../declare/content";
import { engine } from "../declare/engine";
import { type Entity, ref } from "../declare/schemas";
import type { WorldView } from "../world";

/**
 * What the player sees and remembers of this level, cell by cell; null while all of it is in view. A sight rule keeps
 * it up to date. `ground` and `things` are memories: 0 for none, or else 1 more than an index into `palette`.
 */
export const Vision = engine.slice(
  "vision",
  v.nullable(
    v.strictObject({
      visible: v.instance(Uint8Array),
      ground: v.instance(Uint16Array),
      things: v.instance(Uint16Array),
      palette: v.array(ref("kinds")),
    }),
  ),
  () => null,
  { perLevel: true },
);

/** Whether the player perceives a thing. Before rulings, it is whether the thing's cell is in sight. */
export const CanSee = engine.check<{ viewer: Entity; target: Entity }>("canSee", ["viewer", "target"]);

const LAYERS = ["player", "monster", "projectile", "item", "gold", "stairs", "trap", "feature", "terrain", undefined];

/** The uppermost of the things in a cell that the player perceives and `include` accepts; the newest among equals. */
export function topThing(world: WorldView, cell: Point, include?: (looks: Kind) => boolean): Entity | undefined {
  let top: Entity | undefined;
  let topLayer = LAYERS.length;
  for (const entity of world.at(cell)) {
    if (!world.perceives(entity)) continue;
    const looks = world.appearanceOf(entity);
    const layer = LAYERS.indexOf(looks.category);
    if (layer <= topLayer && (include?.(looks) ?? true)) [top, topLayer] = [entity, layer];
  }
  return top;
}

/** All the things in a cell that the player perceives, the uppermost last. */
export function thingsSeen(world: WorldView, cell: Point): Entity[] {
  const layer = (entity: Entity): number => LAYERS.indexOf(world.appearanceOf(entity).category);
  return world
    .at(cell)
    .filter((entity) => world.perceives(entity))
    .sort((a, b) => layer(b) - layer(a));
}

/** All that the player knows of one cell. Views and bots are built from this alone. */
export interface Glimpse {
  /** Whether the cell is in sight now. */
  readonly seen: boolean;
  /** The terrain, as seen or remembered. */
  readonly ground: Kind | undefined;
  /** What the uppermost thing looks like, as perceived or remembered. */
  readonly thing: Kind | undefined;
  /** That thing, if it is perceived now. */
  readonly entity: Entity | undefined;
}

/** What the player sees or remembers of a cell. */
export function glimpse(world: WorldView, cell: Point): Glimpse {
  const seen = world.sees(cell);
  const entity = topThing(world, cell);
  const thing = entity === undefined ? undefined : world.appearanceOf(entity);
  if (seen) return { seen, ground: world.terrainAppearanceAt(cell), thing, entity };
  const vision = world.slice(Vision);
  if (!vision || !inBounds(world.level, cell)) return { seen, ground: undefined, thing, entity };
  const index = indexOf(world.level, cell);
  const recall = (memory: number | undefined): Kind | undefined =>
    memory ? world.ruleset.kinds.get(vision.palette[memory - 1] as string) : undefined;
  return { seen, ground: recall(vision.ground[index]), thing: thing ?? recall(vision.things[index]), entity };
}
