import { type Dialog, type MapView, SCREEN_WORDS, type Side, type View } from "@delvekit/play";
import { blankPicture, cells, pad, type Row, stamp, widest, wrap } from "../text";
import { boxed, dialogRows, paged } from "./dialogs";
import { logRows, noticeRows, type Scrolled, scrolledLog, typingRows } from "./log";
import { type Mark, mapRows, type Size, widened } from "./map";
import { panelRows } from "./panels";

/** Text wraps here when the map is narrower, however wide the window. */
const TEXT_WIDTH = 79;
/** The least and most columns of a log beside the map. */
const SIDE_LOG = { least: 28, most: 56 };
const GUTTER = 2;
/** The columns and rows that the map keeps when panels and messages crowd it. */
const LEAST_MAP: Size = { width: 15, height: 5 };
/** The rows on either side of the focus that a box leaves clear, where it can. */
const CLEARANCE = 3;
const NO_WINDOW: Size = { width: Number.POSITIVE_INFINITY, height: Number.POSITIVE_INFINITY };

/** What the terminal itself adds to a view. */
export interface Extras {
  /** Which page of a dialog that is taller than the window. */
  readonly page: number;
  /** How many rows a log beside the map is scrolled back. */
  readonly back: number;
  readonly marks: readonly Mark[];
}

/** A drawn view. Its rows may be ragged, and may run past the window. */
export interface Picture {
  readonly rows: Row[];
  /** How many pages its dialog takes. */
  readonly pages: number;
  /** How many rows a log beside the map can be scrolled back. */
  readonly overflow?: number;
}

interface Columns {
  readonly left: number;
  readonly map: number;
  readonly right: number;
}

/** The screen of a game in play, with the map's place on it. */
interface Board extends Scrolled {
  /** The columns of a map that has panels beside it, and otherwise 0. */
  readonly mapWidth: number;
  /** Twice the position of the map's middle. */
  readonly centre: Size;
  readonly focus: MapView["focus"] | undefined;
}

function panelsOn(view: View, side: Side, edge: number, width: number): Row[] {
  return view.panels.filter((panel) => panel.side === side).flatMap((panel) => panelRows(panel, edge, width));
}

/** Shares the window's width between the map and what stands beside it. The sides' widths include their gutters. */
function shareWidth(view: View, width: number): Columns {
  const needs = (side: Side): number => {
    const fixed = view.panels.map((panel) => (panel.side === side && panel.width) || 0);
    const own = Math.max(widest(panelsOn(view, side, 0, TEXT_WIDTH)), ...fixed);
    // Rounding up keeps the map still while a figure gains or loses a digit.
    const panels = own === 0 ? 0 : Math.ceil((own + GUTTER) / 4) * 4;
    return Math.max(panels, view.log.side === side ? SIDE_LOG.least + GUTTER : 0);
  };
  const sides = { left: needs("left"), right: needs("right") };
  const cellWidth = view.map?.cellWidth ?? 1;
  const whole = (view.map?.width ?? 0) * cellWidth;
  const forSides = Math.max(0, width - Math.min(whole, LEAST_MAP.width));
  if (sides.left + sides.right > forSides) {
    sides.left = Math.floor((forSides * sides.left) / (sides.left + sides.right));
    sides.right = forSides - sides.left;
  }
  const map = Math.min(whole, Math.floor((width - sides.left - sides.right) / cellWidth) * cellWidth);
  const { side } = view.log;
  if (side === "left" || side === "right") {
    const spare = width - sides.left - sides.right - map;
    sides[side] = Math.max(sides[side], Math.min(sides[side] + spare, SIDE_LOG.most + GUTTER));
  }
  return { ...sides, map };
}

/** A side that holds nothing but hints gives its columns up to a map that is short of them. */
function withoutCrowding(view: View, width: number): View {
  const { map, log, panels } = view;
  if (!map || shareWidth(view, width).map >= map.width * map.cellWidth) return view;
  const needed = new Set<Side>(["top", "bottom", log.side, ...panels.flatMap(({ hint, side }) => (hint ? [] : side))]);
  return { ...view, panels: panels.filter(({ side }) => needed.has(side)) };
}

/** The panels of one side of the map, with the log under them if it is there. */
function sideRows(view: View, side: Side, { width, height }: Size, mapHeight: number, back: number): Scrolled {
  const panels = panelsOn(view, side, width, width);
  if (view.log.side !== side) return { rows: panels.slice(0, height), overflow: 0 };
  const room = Math.max(1, height - panels.length);
  const kept = Math.min(room, Math.max(view.log.rows, mapHeight - panels.length));
  const { rows, overflow } = scrolledLog(view, { width, height: room }, kept, back);
  return { rows: [...panels, ...rows], overflow };
}

function playRows(view: View, window: Size, { marks, back }: Extras): Board {
  const { log, map } = view;
  const columns = shareWidth(view, window.width);
  const width = Math.min(window.width, Math.max(columns.left + columns.map + columns.right, TEXT_WIDTH));
  const edge = map ? columns.left + columns.map : width;
  const across = log.side === "top" || log.side === "bottom";
  const top = panelsOn(view, "top", edge, width);
  const bottom = panelsOn(view, "bottom", edge, width);
  const typing = window === NO_WINDOW ? [] : typingRows(view, width);
  const notice = noticeRows(view, width);

  const free = window.height - top.length - bottom.length;
  const kept = across ? Math.max(1, Math.min(log.rows, free - LEAST_MAP.height)) : 0;
  // Where the whole map fits but for the typing row, that row moves in beside the last panel.
  const tucked = typing.length > 0 && free - kept === map?.height && (bottom.at(-1)?.length ?? width) < width >> 1;
  if (tucked) bottom.push([...pad(bottom.pop() as Row, width >> 1), ...(typing.pop() as Row)]);
  const usual = Math.max(1, free - kept - typing.length);
  const most = Math.max(kept, kept + usual - LEAST_MAP.height - notice.length);
  const told = across ? logRows(view, width, kept).slice(-most) : [];
  // A long message above the map covers its first rows, so that the map does not jump.
  const covering = log.side === "top" && window !== NO_WINDOW ? told.splice(kept) : [];
  const lent = Math.min(usual - 1, told.length - kept + notice.length);

  const shown = map && mapRows(map, { width: columns.map / map.cellWidth, height: usual }, lent, marks);
  const drawn = shown?.rows ?? [];
  const beside = (side: "left" | "right"): Scrolled =>
    sideRows(view, side, { width: columns[side] - GUTTER, height: usual - lent }, drawn.length, back);
  const [left, right] = [beside("left"), beside("right")];
  const body = blankPicture(width, Math.max(drawn.length, left.rows.length, right.rows.length, covering.length));
  stamp(body, left.rows, 0, 0);
  stamp(body, drawn, columns.left, 0);
  stamp(body, right.rows, columns.left + columns.map + GUTTER, 0);
  stamp(
    body,
    covering.map((row) => pad(row, width)),
    0,
    0,
  );

  const [above, below] = log.side === "top" ? [[...top, ...told], bottom] : [top, [...bottom, ...told]];
  // The typing row follows the text, not the blank rows that are kept for more of it.
  while (typing.length > 0 && below.at(-1)?.length === 0) below.pop();
  const centre = { width: map ? 2 * columns.left + columns.map : 0, height: 2 * above.length + drawn.length };
  const focus = shown ? { x: columns.left + shown.focus.x, y: above.length + shown.focus.y } : undefined;
  return {
    focus,
    rows: [...above, ...body, ...below, ...notice, ...typing],
    centre,
    mapWidth: columns.left + columns.right > 0 ? columns.map : 0,
    overflow: left.overflow + right.overflow,
  };
}

/** The narrowest map that a box is wrapped to. */
const LEAST_BOX = 44;

/** Where a box goes: over the middle of the map, or just above or below the focus if it would hide that. */
function placeBox({ centre, focus }: Board, { width, height }: Size, window: Size): MapView["focus"] {
  const x = Math.max(0, Math.min((centre.width - width) >> 1, window.width - width));
  const y = Math.max(0, Math.min((centre.height - height) >> 1, window.height - height));
  if (!focus || focus.x < x || focus.x >= x + width) return { x, y };
  const [above, below] = [focus.y - CLEARANCE - height, focus.y + CLEARANCE + 1];
  if (y <= above || y >= below) return { x, y };
  return {
    x,
    y: [above, below].find((top) => top >= 0 && top + height <= Math.min(centre.height, window.height)) ?? y,
  };
}

function pagePicture(view: View, dialog: Dialog, window: Size, page: number): Picture {
  const width = Math.min(window.width, TEXT_WIDTH + 1);
  const heading = dialog.title ? [cells(dialog.title, { bold: true }), []] : [];
  const footing = [...noticeRows(view, width), ...(window === NO_WINDOW ? [] : typingRows(view, width))];
  const { rows, pages } = paged(
    view,
    [...heading, ...dialogRows(view, dialog, width)],
    window.height - footing.length,
    page,
  );
  return { rows: [...rows, ...footing], pages };
}

/** Whether the window is below the least that the game accepts. */
export function tooSmall({ minimum }: View, window: Size): boolean {
  return minimum !== undefined && (window.width < minimum.width || window.height < minimum.height);
}

/** Lays a view out for a window, or at its natural size without one. */
export function compose(view: View, window = NO_WINDOW, extras: Extras = { page: 0, back: 0, marks: [] }): Picture {
  const { page } = extras;
  const { dialog, minimum } = view;
  if (minimum && tooSmall(view, window)) {
    const text = SCREEN_WORDS.tooSmall(view, { ...minimum, title: view.game.title });
    return { rows: wrap(cells(text), window.width), pages: 1 };
  }
  if (dialog?.style === "page") return pagePicture(view, dialog, window, page);
  const board = playRows(
    withoutCrowding({ ...view, map: view.map && widened(view.map) }, window.width),
    window,
    extras,
  );
  const { rows, overflow } = board;
  if (dialog?.style !== "box") return { rows, pages: 1, overflow };

  // A box stays within a map that is wide enough to read in, and so off the panels beside it.
  const room = board.mapWidth >= LEAST_BOX && !dialog.preformatted && !dialog.fields ? board.mapWidth : Infinity;
  const content = paged(
    view,
    dialogRows(view, dialog, Math.min(window.width, TEXT_WIDTH, room) - 4),
    window.height - 2,
    page,
  );
  const box = boxed(content.rows, dialog.title);
  const { x, y } = placeBox(board, { width: widest(box), height: box.length }, window);
  const picture = blankPicture(Math.max(widest(rows), x + widest(box)), Math.max(rows.length, y + box.length));
  // With no map to float over, the box goes first and whatever else there is follows it.
  if (!view.map) return { rows: [...box, ...rows.filter((row) => row.length > 0)], pages: content.pages };
  stamp(picture, rows, 0, 0);
  stamp(picture, box, x, y);
  return { rows: picture, pages: content.pages };
}

/** Plain text has no cursor, so a mark shows which of a form's fields the next line fills. */
function markCaret(row: Row): Row {
  const after = row.findIndex((cell) => cell.caret) + 1;
  return after > 0 ? [...row.slice(0, after), ...cells(" <"), ...row.slice(after + 2)] : row;
}

/** A view as plain text, with no colour, no trailing blanks and no final line break. */
export function frame(view: View): string {
  const { rows } = compose(view);
  const marked = (view.dialog?.fields?.length ?? 0) > 1 ? rows.map(markCaret) : rows;
  const lines = marked.map((row) => row.reduce((line, cell) => line + cell.text, "").trimEnd());
  return lines.join("\n").trimEnd();
}
