import { attachPage } from "@delvekit/browser";
import { develop } from "@delvekit/inspector/page";
import { attachPanel } from "@delvekit/inspector/panel";
import { joinSession } from "@delvekit/play";
import { arena } from "./arena";

async function showWorker() {
  const worker = new Worker("/worker.js", { type: "module" });
  const panel = attachPanel(document.body, (text) => worker.postMessage({ from: "panel", text }), { open: true });
  const session = joinSession((text) => worker.postMessage({ from: "screen", text }));
  worker.onmessage = ({ data }) => (data.to === "panel" ? panel : session).receive(data.text);
  panel.greet();
  session.greet();
  await session.ready;
  attachPage(panel.stage, session, { fullPage: true });
}

Object.assign(window, { attachPanel });
if (location.search === "?worker") await showWorker();
else if (location.search !== "?bare") window.developed = develop(document.body, arena(), { seed: 1, fullPage: true });
