import { gauge, kit, says } from "@delvekit/kit";
import bot from "./bot";
import { FULL, Guttered, Oil } from "./lamp";
import { ruleset } from "./rules";

// The kit has keys, words, panels and screens for the engine's rules. Only the lamp is new to it.
export default kit(ruleset, {
  title: "Lamplight",
  about: "Fetch the sunstone from the fourth cave before your lamp burns dry.",
  status: ({ world }) => [gauge("Oil", world.slice(Oil), FULL, "orange")],
  messages: [says(Guttered, "Your lamp goes out.", "red")],
  words: { "refused.stairsBarred": "Not without the sunstone.", "basics.descended": "You climb down to cave {depth}." },
  bots: { caver: bot },
});
