import { creatureFields, creatures, Might } from "@delvekit/combat";
import { boost, defineRuleset, kinds, Moved, movement, on, rounds, rule, terrain, trait } from "@delvekit/core";
import { shadowcasting, sight } from "@delvekit/dungeon";
import { kit } from "@delvekit/kit";

const MAP = [
  "####################",
  "#...........#......#",
  "#...........#......#",
  "#...........#......#",
  "####################",
];

/** The hero (#1) at 2,2 and an orc (#2) at 7,2, with a rat (#3) walled in at 15,2. A step to 1,1 throws. */
export function arena({ orcHp = 30 } = {}) {
  const ground = terrain({ rows: { floor: { glyph: "." }, wall: { glyph: "#", solid: true } } });
  const hero = { glyph: "@", hp: 12, damage: "1d2", stats: { might: 1 }, traits: ["burly"] };
  const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero } });
  const monsters = kinds("monsters", {
    category: "monster",
    fields: creatureFields,
    rows: {
      orc: { glyph: "o", color: "green", hp: orcHp, damage: "4", behaves: ["fleeWhenHurt"] },
      rat: { name: "<b>rat</b>", glyph: "r", color: "brown", hp: 2, damage: "1" },
    },
  });
  const ruleset = defineRuleset({
    id: "arena",
    version: 1,
    clock: rounds(),
    content: [ground, heroes, monsters],
    rules: [
      [movement(), sight({ shape: shadowcasting(8) }), creatures(), trait("burly", [boost(Might, 2)])],
      rule("rot", [
        on(Moved, (world, { actor, to }) => {
          if (actor === world.player && to.x === 1 && to.y === 1) throw new Error("the floor gave way");
        }),
      ]),
    ],
    player: (world) => world.spawn(heroes, "hero"),
    score: (world) => world.turn,
    levels: {
      build(world) {
        const tiles = Uint8Array.from(MAP.join(""), (glyph) => Number(glyph === "#"));
        world.setMap({ width: 20, height: 5, tiles, palette: ["floor", "wall"] });
        world.place(world.player, { x: 2, y: 2 });
        world.spawn(monsters, "orc", { x: 7, y: 2 });
        world.spawn(monsters, "rat", { x: 15, y: 2 });
      },
    },
  });
  return kit(ruleset, { about: "A test." });
}
