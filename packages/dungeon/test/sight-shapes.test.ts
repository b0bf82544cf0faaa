import { defineRuleset, kinds, movement, rounds, startGame, terrain } from "@delvekit/core";
import { fourRays, type SightShape, shadowcasting, sight } from "@delvekit/dungeon";
import { expect, test } from "vitest";

const ground = terrain({ rows: { floor: { glyph: "." }, wall: { glyph: "#", solid: true } } });
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@" } } });
const ROWS = [".......", "@.#....", ".......", "......."];

function seenWith(shape: SightShape): string[] {
  const ruleset = defineRuleset({
    id: "lookout",
    version: 1,
    clock: rounds(),
    content: [ground, heroes],
    rules: [movement(), sight({ shape })],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        const tiles = Uint8Array.from(ROWS.join(""), (glyph) => Number(glyph === "#"));
        world.setMap({ width: 7, height: 4, tiles, palette: ["floor", "wall"] });
        world.place(world.player, { x: 0, y: 1 });
      },
    },
  });
  const { world } = startGame(ruleset, { seed: 1 });
  return ROWS.map((row, y) =>
    [...row]
      .map((glyph, x) => (world.sees({ x, y }) ? glyph : " "))
      .join("")
      .trimEnd(),
  );
}

test("four rays end on the first wall or at their range, and show their flanks", () => {
  expect(seenWith(fourRays(5))).toEqual(["...", "@.#", "...", ".."]);
  expect(seenWith(fourRays(() => 1))).toEqual(["..", "@.", "..", ""]);
});

test("shadowcasting sees all around but behind walls, as far as its range", () => {
  expect(seenWith(shadowcasting())).toEqual([".....", "@.#", ".....", "......."]);
  expect(seenWith(shadowcasting(2, "diamond"))).toEqual(["..", "@.#", "..", "."]);
});

test.each([shadowcasting, fourRays])("a range below 0 is refused by %o", (shape) => {
  expect(() => shape(-8)).toThrow(`${shape.name}: expected a range of 0 or more, but got -8`);
});
