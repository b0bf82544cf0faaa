import { kinds } from "@delvekit/core";
import * as dungeon from "@delvekit/dungeon";
import type { Catalogue } from "../module";

const keys = kinds("keys", {
  category: "item",
  fields: dungeon.keyFields,
  rows: { key: { glyph: "k", unlocks: "barred" }, master: { glyph: "K", unlocks: "barred", reusable: true } },
});
const cover = (id, row) => ({ rows: { [id]: row }, covers: { [id]: id } });

export default {
  addLakes: { pass: () => dungeon.addLakes(), terrain: cover("water", { glyph: "~", solid: true, opaque: false }) },
  addChasms: { pass: () => dungeon.addChasms(), terrain: cover("chasm", { glyph: ":", solid: true, opaque: false }) },
  addPatches: { pass: () => dungeon.addPatches(), terrain: cover("grass", { glyph: '"', opaque: true }) },
  locks: {
    covers: ["lockDoors"],
    uses: ["doors", "pickUpOnStep"],
    rules: () => dungeon.locks(),
    content: [keys],
    pass: () => dungeon.lockDoors({ count: 2 }),
    terrain: {
      fields: dungeon.lockFields,
      rows: { barred: { glyph: "+", solid: true, opensTo: "ajar", locked: true } },
      covers: { lockedDoor: "barred" },
    },
  },
} satisfies Catalogue;
