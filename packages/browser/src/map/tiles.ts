import { type CellView, hexOf, type Look, mixColors, type Theme } from "@delvekit/play";
import type { Art } from "../art/art";
import type { Bitmap } from "../art/sheets";
import { sketch } from "../art/sketch";
import type { Extent } from "./camera";
import { drawFigure } from "./figures";
import { Brush, PAINTED } from "./terrain";

/** All that fixes how a cell comes out. Sizes are in device pixels. */
export interface TileStyle extends Extent {
  readonly tiles: boolean;
  /** Characters per cell, when glyphs are drawn. */
  readonly characters: number;
  readonly theme: Theme["style"];
  readonly font: string;
  /** Whether light will be laid over it, which only darkens. */
  readonly lit: boolean;
}

/** What makes one cell differ from others that hold the same. */
export interface Setting {
  readonly neighbours: number;
  readonly variant: number;
  /** The ground's image, and which of its pictures. */
  readonly bitmap: Bitmap | undefined;
  readonly picture: number;
}

const GLYPH_INK: Readonly<Record<Theme["style"], string>> = {
  dungeon: "#c9c6bd",
  console: "#7df59a",
  meadow: "#cfe8b8",
};
const DARK = "#0a0b10";

function fill(context: CanvasRenderingContext2D, color: string): void {
  context.fillStyle = color;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** The painted terrain under a cell. Terrain that names none gets what suits its solidity and the theme. */
export function terrainOf({ ground, thing }: CellView, unknown: Look, theme: Theme["style"]): string {
  const open = theme === "meadow" ? "grass" : "floor";
  if (!ground) return thing ? open : unknown.glyph.trim() ? "fog" : "void";
  if (ground.sprite === undefined) return ground.solid ? "wall" : open;
  return PAINTED.has(ground.sprite) ? ground.sprite : open;
}

/** Writes a glyph in the middle of a canvas. `dimming` is from 0 to 1. */
export function drawGlyph(context: CanvasRenderingContext2D, style: TileStyle, look: Look, dimming: number): void {
  const { width, height } = context.canvas;
  const standing = !!look.category && look.category !== "terrain";
  const own = hexOf(look.color, GLYPH_INK[style.theme]);
  // On a vintage screen, only things keep their colours against the phosphor.
  const phosphor = style.theme === "console" && !style.tiles;
  const plain = phosphor && !standing && !look.inverse ? mixColors(own, GLYPH_INK.console, 0.7) : own;
  context.fillStyle = mixColors(plain, DARK, dimming);
  if (look.inverse) {
    context.fillRect(0, 0, width, height);
    context.fillStyle = DARK;
  }
  if (phosphor && dimming < 0.7) Object.assign(context, { shadowColor: plain, shadowBlur: height / 6 });
  // One at a time, so that no font joins `---` into a ligature. An emoji may be several code points.
  const glyphs = /^[\0-\u02ff\u2500-\u25ff]+$/.test(look.glyph) ? [...look.glyph] : [look.glyph];
  const advance = width / (style.tiles ? glyphs.length : style.characters);
  context.font = `${standing ? 800 : 500} ${Math.min(height * 0.88, advance / 0.6)}px ${style.font}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const [i, glyph] of glyphs.entries())
    context.fillText(glyph, width / 2 + (i - (glyphs.length - 1) / 2) * advance, height * 0.54, width);
}

/** Draws a thing on a clear canvas of its own, `size` cells each way. `frame` is its picture, or its step. */
export function drawThing(style: TileStyle, art: Art, look: Look, size: number, frame: number): HTMLCanvasElement {
  const box = { width: style.width * size, height: style.height * size };
  const context = sketch(box);
  const color = hexOf(look.color);
  if (look.background) fill(context, hexOf(look.background));
  if (!style.tiles) {
    // One letter alone would not show which cells a large creature fills.
    if (size > 1 && !look.background) fill(context, `${color}38`);
    drawGlyph(context, style, look, 0);
    return context.canvas;
  }
  if (look.inverse) fill(context, `${color}55`);
  const bitmap = art.bitmap(look);
  if (bitmap && look.facing?.endsWith("w")) context.setTransform(-1, 0, 0, 1, box.width, 0);
  if (bitmap) bitmap.draw(context, frame, box, color);
  else drawFigure(context, box, { look, path: art.path(look), font: style.font, frame });
  return context.canvas;
}

function drawTerrain(
  context: CanvasRenderingContext2D,
  style: TileStyle,
  art: Art,
  cell: CellView,
  terrain: string,
  setting: Setting,
): void {
  const { ground, restyled } = cell;
  const { bitmap, picture, neighbours, variant } = setting;
  const blend = (operation: GlobalCompositeOperation, color: string): void => {
    context.globalCompositeOperation = operation;
    fill(context, color);
    context.globalCompositeOperation = "source-over";
  };
  if (bitmap) {
    if (ground?.background) fill(context, hexOf(ground.background));
    bitmap.draw(context, picture, style, hexOf(ground?.color));
  } else {
    PAINTED.get(terrain)?.(new Brush(context, style, variant), neighbours);
    if (style.lit) blend("color-dodge", terrain === "wall" ? "#646044" : "#767044");
    if (ground?.background) blend("source-over", `${hexOf(ground.background)}c0`);
  }
  if (!ground) return;
  if (restyled?.color || ground.inverse) blend("source-over", `${hexOf(ground.color)}${ground.inverse ? "90" : "50"}`);
  const painted = ground.sprite ? PAINTED.has(ground.sprite) : ground.solid || /^[.·\s]*$/.test(ground.glyph);
  const path = bitmap || painted ? undefined : art.path(ground);
  if (path || restyled?.glyph)
    drawFigure(context, style, { look: ground, path: restyled?.glyph ? undefined : path, font: style.font, frame: 0 });
  else if (!bitmap && !painted) drawGlyph(context, style, { ...ground, inverse: false }, 0.1);
}

/** Draws what stays put in a cell, on a canvas to be copied wherever that cell occurs: its ground, and what is remembered. */
export function drawTile(
  style: TileStyle,
  art: Art,
  cell: CellView,
  unknown: Look,
  setting: Setting,
): HTMLCanvasElement {
  const context = sketch(style);
  const { ground, thing, veil, remembered } = cell;
  if (style.lit) fill(context, "#000000");
  if (style.tiles) drawTerrain(context, style, art, cell, terrainOf(cell, unknown, style.theme), setting);
  else {
    // Light needs something to fall on.
    const paper =
      style.lit && ground?.glyph.trim() ? mixColors(hexOf(ground.color), "#38363a", ground.solid ? 0.6 : 0.92) : "";
    if (ground?.background || paper) fill(context, hexOf(ground?.background, paper));
    const dimming = !ground ? 0.72 : style.lit ? 0 : remembered ? 0.5 : 0.18;
    if (!thing && !veil) drawGlyph(context, style, ground ?? unknown, dimming);
  }
  if (thing && remembered) context.drawImage(drawThing(style, art, thing, 1, 0), 0, 0);
  if (remembered && !style.lit && (style.tiles || thing || ground?.background)) {
    Object.assign(context, { globalCompositeOperation: "source-atop", shadowBlur: 0 });
    fill(context, "#0b0e1c66");
  }
  return context.canvas;
}
