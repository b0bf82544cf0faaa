import type { CellView, Look, MapView } from "@delvekit/play";
import { BLANK, cells, type Row, type Style } from "../text";
import { styleOf, washed } from "./shades";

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

/** The map with cells as wide as its widest glyph, which would otherwise push the rest of its row out of line. */
export function widened(map: MapView): MapView {
  if (map.cellWidth > 1) return map;
  const wide = map.palette.some(
    ({ ground, thing, veil }) => cells((thing ?? veil?.look ?? ground)?.glyph ?? "")[1]?.text === "",
  );
  return wide ? { ...map, cellWidth: 2 } : map;
}

function glyphCells(glyph: string, style: Style, cellWidth: number): Row {
  const whole = cells(glyph, style);
  // Only a passing mark can still be too wide.
  const drawn = whole[cellWidth]?.text === "" ? cells("*", style) : whole.slice(0, cellWidth);
  const blank = style.background ? { text: " ", style: { background: style.background } } : BLANK;
  const before = (cellWidth - drawn.length) >> 1;
  return Array.from({ length: cellWidth }, (_, column) => drawn[column - before] ?? blank);
}

function drawCell(cell: CellView, map: MapView, light: number | undefined, change?: Style): Row {
  const { glyph } = cell.thing ?? cell.veil?.look ?? cell.ground ?? map.unknown;
  return glyphCells(glyph, { ...styleOf(cell, map.unknown, light), ...change }, map.cellWidth);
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
  const indexAt = (x: number, y: number): number => (y - map.y) * map.width + x - map.x;
  const cellAt = (x: number, y: number): CellView => map.palette[map.cells[indexAt(x, y)] as number] as CellView;
  const drawn = map.palette.map(() => new Map<number | undefined, Row>());

  const rows: Row[] = [];
  for (let y = top; y < top + height; y++) {
    const row: Row = [];
    for (let x = left; x < left + width; x++) {
      const light = map.light?.[indexAt(x, y)];
      const byLight = drawn[map.cells[indexAt(x, y)] as number] as Map<number | undefined, Row>;
      if (!byLight.has(light)) byLight.set(light, drawCell(cellAt(x, y), map, light));
      row.push(...(byLight.get(light) as Row));
    }
    rows.push(row);
  }

  const redraw = ({ x, y, look }: Mark, change?: (style: Style) => Style): void => {
    if (x < left || x >= left + width || y < top || y >= top + height) return;
    const cell = look ? { ground: cellAt(x, y).ground, thing: look } : cellAt(x, y);
    const light = map.light?.[indexAt(x, y)];
    const changed = change?.(styleOf(cell, map.unknown, light));
    rows[y - top]?.splice((x - left) * map.cellWidth, map.cellWidth, ...drawCell(cell, map, light, changed));
  };
  for (const { kind, cells: picked, color = kind === "path" ? "yellow" : "orange" } of map.highlights ?? [])
    for (const cell of picked) redraw(cell, (style) => washed(style, color));
  for (const mark of marks)
    redraw(mark, mark.look ? undefined : () => ({ inverse: true, color: mark.color ?? "red", background: undefined }));
  if (map.cursor) {
    const { x, y, glyph } = map.cursor;
    redraw({ x, y, look: glyph ? { name: "cursor", glyph } : undefined }, () => ({ inverse: true }));
  }
  return { rows, focus: { x: (map.focus.x - left) * map.cellWidth + (map.cellWidth >> 1), y: map.focus.y - top } };
}
