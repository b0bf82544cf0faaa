import { type CellView, hexOf, type Look, mixColors, tintOf } from "@delvekit/play";
import type { Style } from "../text";

const BLACK = "#000000";

/** What lit ground is like under its glyph, so that light has something to fall on. */
const STONE = "#38363a";

function under(color: string, light: number | undefined): `#${string}` {
  if (light === undefined) return color as `#${string}`;
  const [own, tint] = [Number.parseInt(color.slice(1), 16), tintOf(light)];
  const part = (shift: number): number => Math.round((((own >> shift) & 255) * ((tint >> shift) & 255)) / 255) << shift;
  return `#${(part(16) | part(8) | part(0)).toString(16).padStart(6, "0")}`;
}

/** A cell's colours. Without light, backgrounds and veils they are the terminal's own, which suit any theme. */
export function styleOf(
  { ground, thing, part, veil, remembered }: CellView,
  unknown: Look,
  light: number | undefined,
): Style {
  const { color, inverse, category } = thing ?? veil?.look ?? ground ?? unknown;
  const plain = { color, inverse, dim: remembered && !thing, bold: category === "player" || !!part };
  const lit = light !== undefined && ground !== undefined;
  let paper: string | undefined;
  if (ground?.background) paper = under(hexOf(ground.background), light ?? (remembered ? -1 : undefined));
  else if (lit && ground.glyph.trim())
    paper = under(mixColors(hexOf(ground.color), STONE, ground.solid ? 0.6 : 0.92), light);
  if (veil) {
    const own = hexOf(veil.look.color);
    const fill = hexOf(veil.look.background, veil.glows ? mixColors(own, "#c01800", 0.5) : own);
    paper = mixColors(paper ?? BLACK, fill, (veil.glows ? 0.35 : 0.14) + 0.34 * veil.density);
  }
  // A large creature's letters stand on one patch of its colour, so that they read as one body.
  if (part) paper = mixColors(paper ?? BLACK, hexOf(color), 0.3);
  if (thing?.background) paper = hexOf(thing.background);
  if (paper === undefined && !lit) return plain;
  const shines = (thing && !remembered) || veil;
  const ink = veil?.glows && !thing ? mixColors(hexOf(color), "#fff6b0", 0.5) : hexOf(color);
  return { ...plain, color: under(ink, shines ? undefined : light), background: paper, dim: plain.dim && !lit };
}

/** The style of a cell that is picked out. */
export function washed({ background = BLACK, color: ink }: Style, color: Look["color"]): Style {
  const paper = mixColors(background, hexOf(color), 0.45);
  return { background: paper, color: mixColors(hexOf(ink), "#ffffff", 0.4), dim: false, picked: true };
}
