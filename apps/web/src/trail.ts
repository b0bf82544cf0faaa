import type { Mod } from "@delvekit/core";

/** What one page hands to the next that is too large for an address: the contents of files. */
export interface Parcel {
  readonly save?: Uint8Array;
  readonly recording?: Uint8Array | string;
  readonly mod?: Mod;
  /** Options that no form lists, such as a layout file's. */
  readonly options?: Readonly<Record<string, unknown>>;
}

/** Kept with this tab's place in its history, where a reload or Back finds it and a copied link does not. */
export interface Mark {
  readonly parcel?: Parcel;
  /** The id of the run on this page, and the same as `slot` once the store has had it. */
  readonly run?: string;
  readonly slot?: string;
  /** The query that a new game on this page starts from. */
  readonly launch?: string;
  /** How far a replay has got. */
  readonly step?: number;
  /** A setup page's fields, and the names of its files. */
  readonly form?: { readonly values: Record<string, string>; readonly mod?: string; readonly layout?: string };
}

/** Safari allows a hundred changes of history in thirty seconds, and throws after that. */
const PAUSE_MS = 500;

/** What the browser has yet to take. */
let held: { readonly mark: Mark; readonly address: string } | undefined;
let pause: ReturnType<typeof setTimeout> | undefined;

function attempt(change: () => void): boolean {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

function write(): void {
  clearTimeout(pause);
  pause = undefined;
  if (!held) return;
  const { mark, address } = held;
  // A browser also limits the size of a state. The page in hand then goes on without its files.
  const states = [mark, { ...mark, parcel: undefined }];
  if (states.some((state) => attempt(() => history.replaceState(state, "", address)))) held = undefined;
  pause = setTimeout(write, PAUSE_MS);
}

/** What is kept with the present place. */
export function recall(): Mark {
  return held?.mark ?? history.state ?? {};
}

/** Like `remember`, for what changes with each key or frame: the browser hears of it twice a second at most. */
export function rememberSoon(more: Mark, address = held?.address ?? location.hash): void {
  held = { mark: { ...recall(), ...more }, address };
  if (pause === undefined) write();
}

/** Keeps more with the present place, and may change its address. What a browser refuses is tried again. */
export function remember(more: Mark, address?: string): void {
  rememberSoon(more, address);
  write();
}

/** Calls `arrive` at each place that the tab comes to, and returns the way to go to a new one. */
export function followTrail(arrive: (parcel?: Parcel) => void): (address: string, parcel?: Parcel) => void {
  let carried: Parcel | undefined;
  const arrived = (): void => {
    const parcel = carried;
    [held, carried] = [undefined, undefined];
    if (parcel) remember({ parcel });
    arrive(parcel);
  };
  addEventListener("popstate", arrived);
  // A click may be on a link, and Back should then find this place as it was left.
  addEventListener("click", ({ target }) => (target as Element).closest("a") && write(), { capture: true });
  return (address, parcel) => {
    write();
    carried = parcel;
    if (attempt(() => history.pushState(null, "", address))) arrived();
    // Assigning an address makes a new place only if it differs, so the same one gains an empty field.
    else location.hash = address === location.hash ? `${address}${address.includes("?") ? "&" : "?"}` : address;
  };
}
