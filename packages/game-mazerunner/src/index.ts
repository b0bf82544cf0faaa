import { defineGame, type GameDefinition } from "@delvekit/play";
import { runner } from "./bot";
import { presentation } from "./presentation";
import { isExit } from "./quest";
import { ruleset } from "./ruleset";

export { Shoot } from "@delvekit/combat";
export { Haul } from "./quest";

/** Mazerunner: its rules, its screens and its bot. */
export const mazerunner: GameDefinition = defineGame({
  title: "Mazerunner",
  about: "Find every lost item in a dark maze full of zombies, in real time, and get out alive.",
  ruleset,
  presentation,
  bots: { runner },
  exits: { at: isExit },
});

export default mazerunner;
