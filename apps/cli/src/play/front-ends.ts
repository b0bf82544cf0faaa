import { DelvekitError } from "@delvekit/core";
import type { Host, Session } from "@delvekit/play";
import { attachTerminal, isLive, type Stop, type Terminal } from "@delvekit/terminal";
import type { Gui } from "../gui/server";
import { print, warn } from "../output";
import type { Request } from "./request";

/** The alternate screen hides what was printed, so the address stays in view until a browser has come. */
function withAddress(host: Host, gui: Gui): Session {
  return {
    view(room) {
      const view = host.view(room);
      return view.notice || gui.tabs() > 0 ? view : { ...view, notice: `In a browser: ${gui.address}` };
    },
    send: (signal) => host.send(signal),
    subscribe(changed) {
      gui.onTabs(changed);
      return host.subscribe(changed);
    },
  };
}

/** The terminal and the browser's server, as far as a request asks for them. */
export class FrontEnds {
  terminal: Terminal | undefined;
  private gui: Gui | undefined;

  constructor(private readonly request: Request) {}

  /** Shows a host until one of the front ends has reason to stop. */
  async show(host: Host): Promise<Stop> {
    const { ui, browserWanted } = this.request;
    const gui = ui === "console" ? undefined : await this.serve(host);
    const failed = gui ? [gui.failed] : [];
    if (ui === "gui") {
      warn("Open that address in a browser. Ctrl-C leaves.");
      return Promise.race(failed);
    }
    this.terminal = attachTerminal(gui && isLive() ? withAddress(host, gui) : host);
    const stop = await Promise.race([this.terminal.stopped, ...failed]);
    if (stop !== "end of input" || !gui || !(browserWanted || gui.tabs() > 0)) return stop;
    warn("The input has ended, and the game goes on in the browser. Ctrl-C leaves.");
    return gui.failed;
  }

  private async serve(host: Host): Promise<Gui | undefined> {
    try {
      this.gui = await (await import("../gui/server")).serveGui(host);
    } catch (error) {
      if (this.request.browserWanted || !(error instanceof DelvekitError)) throw error;
      warn(`delvekit: warning: ${error.message}`);
      return undefined;
    }
    await print(this.gui.address);
    return this.gui;
  }

  /** Restores the terminal, and sends each browser its last view. */
  async close(): Promise<void> {
    this.terminal?.detach();
    await this.gui?.close();
  }
}
