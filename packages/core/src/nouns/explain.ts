import type { Entity } from "../declare/schemas";
import type { Stat, Value } from "../declare/tokens";
import { sourceOf } from "../runtime/hook-tables";
import type { Reader } from "../runtime/reader";
import type { Ratio, WorldView } from "../world";
import { baseStat } from "./entities";

const CHANGES = ["set", "add", "scale", "atLeast", "atMost"] as const;

/** One modifier that had a say in a value. */
export interface Contribution {
  readonly change: (typeof CHANGES)[number];
  readonly amount: number;
  /** The name of the item that gave it, as the player knows it, or else of the trait or rule. */
  readonly from: string;
}

/** What made a value. */
export interface Explanation {
  readonly total: number;
  readonly base: number;
  /** In the order in which they applied. Those that could change nothing are left out. */
  readonly contributions: readonly Contribution[];
  /** Such as "12 = 8 base + 2 ring, x 1.2 rage". */
  readonly text: string;
}

function inWords({ change, amount, from }: Contribution): string {
  if (change === "add") return ` ${amount < 0 ? "-" : "+"} ${Math.abs(amount)} ${from}`;
  return `, ${{ set: "set to", scale: "x", atLeast: "at least", atMost: "at most" }[change]} ${amount} ${from}`;
}

/** Lists what made an entity's stat. */
export function explain(world: WorldView, entity: Entity, stat: Stat): Explanation;
/** Lists what made a value, given what `world.read` would be. */
export function explain<T>(world: WorldView, value: Value<T>, data: T, base: number | Ratio): Explanation;
export function explain(world: WorldView, of: Entity | Value, data: unknown, given: number | Ratio = 0): Explanation {
  if (typeof of === "number") return explain(world, data as Stat, { entity: of }, baseStat(world, of, data as Stat));
  const contributions = (world as Reader).hooksFor(of.slot, of.roles, data).flatMap((held): Contribution[] => {
    const { hook, source, owner } = held;
    const change = CHANGES[hook.stage] as Contribution["change"];
    const amount = hook.run(world, data, sourceOf(held, data)) as number | undefined;
    if (amount === undefined) return [];
    const shares = hook.shares?.(world, data) ?? [{ amount, from: source ? world.appearanceOf(source).name : owner }];
    const idle = change === "add" ? 0 : change === "scale" ? 1 : undefined;
    return shares.filter((share) => share.amount !== idle).map((share) => ({ change, ...share }));
  });
  const total = world.read(of, data, given);
  const base = typeof given === "number" ? given : given.of / given.per;
  return { total, base, contributions, text: `${total} = ${base} base${contributions.map(inWords).join("")}` };
}
