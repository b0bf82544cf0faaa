import type { Highlight, Host, Session, View } from "@delvekit/play";
import { type Request, readRequest, type Scene } from "../protocol";
import { Desk, WHY } from "./desk";

/** Milliseconds over which changes gather into one report, so that real time and runs are not slowed by it. */
const GATHER_MS = 60;

/** The inspector's half beside the game. */
export interface Probe {
  /** Show this in place of the host. While the panel is open it marks the selection, and a click uses the tool in hand. */
  readonly session: Session;
  /** Takes a message from the panel. False if it is not one of the inspector's. */
  receive(text: string): boolean;
  /** Stops reporting. The game goes on. */
  close(): void;
}

function marksOf(scene: Scene | undefined): Highlight[] {
  if (!scene) return [];
  const { x, y } = scene.cell;
  return [
    { kind: "path", cells: scene.thing?.mind?.lead ? [scene.thing.mind.lead] : [], color: "red" },
    { kind: "area", cells: [{ x, y }], color: "cyan" },
  ];
}

/** The game's view while the panel is open: marked, with its map neither covered by a pause nor shifted by a notice. */
function dressed(view: View, marks: readonly Highlight[], waitsForTick: boolean): View {
  const { map, dialog, notice } = view;
  const isPause = waitsForTick && dialog?.style === "box" && !dialog.fields && dialog.lines.length <= 4;
  return {
    ...view,
    map: map && { ...map, highlights: [...(map.highlights ?? []), ...marks] },
    dialog: isPause ? { ...dialog, style: "line" } : dialog,
    // The panel's badge says as much.
    notice: notice?.includes(WHY) ? null : notice,
  };
}

/** Inspects a host's game for a panel, to which it sends text messages. While the panel is closed it reads nothing. */
export function inspect(host: Host, send: (text: string) => void): Probe {
  const desk = new Desk(host);
  const listeners = new Set<() => void>();
  let marks: Highlight[] = [];
  let marked = new WeakMap<View, View>();
  let work = Promise.resolve();
  let due: ReturnType<typeof setTimeout> | undefined;
  let asked = 0;
  let sent = "";
  let open = true;

  function report(): void {
    if (!open) return;
    const report = desk.report();
    const text = JSON.stringify(report);
    if (text !== sent) send(text);
    sent = text;
    const now = marksOf(report.scene);
    if (JSON.stringify(now) === JSON.stringify(marks)) return;
    [marks, marked] = [now, new WeakMap()];
    for (const changed of [...listeners]) changed();
  }

  function changed(): void {
    due ??= setTimeout(() => {
      due = undefined;
      if (asked === 0) report();
    }, GATHER_MS);
  }

  /** One at a time, since the host takes a while to take another game up. Of a drag along time only the last counts. */
  let latest: Request | undefined;
  function take(request: Request): Promise<void> {
    latest = request;
    asked++;
    work = work.then(async () => {
      if (request.type === "settings") sent = "";
      if (request.type !== "go" || latest?.type !== "go" || latest === request) await desk.take(request);
      if (--asked === 0) report();
    });
    return work;
  }

  const unsubscribe = host.subscribe(changed);
  const stop = (): void => {
    desk.stopped = {};
    changed();
  };
  host.closed.then(stop, stop);

  return {
    session: {
      view(room) {
        const view = host.view(room);
        if (marks.length === 0) return view;
        if (!marked.has(view)) marked.set(view, dressed(view, marks, host.game?.awaiting === "tick"));
        return marked.get(view) as View;
      },
      send(signal) {
        const picks = open && desk.settings.open && desk.settings.tool !== "play";
        // A click that aims is the game's.
        if (!picks || host.view({ width: 1, height: 1 }).dialog?.aims) return host.send(signal);
        if (signal.type === "cell") return take({ type: "use", cells: [{ x: signal.x, y: signal.y }] });
        // The game would show the way that a click is no longer going to walk.
        return host.send(signal.type === "point" ? { type: "point", cell: null } : signal);
      },
      subscribe(listener) {
        const leave = host.subscribe(listener);
        listeners.add(listener);
        return () => {
          leave();
          listeners.delete(listener);
        };
      },
    },
    receive(text) {
      const request = open ? readRequest(text) : undefined;
      if (request) void take(request);
      return request !== undefined;
    },
    close() {
      open = false;
      clearTimeout(due);
      unsubscribe();
    },
  };
}
