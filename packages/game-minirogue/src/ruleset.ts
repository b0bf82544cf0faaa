import {
  defineRuleset,
  type Entity,
  instead,
  intercept,
  movement,
  overrule,
  rounds,
  rule,
  type WorldView,
} from "@delvekit/core";
import { CanTakeStairs, Descend, stairs, stairsUnder } from "@delvekit/dungeon";
import { dropping, hasRoom, inventory, PickUp, pickUpByCommand, underfoot, useFromPack } from "@delvekit/items";
import { exits, ground, heroes, monsters, scrolls, weapons } from "./content";
import { fighting } from "./fighting";
import { growth } from "./growth";
import { BOTTOM, buildLevel } from "./levels";

/** The labels of the inventory's slots. */
export const SLOTS = [..."1234567890"];

function canPickUp(world: WorldView, actor: Entity): boolean {
  return underfoot(world, actor).some((item) => hasRoom(world, actor, item));
}

const pickUpOrDescend = rule("pickUpOrDescend", [
  overrule(CanTakeStairs, (world, { actor }) => !canPickUp(world, actor)),
  intercept(PickUp, (world, actor) =>
    stairsUnder(world, actor, "down") === undefined || canPickUp(world, actor) ? undefined : instead(Descend()),
  ),
]);

/** The rules of MiniRogue. */
export const ruleset = defineRuleset({
  id: "minirogue",
  version: 1,
  clock: rounds(),
  content: [ground, exits, weapons, scrolls, heroes, monsters],
  rules: [
    movement({ ways: 4, bumpCost: 1, wait: false }),
    stairs({ bottom: BOTTOM }),
    inventory({ capacity: SLOTS.length }),
    pickUpByCommand({ wholePile: true, failCost: 1 }),
    pickUpOrDescend,
    dropping(),
    useFromPack(scrolls),
    fighting,
    growth,
  ],
  levels: { build: buildLevel },
  player: (world) => world.spawn(heroes, "player"),
});
