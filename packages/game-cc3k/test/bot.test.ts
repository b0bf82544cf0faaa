import cc3k from "@delvekit/game-cc3k";
import { pinDown } from "../../sim/test/regression";

pinDown(cc3k, import.meta.url, {
  feat: "wins",
  achieved: ({ outcome }) => outcome === "won",
  odds: [8, 20],
  depths: [1, 5],
});
