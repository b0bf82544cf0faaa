import { option, ref } from "@delvekit/core";
import * as v from "valibot";

/** The player's race. */
export const Race = option("race", ref("races"), { default: "shade", about: "Who you are; asked for unless set" });

/** The key-binding DLC, which also brings the sheep (C51). */
export const Dlc = option("dlc", v.boolean(), { default: false, about: "Keys act at once, and the sheep is offered" });

/** How far the news of an attack on a merchant spreads (C26). */
export const MerchantAnger = option("merchantAnger", v.picklist(["chamber", "floor", "game"]), {
  default: "chamber",
  about: "Which merchants turn hostile when one is attacked",
});

/** Where a dragon attacks (C27). */
export const DragonReach = option("dragonReach", v.picklist(["hoard", "hoardOrDragon"]), {
  default: "hoard",
  about: "What you must be next to for a dragon to attack",
});

/** What frozen enemies cannot do. */
export const FreezeStops = option("freezeStops", v.picklist(["moves", "movesAndAttacks"]), {
  default: "moves",
  about: "What the freeze command stops enemies from doing",
});
