import { Regeneration, rouse } from "@delvekit/combat";
import { boost, during, type Hook, LevelEntered, on, rule, Spawned, type Stat, trait } from "@delvekit/core";
import { Search } from "@delvekit/dungeon";
import { Equipped } from "@delvekit/items";
import { monsters } from "../content/monsters";
import { rouseAll } from "./chase";
import { RingsAct } from "./conditions";
import { Dexterity, Force, Protection } from "./fights";
import { isA, ringBonus } from "./gear";
import { teleport } from "./steps";

function addsBonus(to: Stat): Hook[] {
  return boost(to, (world, _wearer, ring) => ringBonus(world, ring));
}

const Aggravating = trait("aggravating", [
  on(Equipped, "actor", (world, { item }, ring) => {
    if (item === ring) rouseAll(world);
  }),
  on(LevelEntered, "actor", rouseAll),
]);

/** R101. Rings that only mark their wearer are in conditions.ts, and add strength is in body.ts. */
export const ringEffects = rule("ringEffects", [
  trait("protected", [addsBonus(Protection)]),
  trait("dexterous", [addsBonus(Dexterity)]),
  trait("forceful", [addsBonus(Force)]),
  trait("regenerating", [boost(Regeneration, 1)]),
  trait("searching", [during(RingsAct, (world, hero) => void world.act(hero, Search()))]),
  trait("unstable", [
    during(RingsAct, (world) => {
      if (world.rng.chance(1, 50)) teleport(world);
    }),
  ]),
  Aggravating,
  on(Spawned, (world, { entity }) => {
    // A level's own monsters are roused when the hero arrives, since their goals depend on where that is.
    const { player } = world;
    if (world.isPlaced(player) && world.hasTrait(player, Aggravating) && isA(world, entity, monsters))
      rouse(world, entity);
  }),
]);
