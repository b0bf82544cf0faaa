import { cellsOf, defineRuleset, gapBetween, kinds, rounds, sizeFields, startGame, terrain } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";

// Wider than two words of the board's bits, and no multiple of one.
const [width, height] = [75, 12];
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@" } } });
const rows = { rat: { glyph: "r" }, ox: { glyph: "O", size: 2 } };
const beasts = kinds("beasts", { category: "monster", fields: sizeFields, rows });
const ruleset = defineRuleset({
  id: "field",
  version: 1,
  clock: rounds(),
  content: [terrain({ rows: { floor: { glyph: "." } } }), heroes, beasts],
  rules: [],
  player: (world) => world.spawn(heroes, "hero"),
  levels: {
    build(world) {
      world.setMap({ width, height, tiles: new Uint8Array(width * height), palette: ["floor"] });
      world.place(world.player, { x: 31, y: 5 });
    },
  },
});

const beast = fc.record({ x: fc.nat(width - 2), y: fc.nat(height - 2), large: fc.boolean(), leaves: fc.boolean() });

test("the occupants near a thing, and the nearest of them, are those that a look at every thing finds", () => {
  fc.assert(
    fc.property(fc.array(beast, { maxLength: 120, size: "max" }), fc.nat(80), (all, range) => {
      arrange(startGame(ruleset, { seed: 1 }), (world) => {
        for (const { x, y, large, leaves } of all) {
          const it = world.spawn(beasts, large ? "ox" : "rat");
          if (cellsOf(world, it, { x, y }).every((cell) => !world.occupant(cell))) world.place(it, { x, y });
          if (leaves) world.lift(it);
        }
        const centre = world.things().at(-1);
        const gap = (it) => gapBetween(world, centre, it);
        const near = world.things().filter((it) => gap(it) <= range);
        expect(world.occupantsNear(centre, range).toSorted((a, b) => a - b)).toEqual(near);
        const wanted = (it) => it !== centre && it % 3 > 0;
        expect(world.nearestOccupant(centre, range, wanted)).toBe(
          near.filter(wanted).sort((a, b) => gap(a) - gap(b))[0],
        );
      });
    }),
    { seed: 1 },
  );
});
