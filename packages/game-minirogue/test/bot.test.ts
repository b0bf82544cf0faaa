import minirogue from "@delvekit/game-minirogue";
import { pinDown } from "../../sim/test/regression";

pinDown(minirogue, import.meta.url, {
  feat: "wins",
  achieved: ({ outcome }) => outcome === "won",
  odds: [4, 20],
  depths: [1, 3, 5],
});
