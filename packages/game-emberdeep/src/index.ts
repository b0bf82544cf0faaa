import { kit, lessonsPart } from "@delvekit/kit";
import type { GameDefinition } from "@delvekit/play";
import { tactics, walker } from "./bot";
import { Class, classes } from "./people";
import { voice, WORDS } from "./presentation";
import { ruleset } from "./ruleset";

/** Emberdeep: its rules, its screens and its bots. */
export const emberdeep: GameDefinition = kit(ruleset, {
  about: "A fire is waking under the town of Lastlight. Go down nine levels and put it out.",
  heroes: { option: Class, from: classes },
  buttons: [" ", "x", "1", "2", "z", "q", "i", ">", "Z"],
  words: WORDS,
  parts: [voice, lessonsPart, tactics],
  otherBots: { walker },
});

export default emberdeep;
