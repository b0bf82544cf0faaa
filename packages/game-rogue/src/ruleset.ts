import { defineRuleset, Expiry, PlayerTurn, rounds, Upkeep } from "@delvekit/core";
import { armors, foods, potions, relics, rings, scrolls, shapes, sticks, treasure, weapons } from "./content/items";
import { stones } from "./content/looks";
import { heroes, monsters } from "./content/monsters";
import { ground, staircases, trapKinds } from "./content/places";
import { earlier } from "./earlier";
import { body } from "./rules/body";
import { breath } from "./rules/bolts";
import { chase } from "./rules/chase";
import { conditions, Dawn, RingsAct } from "./rules/conditions";
import { ending, score } from "./rules/ending";
import { fights } from "./rules/fights";
import { makeHero } from "./rules/hero";
import { buildLevel } from "./rules/levels";
import { loot } from "./rules/loot";
import { pack } from "./rules/pack";
import { perception } from "./rules/perception";
import { potionEffects } from "./rules/potions";
import { ringEffects } from "./rules/rings";
import { scrollEffects } from "./rules/scrolls";
import { specials } from "./rules/specials";
import { species } from "./rules/species";
import { steps } from "./rules/steps";
import { stickEffects } from "./rules/sticks";
import { trapEffects } from "./rules/traps";
import { waking } from "./rules/waking";
import { MonstersAct, wearing } from "./rules/wearing";
import { wizard } from "./rules/wizard";

const items = [shapes, potions, scrolls, foods, weapons, armors, rings, sticks, relics, treasure, stones];

/** Rogue's rules. Numbers such as R9 are those of RULES.md. */
export const ruleset = defineRuleset({
  id: "rogue",
  version: 2,
  earlier,
  // R9.
  clock: rounds([Dawn, PlayerTurn, MonstersAct, Upkeep, Expiry, RingsAct]),
  content: [ground, staircases, trapKinds, heroes, monsters, ...items],
  // Hooks run in this order: sight is brought up to date before anything goes by it, a step is hindered before it can
  // become a blow, and the dead drop their gold before the hero gains a level by them.
  rules: [
    [conditions, pack, wearing, loot, perception, steps, ending],
    [species, chase, waking, fights, specials, breath, body],
    [potionEffects, scrollEffects, ringEffects, stickEffects, trapEffects, wizard],
  ],
  levels: { build: buildLevel },
  player: makeHero,
  score,
});
