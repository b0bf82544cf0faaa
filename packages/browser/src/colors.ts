import { hexOf, type Look, mixColors, type Theme } from "@delvekit/play";

type Color = Look["color"];

/** The least contrasting background that each style puts under text. */
const PAPER: Readonly<Record<Theme["style"], string>> = { dungeon: "#262a38", console: "#0b1a0f", meadow: "#ebe5cd" };

/** The contrast that WCAG asks of small text, and a little over. */
const READABLE = 4.7;

function channels(hex: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channels(hex).map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a: string, b: string): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** A game's colour, lightened or darkened until text in it can be read in a style. */
export function inkOf(color: Color, style: Theme["style"]): string | undefined {
  if (color === undefined) return undefined;
  let ink = hexOf(color);
  for (let tries = 0; tries < 30 && contrast(ink, PAPER[style]) < READABLE; tries++)
    ink = mixColors(ink, style === "meadow" ? "#000000" : "#ffffff", 0.1);
  return ink;
}
