import rogue from "@delvekit/game-rogue";
import { pinDown } from "../../sim/test/regression";

pinDown(rogue, import.meta.url, {
  feat: "reaches depth 9",
  achieved: ({ depth }) => depth >= 9,
  odds: [7, 20],
  depths: [1, 7, 26],
});
