import type { Host, Resume } from "@delvekit/play";
import type { Store } from "@delvekit/save";
import { queryFor } from "./links";
import { addressOf } from "./site";

/** Kept with this tab's place in its history, where a reload finds it and a copied link does not. */
interface Bookmark {
  /** The autosave of the game in progress. */
  readonly slot?: string;
  /** The query that the page was opened with, before the game's seed and the player's choices were added. */
  readonly launch: string;
}

/** The game as it stood when the page went. A browser drops writes to IndexedDB then, but not to session storage. */
interface LastMoment {
  readonly address: string;
  readonly save: string;
  /** The revision of the autosave that it follows on from. */
  readonly revision?: number;
}

const LAST_MOMENT = "delvekit.last-moment";

function takeLastMoment(): LastMoment | undefined {
  try {
    const moment: LastMoment | null = JSON.parse(sessionStorage.getItem(LAST_MOMENT) ?? "null");
    sessionStorage.removeItem(LAST_MOMENT);
    return moment?.address === location.hash ? moment : undefined;
  } catch {
    return undefined;
  }
}

function isPlaying(host: Host): boolean {
  const { map, closed } = host.view({ width: 0, height: 0 });
  return map !== null && !closed && !host.game?.ending;
}

/** Where a tab is in a game: it keeps the address a link to that game, and brings the game back after a reload. */
export class Place {
  /** What a new game on this page starts from. */
  readonly launch: URLSearchParams;
  /** The store for the host, which lets this place know of each save. */
  readonly store: Store;
  private readonly bookmark: Bookmark | null = history.state;
  private revision: number | undefined;
  private written = (): void => {};

  constructor(
    private readonly id: string,
    private readonly query: URLSearchParams,
    store: Store,
  ) {
    this.launch = new URLSearchParams(this.bookmark?.launch ?? query);
    this.launch.delete("slot");
    const writeSave: Store["writeSave"] = async (...save) => {
      this.revision = await store.writeSave(...save);
      // The host learns its slot from this same write.
      setTimeout(this.written);
      return this.revision;
    };
    this.store = { ...store, writeSave };
  }

  /** The save that the address or a reload asks for, if any. */
  async resume(): Promise<Resume | undefined> {
    const moment = this.bookmark ? takeLastMoment() : undefined;
    const asked = this.query.get("slot");
    const slot = asked ?? this.bookmark?.slot;
    const stored = slot ? await this.store.readSave(this.id, slot).catch(() => undefined) : undefined;
    this.revision = stored?.revision;
    if (!moment || moment.save === stored?.text) return slot && (stored || asked) ? { slot } : undefined;
    // If another tab has played on from that slot, this game goes on apart from it.
    if (!stored || stored.revision !== moment.revision) return { save: moment.save };
    return this.store.writeSave(this.id, stored.slot, moment.save, stored.revision).then(
      () => ({ slot: stored.slot }),
      () => ({ save: moment.save }),
    );
  }

  /** Follows a host until the page is left. */
  follow(host: Host, left: AbortSignal): void {
    let kept = "";
    const keep = (): void => {
      if (left.aborted) return;
      const { game, slot } = host;
      const address = addressOf("play", this.id, game && isPlaying(host) ? queryFor(game) : this.launch);
      const bookmark: Bookmark = { slot, launch: String(this.launch) };
      if (kept !== address + slot) history.replaceState(bookmark, "", address);
      kept = address + slot;
    };
    const noteLastMoment = (): void => {
      const save = isPlaying(host) ? host.save() : undefined;
      if (save === undefined) return;
      try {
        sessionStorage.setItem(
          LAST_MOMENT,
          JSON.stringify({ address: location.hash, save, revision: this.revision } satisfies LastMoment),
        );
      } catch {
        // A reload then goes on from the last autosave.
      }
    };
    this.written = keep;
    host.subscribe(keep);
    addEventListener("pagehide", noteLastMoment, { signal: left });
    // A page that comes back from the browser's cache plays on, and that moment is then out of date.
    addEventListener("pageshow", takeLastMoment, { signal: left });
    keep();
  }
}
