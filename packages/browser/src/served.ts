import { joinSession, SCREEN_WORDS, type View } from "@delvekit/play";
import { type Attachment, attachPage } from "./attach";
import type { ScreenOptions } from "./options";

/** Milliseconds before the first new try at a lost connection, and the most between later ones. */
const RETRY = { first: 250, most: 4000 };

/**
 * Shows the game that `@delvekit/gui` serves to this page, once it answers, and reaches it again whenever the
 * connection is lost. `status` is given words on the connection, and is empty while all is well.
 */
export async function attachServed(
  element: Element,
  status: Element,
  optionsFor: (game: View["game"]) => ScreenOptions | Promise<ScreenOptions> = () => ({}),
): Promise<Attachment> {
  const token = location.hash.slice(1);
  let socket: WebSocket | undefined;
  let joined = false;
  const session = joinSession((text) => {
    if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  });

  function connect(wait: number): void {
    let heard = false;
    socket = new WebSocket(`ws://${location.host}/socket?token=${encodeURIComponent(token)}`);
    socket.onopen = (): void => session.greet();
    socket.onmessage = ({ data }): void => {
      joined = heard = true;
      status.textContent = "";
      session.receive(data);
    };
    socket.onclose = (): void => {
      if (!joined) {
        status.textContent =
          "This address opens no game. Use the whole address that was printed, while the game is running.";
      } else if (!session.view().closed) {
        status.textContent = SCREEN_WORDS.lost(session.view());
        const delay = heard ? RETRY.first : wait;
        setTimeout(() => connect(Math.min(2 * delay, RETRY.most)), delay);
      }
    };
  }

  connect(RETRY.first);
  // A later run on the same port differs only in its token, which a browser does not reload for.
  addEventListener("hashchange", () => location.reload());
  await session.ready;
  const { game } = session.view();
  document.title = `${game.title} · Delvekit`;
  return attachPage(element, session, { fullPage: true, ...(await optionsFor(game)) });
}
