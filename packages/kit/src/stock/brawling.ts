import { attackByBump, attacks } from "@delvekit/combat";
import { type Rule, rule, stat } from "@delvekit/core";

/** The most damage that a blow of `brawling` does; 2 unless a row says otherwise. */
export const Power = stat("power", 2);

/** The most damage that `brawling` takes off a blow. */
export const Armour = stat("armour");

/** Plain melee: a step into a foe hits `accuracy` times in 100, for half to all of `power`, less up to `armour`. */
export function brawling(accuracy = 85): Rule {
  return rule("brawling", [
    [Power, Armour, attackByBump()],
    attacks({
      fighter: (world, who) => ({
        power: Math.max(0, world.stat(who, Power)),
        armour: Math.max(0, world.stat(who, Armour)),
      }),
      formula: ({ power }, { armour }, rng) => ({
        hit: rng.chance(accuracy),
        damage: Math.max(0, rng.range(Math.ceil(power / 2), power) - rng.range(0, armour)),
      }),
    }),
  ]);
}
