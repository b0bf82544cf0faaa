import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { type Figure, type Row, under } from "../measure";

const SIGHT = 'export { fieldOfView } from "@delvekit/grid";';

const GAME = `
import { wander } from "@delvekit/combat";
import { decides, defineRuleset, kinds, movement, rounds, startGame, terrain, trait } from "@delvekit/core";
import { caves, generate, pickCell, toLevelMap } from "@delvekit/dungeon";
const wanders = trait("wanders", [decides(wander())]);
const folk = kinds("folk", {
  category: "monster",
  rows: { hero: { glyph: "@", hp: 9 }, rat: { glyph: "r", hp: 2, traits: ["wanders"] } },
});
const ruleset = defineRuleset({
  id: "least",
  version: 1,
  clock: rounds(),
  content: [terrain({ rows: { floor: { glyph: "." }, wall: { glyph: "#", solid: true } } }), folk],
  rules: [movement(), wanders],
  player: (world) => world.spawn(folk, "hero"),
  levels: {
    build(world) {
      world.setMap(toLevelMap(generate(caves(), { rng: world.rng }), { wall: "wall", floor: "floor" }));
      world.place(world.player, pickCell(world));
      world.spawn(folk, "rat", pickCell(world));
    },
  },
});
export const game = startGame(ruleset, { seed: 1 });`;

/** Bundles a program for a browser from the built packages, as a user's bundler would. */
function gzipped(program: string, limit: number): Figure {
  const { outputFiles } = buildSync({
    stdin: { contents: program, resolveDir: fileURLToPath(new URL("..", import.meta.url)) },
    // Without this, the repository's paths would lead to the sources.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
  });
  return under(limit, gzipSync(outputFiles[0]?.contents ?? "", { level: 9 }).length / 1000, " kB");
}

/** What a user's page downloads. */
export function rows(): Row[] {
  return [
    { name: "bundle: field of view alone", target: 1, measure: () => gzipped(SIGHT, 2) },
    { name: "bundle: a minimal game", target: 1, measure: () => gzipped(GAME, 25) },
  ];
}
