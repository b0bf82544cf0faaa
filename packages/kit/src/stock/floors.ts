import { type KindRow, kinds, type Levels, type Table, terrain, type World } from "@delvekit/core";
import {
  type Dungeon,
  type Generator,
  generate,
  type Pass,
  placeStairs,
  rooms,
  scatter,
  stairFields,
  type TileTexts,
  toLevelMap,
} from "@delvekit/dungeon";

/** The rows `wall` and `floor`, to spread into a game's own terrain. */
export const STONE = {
  wall: { glyph: "#", color: "#a8937a", sprite: "wall", solid: true },
  floor: { glyph: ".", color: "gray", sprite: "floor" },
} as const;

/** The stairs that `floors` places: `up` and `down`. */
export const staircases = kinds("staircases", {
  category: "stairs",
  fields: stairFields,
  rows: {
    down: { name: "staircase down", glyph: ">", color: "yellow" },
    up: { name: "staircase up", glyph: "<", color: "yellow", leads: "up" },
  },
});

/** The content that `floors` needs: a terrain of `STONE`, and `staircases`. */
export const stonework: readonly Table[] = [terrain({ rows: STONE }), staircases];

/** What levels are like. */
export interface FloorsOptions {
  /** `rooms()` unless given. A function chooses by depth. */
  readonly generator?: Generator | ((depth: number) => Generator);
  /** 56 x 19 unless given, which is whole in an 80 x 24 terminal. */
  readonly width?: number;
  readonly height?: number;
  readonly passes?: readonly Pass[];
  /** The terrain of each tile; `wall` and `floor` unless given. */
  readonly tiles?: Partial<TileTexts>;
  /** Whether levels are kept, and have stairs back up from depth 2. */
  readonly keep?: boolean;
  /** How many things to draw from each table, by name and by the rows' odds. A function gives it by depth. */
  readonly spawn?: Readonly<Record<string, number | ((depth: number) => number)>>;
  /** Runs last, for whatever else the level has. */
  finish?(world: World, depth: number, dungeon: Dungeon): void;
}

/**
 * Plain levels: a generated map with the player at one end, stairs down at the other, and things strewn between.
 * For towns, branches and drawn maps, use `levelPlan` of `@delvekit/dungeon`.
 */
export function floors(options: FloorsOptions = {}): Levels {
  const { generator = rooms(), width = 56, height = 19, passes = [], tiles, keep = false, spawn = {} } = options;
  return {
    keep,
    build(world, depth) {
      const carver = typeof generator === "function" ? generator(depth) : generator;
      const dungeon = generate(carver, { rng: world.rng, width, height, passes: [...passes, placeStairs()] });
      world.setMap(toLevelMap(dungeon, { wall: "wall", floor: "floor", ...tiles }));
      const start = dungeon.start as NonNullable<Dungeon["start"]>;
      if (keep && depth > 1) world.spawn(staircases, "up", start);
      world.place(world.player, start);
      if (world.ruleset.modules.has("stairs")) world.spawn(staircases, "down", dungeon.exit);
      for (const [name, count] of Object.entries(spawn)) {
        const table = world.ruleset.tables.get(name) as Table<KindRow> | undefined;
        if (!table) throw new Error(`floors: cannot spawn "${name}": \`content\` has no such table`);
        scatter(world, { from: table, count: typeof count === "number" ? count : count(depth) });
      }
      options.finish?.(world, depth, dungeon);
    },
  };
}
