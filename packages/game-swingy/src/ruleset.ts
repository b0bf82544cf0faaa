import { defineRuleset, Expiry, monsterTurns, movement, PlayerTurn, rounds, Upkeep } from "@delvekit/core";
import { artifactRules, artifacts, qualities } from "./artifacts";
import { classes, heroRules } from "./classes";
import { fightRules } from "./fights";
import { Entrant, NewClass, spawnHero } from "./hero";
import { Arrival, buildMap, ground, mapRules } from "./maps";
import { monsterRules, monsters, rarities, tiers } from "./monsters";
import { Level, levelOf, STATS } from "./stats";

/** The rules of Swingy. A map's depth is the level of the hero that it was made for, and the score is the level now. */
export const ruleset = defineRuleset({
  id: "swingy",
  version: 1,
  clock: rounds([PlayerTurn, Arrival, monsterTurns(), Upkeep, Expiry]),
  content: [ground, classes, monsters, tiers, rarities, artifacts, qualities],
  rules: [
    [Entrant, NewClass, Level, Object.values(STATS)],
    movement({ ways: 4, wait: false, bumpCost: 1 }),
    heroRules,
    monsterRules,
    fightRules,
    artifactRules,
    mapRules,
  ],
  levels: { build: buildMap, first: (world) => levelOf(world, world.player) },
  player: spawnHero,
  score: (world) => levelOf(world, world.player),
});
