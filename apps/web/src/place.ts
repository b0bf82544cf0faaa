import type { GameDefinition, Host, Resume } from "@delvekit/play";
import type { Store } from "@delvekit/save";
import { fieldsIn, queryFor, split } from "./links";
import { addressOf } from "./site";
import { type Parcel, recall, remember } from "./trail";

/** The run as it stood when the page went. A browser drops writes to IndexedDB then, but not to session storage. */
const LAST_MOMENT = "delvekit.last-moment";

function takeLastMoment(): string | undefined {
  try {
    const moment: { run?: string; save: string } | null = JSON.parse(sessionStorage.getItem(LAST_MOMENT) ?? "null");
    if (!moment || moment.run !== recall().run || !history.state) return undefined;
    sessionStorage.removeItem(LAST_MOMENT);
    return moment.save;
  } catch {
    return undefined;
  }
}

function hasClosed(host: Host): boolean {
  return host.view({ width: 0, height: 0 }).closed;
}

function noteLastMoment(host: Host): void {
  const { run } = host;
  if (!run || run.kept || (hasClosed(host) && host.unsaved.length === 0)) return;
  try {
    const save = host.save();
    if (save !== undefined) sessionStorage.setItem(LAST_MOMENT, JSON.stringify({ run: run.id, save }));
  } catch {
    // A reload then goes on from what the store has.
  }
}

/** Where a tab is in a game: it keeps the address a link to that game, and brings the run back after a reload. */
export class Place {
  /** What a new game on this page starts from. */
  launch: URLSearchParams;

  constructor(
    private readonly id: string,
    private readonly query: URLSearchParams,
    public parcel: Parcel,
  ) {
    this.launch = new URLSearchParams(recall().launch ?? fieldsIn(query));
  }

  /** The run that the address, a file or a reload asks for, if any. */
  async resume(store: Store): Promise<Resume | undefined> {
    const { run, slot = this.query.get("slot") } = recall();
    const unwritten = takeLastMoment();
    if (slot) return { slot, unwritten };
    if (unwritten !== undefined) return run ? { slot: run, unwritten } : { save: unwritten };
    if (run && (await store.runStore?.read(this.id, run).catch(() => undefined))) return { slot: run };
    return this.parcel.save && { save: this.parcel.save };
  }

  /** Follows a host until the page is left. `stored` hears of each run that reaches the store. */
  follow(game: GameDefinition, host: Host, left: AbortSignal, stored: () => void): void {
    const first = host.run?.id;
    let over = false;
    let seen: string | undefined;
    const keep = (): void => {
      const { run: status, slot: held } = host;
      // A game that was left without a slot, as when it is saved under a name, is no longer this page's.
      const run = over && !held && !status?.ended && host.unsaved.length === 0 ? undefined : status;
      const state = [run?.id, run?.ended, held].join();
      if (left.aborted || state === seen) return;
      seen = state;
      const slot = held ?? (run && (recall().slot === run.id || (run.ended && run.kept)) ? run.id : undefined);
      if (run) {
        const save = run.id === first && !slot ? this.parcel.save : undefined;
        const given = { seed: this.launch.get("seed") ?? undefined, options: run.given, mod: run.start.mod };
        const [launch, parcel] = split(game.ruleset, given);
        [this.launch, this.parcel] = [launch, { ...parcel, save }];
      } else this.parcel = { ...this.parcel, save: undefined };
      const mark = { run: run?.id, slot, launch: String(this.launch), parcel: this.parcel };
      const playing = run && !run.ended;
      remember(mark, playing ? undefined : addressOf("play", this.id, this.launch));
      if (held) stored();
      if (!playing) return;
      void queryFor(game, run.start).then((query) => {
        if (!left.aborted && state === seen) remember({}, addressOf("play", this.id, query));
      });
    };
    host.subscribe(keep);
    // A copy that was found out of date keeps its mark, so that a reload shows what became of the run.
    void host.closed.then(
      () => {
        over = true;
        keep();
      },
      () => {},
    );
    addEventListener("pagehide", () => noteLastMoment(host), { signal: left });
    // A page that comes back from the browser's cache plays on, and that moment is then out of date.
    addEventListener("pageshow", takeLastMoment, { signal: left });
    keep();
  }
}
