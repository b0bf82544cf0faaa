// A game drawn by PixiJS. The host runs the game, and this file only turns its views into a scene.
import minirogue from "@delvekit/game-minirogue";
import { createHost, hexOf, type MapView, type View } from "@delvekit/play";
import { Application, Container, Graphics, Text } from "pixi.js";

const CELL = 32;
const SCREEN = { width: 800, height: 544 };
const ROOM = { width: SCREEN.width / CELL + 4, height: SCREEN.height / CELL + 4 };

const host = createHost(minirogue, { seed: new URLSearchParams(location.search).get("seed") ?? undefined });
const app = new Application();
const level = new Container();
const ground = level.addChild(new Graphics());
const words = new Text({ x: 8, y: 8, style: { fill: "white", fontSize: 16, stroke: { color: "black", width: 4 } } });

/** A thing keeps its id, so it keeps its figure, which slides to where the thing now is. */
const figures = new Map<number, { figure: Text; x: number; y: number }>();
let shown: View | undefined;

function drawGround({ x, y, width, cells, palette }: MapView): void {
  ground.clear();
  cells.forEach((entry, at) => {
    const { ground: look, remembered } = palette[entry] ?? {};
    if (!look) return;
    const [left, top] = [(x + (at % width)) * CELL, (y + Math.floor(at / width)) * CELL];
    const alpha = (look.solid ? 0.7 : 0.2) * (remembered ? 0.5 : 1);
    ground.roundRect(left + 1, top + 1, CELL - 2, CELL - 2, 4).fill({ color: hexOf(look.color), alpha });
  });
}

function placeThings({ things = [] }: MapView): void {
  for (const [id, { figure }] of figures) {
    if (things.some((thing) => thing.id === id)) continue;
    figure.destroy();
    figures.delete(id);
  }
  for (const { id, look, size = 1, ...cell } of things) {
    const [x, y] = [(cell.x + size / 2) * CELL, (cell.y + size / 2) * CELL];
    const style = { fill: "white", fontFamily: "monospace", fontWeight: "bold", fontSize: 28 * size } as const;
    const figure = figures.get(id)?.figure ?? new Text({ x, y, anchor: 0.5, style });
    Object.assign(figure, { text: look.glyph, tint: hexOf(look.color) });
    // Things are listed from the bottom up, and adding one again brings it to the front.
    figures.set(id, { figure: level.addChild(figure), x, y });
  }
}

function draw(): void {
  const view = host.view(ROOM);
  if (view === shown) return;
  if (view.map && view.map !== shown?.map) {
    drawGround(view.map);
    placeThings(view.map);
  }
  for (const { type, roles } of view.steps === shown?.steps ? [] : (view.events ?? []))
    if (type === "damaged" && roles.target) figures.get(roles.target.id)?.figure.scale.set(1.8);
  const { dialog, log } = view;
  const asked = dialog && [
    dialog.title,
    ...dialog.lines,
    ...dialog.choices.map(({ key, label }) => `${key}: ${label}`),
  ];
  words.text = (asked ?? log.messages.slice(-3).map(({ text }) => text)).join("\n");
  shown = view;
}

function animate(milliseconds: number): void {
  const share = 1 - 0.98 ** milliseconds;
  for (const { figure, x, y } of figures.values()) {
    figure.position.set(figure.x + (x - figure.x) * share, figure.y + (y - figure.y) * share);
    figure.scale.set(figure.scale.x + (1 - figure.scale.x) * share);
  }
  const { x, y } = shown?.map?.focus ?? { x: 0, y: 0 };
  level.x += (SCREEN.width / 2 - (x + 0.5) * CELL - level.x) * share;
  level.y += (SCREEN.height / 2 - (y + 0.5) * CELL - level.y) * share;
}

async function start(): Promise<void> {
  await Promise.all([app.init({ ...SCREEN, background: "#0a0b10" }), host.ready]);
  document.body.append(app.canvas);
  app.stage.addChild(level, words);
  app.ticker.add(({ deltaMS }) => animate(deltaMS));
  host.subscribe(draw);
  draw();
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (!ctrlKey && !metaKey && key !== "Shift") void host.send({ type: "key", key });
  });
  // For PixiJS's developer tools.
  Object.assign(globalThis, { __PIXI_APP__: app });
}

void start();
