// A bot that tries a blow in its head first. Nobody told it that puffballs burst.
// Compare: delvekit sim examples/recipes/look-ahead.ts --games 100 --bot rash --vs-bot careful
import { creatureFields, creatures } from "@delvekit/combat";
import { Died, damage, defineRuleset, Health, kinds, movement, on, rounds } from "@delvekit/core";
import { levelPlan, rooms, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { kit, stonework } from "@delvekit/kit";
import { defineBot, descend, explore, fight, type Tactic } from "@delvekit/sim/bots";

const hero = { glyph: "@", hp: 40, damage: "2d3" };
const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: {
    rat: { glyph: "r", color: "brown", hp: 4, damage: "1d2" },
    puffball: { glyph: "p", color: "yellow", hp: 1, behaves: ["wander", "wait"] },
  },
});

const ruleset = defineRuleset({
  id: "look-ahead",
  version: 1,
  clock: rounds(),
  content: [stonework, heroes, monsters],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs(), creatures()],
    on(Died, (world, { target }) => {
      const { id, key } = world.kindOf(target);
      if (id === "puffball") damage(world, world.player, 9, { cause: key });
    }),
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({
    depth: [1, 3],
    width: 56,
    height: 19,
    generator: rooms(),
    scatter: [{ from: monsters, count: 8 }],
  }),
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
