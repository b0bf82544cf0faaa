import { Health, startGame } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { emberdeep } from "@delvekit/game-emberdeep";

export const { ruleset } = emberdeep;

export const all = (world, id) => world.things().filter((thing) => world.kindOf(thing).id === id);
export const hpOf = (world, creature) => world.need(creature, Health).hp;

export function spawn(world, key, at?) {
  const { table, id } = world.ruleset.kinds.get(key);
  return world.spawn(world.ruleset.tables.get(table), id, at);
}

/** A hero who is hard to kill, at a depth that has no monsters but those that are named. */
export function alone(depth, keep = [], { at = undefined, hero = "warrior" } = {}) {
  const game = startGame(ruleset, { seed: 1, options: { class: hero } });
  arrange(game, (world) => {
    world.set(world.player, Health, { hp: 900, max: 900 });
    if (depth > 0) world.enterLevel(depth);
  });
  arrange(game, (world) => {
    for (const monster of [...world.actors()]) if (!keep.includes(world.kindOf(monster).id)) world.destroy(monster);
    if (at) world.place(world.player, at);
  });
  return game;
}
