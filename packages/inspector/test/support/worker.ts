import { inspect } from "@delvekit/inspector";
import { createHost, serveSession } from "@delvekit/play";
import { arena } from "./arena";

const probe = inspect(createHost(arena(), { seed: 1 }), (text) => postMessage({ to: "panel", text }));
const served = serveSession(probe.session, (text) => postMessage({ to: "screen", text }), reportError);
addEventListener("message", ({ data }) => (data.from === "panel" ? probe : served).receive(data.text));
