import rogue from "@delvekit/game-rogue";
import { pinDown } from "../../sim/test/regression";

pinDown(rogue, import.meta.url, {
  feat: "reaches depth 5",
  achieved: ({ depth }) => depth >= 5,
  odds: [8, 20],
  depths: [1, 7, 26],
});
