// One example's running game, for a frame in the manual. It takes no code from its address.
import "./embed.css";
import { EXAMPLES, sourceOf } from "./examples";
import { LiveGame } from "./live";

const query = new URLSearchParams(location.search);
const name = query.get("open") ?? "";
const text = EXAMPLES.get(name);
const trouble = document.querySelector(".trouble") as HTMLElement;

if (text === undefined) trouble.textContent = `There is no example "${name}".`;
else {
  const stage = document.querySelector(".stage") as HTMLElement;
  const live = new LiveGame(stage, query.get("seed") || "1", ({ state, says, problems }) => {
    trouble.textContent = state === "stopped" ? says : problems.map(({ message }) => message).join("\n");
  });
  live.load(sourceOf(text));
}
