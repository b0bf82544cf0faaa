import { Experience, experience, gainExperience, LevelledUp } from "@delvekit/combat";
import {
  action,
  baseStat,
  changeStat,
  done,
  type Entity,
  event,
  Health,
  on,
  perform,
  rule,
  setStat,
  startsWith,
  type WorldView,
} from "@delvekit/core";
import { effect } from "@delvekit/items";
import { Armor, Dexterity, heroes, monsters, Strength, scrolls } from "./content";

/** The experience that each level takes. */
export const LEVEL_COST = 100;

const CHEAT_VALUE = 1000;

/** Raises life, armor, dexterity and strength to 1000, for free. `game.inputs()` never lists it. */
export const Cheat = action("cheat");

/** The player used the cheat. */
export const Cheated = event("cheated");

function worth(world: WorldView, slain: Entity, level: number): number {
  const { base = 0, perLevel = 0, until = 0 } = world.rowOf(slain, monsters)?.worth ?? {};
  return base + Math.floor(perLevel * Math.max(0, until - level));
}

/** Experience, levels and the cheat. */
export const growth = rule("growth", [
  experience({
    need: () => LEVEL_COST,
    worth: (world, slain, slayer) => worth(world, slain, world.need(slayer, Experience).level),
  }),
  startsWith(Experience, () => ({ level: 1, xp: 0 })),
  effect("teaches", (world, reader, scroll) =>
    gainExperience(world, reader, world.rowOf(scroll, scrolls)?.experience ?? 0),
  ),
  on(LevelledUp, (world, { actor }) => {
    const { life, armor, dexterity, strength } = world.row(heroes, "player").growth;
    changeStat(world, actor, Armor, armor);
    changeStat(world, actor, Dexterity, dexterity);
    changeStat(world, actor, Strength, strength);
    const health = world.need(actor, Health);
    health.max = (health.max ?? health.hp) + life;
    health.hp = Math.max(health.hp, health.max);
  }),
  perform(
    Cheat,
    (world, actor) => {
      for (const stat of [Armor, Dexterity, Strength])
        setStat(world, actor, stat, Math.max(CHEAT_VALUE, baseStat(world, actor, stat)));
      const { hp, max } = world.need(actor, Health);
      world.set(actor, Health, { hp: Math.max(CHEAT_VALUE, hp), max: Math.max(CHEAT_VALUE, max ?? 0) });
      world.emit(Cheated, {});
      return done(0);
    },
    { offer: () => [] },
  ),
]);
