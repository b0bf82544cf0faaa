import { checkChoice, checkPoint } from "../checks";
import { EIGHT, OFFSETS } from "../compass";
import type { Direction, Point } from "../point";

/** A wedge that spreads from a cell. It holds the cells whose centres lie in it or on its edges. */
export interface Cone {
  /** Its middle line: a direction, or a cell that the line goes through. */
  readonly toward: Direction | Point;
  /** How wide it is from edge to edge, from 0 to 360. 90 by default. */
  readonly degrees?: number | undefined;
}

/** The cell that an aim goes through. */
export function aimOf(from: Point, toward: Direction | Point): Point {
  if (typeof toward === "string") {
    checkChoice(toward, EIGHT, "toward");
    return { x: from.x + OFFSETS[toward].x, y: from.y + OFFSETS[toward].y };
  }
  checkPoint(toward, "toward");
  return toward;
}

/** Tells whether a cell lies in a cone. The apex always does, and it alone if the cone is aimed at it. */
export function coneTest(apex: Point, { toward, degrees = 90 }: Cone): (x: number, y: number) => boolean {
  if (!(degrees >= 0 && degrees <= 360)) throw new RangeError(`degrees: must be from 0 to 360, but is ${degrees}`);
  const aim = aimOf(apex, toward);
  const aimX = aim.x - apex.x;
  const aimY = aim.y - apex.y;
  const length = aimX * aimX + aimY * aimY;
  // The slack is above the rounding error, so that a cell exactly on an edge is in.
  const least = cosine((degrees * Math.PI) / 360) - 1e-13;
  return (x, y) => {
    const dx = x - apex.x;
    const dy = y - apex.y;
    return length === 0
      ? dx === 0 && dy === 0
      : dx * aimX + dy * aimY >= least * Math.sqrt(length * (dx * dx + dy * dy));
  };
}

/** By its series, since `Math.cos` may differ from one JavaScript engine to the next. */
function cosine(angle: number): number {
  let sum = 1;
  for (let n = 30; n > 0; n -= 2) sum = 1 - (sum * angle * angle) / (n * (n - 1));
  return sum;
}
