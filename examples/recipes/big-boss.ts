// A large creature: the dragon covers four cells, cannot follow you through a narrow gap, and is hit once by a blast.
import { abilities, creatureFields, creatures } from "@delvekit/combat";
import { Died, defineRuleset, kinds, movement, on, rounds } from "@delvekit/core";
import { levelPlan, shadowcasting, sight } from "@delvekit/dungeon";
import { kit, stonework } from "@delvekit/kit";

const hero = { glyph: "@", hp: 40, damage: "2d4", abilities: ["bomb"] };
const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero } });
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: { dragon: { glyph: "D", color: "red", size: 2, hp: 70, damage: "2d6", abilities: ["breath", "sweep"] } },
});
const powers = abilities({
  bomb: { cooldown: 3, color: "yellow", target: { at: "cell", range: 6, burst: 1 }, does: [{ damage: "3d4" }] },
  breath: { cooldown: 7, color: "orange", target: { at: "cell", range: 5, cone: 60 }, does: [{ damage: "2d4" }] },
  sweep: { name: "tail sweep", cooldown: 5, target: { at: "self", burst: 1 }, does: [{ damage: 4 }, { push: 3 }] },
});

const LAIR = [
  "##############################",
  "#.....#......................#",
  "#.@.........##........##.....#",
  "#.....#.....##........##..D..#",
  "###.###......................#",
  "###.###......................#",
  "###.........##........##.....#",
  "#######......................#",
  "##############################",
];

const ruleset = defineRuleset({
  id: "big-boss",
  version: 1,
  clock: rounds(),
  content: [stonework, heroes, monsters],
  rules: [
    [movement(), sight({ shape: shadowcasting(12) }), creatures(), powers],
    on(Died, (world, { target }) => {
      if (world.kindOf(target).id === "dragon") world.end("won");
    }),
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({ depth: 1, map: LAIR, legend: { D: "dragon" } }),
});

export default kit(ruleset, { about: "Slay the dragon. Your bombs (1) outreach its breath." });
