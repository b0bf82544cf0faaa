import { hexOf, type Look, mixColors } from "@delvekit/play";
import type { Extent } from "./camera";

/** Eighths of a turn, clockwise from north. */
const BEARINGS = { n: 0, ne: 1, e: 2, se: 3, s: 4, sw: 5, w: 6, nw: 7 } as const;

/** The side of the box that sprites are drawn in. */
const BOX = 512;

const OUTLINE = "#12101a";

/** How one thing is drawn on its tile. */
export interface Figure {
  readonly look: Look;
  readonly path: string | undefined;
  readonly font: string;
  /** Which of the two walking frames. */
  readonly frame: number;
}

function oval(context: CanvasRenderingContext2D, y: number, width: number, height: number): void {
  context.beginPath();
  context.ellipse(0, y, width, height, 0, 0, 2 * Math.PI);
}

function footing(context: CanvasRenderingContext2D, look: Look, color: string): void {
  if (look.category === "player") {
    const glow = context.createRadialGradient(0, 0, 60, 0, 0, BOX / 2);
    glow.addColorStop(0, `${mixColors(color, "#ffffff", 0.5)}90`);
    glow.addColorStop(1, `${color}00`);
    context.fillStyle = glow;
    context.fillRect(-BOX / 2, -BOX / 2, BOX, BOX);
  }
  if (look.category === "projectile" || look.category === "trap" || look.category === "stairs") return;
  oval(context, 192, 170, 46);
  context.fillStyle = "#00000050";
  context.fill();
  if (look.category !== "player") return;
  oval(context, 176, 216, 62);
  context.save();
  context.strokeStyle = "#ffe680";
  context.lineWidth = 22;
  context.stroke();
  context.restore();
}

function pointer(context: CanvasRenderingContext2D, facing: keyof typeof BEARINGS, fill: string): void {
  context.rotate((BEARINGS[facing] * Math.PI) / 4);
  const wedge = new Path2D("M0-246l62 66h-124z");
  context.lineWidth = 22;
  context.stroke(wedge);
  context.fillStyle = fill;
  context.fill(wedge);
}

function body(context: CanvasRenderingContext2D, { look, path, font }: Figure, color: string): void {
  // Seen from behind, a figure is in its own shadow and shows no features.
  const away = look.facing?.startsWith("n") ?? false;
  const light = context.createLinearGradient(0, 0, 0, BOX);
  light.addColorStop(0, mixColors(color, away ? OUTLINE : "#ffffff", away ? 0 : 0.4));
  light.addColorStop(1, mixColors(color, OUTLINE, away ? 0.35 : 0.12));
  context.fillStyle = light;
  context.translate(-BOX / 2, -BOX / 2);
  context.lineWidth = 56;
  if (path === undefined) {
    context.font = `700 ${BOX}px ${font}`;
    context.textAlign = "center";
    context.strokeText(look.glyph, BOX / 2, BOX * 0.84, BOX);
    context.fillText(look.glyph, BOX / 2, BOX * 0.84, BOX);
    return;
  }
  const shape = new Path2D(path);
  context.stroke(shape);
  context.fill(shape);
  if (!away) return;
  context.strokeStyle = light;
  context.lineWidth = 14;
  context.stroke(shape);
}

/** Draws a creature, an item or a feature over the ground of a tile. */
export function drawFigure(context: CanvasRenderingContext2D, { width, height }: Extent, figure: Figure): void {
  const { look, path, frame } = figure;
  const { facing, category } = look;
  const color = hexOf(look.color);
  context.save();
  context.translate(width / 2, height / 2);
  context.scale(width / BOX, height / BOX);
  context.lineJoin = "round";
  context.strokeStyle = OUTLINE;
  footing(context, look, color);

  context.save();
  const small = category === "item" || category === "gold" || category === "projectile";
  const scale = small || facing ? 0.74 : 0.88;
  const sideways = facing?.endsWith("e") ? 1 : facing?.endsWith("w") ? -1 : 0;
  if (facing) {
    context.translate(sideways * -16, frame ? -16 : 0);
    context.rotate(sideways * 0.1 + (frame ? 0.08 : -0.08));
  }
  context.scale(scale * (sideways === 0 ? 1 : 0.88) * (path !== undefined && sideways < 0 ? -1 : 1), scale);
  body(context, figure, color);
  context.restore();

  if (facing) pointer(context, facing, category === "player" ? "#ffe680" : "#ffffff");
  context.restore();
}
