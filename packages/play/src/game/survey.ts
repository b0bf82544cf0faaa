import { type Category, type Start, startGame } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import type { GameDefinition } from "./definition";

/** One thing on a surveyed level. `kind` is its row's id. */
export interface SurveyedThing {
  readonly category: Category;
  readonly kind: string;
  readonly glyph: string;
  readonly x: number;
  readonly y: number;
  /** For gold. */
  readonly amount?: number;
}

/** A level with nothing hidden. */
export interface Survey {
  readonly seed: string;
  readonly depth: number;
  readonly width: number;
  readonly height: number;
  /** One character a tile: the terrain, with things drawn over it. */
  readonly rows: readonly string[];
  readonly regions: readonly { readonly kind: string; readonly tiles: number }[];
  readonly things: readonly SurveyedThing[];
}

const DRAWING_ORDER: readonly Category[] = [
  "feature",
  "trap",
  "stairs",
  "gold",
  "item",
  "projectile",
  "monster",
  "player",
];

/** A game's level as a player would arrive on it, fully revealed. */
export function surveyLevel({ ruleset }: GameDefinition, start: Start): Survey {
  const game = startGame(ruleset, start);
  const { world } = game;
  // Asked for depth 1, a game begins where it always does, which may be a town above that.
  if (start.depth === 1 && world.level.depth < 1) arrange(game, (editable) => editable.enterLevel(1));
  const { depth, width, height, regions } = world.level;
  // Whichever rule keeps gold does so under this name; play cannot import it.
  const amounts = new Map(game.snapshot().entities.map(({ id, parts }) => [id, parts?.amount]));
  const things = world.things().map((entity): SurveyedThing => {
    const { category = "feature", id, row } = world.kindOf(entity);
    const amount = category === "gold" ? amounts.get(entity) : undefined;
    return {
      category,
      kind: id,
      glyph: row.glyph,
      ...world.positionOf(entity),
      ...(typeof amount === "number" && { amount }),
    };
  });
  const tiles = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => world.terrainAt({ x, y })?.row.glyph),
  );
  for (const { x, y, glyph } of things.toSorted(
    (a, b) => DRAWING_ORDER.indexOf(a.category) - DRAWING_ORDER.indexOf(b.category),
  )) {
    (tiles[y] as string[])[x] = glyph;
  }
  const rows = tiles.map((row) => row.join(""));
  return {
    seed: world.seed,
    depth,
    width,
    height,
    rows,
    regions: regions.map(({ kind, tiles }) => ({ kind, tiles })),
    things,
  };
}
