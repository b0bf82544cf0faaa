// Places: a town at depth 0, a mine that branches off the cellars, and scrolls that open a portal home and back.
import { creatureFields, creatures } from "@delvekit/combat";
import { defineRuleset, kinds, movement, rounds, terrain } from "@delvekit/core";
import {
  caves,
  ground,
  groundFields,
  levelPlan,
  rooms,
  scatterFields,
  shadowcasting,
  sight,
  stairs,
} from "@delvekit/dungeon";
import { inventory, itemFields, pickUpOnStep, usableItems } from "@delvekit/items";
import { kit, STONE } from "@delvekit/kit";

const land = terrain({
  fields: groundFields,
  rows: {
    ...STONE,
    ore: { name: "rock", glyph: "%", color: "brown", solid: true },
    spring: { glyph: "~", color: "cyan", does: [{ heal: 10 }] },
  },
});
const hero = { glyph: "@", hp: 60, damage: "2d6" };
const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: { ...creatureFields, ...scatterFields },
  rows: {
    rat: { glyph: "r", color: "brown", hp: 3, damage: "1d2", pack: "1d3" },
    kobold: { glyph: "k", color: "red", hp: 7, damage: "1d4", minDepth: 2 },
    golem: { glyph: "G", color: "white", hp: 14, damage: "1d6", weight: 0 },
  },
});
const home = { name: "portal scroll", glyph: "?", does: [{ portal: 0 }] };
const scrolls = kinds("scrolls", { category: "item", fields: itemFields, rows: { home } });

const TOWN = ["###############", "#.~~..........#", "#.~~..@.?...>.#", "#.............#", "###############"];
const mine = { place: "mine", name: "the old mine", generator: caves(), terrain: { wall: "ore" } };

const ruleset = defineRuleset({
  id: "branches",
  version: 1,
  clock: rounds(),
  content: [land, heroes, monsters, scrolls],
  rules: [
    [movement(), sight({ shape: shadowcasting(9) }), stairs(), ground(), creatures()],
    [inventory(), pickUpOnStep(), usableItems(scrolls)],
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan(
    [
      { depth: 0, name: "the town", map: TOWN, legend: { "?": "home" } },
      { depth: [1, 3], name: "the cellars", generator: rooms() },
      { ...mine, depth: 2, from: 1 },
      { ...mine, depth: 3, scatter: [{ from: "golem", atExit: true }] },
    ],
    { width: 56, height: 19, scatter: { monsters: 3, scrolls: 1 } },
  ),
});

export default kit(ruleset, { about: "Get through the cellars. The town's spring heals, and the mine is a detour." });
