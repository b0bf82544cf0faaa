import type { Size } from "@delvekit/grid";
import { parseSignal } from "../controls/signals";
import { follow } from "../view/draw-map";
import { SteadyViews } from "../view/steady";
import type { MapView, Session, Signal, View } from "../view/view";

/** The most cells each way that a remote front end may ask for. */
const MAX_ROOM = 512;
/** A map of up to this many cells crosses whole, so that a page can show it and its overview at once. */
const SMALL_MAP = 5000;
const FIRST_ROOM: Size = { width: 80, height: 50 };

/** From a front end: the room that it has, or a numbered signal. */
type Request = { readonly room: Size } | { readonly id: number; readonly signal: Signal };

/** To a front end: the view, and the number of its last signal that has been dealt with. */
interface Reply {
  readonly view: View;
  readonly done: number;
}

function isSide(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 1 && (value as number) <= MAX_ROOM;
}

function parseRequest(text: string): Request | undefined {
  let data: { room?: Partial<Size>; id?: unknown; signal?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    return undefined;
  }
  const [width, height] = [data?.room?.width, data?.room?.height];
  if (isSide(width) && isSide(height)) return { room: { width, height } };
  const signal = parseSignal(data?.signal);
  return signal && Number.isSafeInteger(data?.id) ? { id: data?.id as number, signal } : undefined;
}

/** The game's end of a channel to one remote front end. */
export interface ServedSession {
  /** Takes a message from the channel, which need not be trusted. False if it is not one of the protocol's. */
  receive(text: string): boolean;
  /** Sends the view as it is now, if that is still owed, and stops. */
  close(): Promise<void>;
}

/**
 * Offers a session over a channel of text messages. While a promise from `send` is pending, changes gather into one
 * later view, so a slow channel builds no backlog. `failed` hears of an error from the session or from `send`.
 */
export function serveSession(
  session: Session,
  send: (text: string) => void | Promise<void>,
  failed: (error: unknown) => void,
): ServedSession {
  let room: Size | undefined;
  let done = 0;
  let owed = false;
  let open = true;
  let sending = Promise.resolve();

  function deliver(): void | Promise<void> {
    owed = false;
    return send(JSON.stringify({ view: session.view(room), done } satisfies Reply));
  }

  function changed(): void {
    if (owed || !room || !open) return;
    owed = true;
    sending = sending.then(deliver).catch(failed);
  }

  const unsubscribe = session.subscribe(changed);
  return {
    receive(text: string): boolean {
      const request = open ? parseRequest(text) : undefined;
      if (!request) return false;
      if ("room" in request) {
        room = request.room;
        changed();
      } else {
        session.send(request.signal).then(() => {
          done = request.id;
          changed();
        }, failed);
      }
      return true;
    },
    close(): Promise<void> {
      open = false;
      unsubscribe();
      return sending;
    },
  };
}

/** A session that is served elsewhere. It outlasts its connections: call `greet` on each new one. */
export interface RemoteSession extends Session {
  /** Resolves when the first view has come. Until then `view` throws. */
  readonly ready: Promise<void>;
  /** Asks for the view. Signals that an earlier connection left unanswered are given up. */
  greet(): void;
  /** Takes a message from the channel. */
  receive(text: string): void;
}

function crop(map: MapView, room: Size): MapView {
  const part = follow(map, map.focus, room);
  const cut = (values: readonly number[]): number[] =>
    Array.from({ length: part.height }, (_, row) => {
      const start = (part.y - map.y + row) * map.width + part.x - map.x;
      return values.slice(start, start + part.width);
    }).flat();
  const things = map.things?.filter(
    ({ x, y, size = 1 }) =>
      x + size > part.x && y + size > part.y && x < part.x + part.width && y < part.y + part.height,
  );
  return {
    ...map,
    ...part,
    cells: cut(map.cells),
    ...(things && { things }),
    ...(map.light && { light: cut(map.light) }),
  };
}

/** The room to ask the server for. */
function roomFor({ bounds }: MapView, wanted: Size): Size {
  const { width, height } = bounds.width * bounds.height <= SMALL_MAP ? bounds : wanted;
  const clamp = (side: number): number => Math.max(1, Math.min(MAX_ROOM, Math.floor(side) || 1));
  return { width: clamp(width), height: clamp(height) };
}

/** The front end's end of a channel to `serveSession`. `view(room)` gives the latest view, and asks for that room. */
export function joinSession(send: (text: string) => void): RemoteSession {
  const listeners = new Set<() => void>();
  const waiting = new Map<number, () => void>();
  const views = new SteadyViews();
  let latest: View | undefined;
  let asked = FIRST_ROOM;
  let sent = 0;
  let arrived: () => void;

  function request(message: Request): void {
    send(JSON.stringify(message));
  }

  function settle(done: number): void {
    for (const [id, resolve] of waiting) if (id <= done && waiting.delete(id)) resolve();
  }

  return {
    ready: new Promise((resolve) => {
      arrived = resolve;
    }),
    greet(): void {
      settle(sent);
      request({ room: asked });
    },
    receive(text: string): void {
      const { view, done }: Reply = JSON.parse(text);
      latest = view;
      arrived();
      for (const changed of [...listeners]) changed();
      settle(view.closed ? sent : done);
    },
    view(room?: Size): View {
      if (!latest) throw new Error("no view has come yet: wait for `ready`");
      const { map } = latest;
      if (!map || !room) return views.steady(room, latest);
      const needed = roomFor(map, room);
      if (needed.width !== asked.width || needed.height !== asked.height) {
        asked = needed;
        request({ room: needed });
      }
      return views.steady(room, { ...latest, map: crop(map, room) });
    },
    send(signal: Signal): Promise<void> {
      if (latest?.closed) return Promise.resolve();
      return new Promise((resolve) => {
        waiting.set(++sent, resolve);
        request({ id: sent, signal });
      });
    },
    subscribe(changed: () => void): () => void {
      listeners.add(changed);
      return () => listeners.delete(changed);
    },
  };
}
