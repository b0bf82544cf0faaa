import { WriteStream } from "node:tty";
import type { Size } from "./layout/map";
import { blankPicture, type Cell, type Row, type Style, stamp } from "./text";

/** Which colours a terminal is sent. */
export type Palette = "none" | "basic" | "256" | "true";

// Plain blue is too dark to read on many black backgrounds.
const BASIC: Readonly<Record<string, number>> = {
  red: 31,
  green: 32,
  yellow: 33,
  blue: 94,
  magenta: 35,
  cyan: 36,
  white: 39,
  gray: 90,
};
const MIXED: Readonly<Record<string, string>> = { brown: "#af5f00", orange: "#ff8700" };

const BY_DEPTH: Readonly<Record<number, Palette>> = { 1: "none", 4: "basic", 8: "256", 24: "true" };

/** The palette that the environment asks for. */
export function paletteOf({ NO_COLOR, FORCE_COLOR, COLORTERM, TERM = "" }: NodeJS.ProcessEnv): Palette {
  if (NO_COLOR) return "none";
  // Node is not told the terminal's name: it gives kitty 16 colours, and Alacritty and foot none.
  const depth = WriteStream.prototype.getColorDepth({ FORCE_COLOR, COLORTERM });
  if (depth === 24 || FORCE_COLOR !== undefined) return BY_DEPTH[depth] as Palette;
  return /^(linux|ansi|vt\d+)$/.test(TERM) ? "basic" : "256";
}

/** `layer` is 30 for the ink and 40 for the background. */
function colorCode(color: string, palette: Palette, layer = 30): string {
  if (Object.hasOwn(BASIC, color)) return `;${BASIC[color]}`;
  const channels = /^#(\w\w)(\w\w)(\w\w)$/.exec(MIXED[color] ?? color)?.slice(1) ?? [];
  const [r = 0, g = 0, b = 0] = channels.map((digits) => Number.parseInt(digits, 16) || 0);
  if (channels.length === 0) return "";
  if (palette === "true") return `;${layer + 8};2;${r};${g};${b}`;
  if (palette === "256") return `;${layer + 8};5;${nearestOf256(r, g, b, layer === 40)}`;
  const half = Math.max(r, g, b) / 2;
  // Eight colours have no dark ones, and a bright background would drown its glyph.
  if (layer === 40 && half < 56) return "";
  return `;${layer + Number(r >= half) + 2 * Number(g >= half) + 4 * Number(b >= half)}`;
}

/** The cube has nothing between black and 95, so dark and dull colours go to the ramp of greys, from 8 to 238. */
function nearestOf256(r: number, g: number, b: number, keepsHue: boolean): number {
  const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)];
  if (most < 48 || (most - least < 28 && most < 238)) return 232 + Math.max(0, Math.round(((r + g + b) / 3 - 8) / 10));
  // Rounded a channel at a time, a dim green cloud would come out in rings of grey, olive and green.
  const hued = (channel: number): number => Math.round(((channel - least) / (most - least)) ** 1.5 * cubeStep(most));
  const step = keepsHue && most < 176 ? hued : cubeStep;
  return 16 + 36 * step(r) + 6 * step(g) + step(b);
}

/** The nearest of the colour cube's levels, which are 0, 95, 135, 175, 215 and 255. */
function cubeStep(channel: number): number {
  return channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40));
}

function styleCode({ color, background, picked, bold, dim, inverse }: Style, palette: Palette): string {
  const hue = color && palette !== "none" ? colorCode(color, palette) : "";
  const paper = background && palette !== "none" ? colorCode(background, palette, 40) : "";
  // In eight colours, ink may come out as its background does.
  const ink = palette === "basic" && paper && Number(paper.slice(1)) === Number(hue.slice(1)) + 10 ? ";30" : hue;
  return `\x1b[0${bold ? ";1" : ""}${dim ? ";2" : ""}${inverse ? ";7" : ""}${picked && !paper ? ";4" : ""}${ink}${paper}m`;
}

function sameCell(a: Cell, b: Cell): boolean {
  const [s, t] = [a.style, b.style];
  if (a.text !== b.text || !s.inverse !== !t.inverse || s.background !== t.background) return false;
  return (a.text === " " && !s.inverse) || (s.color === t.color && !s.bold === !t.bold && !s.dim === !t.dim);
}

/** Remembers what is on screen, and gives the text that changes it into the next picture. */
export class Painter {
  private shown: Row[] | undefined;
  private caret = "";

  constructor(private readonly palette: Palette) {}

  /** Has the next picture drawn whole, on a cleared screen. */
  forget(): void {
    this.shown = undefined;
  }

  /** Empty when nothing has changed. */
  paint(rows: readonly Row[], { width, height }: Size): string {
    const next = blankPicture(width, height);
    stamp(next, rows, 0, 0);
    const known = this.shown?.length === height && this.shown[0]?.length === width ? this.shown : undefined;
    const before = known ?? blankPicture(width, height);
    let text = known ? "" : "\x1b[0m\x1b[2J";
    let pen = "";
    let caret = "";
    next.forEach((row, y) => {
      let column = -1;
      row.forEach((cell, x) => {
        if (cell.caret) caret = `\x1b[${y + 1};${x + 1}H\x1b[?25h`;
        if (cell.text === "" || sameCell(cell, before[y]?.[x] as Cell)) return;
        const code = styleCode(cell.style, this.palette);
        text += (column === x ? "" : `\x1b[${y + 1};${x + 1}H`) + (code === pen ? "" : code) + cell.text;
        pen = code;
        // Terminals disagree on the width of rarer characters, so the next cell after one is addressed afresh.
        column = cell.text.length === 1 && cell.text <= "~" ? x + 1 : -1;
      });
    });
    const changed = text !== "" || caret !== this.caret;
    this.shown = next;
    this.caret = caret;
    return changed ? `\x1b[?25l${text}\x1b[0m${caret}` : "";
  }
}
