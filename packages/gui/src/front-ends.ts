import { DelvekitError } from "@delvekit/core";
import type { GameDefinition, Host, HostOptions, Session } from "@delvekit/play";
import {
  attachTerminal,
  isLive,
  playInTerminal,
  type Stop,
  type Terminal,
  type TerminalOptions,
} from "@delvekit/terminal";
import type { PageOptions } from "./page";
import type { Gui } from "./server";

const SIGNALS = ["SIGHUP", "SIGINT", "SIGTERM"] as const;

/** Where a game is shown. */
export interface FrontEndOptions extends PageOptions, TerminalOptions {
  /** In the terminal, in a browser, or in both, which is the default. */
  readonly ui?: "console" | "gui" | "both";
  /**
   * Whether the player did not ask for the browser. Then the game goes on without a page that cannot be served, and
   * ends with its piped input unless a tab is attached.
   */
  readonly optional?: boolean;
}

/** A terminal and a browser's server, which show one session. */
export interface FrontEnds extends Terminal {
  /** Sends each tab its last view, and stops serving. Call it once the session has closed. */
  close(): Promise<void>;
}

function note(text: string): void {
  process.stderr.write(`${text}\n`);
}

class Attached implements FrontEnds {
  readonly stopped: Promise<Stop>;
  private stop: (why: Stop) => void = () => undefined;
  private terminal: Terminal | undefined;
  private serving: Promise<Gui | undefined> | undefined;
  private detached = false;

  constructor(
    private readonly session: Session,
    private readonly options: FrontEndOptions,
  ) {
    this.stopped = new Promise((resolve, reject) => {
      this.stop = resolve;
      this.show().then(resolve, reject);
    });
    // A terminal hears these only while it takes input, and the browser may outlast that.
    for (const signal of SIGNALS) process.on(signal, this.stop);
  }

  /** A stopped process would leave its tabs hanging. */
  suspend(): boolean {
    return !this.serving && (this.terminal?.suspend() ?? false);
  }

  redraw(): void {
    this.terminal?.redraw();
  }

  detach(): void {
    this.detached = true;
    this.stop("closed");
    this.terminal?.detach();
    for (const signal of SIGNALS) process.off(signal, this.stop);
  }

  async close(): Promise<void> {
    // `stopped` has told of any failure to serve.
    const gui = await this.serving?.catch(() => undefined);
    await gui?.close();
  }

  private async show(): Promise<Stop> {
    const { ui = "both", optional, output = process.stdout } = this.options;
    if (ui === "console") return this.attach(this.session);
    if (ui === "both" && isLive(this.options)) return this.showBothLive();
    if (ui === "gui") this.hold();
    const gui = await this.serve(note);
    if (this.detached) return "closed";
    if (!gui) return this.attach(this.session);
    const failure = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
      output.write(`${gui.address}\n`, done),
    );
    if (failure?.code === "EPIPE") return "closed pipe";
    if (failure) throw new DelvekitError(`cannot write the output: ${failure.message}`);
    if (ui === "both") {
      const stop = await Promise.race([this.attach(this.session), gui.failed]);
      if (stop !== "end of input" || (optional && gui.tabs() === 0)) return stop;
    }
    const holdIfUnseen = (): void => void (gui.tabs() === 0 && this.hold());
    gui.onTabs(holdIfUnseen);
    holdIfUnseen();
    const state =
      ui === "gui" ? "Open that address in a browser" : "The input has ended; the game goes on in the browser";
    note(`${state}. Ctrl-C leaves.`);
    return gui.failed;
  }

  /** Stops real time while nobody can see it pass. */
  private hold(): void {
    // The host's `closed` tells of any failure.
    this.session.send({ type: "pause" }).catch(() => undefined);
  }

  /** The first frame does not wait for the server. Its address is on screen whenever no tab is attached. */
  private showBothLive(): Promise<Stop> {
    const { session } = this;
    // A live screen would hide anything that was printed, so this takes a row of it.
    let hint: string | null = null;
    const tell = (text: string | null): void => {
      hint = text;
      this.redraw();
    };
    const stopped = this.attach({
      view: (room) => {
        const view = session.view(room);
        return { ...view, notice: view.notice ?? hint };
      },
      send: (signal) => session.send(signal),
      subscribe: (changed) => session.subscribe(changed),
    });
    const served = this.serve(tell).then((gui) => {
      if (!gui) return stopped;
      const showAddress = (): void => tell(gui.tabs() > 0 ? null : `In a browser: ${gui.address}`);
      gui.onTabs(showAddress);
      showAddress();
      return gui.failed;
    });
    return Promise.race([stopped, served]);
  }

  private async attach(session: Session): Promise<Stop> {
    if (this.detached) return "closed";
    this.terminal = attachTerminal(session, this.options);
    return this.terminal.stopped;
  }

  private serve(explain: (why: string) => void): Promise<Gui | undefined> {
    this.serving = serveGui(this.session, this.options).catch((error: unknown) => {
      if (!this.options.optional || !(error instanceof DelvekitError)) throw error;
      explain(`No browser: ${error.message}`);
      return undefined;
    });
    return this.serving;
  }
}

/** Serves a session and its page on a free loopback port. Rejects with a `DelvekitError` if it cannot. */
export async function serveGui(session: Session, options: PageOptions = {}): Promise<Gui> {
  // Loaded late, so that a game in the terminal alone does not wait for HTTP and sockets.
  return (await import("./server")).startServer(session, options);
}

/** Shows a session, once its first screen is ready, in the terminal, in a browser or in both. */
export function attachFrontEnds(session: Session, options: FrontEndOptions = {}): FrontEnds {
  return new Attached(session, options);
}

/** Plays a game in this terminal and in a browser until the player leaves, and returns its closed host. */
export async function playLocally(game: GameDefinition, options: HostOptions & FrontEndOptions = {}): Promise<Host> {
  let fronts: FrontEnds | undefined;
  // Piped lines stand in for the clock only where no browser plays.
  const clock = options.ui === "console" || options.optional ? {} : { timer: undefined };
  try {
    return await playInTerminal(game, { ...clock, ...options }, (host) => {
      fronts = attachFrontEnds(host, options);
      return fronts;
    });
  } finally {
    await fronts?.close();
  }
}
