import { DelvekitError } from "@delvekit/core";
import type { Host, Session } from "@delvekit/play";
import { attachTerminal, isLive, type Stop, type Terminal } from "@delvekit/terminal";
import type { Gui } from "../gui/server";
import { print, warn } from "../output";
import type { Request } from "./request";

/** The terminal and the browser's server, as far as a request asks for them. */
export class FrontEnds {
  terminal: Terminal | undefined;
  private serving: Promise<Gui | undefined> | undefined;
  /** A row about the browser on a live screen, which would hide anything that was printed. */
  private hint: string | null = null;

  constructor(private readonly request: Request) {}

  /** Shows a host until one of the front ends has reason to stop. */
  async show(host: Host): Promise<Stop> {
    const { ui, browserWanted } = this.request;
    if (ui === "console") return this.attach(host);
    if (ui === "both" && isLive()) return this.showBothLive(host);
    const gui = await this.serve(host, warn);
    if (!gui) return this.attach(host);
    await print(gui.address);
    if (ui === "both") {
      const stop = await Promise.race([this.attach(host), gui.failed]);
      if (stop !== "end of input" || !(browserWanted || gui.tabs() > 0)) return stop;
    }
    const state =
      ui === "gui" ? "Open that address in a browser" : "The input has ended; the game goes on in the browser";
    warn(`${state}. Ctrl-C leaves.`);
    return gui.failed;
  }

  /** The first frame does not wait for the server. Its address is on screen whenever no tab is attached. */
  private showBothLive(host: Host): Promise<Stop> {
    const tell = (hint: string | null): void => {
      this.hint = hint;
      this.terminal?.redraw();
    };
    const stopped = this.attach({
      view: (room) => {
        const view = host.view(room);
        return { ...view, notice: view.notice ?? this.hint };
      },
      send: (signal) => host.send(signal),
      subscribe: (changed) => host.subscribe(changed),
    });
    const served = this.serve(host, tell).then((gui) => {
      if (!gui) return stopped;
      const showAddress = (): void => tell(gui.tabs() > 0 ? null : `In a browser: ${gui.address}`);
      gui.onTabs(showAddress);
      showAddress();
      return gui.failed;
    });
    return Promise.race([stopped, served]);
  }

  private attach(session: Session): Promise<Stop> {
    this.terminal = attachTerminal(session);
    return this.terminal.stopped;
  }

  /** A game that only defaults to the browser goes on without it, and says why. */
  private serve(host: Host, explain: (why: string) => void): Promise<Gui | undefined> {
    this.serving = import("../gui/server")
      .then(({ serveGui }) => serveGui(host))
      .catch((error: unknown) => {
        if (this.request.browserWanted || !(error instanceof DelvekitError)) throw error;
        explain(`No browser: ${error.message}`);
        return undefined;
      });
    return this.serving;
  }

  /** Sends each browser its last view, and stops serving. A failure to serve has been reported by `show`. */
  async close(): Promise<void> {
    const gui = await this.serving?.catch(() => undefined);
    await gui?.close();
  }
}
