import { defineGame, type GameDefinition } from "@delvekit/play";
import { raider } from "./bot";
import { commandLine } from "./command-line";
import { dlcControls, typedControls } from "./controls";
import { readLayoutFile } from "./layout";
import { messages, refusals } from "./messages";
import { ruleset } from "./ruleset";
import { closing, opening, panels, summary } from "./screens";

export { enemies, Freeze } from "./enemies";
export { Race } from "./options";
export { Atk, Def } from "./races";

/** ChamberCrawler3000, the villain variant. */
export const cc3k: GameDefinition = defineGame({
  title: "CC3K",
  about: "Play the villain: fight through five floors of heroes, potions and dragon hoards.",
  ruleset,
  presentation: {
    theme: { style: "dungeon", accent: "orange", tiles: true },
    log: { side: "bottom", rows: 1, label: "Action:" },
    controls: ({ dlc }) => (dlc ? dlcControls : typedControls),
    panels,
    messages,
    refusals,
    opening,
    closing,
    summary,
  },
  bots: { raider },
  commandLine,
  layout: readLayoutFile,
});

export default cc3k;
