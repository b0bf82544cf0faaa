import { DelvekitError, type Game, reasonOf } from "@delvekit/core";
import type { Size } from "@delvekit/grid";
import type { GameDefinition } from "../game/definition";
import { createHost } from "../host/host";
import type { Host, HostOptions, RunStatus, Unsaved } from "../host/options";
import { Log } from "../narrator/log";
import { stillView } from "../view/draw-scene";
import { SteadyViews } from "../view/steady";
import type { Signal, View } from "../view/view";
import { type Carried, carryOver, type GameProgress, progressOf } from "./carry";

/** A host for development. When the game's code throws it shows the error, and waits for a mended game. */
export interface ReloadingHost extends Host {
  /**
   * Carries the game in progress over to an edited definition, and says how in the view's notice. If `load` throws, the
   * notice has the error and the game goes on as it was. Resolves with those words, and never rejects.
   */
  reload(load: () => GameDefinition | Promise<GameDefinition>): Promise<{ says: string; failed: boolean }>;
  /** The game in progress as plain data, from which a host in another thread can go on. */
  progress(): GameProgress | undefined;
}

/** How a game is hosted for development. */
export interface ReloadingOptions extends HostOptions {
  /** A game to go on with, from `carryOver`. It takes the place of `resume` and `seed`. */
  readonly carried?: Carried;
  /** Hears what the game's code threw, each time that the game stops for it. */
  readonly onFault?: (error: unknown) => void;
}

/** What was thrown, and where if it is a fault in the code. */
function faultOf(error: unknown): string {
  const stack = error instanceof Error && !(error instanceof DelvekitError) ? error.stack : undefined;
  const place = stack?.split("\n").find((line) => /:\d+:\d+\)?$/.test(line));
  return place ? `${reasonOf(error)}\n${place.trim()}` : reasonOf(error);
}

/** One host after another, behind one face, so that front ends stay attached. */
class Reloading implements ReloadingHost {
  readonly ready: Promise<void>;
  readonly closed: Promise<void>;
  private host!: Host;
  private finish!: (closed: Promise<void>) => void;
  private readonly subscribers = new Set<() => void>();
  private readonly views = new SteadyViews();
  private carried: Carried | undefined;
  /** Kept for when a host fails before it has taken the game up. */
  private kept: GameProgress | undefined;
  private fault: string | undefined;
  private notice: string | undefined;
  /** Set while one host gives way to the next, with the last view of the old. */
  private swapping: { readonly view: (room?: Size) => View } | undefined;
  private work: Promise<unknown> = Promise.resolve();
  private leaving = false;

  constructor(
    private definition: GameDefinition,
    private readonly options: ReloadingOptions,
  ) {
    this.closed = new Promise((resolve) => {
      this.finish = resolve;
    });
    this.closed.catch(() => {});
    this.carried = options.carried;
    const { resume, seed = options.seed } = options.carried ?? options;
    this.ready = this.start({ ...options, resume, seed }, true);
  }

  get game(): Game | undefined {
    return this.host.game;
  }

  get slot(): string | undefined {
    return this.host.slot;
  }

  get run(): RunStatus | undefined {
    return this.host.run;
  }

  get unsaved(): readonly Unsaved[] {
    return this.host.unsaved;
  }

  get warning(): string | undefined {
    return this.host.warning;
  }

  get farewell(): Host["farewell"] {
    return this.host.farewell;
  }

  save(): string | undefined {
    return this.host.save();
  }

  recording(): string | undefined {
    return this.host.recording();
  }

  progress(): GameProgress | undefined {
    return progressOf(this.host, this.carried) ?? this.kept;
  }

  flush(): Promise<void> {
    return this.fault === undefined ? this.host.flush() : Promise.resolve();
  }

  disqualify(...args: Parameters<Host["disqualify"]>): void {
    this.host.disqualify(...args);
  }

  replace(...args: Parameters<Host["replace"]>): Promise<void> {
    return this.queue(async () => {
      if (this.fault !== undefined) void this.start({ ...this.options, resume: undefined });
      this.notice = undefined;
      await this.host.replace(...args);
    });
  }

  subscribe(changed: () => void): () => void {
    this.subscribers.add(changed);
    return () => void this.subscribers.delete(changed);
  }

  view(room?: Size): View {
    const view = this.swapping?.view(room) ?? this.hostView(room);
    const closed = this.leaving && view.closed;
    return this.views.steady(room, { ...view, closed, notice: this.notice ?? view.notice });
  }

  async send(signal: Signal): Promise<void> {
    if (this.swapping) await this.work;
    if (this.fault !== undefined) return;
    if (signal.type !== "point" && signal.type !== "pause") this.notice = undefined;
    await this.host.send(signal);
  }

  async close(reason?: "leave" | "hangup"): Promise<void> {
    await this.queue(async () => {
      this.leaving = true;
      this.finish(this.host.close(reason));
    });
    return this.closed;
  }

  reload(load: () => GameDefinition | Promise<GameDefinition>): Promise<{ says: string; failed: boolean }> {
    return this.queue(async () => {
      let result: { says: string; failed: boolean };
      try {
        const { says } = await this.swap(await load());
        result = this.fault === undefined ? { says, failed: false } : { says: this.fault, failed: true };
      } catch (error) {
        result = { says: `Not reloaded: ${reasonOf(error)}`, failed: true };
      }
      [this.swapping, this.notice] = [undefined, result.says === this.fault ? undefined : result.says];
      this.changed();
      return result;
    });
  }

  private queue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.work.then(work);
    this.work = done.catch(() => {});
    return done;
  }

  private changed(): void {
    if (!this.swapping) for (const subscriber of [...this.subscribers]) subscriber();
  }

  private hostView(room: Size | undefined): View {
    if (this.fault === undefined) return this.host.view(room);
    // Nothing of the game is drawn, since drawing it may be what threw.
    const lines = [...this.fault.split("\n"), "", "Mend the code, and the game goes on from just before."];
    const dialog = {
      id: 0,
      style: "page",
      title: "The game has stopped",
      lines,
      choices: [],
      cancellable: false,
    } as const;
    return { ...stillView(this.definition, undefined, new Log(), room), dialog, closed: true };
  }

  private async start(options: HostOptions, first = false): Promise<void> {
    const host = createHost(this.definition, options);
    [this.host, this.fault] = [host, undefined];
    host.subscribe(() => this.changed());
    const stopped = (failure?: { error: unknown }): void => {
      // A save or an option that is refused at the outset is no fault in the code.
      const mendable = failure && !(first && !host.game && failure.error instanceof DelvekitError);
      if (host !== this.host || (this.swapping && !failure)) return;
      if (mendable) {
        this.fault = faultOf(failure.error);
        this.options.onFault?.(failure.error);
      } else {
        this.leaving = true;
        this.finish(host.closed);
      }
      if (!this.leaving || !failure) this.changed();
    };
    const closed = host.closed.then(
      () => stopped(),
      (error: unknown) => stopped({ error }),
    );
    await host.ready;
    if (host.run === undefined && host.view({ width: 1, height: 1 }).closed) await closed;
  }

  private async swap(definition: GameDefinition): Promise<Carried> {
    if (this.leaving) throw new DelvekitError("the game has been left");
    const { host: old, fault } = this;
    const { id } = this.definition.ruleset;
    const stopped = fault === undefined ? undefined : this.hostView(undefined);
    this.swapping = { view: (room) => stopped ?? old.view(room) };
    await old.close().catch(() => {});
    this.kept = this.progress();
    this.carried = carryOver(definition.ruleset, this.kept);
    const { how, resume, seed = this.options.seed } = this.carried;
    this.definition = definition;
    await this.start({ ...this.options, resume, seed });
    // The new run has all that the old one had. One that was replayed may not, and then both are kept.
    if (how === "state" && old.slot && this.host.slot)
      await this.options.store?.removeSave(id, old.slot, "any").catch(() => {});
    return this.carried;
  }
}

/** Hosts a game as `createHost` does, and takes edited versions of it as it runs. */
export function createReloadingHost(definition: GameDefinition, options: ReloadingOptions = {}): ReloadingHost {
  return new Reloading(definition, options);
}
