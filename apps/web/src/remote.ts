import { attachPage } from "@delvekit/browser";
import { joinSession } from "@delvekit/play";
import "./base.css";
import { screenOptions } from "./screen-options";

/** Milliseconds before the first new try at a lost connection, and the most between later ones. */
const RETRY = { first: 250, most: 4000 };

const status = document.querySelector(".connection") as HTMLElement;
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
        "This address opens no game. Use the whole address that delvekit printed, while it is running.";
    } else if (!session.view().closed) {
      status.textContent = "The connection to the game is lost. Trying again…";
      const delay = heard ? RETRY.first : wait;
      setTimeout(() => connect(Math.min(2 * delay, RETRY.most)), delay);
    }
  };
}

connect(RETRY.first);
// A later run on the same port differs only in its token, which a browser does not reload for.
addEventListener("hashchange", () => location.reload());
void session.ready.then(async () => {
  const { id, title } = session.view().game;
  document.title = `${title} · Delvekit`;
  attachPage(document.querySelector(".screen") as HTMLElement, session, await screenOptions(id));
});
