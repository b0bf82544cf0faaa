import { kit } from "@delvekit/kit";
import { ruleset } from "./rules";

// The kit has keys, words, panels and a bot for all of these rules. Its options add to them, or replace them.
export default kit(ruleset, {
  title: "The Hive",
  about: "Run down through three caves of the hive. Arrows move, and Space shoots.",
});
