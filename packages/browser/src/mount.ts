import { createHost, type GameDefinition, type Host, type HostOptions } from "@delvekit/play";
import { type Attachment, attachPage } from "./attach";
import type { ScreenOptions } from "./options";
import { reasonOf } from "./screen";

/** A game that is running in a page. */
export interface Mounted {
  /** The present host. "Play again" after leaving makes a new one. */
  readonly host: Host;
  /** Takes the game out of the page at once, and resolves when it has been saved and stopped. */
  unmount(): Promise<void>;
}

/**
 * Plays a game in an element, which it fills; 640 pixels high if the element has no height. It takes keys while it has
 * the focus. A wrong option or a bad save is shown there, and `host.closed` rejects with it.
 */
export function mount(element: Element, game: GameDefinition, options: HostOptions & ScreenOptions = {}): Mounted {
  let host: Host;
  let takeDown: () => void;
  const begin = (hosting: HostOptions): void => {
    // A page can vanish without warning.
    host = createHost(game, { keep: options.store && "always", ...hosting });
    const { ready, closed } = host;
    let shown: Attachment | undefined;
    let wanted = true;
    void ready.then(() => {
      if (wanted) shown = attachPage(element, host, { again, ...options });
      closed.catch((error) => shown?.fail(reasonOf(error)));
    });
    takeDown = (): void => {
      wanted = false;
      shown?.detach();
    };
  };
  const again = (): void => {
    takeDown();
    begin({ ...options, resume: undefined });
  };
  begin(options);
  return {
    get host(): Host {
      return host;
    },
    async unmount(): Promise<void> {
      takeDown();
      // Whatever stopped the game has been shown already.
      await host.close("hangup").catch(() => {});
    },
  };
}
