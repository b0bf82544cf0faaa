import { hexOf, mixColors, type Panel, type PanelItem } from "@delvekit/play";
import { cells, join, pad, type Row, wrap } from "../text";

function leadCells({ look, label }: PanelItem): Row {
  return join([cells(look?.glyph ?? "", { color: look?.color }), cells(label ?? "")]);
}

function itemCells(item: PanelItem): Row {
  return join([leadCells(item), cells(item.text, { color: item.color })]);
}

/** One line of a side bar. A meter fills its share of the line, after any glyph, with a dark shade of its colour. */
function barRow(item: PanelItem, width: number): Row {
  const { label, look, text, color, meter } = item;
  const value = cells(text, meter ? { bold: true } : { color }).slice(0, width);
  const room = width - value.length;
  const row =
    label || look
      ? [...pad(leadCells(item).slice(0, Math.max(0, text ? room - 1 : room)), room), ...value]
      : pad(value, width);
  if (!meter || meter.max <= 0) return row;
  const start = look ? 2 : 0;
  const end = start + Math.ceil(((width - start) * meter.value) / meter.max);
  const shade = (x: number): string => mixColors(hexOf(color ?? "blue"), "#000000", x < end ? 0.55 : 0.86);
  return row.map((cell, x) =>
    x < start ? cell : { ...cell, style: { ...cell.style, color: "white", background: shade(x) } },
  );
}

/** Draws a panel. Items that align right end in column `edge`, and rows longer than `width` wrap. */
export function panelRows(panel: Panel, edge: number, width: number): Row[] {
  const { portrait, title = "", gap = 2 } = panel;
  const heading = join([cells(portrait?.glyph ?? "", { color: portrait?.color }), cells(title, { bold: true })]);
  const rows = panel.rows.map((items) => {
    if (panel.width && items.length === 1) return barRow(items[0] as PanelItem, Math.min(panel.width, width));
    const left = join(items.filter((item) => !item.alignRight).map(itemCells), gap);
    const right = join(items.filter((item) => item.alignRight).map(itemCells), gap);
    return right.length === 0 ? left : [...pad(left, Math.max(edge - right.length, left.length + 1)), ...right];
  });
  return (heading.length > 0 ? [heading, ...rows] : rows).flatMap((row) => wrap(row, width));
}
