import {
  creatures,
  damageKinds,
  Experience,
  hearing,
  levelling,
  speeds,
  strike,
  summoning,
  triggers,
  warnings,
} from "@delvekit/combat";
import { defineRuleset, movement, rounds } from "@delvekit/core";
import { doors, fire, ground, light, locks, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import * as items from "@delvekit/items";
import { powers } from "./abilities";
import { affixes, rarities } from "./affixes";
import { ARMS, blades, bows, coats, coins, goods, helms, lamps, rings, shields, wands } from "./items";
import { levels } from "./levels";
import { monsters, SIDES } from "./monsters";
import { allies, Class, classes, folk, services } from "./people";
import { air, fixtures, land } from "./places";
import { Life, ownRules } from "./traits";

const gear = [blades, bows, wands, shields, coats, helms, rings];

const slots: items.EquipmentOptions["slots"] = {
  hand: (world, item) => ARMS.includes(world.kindOf(item).table),
  arm: shields,
  body: coats,
  head: helms,
  finger: rings,
  belt: lamps,
};

/** The rules of Emberdeep. */
export const ruleset = defineRuleset({
  id: "emberdeep",
  version: 1,
  clock: rounds(),
  content: [land, classes, allies, folk, services, monsters, fixtures, ...gear, lamps, goods, coins],
  rules: [
    [Class, movement(), sight({ shape: shadowcasting(10) }), stairs(), doors(), locks()],
    [ground(), light(), fire({ damage: "1d6", noise: 6 }), air],
    [creatures({ sides: SIDES, sneakAttack: 2 }), hearing(), damageKinds("fire", "cold", "shock", "poison")],
    [
      powers,
      warnings(),
      triggers(),
      speeds(),
      summoning(),
      levelling({ need: (level) => 20 * level + 4 * level * level }),
    ],
    [items.inventory({ capacity: 24 }), items.pickUpOnStep(), items.dropping(), items.carrying(), items.usableItems()],
    [items.equipment({ slots, bonuses: "all", maxHp: Life }), items.twoHanded("hand", "arm")],
    [items.rangedWeapons({ strike }), items.rolling({ affixes, rarities })],
    items.dropsOnDeath({ from: [...gear, goods, goods, coins, coins, coins, coins, coins], chance: 30 }),
    [items.purse(), items.pickups(coins), items.merchants({ pays: 15 }), items.containers()],
    ownRules,
  ],
  player: (world) => world.spawn(classes, world.option(Class)),
  levels,
  score: (world) =>
    100 * world.deepest +
    50 * (world.get(world.player, Experience)?.level ?? 1) +
    (world.ending?.outcome === "won" ? 2000 : 0),
});
