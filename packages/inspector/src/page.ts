import { attachPage, type ScreenOptions } from "@delvekit/browser";
import { reasonOf } from "@delvekit/core";
import { createReloadingHost, type GameDefinition, type HostOptions, type ReloadingHost } from "@delvekit/play";
import { attachPanel } from "./panel";
import { inspect, type Probe } from "./probe/probe";

/** A game that is running in a page, with the inspector beside it. */
export interface Developed {
  /** The present host. "Play again" after leaving makes a new one. */
  readonly host: ReloadingHost;
  /**
   * Carries the game in progress over to an edited module, whose default export is the game. The strip under the game says
   * how, or else why the module did not load. It takes what a dev server hands over, as well as an `import()`.
   */
  reload(module: object | Promise<object>): Promise<void>;
  /** Takes the game and the inspector out of the page, and resolves when the game has been saved and stopped. */
  unmount(): Promise<void>;
}

function gameIn(module: object): GameDefinition {
  const game = (module as { default?: GameDefinition }).default;
  if (game?.ruleset && game.presentation) return game;
  throw new Error("the module's default export is not a game");
}

/** Plays a game in an element as `mount` does, for development: with the inspector, and taking edits as it runs. */
export function develop(element: Element, first: GameDefinition, options: HostOptions & ScreenOptions = {}): Developed {
  let game = first;
  let host: ReloadingHost;
  let probe: Probe;
  let takeDown: () => void;
  let closed = false;
  const panel = attachPanel(element, (text) => probe.receive(text));

  function begin(hosting: HostOptions): void {
    // A page can vanish without warning.
    const own = createReloadingHost(game, { keep: options.store && "always", ...hosting });
    const ownProbe = inspect(own, (text) => panel.receive(text));
    [host, probe, closed] = [own, ownProbe, false];
    const shown = own.ready.then(() => attachPage(panel.stage, ownProbe.session, { again, ...options }));
    own.closed
      .catch(async (error: unknown) => (await shown).fail(reasonOf(error)))
      .finally(() => {
        closed ||= host === own;
      });
    takeDown = (): void => {
      ownProbe.close();
      void shown.then((attachment) => attachment.detach());
    };
    panel.greet();
  }

  function again(): void {
    takeDown();
    begin({ ...options, resume: undefined });
  }

  begin(options);
  return {
    get host(): ReloadingHost {
      return host;
    },
    async reload(module): Promise<void> {
      if (closed) again();
      const { says, failed } = await host.reload(async () => {
        game = gameIn(await module);
        return game;
      });
      panel.tell(says, failed);
    },
    async unmount(): Promise<void> {
      takeDown();
      panel.detach();
      // Whatever stopped the game has been shown already.
      await host.close("hangup").catch(() => {});
    },
  };
}
