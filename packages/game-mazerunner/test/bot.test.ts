import mazerunner from "@delvekit/game-mazerunner";
import { pinDown } from "../../sim/test/regression";

pinDown(mazerunner, import.meta.url, {
  feat: "wins",
  achieved: ({ outcome }) => outcome === "won",
  odds: [2, 3],
  depths: [1],
});
