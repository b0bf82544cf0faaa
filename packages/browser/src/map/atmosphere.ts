import { type CellView, hexOf, type MapView, mixColors, tintOf, type Veil } from "@delvekit/play";
import type { Art } from "../art/art";
import { sketch } from "../art/sketch";
import type { Extent } from "./camera";
import { variantAt } from "./painter";
import { drawGlyph, drawThing, type TileStyle } from "./tiles";

/** The frames of a fire or a cloud, and the milliseconds for each. */
const FRAMES = 8;
const FRAME_MS = 100;

/** How far a veil on tiles spreads into the cells around, in cells. */
const SPREAD = 0.5;

/** A soft round patch, which with its neighbours makes an even cloud. */
function puff(context: CanvasRenderingContext2D, color: string, strength: number, turn: number): void {
  const { width, height } = context.canvas;
  context.setTransform(width / 2, 0, 0, height / 2, width / 2, height / 2);
  const patch = context.createRadialGradient(0.16 * Math.cos(turn), 0.16 * Math.sin(turn), 0, 0, 0, 1);
  for (const [at, alpha] of [
    [0, "ff"],
    [0.35, "b0"],
    [0.7, "38"],
    [1, "00"],
  ] as const)
    patch.addColorStop(at, color + alpha);
  Object.assign(context, { fillStyle: patch, globalAlpha: strength });
  context.fillRect(-1, -1, 2, 2);
  context.globalAlpha = 1;
}

/** Three tongues, each with a brighter one inside it. The cell is from -0.5 to 0.5 each way. */
function flames(context: CanvasRenderingContext2D, color: string, density: number, turn: number): void {
  const layers = [mixColors(color, "#d01800", 0.55), color, mixColors(color, "#fff6b0", 0.8)];
  for (const [depth, shade] of layers.entries()) {
    context.fillStyle = shade;
    for (const side of [-1, 1, 0]) {
      const phase = turn + side * 2.1;
      const [x, foot] = [side * 0.25, side ? 0.36 : 0.44];
      const tall = (side ? 0.62 : 0.92) * (0.55 + 0.45 * density) * (1 + 0.18 * Math.sin(phase)) * (1 - depth * 0.28);
      const wide = (side ? 0.2 : 0.28) * (1 - depth * 0.3);
      const tip = x + 0.1 * Math.cos(phase + depth * 0.5);
      context.beginPath();
      context.moveTo(tip, foot - tall);
      context.bezierCurveTo(x + wide * 0.3, foot - tall * 0.55, x + wide * 1.9, foot, x, foot);
      context.bezierCurveTo(x - wide * 1.9, foot, x - wide * 0.3, foot - tall * 0.55, tip, foot - tall);
      context.fill();
    }
  }
}

/** The cells whose light has changed, and those around them that it blends into. */
function changeBetween(
  before: readonly number[],
  now: readonly number[],
  width: number,
): (Extent & { x: number; y: number }) | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let at = 0; at < now.length; at++) {
    if (before[at] === now[at]) continue;
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
    bottom = Math.floor(at / width);
    top = Math.min(top, bottom);
  }
  return right < 0 ? undefined : { x: left - 1, y: top - 1, width: right - left + 3, height: bottom - top + 3 };
}

/** Light, fire and gas. Only a game that has some fetches this. */
export class Atmosphere {
  private readonly lit = sketch({ width: 1, height: 1 });
  private readonly tints = sketch({ width: 1, height: 1 });
  private light: readonly number[] = [];
  private readonly known = new Map<number, number>();
  private readonly pictures = new Map<string, HTMLCanvasElement[]>();

  constructor(
    private readonly art: Art,
    private readonly style: TileStyle,
  ) {}

  /** The ground under its light, which is blended between tiles and even across each glyph's cell. */
  shine(ground: HTMLCanvasElement, map: MapView, light: readonly number[], newGround: boolean): HTMLCanvasElement {
    const { lit, tints, known } = this;
    const changed = newGround ? { ...map, x: 0, y: 0 } : changeBetween(this.light, light, map.width);
    this.light = light;
    if (!changed) return lit.canvas;
    if (known.size > 50_000) known.clear();
    const image = new ImageData(map.width, map.height);
    const pixels = new DataView(image.data.buffer);
    light.forEach((value, at) => {
      if (!known.has(value)) known.set(value, tintOf(value));
      pixels.setUint32(4 * at, ((known.get(value) as number) << 8) | 255);
    });
    Object.assign(tints.canvas, { width: map.width, height: map.height });
    tints.putImageData(image, 0, 0);
    const { width, height } = ground;
    if (lit.canvas.width !== width || lit.canvas.height !== height) Object.assign(lit.canvas, { width, height });
    const cell = this.style;
    lit.save();
    lit.beginPath();
    lit.rect(changed.x * cell.width, changed.y * cell.height, changed.width * cell.width, changed.height * cell.height);
    lit.clip();
    lit.imageSmoothingEnabled = cell.tiles;
    lit.drawImage(tints.canvas, 0, 0, width, height);
    lit.globalCompositeOperation = "multiply";
    lit.drawImage(ground, 0, 0);
    lit.restore();
    return lit.canvas;
  }

  /** Draws the veils, and returns whether there were any. */
  drawVeils(context: CanvasRenderingContext2D, map: MapView, clock: number): boolean {
    const { width, height } = this.style;
    if (this.pictures.size > 200) this.pictures.clear();
    const reels = map.palette.map((cell) => cell.veil && this.reelOf(cell, cell.veil));
    const beat = Math.floor(clock / FRAME_MS);
    map.cells.forEach((entry, at) => {
      const reel = reels[entry];
      if (!reel) return;
      const cell = map.palette[entry] as CellView;
      const [x, y] = [at % map.width, Math.floor(at / map.width)];
      const frame = ((cell.veil?.glows ? beat : beat >> 1) + variantAt(map.x + x, map.y + y)) % FRAMES;
      reel[frame] ??= this.drawVeil(cell, cell.veil as Veil, frame);
      const picture = reel[frame];
      context.drawImage(
        picture,
        x * width - ((picture.width - width) >> 1),
        y * height - ((picture.height - height) >> 1),
      );
    });
    return reels.some(Boolean);
  }

  private reelOf({ thing }: CellView, veil: Veil): HTMLCanvasElement[] {
    const key = JSON.stringify([veil, !thing]);
    const reel = this.pictures.get(key) ?? [];
    this.pictures.set(key, reel);
    return reel;
  }

  private drawVeil({ thing }: CellView, { look, density, glows }: Veil, frame: number): HTMLCanvasElement {
    const { style, art } = this;
    const color = hexOf(look.color);
    const turn = (2 * Math.PI * frame) / FRAMES;
    if (!style.tiles) {
      const context = sketch(style);
      context.fillStyle = hexOf(
        look.background,
        glows ? mixColors(color, "#c01800", 0.5 + 0.25 * Math.sin(turn)) : color,
      );
      context.globalAlpha = (glows ? 0.35 : 0.14) + 0.34 * density + 0.03 * Math.sin(turn);
      context.fillRect(0, 0, style.width, style.height);
      context.globalAlpha = 1;
      const ink = glows ? mixColors(color, "#fff6b0", 0.45 + 0.35 * Math.cos(turn)) : look.color;
      if (!thing) drawGlyph(context, style, { ...look, color: ink }, 0);
      return context.canvas;
    }
    const bitmap = art.bitmap(look);
    if (bitmap) {
      const context = sketch(style);
      context.globalAlpha = glows ? 1 : 0.4 + 0.6 * density;
      const picture = bitmap.pick({ time: frame * (bitmap.ms ?? 0), variant: frame });
      context.drawImage(drawThing(style, art, look, 1, picture), 0, 0);
      return context.canvas;
    }
    const grown = (side: number): number => side + 2 * Math.round(side * SPREAD);
    const context = sketch({ width: grown(style.width), height: grown(style.height) });
    puff(context, color, glows ? 0.3 + 0.06 * Math.sin(turn) : 0.16 + 0.42 * density, turn);
    if (glows) flames(context, color, density, turn);
    return context.canvas;
  }
}
