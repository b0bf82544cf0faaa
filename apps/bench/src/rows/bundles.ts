import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { type Figure, type Row, sum, under } from "../measure";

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

const IN_A_PAGE = `
import { mount } from "@delvekit/browser";
import game from "@delvekit/game-minirogue";
mount(document.body, game);`;

/** What `firstLoad` gives for `IN_A_PAGE` with the packages of the first release, in kB. */
const RELEASED = 87.644;

const RECIPES = "../../../examples/recipes";
const PARTS =
  "basicsPart, attacksPart, packPart, consumablesPart, stairsPart, effectsPart, sensesPart, placesPart, usableItemsPart";

/** The recipe `smallest` in a page, on the whole kit or on just the parts that it has use for. */
function smallest(call: string): string {
  const recipe = readFileSync(new URL("../../../examples/recipes/smallest.ts", import.meta.url), "utf8");
  return `
import { mount } from "@delvekit/browser";
import { kitFrom, ${PARTS} } from "@delvekit/kit";
${recipe.replace("export default kit(", `const game = ${call}`)}
mount(document.body, game);`;
}

/** The gzipped kB that a page fetches before it can start, which leaves out what is imported on demand. */
function firstLoad(program: string, folder = "../../web"): number {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: program, resolveDir: fileURLToPath(new URL(folder, import.meta.url)) },
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    splitting: true,
    format: "esm",
    outdir: "page",
    metafile: true,
    write: false,
    logLevel: "error",
  });
  const needed = new Set(["page/stdin.js"]);
  for (const path of needed)
    for (const { kind, path: next } of metafile.outputs[path]?.imports ?? [])
      if (kind === "import-statement") needed.add(next);
  const files = outputFiles.filter(({ path }) => needed.has(`page/${basename(path)}`));
  return sum(files, ({ contents }) => gzipSync(contents, { level: 9 }).length) / 1000;
}

/** What a user's page downloads. */
export function rows(): Row[] {
  return [
    { name: "bundle: field of view alone", target: 1, measure: () => gzipped(SIGHT, 2) },
    { name: "bundle: a minimal game", target: 1, measure: () => gzipped(GAME, 25) },
    {
      name: "bundle: a page without the kit, against the first release",
      target: 1,
      measure: () => under(Math.round(11 * RELEASED) / 10, firstLoad(IN_A_PAGE), " kB"),
    },
    {
      name: "bundle: the recipe smallest in a page",
      target: 1,
      measure: () => under(100, firstLoad(smallest("kit("), RECIPES), " kB"),
    },
    {
      name: "bundle: the same from only the parts that it uses",
      target: 1,
      measure: () => under(100, firstLoad(smallest(`kitFrom([${PARTS}], `), RECIPES), " kB"),
    },
  ];
}
