import * as core from "@delvekit/core";
import type { Catalogue } from "../module";

const spells = core.table("combinedSpells", {
  fields: core.usableFields,
  rows: {
    blast: { target: { at: "cell", range: 4, burst: 1 }, does: [{ damage: "1d2" }, { push: 2 }] },
    lance: { target: { at: "direction", beam: true }, does: [{ damage: 1 }, { noise: 5 }] },
    banish: { target: { at: "creature", chain: 2 }, does: [{ teleport: 5 }] },
    pounce: { target: { at: "cell", range: 3 }, does: ["leap"] },
    mend: { does: [{ heal: 3 }, { toughen: 1 }] },
  },
});

export default {
  effects: {
    content: [spells],
    rules: () => [
      core.effects(),
      core.on(core.Acted, (world, { actor: user }) => {
        if (!world.isPlaced(user) || !world.rng.chance(8)) return;
        const { key: cause, row } = world.rng.pick(world.rows(spells));
        const [aim] = world.rng.shuffle(core.aimsFor(world, user, row.target));
        if (aim && !core.objectionTo(world, row, { user, cause, aim })) core.unleash(world, row, { user, cause, aim });
      }),
    ],
  },
} satisfies Catalogue;
