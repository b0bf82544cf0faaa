import { type RulesetDefinition, revise } from "@delvekit/core";
import { regionSight } from "@delvekit/dungeon";
import { eyes } from "./rules/perception";

/** How each earlier version differed from the next, so that its recordings still play. */
export const earlier = {
  // A dark room kept neither its monsters (R45) nor a blind hero's trail (R47) on the map.
  1: (next: RulesetDefinition): RulesetDefinition => revise(next, { swap: [regionSight(eyes)] }),
};
