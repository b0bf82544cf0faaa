import type { Color } from "@delvekit/core";

const NAMED: Readonly<Record<string, string>> = {
  red: "#ff6b5e",
  green: "#6fdc7a",
  yellow: "#ffd45c",
  blue: "#6db3ff",
  magenta: "#e08bf5",
  cyan: "#62e0dc",
  white: "#f4f1e8",
  gray: "#a3a8b5",
  brown: "#c8955f",
  orange: "#ffa14f",
};

/** A game's colour as `#rrggbb`. */
export function hexOf(color: Color | undefined, fallback = "#e6e1d3"): string {
  if (color === undefined) return fallback;
  if (/^#[0-9a-f]{6}$/i.test(color)) return color;
  return Object.hasOwn(NAMED, color) ? (NAMED[color] as string) : fallback;
}

/** What is remembered lies in a cold half-light. */
const MEMORY = 0x505a8c;

/** What is seen is never darker than this, of 255, so that it can be read. */
const GLOOM = 72;

/** What to multiply a cell's colours by, as `0xrrggbb`, for its entry in `MapView.light`. */
export function tintOf(light: number): number {
  if (light < 0) return MEMORY;
  // The eye makes much of a little light.
  const part = (shift: number): number =>
    Math.round(GLOOM + (255 - GLOOM) * (((light >> shift) & 255) / 255) ** 0.8) << shift;
  return part(16) | part(8) | part(0);
}

/** The colour that lies `share` (0 to 1) of the way from one `#rrggbb` to another. */
export function mixColors(from: string, to: string, share: number): `#${string}` {
  const part = (at: number): string => {
    const [a, b] = [from, to].map((hex) => Number.parseInt(hex.slice(at, at + 2), 16)) as [number, number];
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, "0");
  };
  return `#${part(1)}${part(3)}${part(5)}`;
}
