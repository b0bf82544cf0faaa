import {
  cellsOf,
  DelvekitError,
  type Entity,
  type Game,
  type Kind,
  type KindRow,
  moveTo,
  type Ruleset,
  type Table,
  Vision,
  type World,
  type WorldView,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { look, remember } from "@delvekit/dungeon";
import { inBounds, type Point } from "@delvekit/grid";
import type { Choice } from "../protocol";

/** A change that no input could make. It is made as a rule would make it, so the other rules hear of it. */
export interface Edit {
  readonly says: string;
  /** Throws if it cannot be made, which may leave the game half changed: give it a copy. */
  apply(game: Game): void;
}

const where = ({ x, y }: Point): string => `(${x}, ${y})`;

function edit(says: string, change: (world: World) => void): Edit {
  const apply = (game: Game): void =>
    void arrange(game, (world) => {
      change(world);
      if (world.isPlaced(world.player)) look(world);
    });
  return { says, apply };
}

function choices(ruleset: Ruleset, wanted: (kind: Kind) => boolean): Choice[] {
  return [...ruleset.kinds.values()].filter(wanted).map(({ key, name, table }) => ({ key, name, group: table }));
}

// There is one player, and a projectile is nothing without the shot that gives it a course.
const spawnable = ({ category }: Kind): boolean =>
  category !== undefined && !["player", "projectile", "terrain"].includes(category);
const paintable = ({ category }: Kind): boolean => category === "terrain";

export function palettes(ruleset: Ruleset): { spawns: Choice[]; paints: Choice[] } {
  return { spawns: choices(ruleset, spawnable), paints: choices(ruleset, paintable) };
}

/** The first that is wanted stands in for one that has not been chosen yet, or is no longer there. */
function chosen(ruleset: Ruleset, key: string, wanted: (kind: Kind) => boolean): Kind {
  const named = ruleset.kinds.get(key);
  const kind = named && wanted(named) ? named : [...ruleset.kinds.values()].find(wanted);
  if (!kind) throw new DelvekitError("This game has nothing to spawn.");
  return kind;
}

function isSolid({ row, category }: Kind): boolean {
  return row.solid ?? (category === "monster" || category === "player");
}

function needRoom(world: WorldView, cells: readonly Point[], kind: Kind, self?: Entity): void {
  for (const cell of cells) {
    const ground = world.terrainAt(cell);
    const other = world.occupant(cell);
    if (!ground) throw new DelvekitError(`${where(cell)} is off the map.`);
    if (ground.row.solid) throw new DelvekitError(`No room at ${where(cell)}: ${ground.name} is solid.`);
    if (other !== undefined && other !== self && isSolid(kind))
      throw new DelvekitError(`No room at ${where(cell)}: ${world.kindOf(other).name} is there.`);
  }
}

export function spawning(ruleset: Ruleset, key: string, at: Point): Edit {
  const kind = chosen(ruleset, key, spawnable);
  const { size = 1 } = kind;
  const cells = Array.from({ length: size * size }, (_, i) => ({
    x: at.x + (i % size),
    y: at.y + Math.floor(i / size),
  }));
  return edit(`Spawned ${kind.name} at ${where(at)}.`, (world) => {
    needRoom(world, cells, kind);
    world.spawn(ruleset.tables.get(kind.table) as Table<KindRow>, kind.id, at);
  });
}

export function teleporting(before: WorldView, entity: Entity, to: Point): Edit {
  return edit(`Teleported ${before.kindOf(entity).name} to ${where(to)}.`, (world) => {
    needRoom(world, cellsOf(world, entity, to), world.kindOf(entity), entity);
    moveTo(world, entity, to);
  });
}

export function painting(before: WorldView, key: string, stroke: readonly Point[]): Edit {
  const kind = chosen(before.ruleset, key, paintable);
  // Nobody is walled in where they stand.
  const cells = stroke.filter((cell) => inBounds(before.level, cell) && !(kind.row.solid && before.occupant(cell)));
  const [first] = cells;
  if (!first) throw new DelvekitError(`${kind.name} cannot go under a creature, or off the map.`);
  return edit(
    `Painted ${kind.name} ${cells.length > 1 ? `on ${cells.length} cells` : `at ${where(first)}`}.`,
    (world) => {
      for (const cell of cells) world.setTerrain(cell, kind.id);
    },
  );
}

export function revealing(before: WorldView): Edit {
  if (!before.slice(Vision)) throw new DelvekitError("The player sees all of this level already.");
  return edit("Revealed the map.", (world) => {
    const { width, height } = world.level;
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) remember(world, { x, y });
  });
}
