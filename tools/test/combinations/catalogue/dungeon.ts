import { damage, kinds, moveTo, on, trait } from "@delvekit/core";
import * as dungeon from "@delvekit/dungeon";
import type { Catalogue } from "../module";

const snares = kinds("snares", {
  category: "trap",
  rows: {
    spikes: { glyph: "^", traits: ["pricks"] },
    portal: { glyph: "^", traits: ["whisks"] },
    trapdoor: { glyph: "^", traits: ["swallows"] },
  },
});
const sprung = (name, run) => trait(name, [on(dungeon.TrapSprung, "trap", (world, { actor }) => run(world, actor))]);
const seeing = (shape) => (rng) => dungeon.sight({ shape, memory: rng.chance(70), atOnce: rng.chance(70) });

export default {
  stairs: { rules: (rng) => dungeon.stairs({ onStep: rng.chance(50), free: rng.chance(50), bottom: 6 }) },
  doors: {
    uses: ["addDoors"],
    rules: () => dungeon.doors(),
    terrain: {
      fields: dungeon.doorFields,
      rows: { shut: { glyph: "+", solid: true, opensTo: "ajar" }, ajar: { glyph: "'", closesTo: "shut" } },
      tiles: { door: "shut" },
    },
  },
  secrets: {
    rules: () => dungeon.secrets({ odds: () => 2 }),
    terrain: {
      fields: dungeon.secretFields,
      rows: { secret: { glyph: "#", solid: true, looksLike: "wall", revealsAs: "floor" } },
      tiles: { secretDoor: "secret" },
    },
    level: (world) => world.set(world.things().at(-1), dungeon.Hidden, true),
  },
  traps: {
    content: [snares],
    rules: () => [
      dungeon.traps(),
      sprung("pricks", (world, actor) => damage(world, actor, 2)),
      sprung("whisks", (world, actor) => {
        const cell = dungeon.pickCell(world);
        if (cell) moveTo(world, actor, cell);
      }),
      sprung("swallows", (world) => world.enterLevel(world.level.depth + 1)),
    ],
  },
  running: { needs: ["movement"], rules: () => dungeon.running() },
  shadowcasting: { covers: ["sight"], excludes: ["fourRays"], rules: seeing(dungeon.shadowcasting(6)) },
  fourRays: { rules: seeing(dungeon.fourRays(5)) },
  regionSight: {
    excludes: ["shadowcasting", "fourRays"],
    rules: () => dungeon.regionSight({ traces: true }),
    terrain: {
      fields: dungeon.wayFields,
      rows: { passage: { glyph: ",", way: "passage" } },
      tiles: { corridor: "passage" },
    },
  },

  addDoors: { pass: () => dungeon.addDoors({ secret: 0.2 }) },
  connectRegions: { pass: () => dungeon.connectRegions() },
  pruneDeadEnds: { pass: () => dungeon.pruneDeadEnds() },
  placeStairs: { pass: () => dungeon.placeStairs() },
  placeThings: { pass: () => dungeon.placeThings({ table: { mark: 1 }, count: [1, 4], apart: 2 }) },
  stampVault: { pass: () => dungeon.stampVault({ rows: ["##+##", "#.$.#", "#####"], legend: { $: "mark" } }) },
} satisfies Catalogue;
