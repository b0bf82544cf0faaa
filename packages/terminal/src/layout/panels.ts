import type { Panel, PanelItem } from "@delvekit/play";
import { cells, join, pad, type Row, wrap } from "../text";

function itemCells({ label, text, color }: PanelItem): Row {
  return join([cells(label ?? ""), cells(text, { color })]);
}

/** Draws a panel. Items that align right end in column `edge`, and rows longer than `width` wrap. */
export function panelRows(panel: Panel, edge: number, width: number): Row[] {
  const { portrait, title = "", gap = 2 } = panel;
  const heading = join([cells(portrait?.glyph ?? "", { color: portrait?.color }), cells(title, { bold: true })]);
  const rows = panel.rows.map((items) => {
    const left = join(items.filter((item) => !item.alignRight).map(itemCells), gap);
    const right = join(items.filter((item) => item.alignRight).map(itemCells), gap);
    return right.length === 0 ? left : [...pad(left, Math.max(edge - right.length, left.length + 1)), ...right];
  });
  return (heading.length > 0 ? [heading, ...rows] : rows).flatMap((row) => wrap(row, width));
}
