import swingy from "@delvekit/game-swingy";
import { pinDown } from "../../sim/test/regression";

pinDown(swingy, import.meta.url, {
  feat: "reaches level 7",
  achieved: ({ depth }) => depth >= 7,
  odds: [3, 4],
  depths: [1, 2, 5],
});
