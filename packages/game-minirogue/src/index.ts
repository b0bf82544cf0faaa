import { defineGame } from "@delvekit/play";
import { seeker } from "./bot";
import { closing, controls } from "./controls";
import { messages, refusals } from "./messages";
import { ruleset } from "./ruleset";
import { map, panels } from "./screen";

export { Asleep, Charmed, Invisible } from "./fighting";
export { Cheat } from "./growth";

/** MiniRogue: its rules and its presentation. */
export const minirogue = defineGame({
  title: "MiniRogue",
  about: "Fight down five levels, past monsters that hunt by smell, and leave with the golden idol.",
  ruleset,
  presentation: {
    theme: { style: "dungeon", accent: "cyan", tiles: true },
    map,
    panels,
    log: { side: "bottom", rows: 2, label: "" },
    controls,
    keyless: { " and press p": "", "Press p to": "You can" },
    messages,
    refusals,
    closing,
    pace: () => "key",
    scores: false,
  },
  bots: { seeker },
});

export default minirogue;
