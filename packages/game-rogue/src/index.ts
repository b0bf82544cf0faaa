import { defineGame } from "@delvekit/play";
import { delver } from "./bot";
import { SCREEN } from "./rules/levels";
import { isWizard } from "./rules/wizard-mode";
import { ruleset } from "./ruleset";
import { controls } from "./screen/controls";
import { closing, scores } from "./screen/endings";
import { messages } from "./screen/messages";
import { questions } from "./screen/prompts";
import { commandLine, saveFile, settings } from "./screen/settings";
import { map, status } from "./screen/status";

export { Quit } from "./rules/ending";
export { Eat, Quaff, Read, StepOver } from "./rules/pack";
export { Felt, type Sensation } from "./rules/sensations";
export { PutOn, Remove, TakeOff, Wear, Wield } from "./rules/wearing";

/** Milliseconds between the steps of a run that is drawn. */
const PACE = 8;

/** Rogue 5.4: its rules and its presentation. */
export const rogue = defineGame({
  title: "Rogue",
  about: "Fetch the Amulet of Yendor from the 26th level, and live to bring it back.",
  ruleset,
  commandLine,
  bots: { delver },
  presentation: {
    theme: { style: "dungeon", accent: "yellow", tiles: true },
    showsDamage: false,
    minimum: SCREEN,
    map,
    log: { side: "top", rows: 1, more: true },
    panels: ({ world }) => [{ side: "bottom", rows: [status(world)] }],
    controls,
    keyless: { " (? for help)": "" },
    messages,
    questions,
    settings,
    closing,
    scores,
    pace: (scene) => (scene.settings.jump ? 0 : PACE),
    // R119, R120.
    saving: { every: false, deleteOnRestore: (world) => !isWizard(world), file: saveFile },
  },
});

export default rogue;
