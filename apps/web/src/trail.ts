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

/** What is kept with the present place. */
export function recall(): Mark {
  return history.state ?? {};
}

/** Keeps more with the present place, and may change its address. */
export function remember(more: Mark, address = location.hash): void {
  const mark = { ...recall(), ...more };
  for (const state of [mark, { ...mark, parcel: undefined }]) {
    try {
      history.replaceState(state, "", address);
      return;
    } catch {
      // A browser limits the size of a state, and how often it changes. The page in hand goes on without it.
    }
  }
}
