import { applyEffects, effects, kinds, Leads } from "@delvekit/core";
import * as dungeon from "@delvekit/dungeon";
import type { Catalogue } from "../module";

const gates = kinds("gates", { category: "stairs", fields: dungeon.stairFields, rows: { gate: { glyph: "0" } } });

const { fire, gases, ground, light, groundFields: fields } = dungeon;
const tricks = (name, rows) =>
  kinds(name, {
    category: "trap",
    fields: dungeon.trapFields,
    rows: Object.fromEntries(Object.entries(rows).map(([id, does]) => [id, { glyph: "^", springsOn: "anyone", does }])),
  });
const lamps = kinds("lamps", {
  category: "item",
  fields: dungeon.lightFields,
  rows: {
    torch: { glyph: "/", light: { radius: 3, fuel: 9 } },
    gem: { glyph: "*", light: { radius: 2, color: "#2040ff" } },
  },
});
const vents = kinds("vents", {
  category: "feature",
  fields: dungeon.ventFields,
  rows: { vent: { glyph: "o", emits: { gas: "marsh", amount: 60 } } },
});

/** Changes one floor cell in a few, but for those with something on them. */
const speckle = (ids) => (world) => {
  for (const cell of dungeon.findCells(world)) if (world.rng.chance(40)) world.setTerrain(cell, world.rng.pick(ids));
};

export default {
  ground: {
    uses: ["traps"],
    rules: () => ground(),
    content: [
      tricks("groundTraps", { frost: [{ freeze: true, around: 2 }], drill: [{ dig: 2, around: 1 }], map: ["reveal"] }),
    ],
    terrain: {
      fields,
      rows: {
        mud: { glyph: ",", cost: 2, freezesTo: "floor", digsTo: "thorns" },
        thorns: { glyph: ";", does: [{ damage: 1 }], treadsTo: "floor" },
      },
    },
    level: speckle(["mud", "thorns", "floor"]),
  },
  light: {
    uses: ["shadowcasting", "traps"],
    excludes: ["fourRays", "regionSight"],
    rules: (rng) => light({ ambient: rng.pick(["#000000", "#808080"]) }),
    content: [lamps, tricks("lightTraps", { flash: [{ light: 3, turns: 4 }] })],
    terrain: { fields, rows: { fungus: { glyph: "'", light: { radius: 1 } } } },
    level: (world) => world.setTerrain(world.positionOf(world.player), "fungus"),
  },
  fire: {
    uses: ["traps"],
    rules: () => fire({ damage: 1 }),
    content: [tricks("fireTraps", { spark: [{ ignite: 2, around: 1 }] })],
    terrain: { fields, rows: { straw: { glyph: '"', burnsTo: "floor" } } },
    level: speckle(["straw"]),
  },
  gases: {
    uses: ["fire"],
    rules: () => gases({ marsh: { burns: 2, does: [{ damage: 1 }] }, smoke: { opaque: true, fromFire: 30 } }),
    content: [vents, tricks("gasTraps", { puff: [{ gas: "smoke" }] })],
  },
  places: {
    uses: ["stairs"],
    keep: true,
    content: [gates],
    rules: () => [effects(), dungeon.places()],
    level(world) {
      const { depth, place } = world.level;
      for (const gate of world.things(gates))
        world.set(gate, Leads, { to: place ? { depth } : { depth, place: "side" } });
      if (!place) applyEffects(world, [{ portal: 0 }], world.player, { cause: "gates.gate" });
    },
  },
} satisfies Catalogue;
