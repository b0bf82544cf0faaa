import type { MapView, Session, View } from "@delvekit/play";
import type { Art } from "./art/art";
import { cellSize, type Extent, type Framing, roomFor } from "./map/camera";
import type { Display } from "./options";

/** A level of more cells than this gets no overview, which is drawn afresh at each change. */
const OVERVIEW_CELLS = 5000;

/** A view, with how its map fits the window. */
export interface Frame {
  readonly view: View;
  readonly display: Required<Display>;
  readonly framing: Framing;
  /** In device pixels. */
  readonly cell: Extent;
  readonly overview: MapView | null;
}

/** A view less what it says of keys, on a screen that has none. */
function worded(view: View): View {
  const { keyless, dialog, notice, log } = view;
  if (!keyless || !matchMedia("(pointer: coarse)").matches) return view;
  const cut = (text: string): string =>
    Object.entries(keyless)
      .reduce((rest, [keyed, plain]) => rest.replace(keyed, () => plain), text)
      .trimEnd();
  return {
    ...view,
    notice: notice && cut(notice),
    dialog: dialog && { ...dialog, lines: dialog.lines.map(cut) },
    log: { ...log, messages: log.messages.map((message) => ({ ...message, text: cut(message.text) })) },
  };
}

/** Takes the present view, with as much map as fills the stage. `room` is what the last frame needed. */
export function takeFrame(
  session: Session,
  stage: Extent,
  chosen: Display,
  room: { current: Extent },
  { sheets: [sheet] }: Art,
): Frame {
  let view = session.view(room.current);
  const { theme } = view.game;
  const display = { tiles: chosen.tiles ?? theme.tiles ?? !!sheet, zoom: chosen.zoom ?? 0 };
  const grain = typeof sheet?.tile === "number" ? { width: sheet.tile, height: sheet.tile } : sheet?.tile;
  const framing = { ...display, stage, grain, pixelRatio: devicePixelRatio, theme: theme.style };
  if (!view.map) return { view: worded(view), display, framing, cell: stage, overview: null };
  const { bounds } = view.map;
  const cell = cellSize(framing, view.map);
  const needed = roomFor(framing, cell, !!view.map.cursor);
  if (needed.width !== room.current.width || needed.height !== room.current.height) view = session.view(needed);
  room.current = needed;
  const scrolls = (side: keyof Extent): boolean => bounds[side] * cell[side] > stage[side] * devicePixelRatio;
  const worthIt = theme.style !== "console" && bounds.width * bounds.height <= OVERVIEW_CELLS;
  const overview = worthIt && (scrolls("width") || scrolls("height")) ? session.view(bounds).map : null;
  return { view: worded(view), display, framing, cell, overview };
}
