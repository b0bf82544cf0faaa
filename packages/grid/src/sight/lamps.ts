import { checkChoice, checkPoint, checkWhole } from "../checks";
import { type Point, samePoint } from "../point";
import { aimOf, type Cone, coneTest } from "./cones";

/** Red, green and blue, each a whole number from 0 to 255. */
export type Rgb = readonly [number, number, number];

const FALLOFFS = ["linear", "smooth", "none"] as const;

const WHITE: Rgb = [255, 255, 255];

/** Keeps every product in `strength` below 2⁵³, where arithmetic is exact. */
const LONGEST_RADIUS = 10_000;

/** A source of light. It lights the cells that `fieldOfView` sees from it. One off the map lights nothing. */
export interface Light extends Point {
  /** A whole number of cells, up to 10,000. At 0 it lights only its own cell. */
  readonly radius: number;
  /** What it gives its own cell. White by default. */
  readonly color?: Rgb | undefined;
  /** How it fades: evenly (`"linear"`, the default), slowly at first (`"smooth"`), or not at all (`"none"`). */
  readonly falloff?: (typeof FALLOFFS)[number] | undefined;
  /** Narrows it to a beam. */
  readonly cone?: Cone | undefined;
}

/** A light that is checked, has its defaults, and shares nothing with the caller's. */
export interface Lamp extends Light {
  readonly color: Rgb;
  readonly cone: (Cone & { readonly toward: Point }) | undefined;
}

/** Refuses what is not three bytes. */
export function checkColor(color: Rgb, name: string): void {
  if (!Array.isArray(color) || color.length !== 3)
    throw new RangeError(`${name}: expected [red, green, blue], but got ${JSON.stringify(color)}`);
  for (const part of color) checkWhole(part, 0, 255, name);
}

/** Checks all of a light before any of it is cast, so that a bad one changes nothing. */
export function readLight(light: Light): Lamp {
  const { x, y, radius, color = WHITE, falloff = "linear", cone } = light;
  checkPoint(light, "light");
  checkWhole(radius, 0, LONGEST_RADIUS, "radius");
  checkColor(color, "color");
  checkChoice(falloff, FALLOFFS, "falloff");
  if (cone) coneTest(light, cone);
  const beam = cone && { toward: { ...aimOf(light, cone.toward) }, degrees: cone.degrees };
  return { x, y, radius, color: [color[0], color[1], color[2]], falloff, cone: beam };
}

/** Whether two lights cast alike. */
export function sameLamp(a: Lamp, b: Lamp): boolean {
  return (
    samePoint(a, b) &&
    a.radius === b.radius &&
    a.falloff === b.falloff &&
    a.color.every((part, i) => part === b.color[i]) &&
    (a.cone && b.cone
      ? samePoint(a.cone.toward, b.cone.toward) && a.cone.degrees === b.cone.degrees
      : a.cone === b.cone)
  );
}

/** How many 256ths of a light reach a cell within its radius: from 256 down to 1. It would be gone one cell beyond. */
export function strength(lamp: Lamp, x: number, y: number): number {
  if (lamp.falloff === "none") return 256;
  const square = (x - lamp.x) * (x - lamp.x) + (y - lamp.y) * (y - lamp.y);
  const end = (lamp.radius + 1) * (lamp.radius + 1);
  if (lamp.falloff === "smooth") return 256 - Math.floor((256 * square) / end);
  // The root of a whole number below 2¹⁶ is whole, or far from whole, so no rounding can move its floor.
  return 256 - Math.floor(Math.sqrt(Math.floor((65_536 * square) / end)));
}
