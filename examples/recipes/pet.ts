// A pet: it follows you, fights for you, trades places with you and takes the stairs too. Its kills are yours.
import { creatureFields, creatures, levelling, recruit, regenerates } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds, trait } from "@delvekit/core";
import { levelPlan, rooms, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { kit, stonework } from "@delvekit/kit";

const hero = { glyph: "@", hp: 20, damage: "1d4", traits: ["mends"], onLevel: [{ toughen: 5 }] };
const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: {
    dog: { glyph: "d", color: "yellow", hp: 24, damage: "2d3", traits: ["mends"], behaves: [{ fleeWhenHurt: 20 }] },
    rat: { glyph: "r", color: "brown", hp: 4, damage: "1d2", xp: 4 },
    goblin: { glyph: "g", color: "green", hp: 8, damage: "1d4", xp: 9 },
  },
});

const ruleset = defineRuleset({
  id: "pet",
  version: 1,
  clock: rounds(),
  content: [stonework, heroes, monsters],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs()],
    [creatures(), levelling(), trait("mends", [regenerates(1)])],
  ],
  player(world) {
    const player = world.spawn(heroes, "hero");
    recruit(world, player, world.spawn(monsters, "dog"));
    return player;
  },
  levels: levelPlan({
    depth: [1, 3],
    width: 56,
    height: 19,
    generator: rooms(),
    scatter: [{ from: { rat: 2, goblin: 1 }, count: [7, 10, 13] }],
  }),
});

export default kit(ruleset, { about: "Three levels down, with a good dog." });
