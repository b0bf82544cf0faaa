import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createRng, type GameEvent, startGame } from "@delvekit/core";
import { flameAt } from "@delvekit/dungeon";
import cc3k from "@delvekit/game-cc3k";
import emberdeep from "@delvekit/game-emberdeep";
import mazerunner from "@delvekit/game-mazerunner";
import minirogue from "@delvekit/game-minirogue";
import rogue from "@delvekit/game-rogue";
import swingy from "@delvekit/game-swingy";
import { burst, createGrid, distanceField, neighbours, type Point, type Size } from "@delvekit/grid";
import {
  type Bot,
  type CellView,
  createHost,
  foesInView,
  type GameDefinition,
  type Host,
  type HostOptions,
  type MapView,
} from "@delvekit/play";
import { saveGame } from "@delvekit/save";
import type { Page } from "playwright-core";
import { launchChromium, serveSite } from "../test/support/chromium";

/** Where to look for a moment worth showing: options, the lines that are typed first, and how many steps to walk. */
interface Scene {
  readonly game: GameDefinition;
  readonly options?: HostOptions["options"];
  readonly lines?: readonly string[];
  readonly walk: number;
  /** A depth that a walk would never reach. The game's bot plays down to it instead. */
  readonly depth?: number;
  /** The cells that its picture shows, and the size of window that frames them. */
  readonly room: Size;
  readonly window: Size;
}

const CLOSE = { room: { width: 15, height: 7 }, window: { width: 760, height: 640 } };

const SCENES: readonly Scene[] = [
  { game: emberdeep, options: { class: "sorcerer" }, walk: 0, depth: 4, ...CLOSE },
  { game: rogue, walk: 220, room: { width: 19, height: 9 }, window: { width: 760, height: 700 } },
  {
    game: swingy,
    lines: ["3", "Ash", "1", "1", "1", "1"],
    walk: 60,
    room: { width: 11, height: 7 },
    window: { width: 1520, height: 540 },
  },
  { game: cc3k, options: { race: "vampire" }, walk: 25, ...CLOSE },
  { game: minirogue, walk: 40, ...CLOSE },
  {
    game: mazerunner,
    options: { width: 20, height: 20 },
    walk: 1,
    room: { width: 9, height: 9 },
    window: { width: 800, height: 480 },
  },
];

const SEEDS = 20;

/** The game whose whole screen is the README's picture. */
const COVER = emberdeep;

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

/** How much there is to see: different things most of all, then different ground, then how much is known. */
function livelinessOf(host: Host, room: Size): number {
  const { palette, cells, focus, x, y } = host.view(room).map as MapView;
  // Near an edge of the level the player would be at the edge of the picture.
  if (focus.x - x !== room.width >> 1 || focus.y - y !== room.height >> 1) return 0;
  const kinds = (layer: "thing" | "ground"): number => new Set(palette.map((cell) => cell[layer]?.glyph)).size;
  return 3 * kinds("thing") + 2 * kinds("ground") + cells.filter((entry) => palette[entry]?.ground).length / 7;
}

/** Walks through some seeds' games, and returns a save of the liveliest moment. */
async function bestMoment({ game, options, lines = [], walk, room }: Scene): Promise<string> {
  let best = { liveliness: 0, save: "" };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const host = createHost(game, { seed, options, timer: null });
    await host.ready;
    for (const text of lines) await host.send({ type: "line", text });
    for (let step = 0; step < walk && !host.game?.ending; step++) {
      const { dialog, map } = host.view(host.game?.world.level);
      const liveliness = dialog ? 0 : livelinessOf(host, room) + (3 * step) / walk;
      if (liveliness > best.liveliness) best = { liveliness, save: host.save() ?? "" };
      const cell = map && nextCell(map);
      if (dialog?.choices[0]) await host.send({ type: "choose", dialog: dialog.id, choice: dialog.choices[0].id });
      else if (cell) await host.send({ type: "cell", ...cell });
    }
    await host.close();
  }
  return best.save;
}

/** A save of the moment at which the bot has most foes and fire in view on one depth. */
function bestFight({ game: { ruleset, bots = {} }, options, depth = 1 }: Scene): string {
  let best = { liveliness: 0, save: "" };
  for (let seed = 1; seed <= SEEDS / 5; seed++) {
    const game = startGame(ruleset, { seed, options });
    const next = (Object.values(bots)[0] as Bot).play(game, createRng(seed));
    const { world } = game;
    for (let events: GameEvent[] = []; !game.ending && world.level.depth <= depth; events = game.step(next(events))) {
      const here = world.positionOf(world.player);
      if (world.level.depth < depth || game.prompt || Math.min(here.y, world.level.height - here.y) < 5) continue;
      const flames = burst(world.transparent, here, 5).filter((cell) => flameAt(world, cell)).length;
      const liveliness = 4 * foesInView(world).length + Math.min(12, flames);
      if (liveliness > best.liveliness) best = { liveliness, save: saveGame(game) };
    }
  }
  return best.save;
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
  const width = Math.min(stage.width, 2 * stage.height);
  const height = width / 2;
  const clip = { x: stage.x + (stage.width - width) / 2, y: stage.y + (stage.height - height) / 2, width, height };
  return asWebp(page, await page.screenshot({ clip }));
}

const [browser, site] = await Promise.all([launchChromium(), serveSite()]);
mkdirSync(here("../../../docs/images"), { recursive: true });
// Games that are named on the command line are the only ones retaken; any other word retakes just the front page's.
const named = process.argv.slice(2);
for (const scene of SCENES.filter(({ game }) => named.length === 0 || named.includes(game.ruleset.id))) {
  const { game } = scene;
  const save = scene.depth ? bestFight(scene) : await bestMoment(scene);
  const page = await browser.newPage({ viewport: { width: 1360, height: 820 }, deviceScaleFactor: 1.5 });
  await page.goto(site.url);
  await page.locator("[type=file]").setInputFiles({ name: "scene", mimeType: "text/plain", buffer: Buffer.from(save) });
  await page.locator("canvas.map").waitFor();
  await page.evaluate(() => document.fonts.ready);
  if (game === COVER) await page.screenshot({ path: here(`../../../docs/images/${game.ruleset.id}.png`) });
  // A game in real time resumes paused.
  await page.locator(".cover").evaluateAll((all) => all.map((each) => each.remove()));
  await page.setViewportSize(scene.window);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
  writeFileSync(here(`../src/pictures/${game.ruleset.id}.webp`), await closeUp(page));
  await page.close();
}
const front = await browser.newPage({ viewport: { width: 1360, height: 1200 }, deviceScaleFactor: 1.5 });
await front.goto(site.url);
await front.locator(".demo").hover();
await front.locator("canvas.map").waitFor();
await front.mouse.move(0, 0);
await front.evaluate(() => document.fonts.ready.then(() => new Promise((resolve) => setTimeout(resolve, 500))));
writeFileSync(here("../src/pictures/smallest.webp"), await asWebp(front, await front.locator(".demo").screenshot()));

// The installed app's icons. A phone may crop one to a circle, so the mark keeps to the middle.
for (const size of [192, 512]) {
  await front.setViewportSize({ width: size, height: size });
  await front.setContent(
    `<body style="margin:0;background:#13151e"><img src="${site.url}favicon.svg" style="display:block;margin:14vw;width:72vw">`,
  );
  await front.screenshot({ path: here(`../public/icon-${size}.png`), scale: "css" });
}
await browser.close();
site.close();
