import type { Point } from "../point";
import type { Layout } from "./layout";

const ROOT_3 = 1.7320508075688772;

/** The corners of a pointed hex of size 1, clockwise from the top. */
const CORNERS: readonly (readonly [number, number])[] = [
  [0, -1],
  [ROOT_3 / 2, -0.5],
  [ROOT_3 / 2, 0.5],
  [0, 1],
  [-ROOT_3 / 2, 0.5],
  [-ROOT_3 / 2, -0.5],
];

function checkSize(size: number): void {
  if (!(size > 0 && size < Infinity)) throw new RangeError(`size: must be above 0, but is ${size}`);
}

/** The centre of a hex. */
export function toPixel(layout: Layout, cell: Point, size: number): Point {
  checkSize(size);
  const { q, r } = layout.axial(cell);
  return layout.flat
    ? { x: size * 1.5 * q, y: size * ROOT_3 * (r + q / 2) }
    : { x: size * ROOT_3 * (q + r / 2), y: size * 1.5 * r };
}

/** The hex that holds a pixel. */
export function fromPixel(layout: Layout, { x, y }: Point, size: number): Point {
  checkSize(size);
  if (!Number.isFinite(x + y)) throw new RangeError(`pixel: expected finite numbers, but got (${x}, ${y})`);
  const line = (layout.flat ? x : y) / (1.5 * size);
  const along = (layout.flat ? y : x) / (ROOT_3 * size) - line / 2;
  const [q, r] = layout.flat ? [line, along] : [along, line];
  const [nearQ, nearR, nearSum] = [Math.round(q), Math.round(r), Math.round(q + r)];
  const [offQ, offR, offSum] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearSum - q - r)];
  // Of the three roundings, the one that moved most gives way to the other two.
  if (offQ > offR && offQ > offSum) return layout.cell(nearSum - nearR, nearR);
  return layout.cell(nearQ, offR > offSum ? nearSum - nearQ : nearR);
}

/** The six corners of a hex, clockwise. */
export function corners(layout: Layout, cell: Point, size: number): Point[] {
  const { x, y } = toPixel(layout, cell, size);
  return CORNERS.map(([across, down]) =>
    layout.flat ? { x: x - down * size, y: y + across * size } : { x: x + across * size, y: y + down * size },
  );
}
