import { type Table, terrain } from "@delvekit/core";

/** The rows `wall` and `floor`, to spread into a game's own terrain. */
export const STONE = {
  wall: { glyph: "#", color: "#a8937a", sprite: "wall", solid: true },
  floor: { glyph: ".", color: "gray", sprite: "floor" },
} as const;

/** A table of terrain that has only `STONE`. */
export const stonework: Table = terrain({ rows: STONE });
