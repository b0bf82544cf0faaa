import {
  Bearing,
  type Entity,
  explain,
  type Stat,
  type Status,
  statusLeft,
  type Trait,
  Traits,
  type WorldView,
} from "@delvekit/core";

function isDisguised(world: WorldView, item: Entity): boolean {
  return world.appearanceOf(item).key !== world.kindOf(item).key;
}

/** Whether the player has a trait, other than from gear that has not been identified. */
export function knownTrait(world: WorldView, trait: Trait): boolean {
  const me = world.player;
  if (!world.hasTrait(me, trait)) return false;
  const givers = (world.get(me, Bearing) ?? []).filter((item) => world.kindOf(item).row.grants?.includes(trait.name));
  if (givers.length === 0 || givers.some((item) => world.appearanceOf(item).row.grants?.includes(trait.name)))
    return true;
  if ("status" in trait && statusLeft(world, me, trait as Status) > 0) return true;
  return [world.kindOf(me).row.traits, world.get(me, Traits)].some((names) => names?.includes(trait.name));
}

/** The player's stat, without the share of gear that has not been identified. */
export function knownStat(world: WorldView, stat: Stat): number {
  const unknown = (world.get(world.player, Bearing) ?? []).filter((item) => isDisguised(world, item));
  if (unknown.length === 0) return world.stat(world.player, stat);
  const { total, base, contributions } = explain(world, world.player, stat);
  const known = contributions.filter(({ from }) => !unknown.some((item) => world.appearanceOf(item).name === from));
  if (known.length === contributions.length) return total;
  const apply = (value: number, { change, amount }: (typeof known)[number]): number =>
    ({
      set: amount,
      add: value + amount,
      scale: value * amount,
      atLeast: Math.max(value, amount),
      atMost: Math.min(value, amount),
    })[change];
  return Math.floor(known.reduce(apply, base));
}
