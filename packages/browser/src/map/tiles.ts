import type { CellView, Look, Theme } from "@delvekit/play";
import { hexOf, mix } from "../colors";
import { pathOf, type Sprites } from "../options";
import { drawFigure } from "./figures";
import { Brush, PAINTED } from "./terrain";

/** All that fixes how a cell comes out. Sizes are in device pixels. */
export interface TileStyle {
  readonly tiles: boolean;
  readonly width: number;
  readonly height: number;
  /** Characters per cell, when glyphs are drawn. */
  readonly characters: number;
  readonly theme: Theme["style"];
  readonly font: string;
}

/** What makes one cell differ from others that hold the same. */
export interface Setting {
  readonly neighbours: number;
  readonly variant: number;
  readonly frame: number;
}

const GLYPH_INK: Readonly<Record<Theme["style"], string>> = {
  dungeon: "#c9c6bd",
  console: "#7df59a",
  meadow: "#cfe8b8",
};
const DARK = "#0a0b10";

/** The painted terrain under a cell. Terrain that names none gets what suits its solidity and the theme. */
export function terrainOf({ ground, thing }: CellView, unknown: Look, theme: Theme["style"]): string {
  const open = theme === "meadow" ? "grass" : "floor";
  if (!ground) return thing ? open : unknown.glyph.trim() ? "fog" : "void";
  if (ground.sprite === undefined) return ground.solid ? "wall" : open;
  return PAINTED.has(ground.sprite) ? ground.sprite : open;
}

function drawGlyph(context: CanvasRenderingContext2D, style: TileStyle, cell: CellView, unknown: Look): void {
  const { width, height, characters } = style;
  const look = cell.thing ?? cell.ground ?? unknown;
  const own = hexOf(look.color, GLYPH_INK[style.theme]);
  // On a vintage screen, only things keep their colours against the phosphor.
  const phosphor = style.theme === "console";
  const plain = phosphor && !cell.thing ? mix(own, GLYPH_INK.console, 0.7) : own;
  const dimming = look === unknown ? 0.72 : cell.remembered ? 0.5 : cell.thing ? 0 : 0.18;
  context.fillStyle = mix(plain, DARK, dimming);
  if (look.inverse) {
    context.fillRect(0, 0, width, height);
    context.fillStyle = DARK;
  }
  if (phosphor && look !== unknown) Object.assign(context, { shadowColor: plain, shadowBlur: height / 6 });
  const advance = width / characters;
  context.font = `${cell.thing ? 800 : 500} ${Math.min(height * 0.88, advance / 0.6)}px ${style.font}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  // One at a time, so that no font joins `---` into a ligature.
  const glyphs = [...look.glyph];
  for (const [i, glyph] of glyphs.entries())
    context.fillText(glyph, width / 2 + (i - (glyphs.length - 1) / 2) * advance, height * 0.54, width);
}

/** Draws one cell on a canvas of its own, to be copied wherever that cell occurs. */
export function drawTile(
  style: TileStyle,
  sprites: Sprites,
  cell: CellView,
  unknown: Look,
  { neighbours, variant, frame }: Setting,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: style.width, height: style.height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  if (!style.tiles) {
    drawGlyph(context, style, cell, unknown);
    return canvas;
  }
  const brush = new Brush(context, style.width, variant);
  PAINTED.get(terrainOf(cell, unknown, style.theme))?.(brush, neighbours);
  const { ground, thing } = cell;
  if (thing?.inverse) brush.box(`${hexOf(thing.color)}55`);
  const bare = !ground || (ground.sprite ? PAINTED.has(ground.sprite) : ground.solid || /^[.\s]*$/.test(ground.glyph));
  for (const look of [bare ? undefined : ground, thing])
    if (look) drawFigure(context, style.width, { look, path: pathOf(sprites, look.sprite), font: style.font, frame });
  if (cell.remembered) {
    context.globalCompositeOperation = "source-atop";
    brush.box("#0b0e1c66");
  }
  return canvas;
}
