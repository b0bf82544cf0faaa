import { inspect, type Probe } from "@delvekit/inspector";
import {
  carryOver,
  createReloadingHost,
  type GameDefinition,
  type ReloadingHost,
  type ServedSession,
  type Session,
  serveSession,
  type View,
} from "@delvekit/play";
import { TRAFFIC } from "../limits";
import type { Loaded, Order } from "../protocol";
import { loadGame, problemsOf } from "./load";
import { pause, tell, tellFault } from "./tell";

/** Milliseconds between two views at the least, so that a long walk is not taken for a flood. */
const VIEW_MS = 12;

/** Milliseconds after a change at which the page is given the game, in case this worker has to be ended. */
const KEEP_MS = 250;

/** The page tells of reloads beside the text, and a notice in the game would shift its map at each edit. */
function quiet(session: Session): Session {
  return {
    ...session,
    view(room): View {
      const view = session.view(room);
      return /^Reloaded, |its rules were edited/.test(view.notice ?? "") ? { ...view, notice: null } : view;
    },
  };
}

/** The game in progress, served to the page's screen and inspector. */
export class Table {
  private game: { host: ReloadingHost; probe: Probe; served: ServedSession } | undefined;
  private keeping: ReturnType<typeof setTimeout> | undefined;
  /** While a load is under way, what the game throws is part of its answer. */
  private faults: unknown[] | undefined;

  receive(from: "screen" | "panel", text: string): void {
    (from === "panel" ? this.game?.probe : this.game?.served)?.receive(text);
  }

  async load({ source, seed, kept }: Order & { type: "load" }): Promise<Loaded> {
    const faults: unknown[] = [];
    try {
      tell("begun", "");
      this.keep();
      const definition = await loadGame(source);
      this.faults = faults;
      const says = await (this.game ? this.reload(this.game.host, definition) : this.begin(definition, seed, kept));
      return { says: faults.length > 0 ? "" : says, problems: faults.slice(0, 1).flatMap(problemsOf) };
    } catch (error) {
      return { problems: problemsOf(error) };
    } finally {
      this.faults = undefined;
    }
  }

  private forget(): void {
    const { game } = this;
    this.game = undefined;
    game?.probe.close();
    void game?.served.close();
  }

  private async reload(host: ReloadingHost, definition: GameDefinition): Promise<string> {
    const { says, failed } = await host.reload(() => definition);
    if (failed && this.faults?.length === 0) throw new Error(says);
    return says;
  }

  private async begin(definition: GameDefinition, seed: string, kept: string | undefined): Promise<string> {
    const carried = kept === undefined ? undefined : carryOver(definition.ruleset, JSON.parse(kept));
    const onFault = (error: unknown): unknown => (this.faults ? this.faults.push(error) : tellFault(error));
    const host = createReloadingHost(definition, { seed, carried, onFault });
    await host.ready;
    // A game that is refused at the outset has closed its host, and the reason is thrown from here.
    if (host.view({ width: 1, height: 1 }).closed) await host.closed;
    const probe = inspect(host, (text) => tell("panel", text));
    const send = (text: string): Promise<void> => {
      tell("screen", text);
      this.keeping ??= setTimeout(() => this.keep(), KEEP_MS);
      return pause(VIEW_MS);
    };
    const game = { host, probe, served: serveSession(quiet(probe.session), send, tellFault) };
    this.game = game;
    // The last view of a game that was left is sent, and the next edit begins another.
    const left = (): Promise<unknown> => pause().then(() => this.game === game && this.forget());
    host.closed.then(left, left);
    return carried?.says ?? "";
  }

  private keep(): void {
    clearTimeout(this.keeping);
    this.keeping = undefined;
    const text = JSON.stringify(this.game?.host.progress());
    if (text && text.length < TRAFFIC.messageSize / 2) tell("kept", text);
  }
}
