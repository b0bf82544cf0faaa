import { startGame } from "@delvekit/core";
import { findCells } from "@delvekit/dungeon";
import { rogue } from "@delvekit/game-rogue";
import { surveyLevel } from "@delvekit/play";
import { expect, test } from "vitest";

test("R37: a fully revealed level shows the secret doors and passages that pass for wall and rock in play", () => {
  const drawings = new Set<string>();
  for (const seed of ["1", "2", "3", "4", "5"]) {
    const { rows } = surveyLevel(rogue, { seed, depth: 12 });
    const { world } = startGame(rogue.ruleset, { seed, depth: 12 });
    for (const cell of findCells(world, { where: () => true })) {
      const id = world.terrainAt(cell)?.id;
      if (!id?.startsWith("secret") || world.at(cell).length > 0) continue;
      drawings.add(`${id}: '${world.terrainAppearanceAt(cell)?.row.glyph}' is '${rows[cell.y]?.[cell.x]}'`);
    }
  }
  expect([...drawings].sort()).toEqual([
    "secret-door: '-' is '+'",
    "secret-passage: ' ' is '#'",
    "secret-side-door: '|' is '+'",
  ]);
});
