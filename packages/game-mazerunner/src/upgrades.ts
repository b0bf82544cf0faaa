import { changeStat, during, Health, heal, on, rule, type Stat, type Table, type WorldView } from "@delvekit/core";
import { look } from "@delvekit/dungeon";
import { Bought, shop } from "@delvekit/items";
import { upgrades } from "./content";
import { TickOver } from "./quest";

type Upgrade = typeof upgrades extends Table<infer Row> ? Row : never;

/** How far the player is below an upgrade's cap. */
export function headroom(world: WorldView, { raises, cap }: Upgrade): number {
  if (raises === undefined) return cap - (world.need(world.player, Health).max ?? cap);
  return cap - world.stat(world.player, world.ruleset.stats.get(raises) as Stat);
}

export const upgradeShop = shop({
  wares: upgrades,
  compulsory: true,
  inStock: (world, _buyer, upgrade) => headroom(world, upgrade) > 0,
  deliver: (world, buyer, upgrade) => {
    const gain = Math.min(upgrade.by, headroom(world, upgrade));
    if (upgrade.raises) changeStat(world, buyer, world.ruleset.stats.get(upgrade.raises) as Stat, gain);
    else {
      (world.need(buyer, Health).max as number) += gain;
      heal(world, buyer, gain);
    }
  },
});

export const upgrading = rule("upgrading", [upgradeShop, during(TickOver, upgradeShop.open), on(Bought, look)]);
