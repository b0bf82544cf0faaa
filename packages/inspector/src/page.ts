import { attachPage, type ScreenOptions } from "@delvekit/browser";
import { createHost, type GameDefinition, type HostOptions } from "@delvekit/play";
import { attachPanel } from "./panel";
import { inspect } from "./probe/probe";

/** Plays a game in an element as `mount` does, with the inspector beside it. */
export async function develop(
  element: Element,
  game: GameDefinition,
  options: HostOptions & ScreenOptions = {},
): Promise<void> {
  const host = createHost(game, { keep: options.store && "always", ...options });
  const probe = inspect(host, (text) => panel.receive(text));
  const panel = attachPanel(element, (text) => probe.receive(text));
  await host.ready;
  attachPage(panel.stage, probe.session, options);
  panel.greet();
}
