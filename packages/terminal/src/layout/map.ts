import type { CellView, Look, MapView } from "@delvekit/play";
import { cells, pad, type Row, type Style } from "../text";

/** A width and height, in characters or in cells of the map. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A cell that is drawn otherwise for a moment: as another look, or else flashed in a colour. */
export interface Mark {
  readonly x: number;
  readonly y: number;
  readonly look?: Look;
  readonly color?: Look["color"];
}

function glyphCells(glyph: string, style: Style, cellWidth: number): Row {
  const whole = cells(glyph, style);
  // A wide character in a narrow cell would push the rest of its row out of line.
  const drawn = whole[cellWidth]?.text === "" ? cells("?", style) : whole.slice(0, cellWidth);
  return pad([...pad([], (cellWidth - drawn.length) >> 1), ...drawn], cellWidth);
}

function drawCell({ ground, thing, remembered }: CellView, map: MapView, change?: Style): Row {
  const { glyph, color, inverse, category } = thing ?? ground ?? map.unknown;
  const style = { color, inverse, dim: remembered && !thing, bold: category === "player", ...change };
  return glyphCells(glyph, style, map.cellWidth);
}

/** Where a window of some length starts, so that it centres on the focus and stops at the edges. */
function camera(focus: number, start: number, extent: number, length: number): number {
  return Math.max(start, Math.min(focus - (length >> 1), start + extent - length));
}

/** A drawn map, and the character in it that shows the focus. */
export interface DrawnMap {
  readonly rows: Row[];
  readonly focus: MapView["focus"];
}

/**
 * Draws at most `room` cells around the focus. `lent` rows of that room have gone to a long message for now; they
 * come off the bottom, so that the map holds still unless that would hide the focus.
 */
export function mapRows(map: MapView, room: Size, lent: number, marks: readonly Mark[]): DrawnMap {
  const width = Math.min(map.width, room.width);
  const height = Math.min(map.height, room.height - lent);
  const left = camera(map.focus.x, map.x, map.width, width);
  const steady = camera(map.focus.y, map.y, map.height, Math.min(map.height, room.height));
  const top = Math.max(steady, Math.min(map.focus.y + (height > 2 ? 2 : 1), map.y + map.height) - height);
  const palette = map.palette.map((cell) => drawCell(cell, map));
  const indexAt = (x: number, y: number): number => map.cells[(y - map.y) * map.width + x - map.x] as number;

  const rows: Row[] = [];
  for (let y = top; y < top + height; y++) {
    const row: Row = [];
    for (let x = left; x < left + width; x++) row.push(...(palette[indexAt(x, y)] as Row));
    rows.push(row);
  }

  const redraw = ({ x, y, look }: Mark, change?: Style): void => {
    if (x < left || x >= left + width || y < top || y >= top + height) return;
    const cell = look ? { thing: look } : (map.palette[indexAt(x, y)] as CellView);
    rows[y - top]?.splice((x - left) * map.cellWidth, map.cellWidth, ...drawCell(cell, map, change));
  };
  for (const mark of marks) redraw(mark, mark.look ? undefined : { inverse: true, color: mark.color ?? "red" });
  if (map.cursor) {
    const { x, y, glyph } = map.cursor;
    redraw({ x, y, look: glyph ? { name: "cursor", glyph } : undefined }, { inverse: true });
  }
  return { rows, focus: { x: (map.focus.x - left) * map.cellWidth + (map.cellWidth >> 1), y: map.focus.y - top } };
}
