import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { abilitiesOf } from "@delvekit/combat";
import { startGame } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { emberdeep } from "@delvekit/game-emberdeep";
import { sheet } from "@delvekit/game-emberdeep/sheet";
import { spawnLoot } from "@delvekit/items";
import { createHost } from "@delvekit/play";
import { applyMod } from "@delvekit/play/mods";
import { expect, onTestFinished, test } from "vitest";
import { all, ruleset } from "./support";

const rows = (table) => [...ruleset.kinds.values()].filter((kind) => kind.table === table).map(({ row }) => row);
const root = join(import.meta.dirname, "..");

test("it has three classes, three sides, and loot enough", () => {
  expect(rows("classes").map(({ learns }) => learns.length)).toEqual([6, 6, 6]);
  const common = rows("monsters").filter(({ weight }) => weight > 0);
  expect(common.length).toBeGreaterThanOrEqual(24);
  expect(new Set(common.map(({ side }) => side)).size).toBe(3);
  const forGear = rows("affixes").filter(({ on }) => !on.includes("monsters"));
  expect(forGear.filter(({ unique }) => !unique).length).toBeGreaterThanOrEqual(30);
  expect(forGear.filter(({ unique }) => unique).length).toBeGreaterThanOrEqual(6);
});

test("it is at most 1,500 lines, but for its bot and its generated sheet", () => {
  const files = readdirSync(join(root, "src")).filter((file) => !["bot.ts", "sheet.ts"].includes(file));
  const text = files.map((file) => readFileSync(join(root, "src", file), "utf8")).join("");
  expect(text.split("\n").length).toBeLessThanOrEqual(1500);
});

test("the sheet has a picture for every row that names one, and is what the drawings make", () => {
  const named = [...ruleset.kinds.values()].flatMap(({ row }) => row.sprite ?? []);
  expect(named.length).toBeGreaterThan(80);
  expect(named.filter((name) => !(name in sheet.sprites))).toEqual([]);
  const folder = mkdtempSync(join(tmpdir(), "emberdeep-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  execFileSync(process.execPath, [join(root, "art/draw.mjs"), join(folder, "sheet.png")]);
  // Two versions of zlib may pack the same pixels differently.
  const pixels = (png) => inflateSync(png.subarray(41, 41 + png.readUInt32BE(33)));
  const kept = pixels(Buffer.from(sheet.image.split(",")[1], "base64"));
  expect(kept.equals(pixels(readFileSync(join(folder, "sheet.png"))))).toBe(true);
});

const MOD = `
content:
  classes:
    monk: { glyph: "@", hp: 44, damage: 2d4, abilities: [tumble], learns: [tumble, snare], carries: [lamps.lantern] }
  monsters:
    mimic: { glyph: M, hp: 9, damage: 1d4, side: wild, weight: 900, abilities: [web] }
  affixes:
    knell: { unique: true, on: [shields], name: Knell, abilities: [volley] }
`;

test("a mod adds a class, a monster and a unique", async () => {
  const modded = { ...emberdeep, ruleset: applyMod(emberdeep, MOD, "mod.yaml").ruleset };
  const host = createHost(modded, { seed: 1, timer: null });
  await host.ready;
  expect(host.view().dialog.choices.map(({ label }) => label)).toEqual(["Warrior", "Ranger", "Sorcerer", "Monk"]);
  await host.close();

  const game = startGame(modded.ruleset, { seed: 1, options: { class: "monk" } });
  const { world } = game;
  expect(abilitiesOf(world, world.player).map(({ kind }) => kind.id)).toEqual(["tumble"]);
  arrange(game, (world) => world.enterLevel(1));
  expect(all(world, "mimic").length).toBeGreaterThan(5);
  arrange(game, (world) => {
    const [shield] = spawnLoot(world, [{ oneOf: ["shields"], rarity: "fabled" }]);
    expect(world.appearanceOf(shield).name).toBe("Knell");
  });
});
