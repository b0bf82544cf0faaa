import { hexOf, type MapView, type View } from "@delvekit/play";
import type { Art } from "../art/art";
import { Actors, type Motion } from "./actors";
import { Atmosphere } from "./atmosphere";
import { wantsStillness } from "./effects";
import { Painter } from "./painter";
import type { TileStyle } from "./tiles";

/** Milliseconds between the frames of sprites, fire and gas. Glides are drawn at the display's rate. */
const BEAT_MS = 50;

function drawHighlights(context: CanvasRenderingContext2D, map: MapView, { width, height }: TileStyle): void {
  for (const { kind, cells, color } of map.highlights ?? []) {
    const ink = hexOf(color, kind === "path" ? "#ffd45c" : "#ff8a4c");
    context.beginPath();
    for (const cell of cells) {
      const [x, y] = [(cell.x - map.x) * width, (cell.y - map.y) * height];
      const dot = Math.max(2, height / 9);
      if (kind === "area") context.rect(x + 1.5, y + 1.5, width - 3, height - 3);
      else context.roundRect(x + width / 2 - dot, y + height / 2 - dot, 2 * dot, 2 * dot, dot);
    }
    Object.assign(
      context,
      kind === "area"
        ? { fillStyle: `${ink}48`, strokeStyle: `${ink}a0` }
        : { fillStyle: ink, strokeStyle: "#000000a0" },
    );
    context.fill();
    context.stroke();
  }
}

/** Keeps a canvas showing a map in one style: ground, light, veils, highlights and things, in that order. */
export class Renderer {
  private readonly painter: Painter;
  private readonly actors: Actors;
  private atmosphere: Atmosphere | undefined;
  private map: MapView | undefined;
  private backdrop: HTMLCanvasElement | undefined;
  private lighting: MapView | undefined;
  private beat = 0;
  private due = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly art: Art,
    private readonly style: TileStyle,
  ) {
    this.painter = new Painter(art, style);
    this.actors = new Actors(art, style);
  }

  /** Draws a view at once. Whatever then moves goes on by itself, and the next view cuts it short. */
  show(view: View, map: MapView, motion: Motion): void {
    this.map = map;
    this.actors.place(view, map, motion);
    if (map.light || map.palette.some(({ veil }) => veil)) this.atmosphere ??= new Atmosphere(this.art, this.style);
    this.draw(performance.now());
  }

  stop(): void {
    cancelAnimationFrame(this.due);
    this.map = undefined;
  }

  private draw(time: number): void {
    const { map, canvas, painter, actors, style } = this;
    cancelAnimationFrame(this.due);
    if (!map?.cells.length) return;
    const still = wantsStillness();
    const beat = still ? 0 : Math.floor(time / BEAT_MS);
    const clock = beat * BEAT_MS;
    const ground = painter.context.canvas;
    const fresh = map !== this.lighting;
    const changed = (fresh || (painter.animated && beat !== this.beat)) && painter.paint(map, clock);
    if (fresh || changed) this.backdrop = map.light && this.atmosphere?.shine(ground, map, map.light, changed);
    [this.lighting, this.beat] = [map, beat];

    const { width, height } = ground;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    if (!style.lit) context.clearRect(0, 0, width, height);
    context.drawImage(this.backdrop ?? ground, 0, 0);
    const veiled = this.atmosphere?.drawVeils(context, map, clock);
    drawHighlights(context, map, style);
    actors.draw(context, map, time, clock);

    const next = (now: number): void => {
      if (actors.moving || Math.floor(now / BEAT_MS) > beat) this.draw(now);
      else this.due = requestAnimationFrame(next);
    };
    if (actors.moving || (!still && (veiled || painter.animated || actors.animated)))
      this.due = requestAnimationFrame(next);
  }
}
