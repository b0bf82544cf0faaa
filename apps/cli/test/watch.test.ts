import { mkdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { runCli, startCli, tempFolder } from "./support";

const PACKAGES = fileURLToPath(new URL("../../../examples/recipes/node_modules", import.meta.url));

const GAME = `import { action, defineRuleset, done, kinds, perform, rounds, terrain } from "@delvekit/core";
import { bind, defineGame } from "@delvekit/play";
import { hero, label, step } from "./parts/numbers";

const Rest = action("rest");
const heroes = kinds("heroes", { category: "player", rows: { [hero]: { glyph: "@" } } });
const ruleset = defineRuleset({
  id: "watched", version: 1, clock: rounds(), content: [terrain({ rows: { floor: { glyph: "." } } }), heroes],
  rules: [perform(Rest, (world) => (step(world), done()))],
  player: (world) => world.spawn(heroes, hero),
  score: (world) => world.turn,
  levels: { build(world) {
    world.setMap({ width: 1, height: 1, tiles: new Uint8Array(1), palette: ["floor"] });
    world.place(world.player, { x: 0, y: 0 });
  } },
});
export default defineGame({ title: "Watched", about: "", ruleset, presentation: {
  messages: [], controls: { bindings: [bind("Rest", "r", () => Rest())] },
  panels: ({ world }) => [{ side: "top", rows: [[{ text: label + " " + world.turn }]] }],
} });
`;

test("--watch applies each save to the game in progress, outlives broken ones, and keeps no score", async () => {
  const home = tempFolder();
  mkdirSync(join(home, "parts"));
  symlinkSync(PACKAGES, join(home, "node_modules"));
  // As editors do, by putting a new file in the place of the old.
  const save = ({ hero = "hero", label = "Turn", step = "" }) => {
    const text = `export const hero = "${hero}", label = "${label}";\nexport function step(world) { ${step} }\n`;
    writeFileSync(join(home, "parts/.new"), text);
    renameSync(join(home, "parts/.new"), join(home, "parts/numbers.ts"));
  };
  save({});
  writeFileSync(join(home, "game.ts"), GAME);
  const pty = startCli(["./game.ts", "--watch"], { home, columns: 120 });
  await pty.waitFor("Turn 1");
  pty.type("rr");
  await pty.waitFor("Turn 3");

  save({ label: "Round" });
  expect(await pty.waitFor("Reloaded, and carried on from turn 3.")).toContain("Round 3");
  save({ step: "((" });
  expect(await pty.waitFor(/Not reloaded.*numbers\.ts:2/s)).toContain("Round 3");
  save({ hero: "knight", step: 'if (world.turn === 3) throw new Error("no rest on the third");' });
  expect(await pty.waitFor("replayed 2 of 2 inputs")).toContain("Turn 3");
  pty.type("r");
  await pty.waitFor(/The game has stopped.*no rest on the third/s);
  save({ hero: "knight", step: 'world.end("won");' });
  await pty.waitFor("carried on from turn 3");
  pty.type("r");
  await pty.waitFor("This score is not kept: its rules were edited.");
  pty.type("\x03");
  await pty.exited;
  expect(pty.restored()).toBe(true);
});

test("--watch refuses a game that is not in a TypeScript file", async () => {
  expect(await runCli(["minirogue", "--watch"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--watch needs a game in a TypeScript file"),
  });
});
