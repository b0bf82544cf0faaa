import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import cc3k from "@delvekit/game-cc3k";
import mazerunner from "@delvekit/game-mazerunner";
import minirogue from "@delvekit/game-minirogue";
import rogue from "@delvekit/game-rogue";
import swingy from "@delvekit/game-swingy";
import { createGrid, distanceField, neighbours, type Point } from "@delvekit/grid";
import {
  type CellView,
  createHost,
  type GameDefinition,
  type Host,
  type HostOptions,
  type MapView,
} from "@delvekit/play";
import type { Page } from "playwright-core";
import { launchChromium, serveSite } from "../test/support/chromium";

/** A moment worth showing: a start, the lines that are typed first, and how many steps are then walked. */
interface Scene extends HostOptions {
  readonly game: GameDefinition;
  readonly lines?: readonly string[];
  readonly walk: number;
}

const SCENES: readonly Scene[] = [
  { game: rogue, seed: "lantern", walk: 150 },
  { game: swingy, seed: "3", lines: ["3", "Ash", "1", "1", "1", "1"], walk: 24 },
  { game: cc3k, seed: "11", options: { race: "vampire" }, walk: 3 },
  { game: minirogue, seed: "3", walk: 11 },
  { game: mazerunner, seed: "5", options: { width: 20, height: 20 }, walk: 0 },
];

/** The game whose whole screen is the README's picture. */
const COVER = rogue;

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The next cell on the way to the edge of the known, or else to the nearest thing. */
function nextCell(map: MapView): Point | undefined {
  const cellAt = ({ x, y }: Point): CellView => map.palette[map.cells[y * map.width + x] ?? -1] ?? {};
  const grid = createGrid(map.width, map.height, (x, y) => Number(cellAt({ x, y }).ground?.solid !== true));
  const field = distanceField(grid, { x: map.focus.x - map.x, y: map.focus.y - map.y }, { ways: 4 });
  const known = field.points().filter((cell) => cellAt(cell).ground && field.at(cell) > 0);
  const edges = known.filter((cell) => neighbours(cell, 4).some((next) => !cellAt(next).ground));
  const goals = [...edges, ...known.filter((cell) => cellAt(cell).thing && cellAt(cell).thing?.category !== "feature")];
  const [next] =
    distanceField(grid, goals, { ways: 4 }).pathFrom({ x: map.focus.x - map.x, y: map.focus.y - map.y }) ?? [];
  return next && { x: next.x + map.x, y: next.y + map.y };
}

async function walk(host: Host, steps: number): Promise<void> {
  for (let left = steps; left > 0 || host.view().dialog; left--) {
    const { dialog, map } = host.view(host.game?.world.level);
    const cell = map && nextCell(map);
    if (dialog?.choices[0]) await host.send({ type: "choose", dialog: dialog.id, choice: dialog.choices[0].id });
    else if (cell && left > 0) await host.send({ type: "cell", ...cell });
    else return;
  }
}

async function asWebp(page: Page, png: Buffer): Promise<Buffer> {
  const data = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return canvas.toDataURL("image/webp", 0.8);
  }, png.toString("base64"));
  return Buffer.from(data.replace(/.*,/, ""), "base64");
}

/** The part of the map around the player, without the overview. */
async function closeUp(page: Page): Promise<Buffer> {
  await page.locator(".overview").evaluateAll((all) => all.map((each) => each.remove()));
  const stage = await page.locator(".stage").boundingBox();
  if (!stage) throw new Error("there is no map on screen");
  const [width, height] = [Math.min(stage.width, 760), Math.min(stage.width, 760) / 2];
  const clip = { x: stage.x + (stage.width - width) / 2, y: stage.y + (stage.height - height) / 2, width, height };
  return asWebp(page, await page.screenshot({ clip }));
}

const [browser, site] = await Promise.all([launchChromium(), serveSite()]);
mkdirSync(here("../../../docs/images"), { recursive: true });
for (const { game, lines = [], walk: steps, ...start } of SCENES) {
  const host = createHost(game, { ...start, timer: null });
  await host.ready;
  for (const text of lines) await host.send({ type: "line", text });
  await walk(host, steps);
  const page = await browser.newPage({ viewport: { width: 1360, height: 820 }, deviceScaleFactor: 1.5 });
  await page.goto(site.url);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "scene", mimeType: "text/plain", buffer: Buffer.from(host.save() ?? "") });
  await page.locator("canvas.map").waitFor();
  await page.evaluate(() => document.fonts.ready);
  if (game === COVER) await page.screenshot({ path: here(`../../../docs/images/${game.ruleset.id}.png`) });
  // A game in real time resumes paused.
  await page.locator(".cover").evaluateAll((all) => all.map((each) => each.remove()));
  await page.setViewportSize({
    width: game === swingy ? 1520 : game === mazerunner ? 1060 : 760,
    height: game === swingy ? 480 : 640,
  });
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
  writeFileSync(here(`../src/pictures/${game.ruleset.id}.webp`), await closeUp(page));
  await page.close();
}
await browser.close();
site.close();
