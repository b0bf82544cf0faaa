// A bot that tries a blow in its head first. Nobody told it that puffballs burst.
// Compare: delvekit sim examples/recipes/look-ahead.ts --games 100 --bot rash --vs-bot careful
import { attackPlayer, chaseBySmell, firstOf, wander } from "@delvekit/combat";
import { Died, damage, decides, defineRuleset, Health, kinds, movement, on, rounds, trait } from "@delvekit/core";
import { shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { oddsFields } from "@delvekit/items";
import { brawling, floors, kit, stonework } from "@delvekit/kit";
import { defineBot, descend, explore, fight, type Tactic } from "@delvekit/sim/bots";

const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 40, stats: { power: 6 } } } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: oddsFields,
  rows: {
    rat: { glyph: "r", color: "brown", hp: 4, stats: { power: 2 }, traits: ["hunts"] },
    puffball: { glyph: "p", color: "yellow", hp: 1, traits: ["drifts"] },
  },
});

const ruleset = defineRuleset({
  id: "look-ahead",
  version: 1,
  clock: rounds(),
  content: [...stonework, heroes, monsters],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs({ bottom: 3 }), brawling()],
    trait("hunts", [decides(firstOf(attackPlayer(), chaseBySmell({ range: 8 }), wander()))]),
    trait("drifts", [decides(wander())]),
    on(Died, (world, { target }) => {
      const { id, key } = world.kindOf(target);
      if (id === "puffball") damage(world, world.player, 9, { cause: key });
    }),
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: floors({ spawn: { monsters: 8 } }),
});

/** Follows a tactic, unless its move costs dearly in one of three forks. Each has dice of its own. */
function unlessItHurts(tactic: Tactic): Tactic {
  return (senses, legs) => {
    const command = tactic(senses, legs);
    if (!command || !("do" in command)) return command;
    const hurts = (): boolean => {
      const fork = senses.imagine();
      fork.step(command);
      return fork.world.need(senses.me, Health).hp <= senses.hp - 9;
    };
    return hurts() || hurts() || hurts() ? undefined : command;
  };
}

const strike = fight({ chase: 0 });
const bots = {
  careful: defineBot({ about: "Tries each blow first", tactics: () => [unlessItHurts(strike), descend(), explore()] }),
  rash: defineBot({ about: "Hits whatever is beside it", tactics: () => [strike, descend(), explore()] }),
};

export default kit(ruleset, { about: "Find the way out of the third level. Mind the puffballs.", bots });
