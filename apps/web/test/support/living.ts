import { creatureFields, creatures, hearing } from "@delvekit/combat";
import { createRng, defineRuleset, Holding, kinds, movement, rounds, startGame, terrain } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import * as dungeon from "@delvekit/dungeon";

const { addLakes, addPatches, caves, groundFields, levelPlan, lightFields, overworld, rooms, scatterFields } = dungeon;

const land = terrain({
  fields: groundFields,
  rows: {
    wall: { glyph: "#", solid: true, digsTo: "floor" },
    floor: { glyph: "." },
    grass: { glyph: '"', burnsTo: "floor" },
    forest: { glyph: "&", opaque: true, cost: 2, burnsTo: "grass" },
    water: { glyph: "~", cost: { swim: 1, fly: 1 }, wet: true, freezesTo: "ice" },
    ice: { glyph: "_", meltsTo: "water" },
    lava: { glyph: "=", does: [{ damage: 3 }], light: { radius: 2, color: "#ff4000" } },
  },
});
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 9000 } } });
const torches = kinds("torches", {
  category: "item",
  fields: lightFields,
  rows: { torch: { glyph: "/", light: { radius: 5, fuel: 90 } } },
});
const monsters = kinds("monsters", {
  category: "monster",
  fields: { ...creatureFields, ...scatterFields },
  rows: { orc: { glyph: "o", hp: 9, pack: "1d3" }, wisp: { glyph: "w", hp: 5, traits: ["flies", "glows"] } },
});
const snares = kinds("snares", {
  category: "trap",
  fields: dungeon.trapFields,
  rows: {
    spark: { glyph: "^", springsOn: "anyone", does: [{ ignite: 3, around: 2 }] },
    puff: {
      glyph: "^",
      springsOn: "anyone",
      does: [{ gas: "marsh" }, { freeze: true, around: 3 }, { dig: 2, around: 1 }],
    },
  },
});

const ruleset = defineRuleset({
  id: "living",
  version: 1,
  clock: rounds(),
  content: [land, heroes, torches, monsters, snares],
  rules: [
    [
      movement(),
      dungeon.stairs(),
      dungeon.traps(),
      dungeon.sight({ shape: dungeon.shadowcasting(10) }),
      creatures(),
      hearing(),
    ],
    [dungeon.ground(), dungeon.light(), dungeon.fire()],
    dungeon.gases({ smoke: { opaque: true, fromFire: 12 }, marsh: { burns: "1d4", does: [{ damage: 1 }] } }),
  ],
  player(world) {
    const hero = world.spawn(heroes, "hero");
    world.set(hero, Holding, [world.spawn(torches, "torch")]);
    return hero;
  },
  levels: levelPlan(
    [
      { depth: 0, generator: overworld(), ambient: "#ffffff" },
      { depth: 1, generator: rooms(), passes: [addPatches({ share: 0.6 }), addLakes()] },
      { place: "forge", from: 1, depth: 2, generator: caves(), passes: [addLakes({ cover: "lava" })] },
    ],
    {
      width: 40,
      height: 20,
      scatter: [
        { from: monsters, count: 3 },
        { from: snares, count: 25 },
      ],
    },
  ),
});

/** The hash after each step of random play through three places, and the names of the events on the way. */
export function wander() {
  const [game, rng] = [startGame(ruleset, { seed: 4 }), createRng("wander")];
  const [hashes, events] = [[] as string[], new Set<string>()];
  for (const { depth, place } of ruleset.definition.levels.all ?? []) {
    arrange(game, (world) => world.enterLevel(depth, { place }));
    for (let i = 0; i < 60; i++) {
      for (const { type } of game.step(rng.pick(game.inputs()))) events.add(type);
      hashes.push(game.hash());
    }
  }
  return { hashes, events: [...events] };
}
