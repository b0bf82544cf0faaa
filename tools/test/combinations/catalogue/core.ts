import * as core from "@delvekit/core";
import type { Catalogue } from "../module";

const Stunned = core.status("stunned", [], { losesTurns: true });

export default {
  rounds: { clock: ({ monsters, rest }) => core.rounds([core.PlayerTurn, monsters, ...rest]) },
  energy: { clock: ({ rest }) => core.energy(rest) },
  ticks: { clock: ({ monsters, playerActs, rest }) => core.ticks(50, [playerActs, monsters, ...rest]) },
  movement: {
    rules: (rng) => core.movement({ ways: rng.ways, cutCorners: rng.chance(50), bumpCost: rng.below(2) }),
  },
  keep: { keep: true, uses: ["stairs"] },
  largeBodies: { monsters: { fields: core.sizeFields, row: { size: 2 } } },
  lostTurns: {
    rules: () => [
      Stunned,
      core.on(core.Moved, (world, { actor }) => {
        if (world.rng.chance(4)) core.addStatus(world, actor, Stunned, 2);
      }),
    ],
  },
  fractionalDamage: {
    rules: () => core.on(core.Bumped, (world, { actor }) => core.damage(world, actor, 0.25, { cause: "bruises" })),
  },
} satisfies Catalogue;
