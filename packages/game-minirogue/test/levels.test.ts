import { extendRuleset, startGame } from "@delvekit/core";
import { distanceField, inRect } from "@delvekit/grid";
import { PickUp } from "@delvekit/items";
import { describe, expect, test } from "vitest";
import { ruleset, scene } from "./support";

const DEPTHS = [1, 2, 3, 4, 5];
const levels = DEPTHS.flatMap((depth) =>
  Array.from({ length: 300 }, (_, seed) => startGame(ruleset, { seed, depth }).world),
);
const atDepth = (depth: number) => levels.filter(({ level }) => level.depth === depth);
const kindsOn = (world: (typeof levels)[number], category: string) =>
  world
    .things()
    .map((thing) => world.kindOf(thing))
    .filter((kind) => kind.category === category);
const span = (numbers: number[]) => [Math.min(...numbers), Math.max(...numbers)];

function shares(ids: string[]) {
  return Object.fromEntries(
    [...new Set(ids)].map((id) => [id, ids.filter((other) => other === id).length / ids.length]),
  );
}

test("M1 M2 M3: the glyphs", () => {
  expect(Object.fromEntries([...ruleset.kinds.values()].map(({ id, row }) => [id, row.glyph]))).toEqual({
    ...{
      wall: "#",
      floor: " ",
      stairs: "+",
      exit: "+",
      player: "I",
      bogeyman: "B",
      dragon: "D",
      goblin: "G",
      snakewoman: "S",
    },
    ...{
      sword: "(",
      axe: "[",
      hammer: "<",
      ward: "{",
      health: "h",
      dexterity: "d",
      level: "l",
      invisible: "i",
      strength: "s",
    },
  });
});

describe("generated levels", () => {
  test("M5 M7: 50 by 20, walled in, and all floor is connected", () => {
    for (const world of levels) {
      expect(world.level).toMatchObject({ width: 50, height: 20 });
      const reached = distanceField(world.walkable, world.positionOf(world.player), { ways: 4 }).points();
      expect(reached.length).toBe(world.walkable.cells.reduce((sum, open) => sum + open, 0));
      expect(reached.every((cell) => inRect({ x: 1, y: 1, width: 48, height: 18 }, cell))).toBe(true);
    }
  });

  test("M5: there is no way up, and no sixth level", () => {
    const game = scene(["I"], { underfoot: "+" });
    game.step(PickUp());
    game.step({ do: "ascend" });
    expect(game.world.level.depth).toBe(2);
    expect(() => startGame(ruleset, { seed: 1, depth: 6 })).toThrow("there is no depth 6");
  });

  test("M6: the rooms' number, sizes, bounds and gaps", () => {
    const rooms = levels.flatMap(({ level }) => level.regions);
    const [fewest, most] = span(levels.map(({ level }) => level.regions.length));
    expect(fewest).toBe(3);
    // Up to 8 are aimed for, but a seventh seldom finds a place.
    expect([6, 7, 8]).toContain(most);
    expect(span(rooms.map(({ width }) => width))).toEqual([5, 10]);
    expect(span(rooms.map(({ height }) => height))).toEqual([4, 8]);
    expect(span(rooms.flatMap(({ x, width }) => [x, x + width - 1]))).toEqual([3, 46]);
    expect(span(rooms.flatMap(({ y, height }) => [y, y + height - 1]))).toEqual([3, 16]);
    const gaps = levels.flatMap(({ level: { regions } }) =>
      regions.flatMap((a, i) =>
        regions
          .slice(i + 1)
          .map((b) => Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height)),
      ),
    );
    expect(span(gaps)[0]).toBe(4);
  });

  test("M8: everything starts on a room tile of its own, with one way out", () => {
    for (const world of levels) {
      const cells = world.things().map((thing) => world.positionOf(thing));
      expect(
        cells.every((cell) => world.at(cell).length === 1 && world.level.regions.some((room) => inRect(room, cell))),
      ).toBe(true);
      expect(kindsOn(world, "stairs").map(({ id }) => id)).toEqual([world.level.depth === 5 ? "exit" : "stairs"]);
    }
  });

  test.each(DEPTHS)("M9 M10 M18: the monsters and items of depth %i", (depth) => {
    const counts = (category: string) => span(atDepth(depth).map((world) => kindsOn(world, category).length));
    const found = (category: string) =>
      shares(atDepth(depth).flatMap((world) => kindsOn(world, category).map(({ key }) => key)));
    expect(counts("monster")).toEqual([2, 1 + 3 * depth]);
    expect(counts("item")).toEqual([0, 5 * (depth + 1) - 1]);
    const allowed = ["snakewoman", "goblin", "bogeyman", "dragon"].slice(0, depth + 1);
    expect(found("monster")).toEqual(
      Object.fromEntries(allowed.map((id) => [`monsters.${id}`, expect.closeTo(1 / allowed.length, 1)])),
    );
    const items = Object.entries(found("item"));
    expect(items).toHaveLength(9);
    for (const [key, share] of items)
      expect(Math.abs(share - (key.startsWith("weapons") ? 1 / 8 : 1 / 10))).toBeLessThan(0.03);
  });
});

test("a mod's monster appears, armed", () => {
  const imp = {
    glyph: "m",
    hp: 5,
    weight: 1000,
    traits: ["hunter"],
    weapon: "ward",
    worth: { base: 1, perLevel: 0, until: 0 },
  };
  const { world } = startGame(extendRuleset(ruleset, { content: { monsters: { imp } } }), { seed: 1 });
  expect(world.actors().map((actor) => world.kindOf(actor).id)).toContain("imp");
});
