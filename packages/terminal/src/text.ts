import { printable } from "@delvekit/core";
import type { Look } from "@delvekit/play";
import stringWidth from "string-width";

/** How characters are drawn. */
export interface Style {
  readonly color?: Look["color"];
  /** As `#rrggbb`. */
  readonly background?: string;
  /** Picked out by its background, or by an underline where there is no colour. */
  readonly picked?: boolean;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly inverse?: boolean;
}

/** One column of the screen. The column after a wide character has empty text. */
export interface Cell {
  readonly text: string;
  readonly style: Style;
  /** The terminal's cursor rests here. */
  readonly caret?: boolean;
}

/** A row of the screen, so its length is its width. */
export type Row = Cell[];

export const PLAIN: Style = {};
export const BLANK: Cell = { text: " ", style: PLAIN };
export const CARET: Cell = { ...BLANK, caret: true };

/** Latin letters and the lines of boxes, which always take one column. */
const NARROW = /^[ -~\u00a1-\u00a8\u00b0-\u017f\u2500-\u259f]*$/;

/** Made when first needed, so that a screen of plain ASCII starts without it. */
let segmenter: Intl.Segmenter | undefined;

/** Lays text into columns. Everything that is drawn passes through here, and so through `printable`. */
export function cells(text: string, style: Style = PLAIN): Row {
  if (NARROW.test(text)) return Array.from(text, (character) => ({ text: character, style }));
  const row: Row = [];
  segmenter ??= new Intl.Segmenter();
  for (const { segment } of segmenter.segment(printable(text))) {
    const width = stringWidth(segment);
    for (let column = 0; column < width; column++) row.push({ text: column === 0 ? segment : "", style });
  }
  return row;
}

/** Fills a row out to a width with blanks. */
export function pad(row: Row, width: number): Row {
  return row.length >= width ? row : [...row, ...Array<Cell>(width - row.length).fill(BLANK)];
}

/** The width of the widest row. */
export function widest(rows: readonly Row[]): number {
  return rows.reduce((most, row) => Math.max(most, row.length), 0);
}

/** Joins the parts that are not empty, with blanks between them. */
export function join(parts: readonly Row[], gap = 1): Row {
  return parts.filter((part) => part.length > 0).flatMap((part, i) => (i === 0 ? part : [...pad([], gap), ...part]));
}

/** Breaks a row at spaces where it can, and never inside a wide character. */
export function wrap(row: Row, width: number): Row[] {
  const limit = Math.max(width, 2);
  const rows: Row[] = [];
  let start = 0;
  while (row.length - start > limit) {
    let end = start + limit;
    while (end > start && !isSpace(row[end])) end--;
    if (end === start) end = start + limit - (row[start + limit]?.text === "" ? 1 : 0);
    rows.push(row.slice(start, end));
    start = end;
    while (isSpace(row[start])) start++;
  }
  return start < row.length || rows.length === 0 ? [...rows, row.slice(start)] : rows;
}

function isSpace(cell: Cell | undefined): boolean {
  return cell?.text === " " && !cell.caret;
}

/** Draws rows onto a picture, clipped to it. Half of a wide character is never left behind. */
export function stamp(picture: readonly Row[], rows: readonly Row[], x: number, y: number): void {
  rows.forEach((row, i) => {
    const target = picture[y + i];
    const count = Math.min(row.length, (target?.length ?? 0) - x);
    if (!target || count <= 0) return;
    if (target[x]?.text === "") target[x - 1] = BLANK;
    for (let j = 0; j < count; j++) target[x + j] = row[j] as Cell;
    if (row[count]?.text === "") target[x + count - 1] = BLANK;
    if (target[x + count]?.text === "") target[x + count] = BLANK;
  });
}

/** A picture with nothing on it. */
export function blankPicture(width: number, height: number): Row[] {
  return Array.from({ length: height }, () => pad([], width));
}
