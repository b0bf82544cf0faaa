import { applyEffects, effects, kinds, Leads } from "@delvekit/core";
import * as dungeon from "@delvekit/dungeon";
import type { Catalogue } from "../module";

const gates = kinds("gates", { category: "stairs", fields: dungeon.stairFields, rows: { gate: { glyph: "0" } } });

export default {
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
