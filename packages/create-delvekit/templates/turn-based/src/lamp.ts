import { Damage } from "@delvekit/combat";
import { during, event, integer, modify, rule, slice, trait, Upkeep, type WorldView } from "@delvekit/core";
import { shadowcasting, sight } from "@delvekit/dungeon";
import { effect } from "@delvekit/items";

export const FULL = 300;
export const Oil = slice("oil", integer(0, FULL), () => FULL);
export const Guttered = event("guttered");

const radius = (world: WorldView): number => 1 + Math.ceil((7 * world.slice(Oil)) / FULL);

/** The lamp burns oil each turn, and lights less as it does. */
export const lamp = rule("lamp", [
  Oil,
  sight({ shape: shadowcasting(radius) }),
  during(Upkeep, (world) => {
    if (world.slice(Oil) === 1) world.emit(Guttered, {});
    world.setSlice(Oil, Math.max(0, world.slice(Oil) - 1));
  }),
  effect("refuels", (world) => world.setSlice(Oil, FULL)),
  trait("nocturnal", [modify(Damage, "attacker", { scale: (world) => (radius(world) <= 3 ? 2 : 1) })]),
]);
