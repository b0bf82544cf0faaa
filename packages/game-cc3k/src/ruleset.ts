import { attackByCommand, attacks } from "@delvekit/combat";
import { DelvekitError, defineRuleset, monsterTurns, movement, PlayerTurn, rounds } from "@delvekit/core";
import { stairs } from "@delvekit/dungeon";
import { goldOf } from "@delvekit/items";
import { Chambers, ground } from "./chambers";
import { enemies, enemyRules } from "./enemies";
import { buildFloor, stairways } from "./floors";
import { goldRules, piles } from "./gold";
import { Drawings, FLOORS } from "./layout";
import { Dlc, DragonReach, FreezeStops, MerchantAnger, Race } from "./options";
import { potionRules, potions } from "./potions";
import { Atk, Def, raceRules, races, Score } from "./races";

/** The rules of CC3K. */
export const ruleset = defineRuleset({
  id: "cc3k",
  version: 1,
  clock: rounds([PlayerTurn, monsterTurns({ order: "reading" })]),
  content: [ground, races, enemies, potions, piles, stairways],
  rules: [
    [Race, Dlc, MerchantAnger, DragonReach, FreezeStops, Drawings, Chambers],
    movement({ wait: false }),
    stairs({ onStep: true, bottom: FLOORS }),
    attackByCommand(),
    attacks({
      fighter: (world, entity) => ({ atk: world.stat(entity, Atk), def: world.stat(entity, Def) }),
      formula: ({ atk }, { def }) => ({
        hit: true,
        damage: { of: 100 * atk, per: 100 + Math.max(0, def), round: "up" },
      }),
    }),
    raceRules,
    enemyRules,
    potionRules,
    goldRules,
  ],
  levels: { build: buildFloor },
  player(world, depth) {
    const race = world.option(Race);
    if (depth > FLOORS) throw new DelvekitError(`depth: the dungeon has only ${FLOORS} floors`);
    if (world.row(races, race).dlcOnly && !world.option(Dlc))
      throw new DelvekitError([
        { path: ["options", "race"], message: `the ${race} comes with the DLC, so set the option dlc too` },
      ]);
    return world.spawn(races, race);
  },
  score: (world) => world.read(Score, { player: world.player }, goldOf(world, world.player)),
});
