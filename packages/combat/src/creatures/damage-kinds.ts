import {
  addShares,
  DamageTaken,
  type Hook,
  modify,
  needing,
  type Rule,
  rule,
  ruledFields,
  sheetsOf,
  table,
} from "@delvekit/core";
import { powerFields } from "./fields";
import { Resistance } from "./tokens";

/** What damage without a kind counts as. */
const PHYSICAL = "physical";

function shareTaken(resistance: number): number {
  return Math.max(0, 100 - resistance) / 100;
}

/** What is left of some damage after a resistance in 100, rounded toward zero. */
export function afterResistance(amount: number, resistance: number): number {
  return Math.trunc((amount * Math.round(shareTaken(resistance) * 1000)) / 1000);
}

/** In a trait or a status: adds to the bearer's resistance to one kind of damage. */
export function resistance(kind: string, percent: number): Hook[] {
  const hooks = modify(Resistance, "target", { add: (_world, asked) => (asked.kind === kind ? percent : undefined) });
  return hooks.map((hook) => needing({ damageKinds: Resistance }, hook));
}

/** The rule that rows' `resists` lessen or worsen all damage of these kinds, whatever deals it. Any other is `"physical"`. */
export function damageKinds(...names: readonly string[]): Rule {
  return rule("damageKinds", [
    table("damageKinds", {
      noun: "kind of damage",
      rows: Object.fromEntries([PHYSICAL, ...names].map((name) => [name, {}])),
    }),
    addShares(Resistance, (world, { target, kind: asked }) =>
      sheetsOf(world, target).flatMap(({ kind, item }) => {
        const amount = ruledFields(kind, powerFields).resists?.[asked];
        return amount ? { amount, from: item ? world.appearanceOf(item).name : kind.name } : [];
      }),
    ),
    modify(DamageTaken, {
      scale: (world, { target, kind = PHYSICAL }) => shareTaken(world.read(Resistance, { target, kind }, 0)),
    }),
  ]);
}
