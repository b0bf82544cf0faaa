import { Teleported, Unleashed } from "@delvekit/core";
import { phrases, untold } from "@delvekit/play";
import type { KitPart } from "../part";
import { says } from "../says";
import { AIMING } from "../screens/aiming";

const words = phrases("effects", { teleported: "{the actor} {actor?are|is} suddenly elsewhere." });

/** Effects that rows list under `does`. */
export const effectsPart: KitPart = {
  modules: ["effects"],
  words: { ...words, ...AIMING },
  refusals: {
    noRoom: "There is no room there.",
    unhurt: "There is nothing to heal.",
    nothingToCure: "There is nothing to cure.",
    outOfRange: "That is out of range.",
    noClearLine: "You have no clear line there.",
  },
  messages: [untold(Unleashed), says(Teleported, words.teleported)],
};
