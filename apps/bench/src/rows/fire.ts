import { defineRuleset, type Game, kinds, movement, rounds, startGame, terrain, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { fire, flameAt, gases, ground, groundFields, ignite, light, shadowcasting, sight } from "@delvekit/dungeon";
import type { Point, Size } from "@delvekit/grid";
import { type Figure, type Row, race, sameWork, under } from "../measure";

const [SMALL, LARGE] = [
  { width: 100, height: 50 },
  { width: 250, height: 200 },
];
const MOST = 1.5;

/** The side of the square of fuel. */
const PATCH = 24;
const TURNS = 10;

// Each leaves the other, so the fire never goes out and the terrain keeps changing.
const land = terrain({
  fields: groundFields,
  rows: {
    floor: { glyph: "." },
    grass: { glyph: '"', burnsTo: "scrub", catches: 15 },
    scrub: { glyph: "&", burnsTo: "grass", catches: 15 },
  },
});
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 1 } } });

function patchOf({ width, height }: Size): Point[] {
  return Array.from({ length: PATCH * PATCH }, (_, i) => ({
    x: (width >> 1) + (i % PATCH),
    y: (height >> 1) - PATCH / 2 + Math.floor(i / PATCH),
  }));
}

/** A fire in the middle of a map, with its smoke and light, and a player who watches it. */
function blaze(size: Size): Game {
  const ruleset = defineRuleset({
    id: "blaze",
    version: 1,
    clock: rounds(),
    content: [land, heroes],
    rules: [
      [movement(), sight({ shape: shadowcasting(12) }), ground(), light(), fire()],
      gases({ smoke: { opaque: true, fromFire: 3, lasts: 5 } }),
    ],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        world.setMap({ ...size, tiles: new Uint8Array(size.width * size.height), palette: ["floor"] });
        for (const cell of patchOf(size)) world.setTerrain(cell, "grass");
        world.place(world.player, { x: (size.width >> 1) - 4, y: size.height >> 1 });
      },
    },
  });
  const game = startGame(ruleset, { seed: 1 });
  arrange(game, (world) => patchOf(size).map((cell, i) => i % 7 === 0 && ignite(world, cell)));
  return game;
}

function watch(game: Game): number {
  for (let i = 0; i < TURNS; i++) game.step(Wait());
  return game.world.turn;
}

function measure(): Figure {
  const [small, large] = [blaze(SMALL), blaze(LARGE)];
  const burning = (game: Game): number => patchOf(game.world.level).filter((cell) => flameAt(game.world, cell)).length;
  for (let i = 0; i < 5; i++) [small, large].map(watch);
  sameWork(burning(small), burning(large));
  const { ratio, detail } = race(
    () => watch(small),
    () => watch(large),
    TURNS,
  );
  sameWork(burning(small), burning(large), 0.25);
  return under(MOST, ratio, "x", `${detail}; ${burning(large)} cells burn`);
}

/** That fire and gas cost by their own cells, and not by the map. */
export function rows(): Row[] {
  return [{ name: "the same fire and smoke on ten times the area", target: 1, measure }];
}
